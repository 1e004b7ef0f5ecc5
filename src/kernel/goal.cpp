#include "kernel/goal.hpp"

namespace pagoda {
namespace {

constexpr Coord max_level_targets = 100'000;

// The cells of one level of a planar board with a wall on each side.
std::vector<Cell> walled_row(const Board& board, Coord level) {
    require(board.dimension() == 2, "levels between walls are listed only in the plane");
    Polyhedron ends;
    for (const auto& [normal, offset] : board.walls()) {
        require(normal[1] <= 0, "moving a play down could take it off the board");
        const Coord lack = checked_multiply(dot(Cell{normal[1], offset}, Cell{level, 1}), -1);
        if (normal[0] == 0 && lack > 0) {
            return {};
        }
        ends.push_back({{normal[0]}, -lack});
    }
    const auto [first, last] = endpoints_of(ends);
    if (!first || !last || checked_add(*last, -*first) >= max_level_targets) {
        throw OutOfBudget("level " + std::to_string(level) + " has too many cells to list");
    }
    std::vector<Cell> row;
    for (Coord x = *first; x <= *last; x = checked_add(x, 1)) {
        row.push_back({x, level});
    }
    return row;
}

} // namespace

// A play that goes higher moves down, one level at a time, by a translation that keeps the
// steps, the walls and the army's side of the line: (0, …, 0, −1), or (1, −1) on the honeycomb.
// Without walls it then moves sideways to the axis, or on the honeycomb to one of two columns.
std::vector<Cell> level_targets(const Board& board, Coord level) {
    require(board.has_levels(), board.name() + " has no levels");
    require(!board.region(), "a play from a region cannot be moved to one cell of a level");
    require(-max_coordinate <= level && level <= max_coordinate, "the level is out of range");
    if (!board.walls().empty()) {
        return walled_row(board, level);
    }
    if (board.kind() == Board::Kind::honeycomb) {
        return {{0, level}, {1, level}};
    }
    return {on_axis(board.dimension(), level)};
}

} // namespace pagoda
