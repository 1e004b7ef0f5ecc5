#include "boards/grid.hpp"

#include "exact/errors.hpp"
#include "kernel/cell_hash.hpp"

#include <algorithm>
#include <unordered_set>

namespace pagoda {

std::vector<Cell> square_directions() { return {{1, 0}, {0, 1}}; }
std::vector<Cell> triangular_directions() { return {{1, 0}, {0, 1}, {1, 1}}; }

std::vector<Cell> box_cells(const std::vector<Coord>& sides,
                            const std::function<bool(const Cell&)>& keep) {
    Coord volume = 1;
    for (const Coord side : sides) {
        volume = checked_multiply(volume, side);
        if (volume > static_cast<Coord>(max_finite_cells)) {
            throw BadInput("a finite board must fit in a box of " +
                           counted(max_finite_cells, "cell"));
        }
    }
    std::vector<Cell> cells;
    for (Coord index = 0; index < volume; ++index) {
        Cell cell;
        cell.reserve(sides.size());
        Coord rest = index;
        for (const Coord side : sides) {
            cell.push_back(rest % side);
            rest /= side;
        }
        if (!keep || keep(cell)) {
            cells.push_back(std::move(cell));
        }
    }
    return cells;
}

Cell box_sides(const std::vector<Cell>& cells) {
    Cell sides(cells.at(0).size(), 0);
    for (const Cell& cell : cells) {
        std::ranges::transform(sides, cell, sides.begin(),
                               [](Coord side, Coord at) { return std::max(side, at + 1); });
    }
    return sides;
}

Board grid_board(std::string name, const std::vector<Cell>& cells,
                 const std::vector<Cell>& directions,
                 const std::function<Cell(const Cell&)>& fold) {
    const std::unordered_set<Cell, CellHash> present(cells.begin(), cells.end());
    std::vector<Board::Edge> edges;
    std::vector<Board::Line> lines;
    edges.reserve(cells.size() * directions.size());
    lines.reserve(edges.capacity());
    for (const Cell& from : cells) {
        for (const Cell& step : directions) {
            Cell over = plus(from, step);
            Cell to = plus(over, step);
            if (fold) {
                over = fold(over);
                to = fold(to);
            }
            if (!present.contains(over) || over == from) {
                continue;
            }
            edges.push_back({from, over});
            if (present.contains(to) && to != from) {
                lines.push_back({from, std::move(over), std::move(to)});
            }
        }
    }
    return Board::finite(std::move(name), cells, edges, lines);
}

Coord hole_index(const Board& board, const Cell& hole) {
    const std::vector<Cell>& holes = board.cells();
    // They are listed row by row, unless a user of the library made the board.
    const auto found = std::partition_point(holes.begin(), holes.end(), [&](const Cell& cell) {
        return std::lexicographical_compare(cell.rbegin(), cell.rend(), hole.rbegin(), hole.rend());
    });
    return (found != holes.end() && *found == hole ? found : std::ranges::find(holes, hole)) -
           holes.begin();
}

} // namespace pagoda
