#include "problem/diagram.hpp"

#include "boards/grid.hpp"
#include "support/text.hpp"

#include <algorithm>

namespace pagoda {
namespace {

constexpr Coord diagram_reach = 4; // cells shown on each side of the middle
constexpr Coord widest_whole_board = 15;
constexpr std::size_t max_marked = 12;

std::string cell_symbol(const Scene& scene, const Cell& cell) {
    const std::size_t pegs = scene.board.contains(cell) ? scene.pegs_on(cell) : 0;
    const char peg = pegs == 1 ? 'o' : static_cast<char>('0' + std::min<std::size_t>(pegs, 9));
    const char empty = scene.board.contains(cell) ? '.' : ' ';
    const char symbol = pegs == 0 ? empty : peg;
    if (cell == scene.at_fault) {
        return {'[', symbol, ']'};
    }
    return std::ranges::count(scene.marked, cell) > 0 ? std::string{'(', symbol, ')'}
                                                      : std::string{' ', symbol, ' '};
}

std::vector<std::string> vertex_list(const Scene& scene) {
    std::vector<std::string> lines;
    for (const Cell& cell : scene.marked) {
        std::vector<std::string> near;
        for (const Cell& other :
             scene.board.contains(cell) ? scene.board.neighbours(cell) : std::vector<Cell>()) {
            near.push_back(near.size() < max_marked ? scene.name(other) : "…");
        }
        near.resize(std::min(near.size(), max_marked + 1));
        lines.push_back(cell_symbol(scene, cell) + " " + scene.name(cell) +
                        (near.empty() ? "" : ", next to " + join(near, " ")));
    }
    return lines;
}

/// The axes to draw across and up: those that the marked cells differ in, if possible.
std::array<std::size_t, 2> plane_of(const std::vector<Cell>& marked) {
    std::vector<std::size_t> axes;
    for (std::size_t axis = 0; axis < marked[0].size(); ++axis) {
        if (marked.front()[axis] != marked.back()[axis]) {
            axes.push_back(axis);
        }
    }
    const std::size_t last = marked[0].size() - 1;
    const std::size_t across = axes.empty() || axes[0] == last ? 0 : axes[0];
    return {across, axes.size() > 1 ? axes.back() : last};
}

/// A triangular grid has steps along one diagonal only.
bool is_staggered(const Board& board) {
    const auto has_slant = [&](Coord rise) {
        return std::ranges::any_of(board.cells(), [&](const Cell& cell) {
            return board.is_step(cell, Cell{cell[0] + 1, cell[1] + rise});
        });
    };
    return board.dimension() == 2 && has_slant(1) && !has_slant(-1);
}

struct DiagramRow {
    std::string drawn;
    std::vector<std::string> names = {}; ///< of its marked cells
};

DiagramRow diagram_row(const Scene& scene, Cell cell, std::size_t across, Coord reach,
                       bool staggered) {
    DiagramRow row;
    cell[across] -= reach;
    for (Coord i = -reach; i <= reach; ++i, ++cell[across]) {
        row.drawn += cell_symbol(scene, cell) + (staggered ? " " : "");
        if (std::ranges::count(scene.marked, cell) > 0) {
            row.names.push_back(scene.name(cell));
        }
    }
    return row;
}

/// Without empty margins, and with the names in one column.
std::vector<std::string> lines_of(std::vector<DiagramRow> rows) {
    std::erase_if(rows, [](const DiagramRow& row) { return trim(row.drawn).empty(); });
    std::size_t margin = std::string::npos;
    std::size_t width = 0;
    for (auto& [drawn, names] : rows) {
        drawn.erase(drawn.find_last_not_of(' ') + 1);
        margin = std::min(margin, drawn.find_first_not_of(' '));
        width = std::max(width, drawn.size());
    }
    std::vector<std::string> lines;
    for (const auto& [drawn, names] : rows) {
        lines.push_back(drawn.substr(margin));
        if (!names.empty()) {
            lines.back().append(width - drawn.size(), ' ').append("  ← " + join(names, " "));
        }
    }
    return lines;
}

} // namespace

std::vector<std::string> diagram(const Scene& whole_scene) {
    Scene scene = whole_scene;
    scene.marked.resize(std::min(scene.marked.size(), max_marked));
    if (scene.at_fault && std::ranges::count(scene.marked, *scene.at_fault) == 0) {
        scene.marked.push_back(*scene.at_fault);
    }
    const Board& board = scene.board;
    std::erase_if(scene.marked, [&](const Cell& cell) { return cell.size() != board.dimension(); });
    if (scene.marked.empty() || (board.dimension() == 1 && !board.has_levels())) {
        return vertex_list(scene);
    }
    const auto [across, up] = plane_of(scene.marked);
    const Cell middle = scene.marked[scene.marked.size() > 2 ? 1 : 0];
    // A small flat board is drawn whole, so that the picture can be read back as a position.
    const bool is_flat = !board.has_levels() && board.dimension() == 2;
    const bool is_whole = is_flat &&
                          std::ranges::max(box_sides(board.cells())) <= widest_whole_board &&
                          board.contains(middle);
    const Coord reach = board.has_levels() ? diagram_reach - 1
                        : is_whole         ? widest_whole_board
                                           : diagram_reach + 1;
    const Coord height = across == up ? 0 : reach;
    const bool staggered = is_staggered(board);
    std::vector<DiagramRow> rows;
    for (Coord row = -height; row <= height; ++row) {
        Cell cell = middle;
        cell[up] += board.has_levels() ? -row : row;
        if (board.has_levels() && !board.region() && up + 1 == cell.size() && cell[up] == 0 &&
            !rows.empty()) {
            rows.push_back({std::string(static_cast<std::size_t>(3 * ((2 * reach) + 1)), '-')});
        }
        const auto indent = static_cast<std::size_t>(staggered ? 2 * (height - row) : 0);
        rows.push_back(diagram_row(scene, cell, across, reach, staggered));
        rows.back().drawn.insert(0, indent, ' ');
    }
    std::vector<std::string> lines = lines_of(std::move(rows));
    if (is_flat && !is_whole) {
        lines.emplace_back("…");
    }
    return lines;
}

} // namespace pagoda
