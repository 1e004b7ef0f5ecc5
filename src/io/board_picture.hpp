// Boards drawn in characters. docs/boards.md gives the rules.
#pragma once

#include "io/drawing.hpp"
#include "kernel/board.hpp"

#include <optional>

namespace pagoda {

struct BoardPicture {
    Board board;
    /// If the picture shows both pegs and empty holes.
    std::optional<std::vector<Cell>> pegs;
    /// What each symbol was taken for; none if the board was not drawn.
    Symbols symbols = {};
    /// Of an edge list; they are not used.
    bool has_weights = false;

    /// For `sketch`: a board without a position is shown full.
    const std::vector<Cell>& drawn_pegs() const { return pegs ? *pegs : board.cells(); }
};

/// `FileError`, with each reading drawn, where custom does not settle it.
BoardPicture read_picture(const Source& source, const Symbols& declared = {});
/// See `Drawing::literal`.
BoardPicture read_literal_picture(const Source& source);

/// With nothing inferred: character x of row y is o if (x, y) is a hole, and else a space.
Board exact_picture(const std::vector<std::string>& rows, Grid grid);

/// The lattice that a flat finite board is cut from, if it is cut from one.
std::optional<Grid> grid_of(const Board& board);

} // namespace pagoda
