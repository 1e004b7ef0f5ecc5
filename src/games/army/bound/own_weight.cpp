#include "games/army/bound/own_weight.hpp"

#include "formula/weights.hpp"
#include "kernel/bound.hpp"
#include "kernel/games/obstacles.hpp"
#include "wording/core/boards.hpp"
#include "wording/games/figures.hpp"

#include <algorithm>

namespace pagoda {
namespace {

/// A few seconds.
constexpr std::size_t own_sum_budget = 100'000'000;

BoundAnswer no_pagoda(const CellNamer& name, const Jump& jump, const Q5& gain, bool is_merge) {
    const std::string move = wording::move_name(jump, is_merge, name);
    return {.fields = {{"pagoda", false}, {"jump", jump}, {"gain", gain}},
            .lines = {"The weight is no pagoda: " + move + " gains " + with_decimal(gain) + "."},
            .is_pagoda = false};
}

/// `refutation` is there if the total is too small.
BoundAnswer pagoda_answer(const Fact& pagoda, const Fact& total, std::vector<std::string> lines,
                          const std::optional<Q5>& needed, const std::optional<Fact>& refutation,
                          Fields fields) {
    BoundAnswer answer{std::move(fields), std::move(lines), refutation.value_or(pagoda),
                       refutation.value_or(total), refutation.has_value()};
    answer.fields.insert(answer.fields.begin(), {"pagoda", true});
    if (needed) {
        answer.fields.insert(answer.fields.end(), {{"needed", *needed}, {"possible", !refutation}});
        answer.lines.push_back(refutation ? refutation->statement().sentence()
                                          : "The weight does not rule this out.");
    }
    return answer;
}

BoundAnswer weigh_finite(const Problem& problem, const Argument& weight) {
    // A pagoda function of the board obeys even the moves that this start never allows.
    const FiniteGame posed = problem.game();
    const FiniteGame game(posed.name(), *posed, posed.places(), {0, 1});
    const std::vector<Q5> weights = read_cell_weights(weight, problem.board);
    try {
        const FactOf<RulesOut> pagoda = by_pagoda(game, {{1, weights}});
        const Q5 needed = std::ranges::min_element(pagoda->ends, {}, &WeightReading::least)->least;
        return pagoda_answer(
            pagoda, pagoda, {wording::pagoda_on_pegs(*pagoda)}, needed,
            pagoda->start < needed ? std::optional<Fact>(unsolvable(game, {pagoda})) : std::nullopt,
            {{"total", pagoda->start}});
    } catch (const DisobedientMove& fault) {
        const Rewrite& move = game->moves[fault.move];
        const auto& [match, write] = move;
        Q5 gain;
        for (std::size_t i = 0; i < match.positions.size(); ++i) {
            gain += weights[match.positions[i]] * (write.values[i] - match.values[i]);
        }
        return no_pagoda(problem.name, move_cells(problem.board, move), gain, is_merge(move));
    }
}

/// The goal's cells, or the lightest of the `targets` that stand for its level.
std::vector<Cell> lightest_win(const Pagoda& pagoda, const Goal& goal,
                               const std::vector<Cell>& targets) {
    if (!goal.level) {
        return goal.cells;
    }
    if (targets.empty()) {
        throw BadInput("the board ends below that level");
    }
    return {std::ranges::min(targets, {}, [&](const Cell& cell) { return pagoda.at(cell); })};
}

BoundAnswer weigh_army(const Problem& problem, const FactOf<Pagoda>& pagoda) {
    const Goal& goal = problem.goal;
    const auto targets =
        goal.level ? level_targets(problem.board, *goal.level) : std::vector<Cell>();
    const std::vector<Cell> cells = lightest_win(*pagoda, goal, targets);
    const auto needed = goal.is_set() ? std::optional(pagoda->of(cells)) : std::nullopt;
    try {
        const FactOf<Total> sum = problem.army ? total_of(pagoda, *problem.army)
                                               : total_by_splitting(pagoda, own_sum_budget);
        std::optional<Fact> refutation;
        if (rules_out(*sum, cells)) {
            refutation = unreachable(problem.board, pagoda->rules, goal,
                                     std::vector(goal.level ? targets.size() : 1, sum));
        }
        return pagoda_answer(
            pagoda, sum,
            {pagoda->sentence(), weighing_line(problem, sum->weight, sum->is_infinite, needed)},
            needed, refutation, {{"total", sum->weight}});
    } catch (const Divergence&) {
        return pagoda_answer(pagoda, pagoda,
                             {pagoda->sentence(),
                              "Its sum over " + wording::start_cells(problem.board) + " diverges."},
                             needed, std::nullopt, {{"total", Json()}, {"diverges", true}});
    }
}

} // namespace

BoundAnswer weigh_with_own(const Problem& problem, const Argument& weight) {
    const Board& board = problem.board;
    weight.expect_one_meaning([&](const Argument& typed) {
        board.has_levels() ? void(read_own_weight(typed, board.dimension()))
                           : void(read_cell_weights(typed, board));
    });
    if (!board.has_levels()) {
        return weigh_finite(problem, weight);
    }
    const OwnWeight own = read_own_weight(weight, board.dimension());
    try {
        return weigh_army(problem, prove_pagoda(board, problem.rules.jumps(), own));
    } catch (const GainingJump& fault) {
        const Jump& jump = fault.jump;
        return no_pagoda(problem.name, jump, own.at(jump[2]) - own.at(jump[1]) - own.at(jump[0]),
                         false);
    }
}

} // namespace pagoda
