#include "problem/request.hpp"

#include "io/region.hpp"
#include "support/text.hpp"

#include <algorithm>

namespace pagoda {
namespace {

void expect_same_region(const Board& stated, const Board& asked) {
    if (asked.region() == stated.region() || have_same_region(asked, stated)) {
        return;
    }
    const std::string own = stated.region() ? stated.region()->text(stated.dimension(), true) : "";
    throw BadInput(
        !stated.region() ? "the file's army starts behind the line, and --region is another region"
        : asked.region()
            ? "the file's army starts where " + own + ", and --region is another region"
            : "the file's army does not start behind the line; to allow that, add --region '" +
                  own + "'");
}

/// What is asked about the file's board.
PartialProblem asked_on(const Board& stated, const Asked& asked) {
    if (asked.other.has_value() ||
        (asked.pegs && asked.pegs->board.without_region() != stated.without_region())) {
        asked.refuse_board(stated.without_region().name());
    }
    if (!asked.pegs) {
        return {stated};
    }
    if (asked.pegs->has_region) {
        expect_same_region(stated, asked.pegs->board);
    }
    return *asked.pegs;
}

/// The file's board, under the title that --board has for it, if any.
Board titled_as(const Board& stated, const Board& asked) {
    return asked.title().empty() || asked.title() == stated.title()
               ? stated
               : stated.with_title(asked.title());
}

std::string rules_flag(const MoveRules& rules) {
    return "--rules " + (rules.names().empty() ? "plain" : join(rules.names(), ","));
}

Goal both_goals(Goal goal, const Goal& asked) {
    if (goal.left && asked.left) {
        require(goal.left == asked.left, "an end with " + counted(*asked.left, "peg") +
                                             " was asked for, and the file's goal is " +
                                             counted(*goal.left, "peg"));
    }
    goal.level = std::max(goal.level, asked.level);
    goal.left = std::max(goal.left, asked.left);
    goal.cells.insert(goal.cells.end(), asked.cells.begin(), asked.cells.end());
    goal.cells = without_repeats(goal.cells);
    return goal;
}

} // namespace

Asked Asked::of(const Problem& problem, std::optional<Expect> expect) {
    return {.board = problem.board.name(), .pegs = PartialProblem::of(problem), .expect = expect};
}

void Asked::refuse_board(const std::string& stated) const {
    throw BadInput("the file is for " + stated + ", but the board asked about is " + board);
}

void Asked::require_answer(bool is_refutation) const {
    require(!is_refutation || expect != Expect::reachable,
            "a solution was asked for, and this is a refutation; --expect impossible asks for one");
    require(is_refutation || expect != Expect::impossible,
            "a refutation was asked for, and this is none");
}

MoveRules rules_to_play(const std::optional<MoveRules>& stated, const Asked& asked) {
    if (!asked.pegs || !asked.pegs->rules) {
        return stated.value_or(MoveRules());
    }
    if (stated && !stated->within(*asked.pegs->rules)) {
        throw BadInput("the file's rules are looser than " + rules_flag(*asked.pegs->rules) +
                       "; to allow them, add " + rules_flag(*stated));
    }
    return *asked.pegs->rules;
}

Problem problem_to_solve(const Problem& stated, const Asked& asked,
                         const std::optional<CellNames>& names) {
    const PartialProblem part = asked_on(stated.board, asked);
    Problem problem = names ? part.read(*names) : part.read();
    problem.board = titled_as(stated.board, part.board);
    problem.rules = rules_to_play(stated.rules, asked);
    problem.goal = both_goals(stated.goal, problem.goal);
    if (problem.reserves == Reserves::full && problem.goal.left) {
        throw BadInput("the file's goal counts the pegs left, and --start full has no end of them");
    }
    return problem;
}

Problem problem_to_refute(const Problem& stated, const Asked& asked) {
    const PartialProblem part = asked_on(stated.board, asked);
    const Problem wanted = part.read();
    asked.require_answer(true);
    Problem problem = stated;
    problem.board = titled_as(stated.board, part.board);
    problem.name = wanted.name;
    if (part.rules && !part.rules->within(stated.rules)) {
        if (!stated.rules.within(*part.rules)) {
            throw BadInput("the refutation is not about " + rules_flag(*part.rules) +
                           "; to ask about its own rules, add " + rules_flag(stated.rules));
        }
        problem.rules = *part.rules;
    }
    // What rules out every army rules out the one that was asked about.
    require(!part.has_start() || !stated.army ||
                (wanted.army && are_same_cells(*wanted.army, *stated.army)),
            "the file's start is not the one that was asked for");
    require(!wanted.goal.is_set() || are_same_goals(wanted.goal, stated.goal),
            "the file's goal is not the one that was asked for");
    return problem;
}

} // namespace pagoda
