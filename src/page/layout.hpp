// Where a board's cells go on paper. Lengths are in steps, and y runs down.
#pragma once

#include "kernel/board.hpp"
#include "support/lists.hpp"

#include <optional>

namespace pagoda::page {

/// The most cells that one drawing holds.
constexpr std::size_t max_drawn_cells = 100'000;

/// A region is drawn beside its goal only if it is within so many steps.
constexpr Coord farthest_drawn_region = 20;

struct Point {
    double x = 0;
    double y = 0;
};

struct Label {
    Point at;
    std::string text;
    double size = 0.34;
    bool is_row = false; ///< it names the row to its right
};

/// A line between two cells of one panel.
using Link = std::array<Point, 2>;

/// A flat board, or one slice of a solid one.
struct Panel {
    std::string caption;
    std::map<Cell, Point> points;
    std::vector<Link> links;
    std::vector<Link> seams; ///< where a step leaves the panel's edge and comes back elsewhere
    std::vector<Label> labels;
    std::optional<double> front; ///< the y of the line that an army starts behind
    std::vector<Point> region;   ///< in place of that line, the cells that it may start on
};

enum class Tile : std::uint8_t { square, hexagon, disc };

struct Layout {
    Tile tile = Tile::square;
    std::vector<Panel> panels;
};

/// The part of an army board around `cells`, with `margin` steps to spare.
Layout army_layout(const Board& board, const std::vector<Cell>& cells, Coord margin);

/// The cells of the board's region that are nearest to `centre`, and those up to `depth` further
/// off. None if it is over `farthest` away. For one or two dimensions.
std::vector<Cell> region_near(const Board& board, const Cell& centre, Coord depth, Coord farthest);

/// Whether an army board is the triangular lattice, whose rows are drawn half a step apart.
bool is_staggered(const Board& board);

Layout finite_layout(const Board& board);

/// For a board whose coordinates say nothing of its shape.
Layout graph_layout(const Board& board);

/// The height of a row of the triangular lattice or the honeycomb: √3/2.
constexpr double row_height = 0.8660254037844386;

} // namespace pagoda::page
