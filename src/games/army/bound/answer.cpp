#include "games/army/bound/answer.hpp"

#include "games/army/bound/own_weight.hpp"
#include "games/army/bound/weighing.hpp"
#include "io/region.hpp"
#include "wording/core/boards.hpp"
#include "wording/markup.hpp"

namespace pagoda {
namespace {

BoundAnswer told(const Problem& problem, const Weighing& weighing, const std::optional<Fact>& fact,
                 Fields fields) {
    BoundAnswer answer{std::move(fields), {}, fact, fact, weighing.proof.has_value()};
    if (!weighing.proof) {
        answer.lines.emplace_back("The weight does not rule this out.");
    }
    if (fact) {
        answer.lines.push_back(wording::sentence(*fact, problem.name));
    }
    if (weighing.totals.empty()) {
        answer.lines.emplace_back("The board ends below that level.");
        return answer;
    }
    answer.last_step = fact.value_or(weighing.totals[0]);
    answer.lines.push_back(
        weighing_line(problem, weighing.total(), weighing.totals[0]->is_infinite, weighing.needed));
    if (!weighing.last_jump.empty()) {
        const FactOf<Total> total = heaviest(weighing.last_jump);
        const Coord level = total->pagoda->weight.centres[0].back();
        answer.lines.push_back("But the last jump passes over level " + std::to_string(level) +
                               " or higher. Against a cell there they weigh " +
                               with_decimal(total->weight) + ", and its two pegs need φ ≈ " +
                               decimal(Q5::phi()) + ".");
        answer.fields.emplace_back("last_jump", Fields{{"level", level}, {"total", total->weight}});
    }
    for (const Cell& cell : problem.goal.cells) {
        if (const std::string name = problem.name(cell); name != cell_text(cell)) {
            answer.legend.push_back(name + " is the cell " + cell_text(cell) + ".");
        }
    }
    return answer;
}

BoundAnswer bound_on_level(const Problem& problem, Coord level, const Control& control) {
    const Rules rules = problem.rules.jumps();
    const Weighing weighing = weigh_level(problem.board, rules, level, control);
    Fields fields{{"level", level}, {"total", weighing.total()}, {"possible", !weighing.proof}};
    if (weighing.proof) {
        return told(problem, weighing, weighing.proof, fields);
    }
    const FactOf<NeedsPegs> pegs =
        needs_pegs(weighing.totals.at(0)->pagoda->board, rules, level, weighing.totals);
    fields.emplace_back("least_pegs", pegs->pegs.get_str());
    return told(problem, weighing, pegs, fields);
}

BoundAnswer weigh_by_distance(const Problem& problem, const Control& control) {
    if (problem.rules.pennies) {
        throw BadInput(
            "the weight σ^distance is for jumps, and pennies merge; give --weight, or use `solve`");
    }
    const Board board = lined_board(problem.board, problem.rules);
    const Rules rules = problem.rules.jumps();
    const Goal& goal = problem.goal;
    if (!board.has_levels() && (!problem.army || goal.cells.empty())) {
        throw BadInput(board.name() + " has no levels, so the weight σ^distance needs both --army "
                                      "and --target; or give a --weight of your own");
    }
    if (!goal.cells.empty()) {
        const Weighing weighing = weigh_cells(board, rules, goal.cells, problem.army, control);
        return told(problem, weighing, weighing.proof,
                    {{"total", weighing.total()},
                     {"needed", weighing.needed},
                     {"possible", !weighing.proof}});
    }
    if (!climbs(board)) {
        throw BadInput("the steps never climb: no peg can pass the line, and the weight argument "
                       "has nothing to bound");
    }
    if (goal.level) {
        return bound_on_level(problem, *goal.level, control);
    }
    const Weighing weighing = weigh_lowest_excluded(board, rules, std::nullopt, control);
    const Coord level = *weighing.proof.value()->goal.level;
    return told(problem, weighing, weighing.proof,
                {{"unreachable", level}, {"total", weighing.total()}});
}

/// A level is weighed through one of its cells, which only a start behind the line allows.
void expect_weighable_goal(Problem& problem, bool has_own_weight) {
    const Goal& goal = problem.goal;
    if (goal.level && !goal.cells.empty()) {
        throw BadInput("give --level or --target, not both");
    }
    if (!problem.board.has_levels() || !goal.cells.empty() || (has_own_weight && !goal.level)) {
        return;
    }
    if (problem.army) {
        throw BadInput(
            "--army needs --target: a level is weighed against every cell behind the line");
    }
    if (!have_same_region(problem.board, problem.board.without_region())) {
        throw BadInput("--region needs --target: the cells of a level are alike only to an army "
                       "behind the line");
    }
    problem.board = problem.board.without_region();
}

} // namespace

std::string with_decimal(const Q5& value) {
    return to_string(value) + (value.is_integer() ? "" : " ≈ " + decimal(value));
}

std::string weighing_line(const Problem& problem, const Q5& total, bool is_infinite,
                          const std::optional<Q5>& needed) {
    return "T" + (problem.army ? "the given pegs" : wording::start_cells(problem.board)).substr(1) +
           " weigh " + with_decimal(total) + (is_infinite ? ", and a finite army less" : "") +
           (needed ? "; the goal needs " + with_decimal(*needed) : "") + ".";
}

BoundAnswer answer_bound(const PartialProblem& asked, const std::optional<Argument>& own_weight,
                         const Control& control) {
    const Polling polling = control.polling();
    const Board& board = asked.board;
    Problem problem = (own_weight ? asked.completed() : asked).read();
    expect_weighable_goal(problem, own_weight.has_value());
    BoundAnswer answer =
        own_weight ? weigh_with_own(problem, *own_weight) : weigh_by_distance(problem, control);
    answer.fields.emplace_back("board", board.without_region().name());
    if (const auto& region = board.region()) {
        answer.fields.emplace_back("region", region->text(board.dimension(), true));
    }
    if (answer.fact) {
        answer.fields.emplace_back("statement",
                                   plain_text(wording::sentence(*answer.fact, problem.name)));
    }
    return answer;
}

} // namespace pagoda
