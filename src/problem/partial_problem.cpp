#include "problem/partial_problem.hpp"

namespace pagoda {

PartialProblem PartialProblem::of(const Problem& problem) {
    return {.board = problem.board,
            .rules = problem.rules,
            .army = problem.army ? whatever_the_names(*problem.army) : nullptr,
            .reserves = problem.reserves,
            .goal = problem.goal.is_set() ? whatever_the_names(problem.goal) : nullptr,
            .name = problem.name,
            .is_whole = true};
}

PartialProblem PartialProblem::completed() const {
    PartialProblem whole = *this;
    whole.is_whole = whole.has_region = true;
    whole.rules = rules.value_or(MoveRules());
    if (board.has_levels()) {
        return whole;
    }
    if (reserves != Reserves::none) {
        throw BadInput("--start least leaves the start open; on a finite board, draw it");
    }
    whole.has_usual_start = !army;
    whole.has_usual_goal = !goal;
    if (!army) {
        whole.army = whatever_the_names(other_cells(board, {central_cell(board)}));
    }
    if (!goal) {
        whole.goal = [open = whole](const CellNames& names) {
            return open.usual_goal(open.army(names));
        };
    }
    return whole;
}

Goal PartialProblem::usual_goal(const std::vector<Cell>& pegs) const {
    const std::vector<Cell> holes =
        ends_in_centre ? std::vector<Cell>{central_cell(board)} : other_cells(board, pegs);
    return holes.size() == 1 ? exactly_on(holes) : Goal{{}, {}, 1};
}

Problem PartialProblem::read(const CellNames& names) const {
    Problem problem{board, rules.value_or(MoveRules()), goal ? goal(names) : Goal{}};
    problem.army = army ? std::optional(army(names)) : std::nullopt;
    problem.reserves = reserves;
    problem.name = names.name;
    return problem;
}

Problem PartialProblem::read() const {
    CellNames names = CellNames::of(board);
    std::optional<std::string> last_typed;
    names.parse = [&, parse = names.parse](const std::string& text) {
        return parse(last_typed.emplace(text));
    };
    Problem problem = read(names);
    problem.name = last_typed ? names_like(*last_typed, board) : name;
    return problem;
}

} // namespace pagoda
