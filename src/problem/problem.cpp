#include "problem/problem.hpp"

#include "support/text.hpp"
#include "wording/core/boards.hpp"
#include "wording/games/places.hpp"

#include <algorithm>

namespace pagoda {

Problem Problem::reversal(const Board& board, const MoveRules& rules,
                          const std::vector<Cell>& holes) {
    return {board, rules, exactly_on(holes), other_cells(board, holes)};
}

Problem Problem::central(const Board& board, const MoveRules& rules) {
    return reversal(board, rules, {central_cell(board)});
}

FiniteGame Problem::game() const {
    if (!army) {
        throw BadInput(board.name() + " is not a finite board");
    }
    Game rewrites = peg_game(board, rules, *army, goal);
    const auto position = [&](const std::vector<Cell>& pegs) {
        return wording::position({pegs.begin(), pegs.end()}, board, name);
    };
    const std::string end = !goal.left ? "any position with " + wording::cell_list(goal.cells, name)
                            : goal.cells.empty() ? "one piece anywhere"
                                                 : position(goal.cells);
    return {"the game on " + wording::full_name(board) +
                (rules.names().empty() ? "" : " (" + join(rules.names(), ", ") + ")") + " from " +
                position(*army) + " to " + end,
            std::move(rewrites), wording::PlacesOnBoard{board, name}};
}

std::vector<std::span<const Jump>> moves_of(const std::vector<Jump>& jumps) {
    std::vector<std::span<const Jump>> runs;
    for (const Jump& path : jumps) {
        if (runs.empty() || runs.back().back().back() != path.front()) {
            runs.emplace_back(&path, 0);
        }
        runs.back() = {runs.back().data(), runs.back().size() + 1};
    }
    return runs;
}

std::multiset<Cell> pegs_after(const Play& play, std::size_t jumps) {
    std::multiset<Cell> pegs(play.army.begin(), play.army.end());
    for (const Jump& path : std::span(play.jumps).first(jumps)) {
        const Cell& landing = pegs.contains(path[1]) ? path.back() : path[1];
        for (const Cell& cell : path) {
            if (cell != landing) {
                pegs.extract(cell);
            }
        }
        pegs.insert(landing);
    }
    return pegs;
}

std::vector<Cell> without_repeats(std::vector<Cell> cells) {
    std::set<Cell> seen;
    std::erase_if(cells, [&](const Cell& cell) { return !seen.insert(cell).second; });
    return cells;
}

void expect_no_repeat(const std::vector<Cell>& cells, const CellNamer& name) {
    std::set<Cell> seen;
    for (const Cell& cell : cells) {
        if (!seen.insert(cell).second) {
            throw BadInput(name(cell) + " is listed twice");
        }
    }
}

bool are_same_cells(std::vector<Cell> one, std::vector<Cell> other) {
    std::ranges::sort(one);
    std::ranges::sort(other);
    return one == other;
}

bool are_same_goals(const Goal& one, const Goal& other) {
    return one.level == other.level && one.left == other.left &&
           are_same_cells(one.cells, other.cells);
}

} // namespace pagoda
