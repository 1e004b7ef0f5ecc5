// A finite board is drawn on its grid. A step across a glued edge is a dashed stub that names
// the cell it leads to, and a box is cut into slices along its first two axes.
#include "boards/surface.hpp"
#include "io/board_picture.hpp"
#include "io/cell_names.hpp"
#include "page/layout.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

namespace pagoda::page {
namespace {

Point grid_point(const Cell& cell, bool is_slanted) {
    const auto column = static_cast<double>(cell[0]);
    const auto row = static_cast<double>(cell[1]);
    return is_slanted ? Point{column - (row / 2), row * row_height} : Point{column, row};
}

/// The cell that a peg comes to if it walks off the drawing from `cell` in this direction.
std::optional<Cell> across_seam(const Board& board, const Cell& cell, const Cell& direction) {
    if (const std::optional<Surface> surface = Surface::of(board)) {
        const Cell other = surface->folded(plus(cell, direction));
        return board.is_step(cell, other) ? std::optional(other) : std::nullopt;
    }
    const Cell behind = minus(cell, direction);
    for (const Cell& other : board.neighbours(cell)) {
        if (board.is_jump({behind, cell, other}, {})) {
            return other;
        }
    }
    return std::nullopt;
}

void add_seams(const Board& board, Panel& panel) {
    std::map<Cell, int> labels_at;
    std::vector<std::pair<Cell, Cell>> exits;
    for (const Cell& cell : board.cells()) {
        for (const Cell& direction : {Cell{1, 0}, {-1, 0}, {0, 1}, {0, -1}}) {
            if (!board.contains(plus(cell, direction)) && across_seam(board, cell, direction)) {
                exits.emplace_back(cell, direction);
                ++labels_at[plus(cell, direction)];
            }
        }
    }
    for (const auto& [cell, direction] : exits) {
        const Point from = panel.points.at(cell);
        const Point way = grid_point(direction, false);
        const auto beyond = [&](double far) {
            return Point{from.x + (far * way.x), from.y + (far * way.y)};
        };
        const bool is_corner = labels_at.at(plus(cell, direction)) > 1;
        panel.seams.push_back({from, beyond(is_corner ? 0.48 : 0.62)});
        panel.labels.push_back({beyond(is_corner ? 0.66 : 0.82),
                                cell_name(*across_seam(board, cell, direction), board), 0.2});
    }
}

void add_grid_links(const Board& board, Panel& panel) {
    for (const auto& [cell, from] : panel.points) {
        for (const Cell& other : board.neighbours(cell)) {
            const Coord across = std::abs(other[0] - cell[0]);
            const Coord down = std::abs(other[1] - cell[1]);
            const bool is_near = panel.seams.empty() || across + down == 1;
            if (cell < other && is_near && panel.points.contains(other)) {
                panel.links.push_back({from, panel.points.at(other)});
            }
        }
    }
}

/// Rows are numbered at the left. A column is lettered above its top hole if it slants.
void add_grid_axes(const Board& board, bool is_slanted, Panel& panel) {
    const double gap = panel.seams.empty() ? 0.8 : 1.35;
    std::map<Coord, Point> tops;
    std::map<Coord, Point> lefts;
    for (const auto& [cell, point] : panel.points) {
        tops.try_emplace(cell[0], point);
        lefts.try_emplace(cell[1], point);
    }
    const bool is_lettered = board.dimension() == 2 && tops.rbegin()->first < 26;
    const Point corner{tops.begin()->second.x, lefts.begin()->second.y};
    for (const auto& [column, top] : tops) {
        const Point at =
            is_slanted ? Point{top.x + 0.38, top.y - 0.66} : Point{top.x, corner.y - gap};
        const std::string letter(1, static_cast<char>('a' + column));
        panel.labels.push_back({at, is_lettered ? letter : std::to_string(column), 0.26});
    }
    for (const auto& [row, left] : lefts) {
        panel.labels.push_back({{(is_slanted ? left.x : corner.x) - gap, left.y},
                                std::to_string(row + (is_lettered ? 1 : 0)),
                                0.26,
                                true});
    }
}

} // namespace

Layout finite_layout(const Board& board) {
    // On the unfolded cube of six faces, most steps would be stubs.
    if (board.dimension() == 1 || board.name() == "cube") {
        return graph_layout(board);
    }
    const bool is_slanted = grid_of(board) == Grid::triangular;
    std::map<Cell, Panel> layers;
    for (const Cell& cell : board.cells()) {
        layers[{cell.begin() + 2, cell.end()}].points.emplace(cell, grid_point(cell, is_slanted));
    }
    Layout layout{is_slanted ? Tile::hexagon : Tile::square, {}};
    for (auto& [layer, panel] : layers) {
        panel.caption = layer.empty() ? "" : fmt::format("(·, ·, {})", fmt::join(layer, ", "));
        if (board.dimension() == 2 && !is_slanted) {
            add_seams(board, panel);
        }
        add_grid_links(board, panel);
        add_grid_axes(board, is_slanted, panel);
        layout.panels.push_back(std::move(panel));
    }
    return layout;
}

} // namespace pagoda::page
