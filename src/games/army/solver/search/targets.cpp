#include "games/army/solver/search/targets.hpp"

#include "support/lists.hpp"

#include <algorithm>
#include <cmath>
#include <numbers>
#include <queue>

namespace pagoda::army {
namespace {

constexpr std::size_t most_choices = 200;
constexpr std::size_t most_cells_visited = 200'000;

/// The cells on the goal's level or above that a given army might occupy if its pegs could be used
/// again and again. The cheapest are settled first: a jump costs as many pegs as its two inputs.
std::vector<Cell> arrivals(const ArmySearch& search, const Control& control) {
    using Entry = std::pair<std::size_t, Cell>;
    std::priority_queue<Entry, std::vector<Entry>, std::greater<>> queue;
    for (const Cell& soldier : *search.army) {
        queue.emplace(1, soldier);
    }
    const Board& board = search.board;
    std::map<Cell, std::size_t> costs;
    const auto offer_jumps = [&](const Cell& from, const Cell& over) {
        if (!costs.contains(from) || !costs.contains(over)) {
            return;
        }
        const std::size_t cost = costs.at(from) + costs.at(over);
        const bool may_turn = board.bends() || search.rules.turns;
        for (const Cell& to :
             may_turn ? board.neighbours(over) : std::vector<Cell>{plus(over, minus(over, from))}) {
            if (cost <= search.army->size() && !costs.contains(to) &&
                std::max(from.back(), over.back()) < *search.goal.level &&
                board.is_jump({from, over, to}, search.rules.jumps())) {
                queue.emplace(cost, to);
            }
        }
    };
    std::vector<Cell> found;
    while (!queue.empty() && costs.size() < most_cells_visited + search.army->size()) {
        control.check();
        const auto [cost, cell] = queue.top();
        queue.pop();
        if (!costs.emplace(cell, cost).second) {
            continue;
        }
        if (cell.back() >= *search.goal.level) {
            found.push_back(cell);
            continue;
        }
        for (const Cell& over : board.neighbours(cell)) {
            offer_jumps(cell, over);
        }
        for (const Cell& from : board.predecessors(cell)) {
            offer_jumps(from, cell);
        }
    }
    return found;
}

/// A rough measure of how much of the army stands near the cell.
double nearness(const Cell& cell, const std::vector<Cell>& army) {
    double total = 0;
    for (const Cell& soldier : army) {
        double squares = 0;
        for (std::size_t axis = 0; axis < cell.size(); ++axis) {
            squares += std::pow(static_cast<double>(cell[axis] - soldier[axis]), 2);
        }
        total += std::pow(std::numbers::phi, -std::sqrt(squares));
    }
    return total;
}

std::vector<Cell> cells_within_reach(const ArmySearch& search, const Control& control) {
    std::vector<std::pair<double, Cell>> ranked;
    for (const Cell& cell : arrivals(search, control)) {
        control.check();
        ranked.emplace_back(-nearness(cell, *search.army), cell);
    }
    std::ranges::sort(ranked);
    ranked.resize(std::min(ranked.size(), most_choices));
    return each(ranked, &std::pair<double, Cell>::second);
}

/// Between walls, the middle of a row has the most room.
std::vector<Cell> middle_first(const std::vector<Cell>& row) {
    std::vector<Cell> cells;
    const std::size_t middle = (row.size() - 1) / 2;
    for (std::size_t taken = 0; taken < std::min(row.size(), most_choices); ++taken) {
        cells.push_back(row[taken % 2 == 0 ? middle - taken / 2 : middle + (taken + 1) / 2]);
    }
    return cells;
}

/// Cells that stand for the level. From a region no few cells do, and those near the axis are
/// tried.
std::vector<Cell> level_choices(const Board& board, Coord level) {
    constexpr Coord reach = 20;
    if (!board.region()) {
        return middle_first(level_targets(board, level));
    }
    std::vector<Cell> row;
    for (Coord x = board.dimension() > 1 ? -reach : reach; x <= reach; ++x) {
        Cell cell = on_axis(board.dimension(), level);
        cell[0] = board.dimension() > 1 ? x : level;
        row.insert(row.end(), board.contains(cell) ? 1 : 0, cell);
    }
    return row.empty() ? row : middle_first(row);
}

} // namespace

std::vector<std::vector<Cell>> target_choices(const ArmySearch& search, const Control& control) {
    if (!search.goal.level) {
        return {search.goal.cells};
    }
    return each(search.army ? cells_within_reach(search, control)
                            : level_choices(search.board, *search.goal.level),
                [](const Cell& cell) { return std::vector(1, cell); });
}

} // namespace pagoda::army
