// Finite boards that are cut from a lattice. A planar cell is (column, row), from 0 at the top
// left, so that a1 is (0, 0).
#pragma once

#include "kernel/board.hpp"

#include <functional>

namespace pagoda {

constexpr std::size_t max_finite_cells = 100'000;
constexpr std::size_t max_graph_edges = 1'000'000;

/// One of each pair of opposite steps.
std::vector<Cell> square_directions();
/// The same for the triangular lattice, in which row r of a triangle has columns 0 to r.
std::vector<Cell> triangular_directions();

/// The cells of a box with these sides that `keep` accepts, row by row.
std::vector<Cell> box_cells(const std::vector<Coord>& sides,
                            const std::function<bool(const Cell&)>& keep = nullptr);

/// The sides of the least such box that holds these cells, of which none is negative.
Cell box_sides(const std::vector<Cell>& cells);

/// `cells`, with the steps and straight jumps that fit among them. Where sides are glued together,
/// `fold` says where a point of the lattice lands.
Board grid_board(std::string name, const std::vector<Cell>& cells,
                 const std::vector<Cell>& directions,
                 const std::function<Cell(const Cell&)>& fold = nullptr);

/// The place of a hole among `board.cells()`.
Coord hole_index(const Board& board, const Cell& hole);

} // namespace pagoda
