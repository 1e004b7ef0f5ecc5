// An empty board, drawn. The still diagrams and the scripts put their pegs on the same drawing.
#pragma once

#include "kernel/replay.hpp"
#include "page/layout.hpp"
#include "wording/core/cells.hpp"

namespace pagoda::page {

/// Opposite corners: the top left, and the bottom right.
using Box = std::array<Point, 2>;

/// A panel moved to its place in the drawing, with its caption among its labels.
struct Sheet {
    Panel panel;
    std::optional<Box> frame; ///< around one slice of several
    double frame_width = 0;
    std::optional<Box> camp; ///< behind the line, which is its top
};

class Scene {
public:
    /// A whole finite board, or an army board as far as `margin` steps around `cells`.
    /// `BadInput` beyond `max_drawn_cells`. Without `name`, cells have the board's own names.
    Scene(Board board, const std::vector<Cell>& cells, Coord margin, const CellNamer& name = {});

    const Board& board() const { return board_; }
    const std::vector<Cell>& cells() const { return cells_; }
    /// Those of them on which a peg may start.
    std::vector<Cell> camp() const;
    bool has(const Cell& cell) const { return numbers_.contains(cell); }
    std::size_t number(const Cell& cell) const { return numbers_.at(cell); }
    const std::vector<Sheet>& sheets() const { return sheets_; }
    Tile tile_shape() const { return tile_; }
    /// How to read the labels of the slices; empty if the board is drawn in one piece.
    std::string key() const;

    /// These are in SVG's terms, with a hundred units to a step.
    std::array<long, 2> centre(const Cell& cell) const { return centres_[number(cell)]; }
    std::array<long, 2> size() const { return size_; }
    std::string backdrop() const;
    std::string tile() const; ///< the outline of a cell, as a path from its centre

private:
    Board board_;
    Tile tile_ = Tile::square;
    std::vector<Cell> cells_;
    std::map<Cell, std::size_t> numbers_;
    std::vector<std::array<long, 2>> centres_;
    std::array<long, 2> size_{};
    std::vector<Sheet> sheets_;
};

/// What a caption calls a board: its title, if it has one.
std::string short_name(const Board& board);

/// Every cell that a play touches, some of them more than once.
std::vector<Cell> cells_of(const Play& play);

} // namespace pagoda::page
