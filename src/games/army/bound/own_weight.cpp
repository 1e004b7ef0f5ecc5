#include "games/army/bound/own_weight.hpp"

#include "formula/weights.hpp"
#include "kernel/games/peg_weights.hpp"
#include "wording/core/boards.hpp"

namespace pagoda {
namespace {

BoundAnswer no_pagoda(const CellNamer& name, const Jump& jump, const Q5& gain, bool is_merge) {
    std::vector<std::string> between;
    for (const Cell& cell : std::span(jump).subspan(1, jump.size() - 2)) {
        between.push_back(name(cell));
    }
    const std::string first = name(jump.front());
    const std::string last = name(jump.back());
    const std::string move =
        is_merge ? "merging " + first + " and " + last + " on " + between[0]
                 : "the jump from " + first + " over " + wording::listed(between) + " to " + last;
    return {.fields = {{"pagoda", false}, {"jump", jump}, {"gain", gain}},
            .lines = {"The weight is no pagoda: " + move + " gains " + with_decimal(gain) + "."},
            .is_pagoda = false};
}

/// `refutation` is there if the total is too small.
BoundAnswer pagoda_answer(const Fact& pagoda, const Fact& total, const std::string& weighing,
                          const std::optional<Q5>& needed, const std::optional<Fact>& refutation,
                          Fields fields) {
    BoundAnswer answer{std::move(fields),
                       {},
                       refutation.value_or(pagoda),
                       refutation.value_or(total),
                       refutation.has_value()};
    answer.fields.insert(answer.fields.begin(), {"pagoda", true});
    answer.lines = {pagoda.statement().sentence(), weighing};
    std::erase(answer.lines, "");
    if (needed) {
        answer.fields.insert(answer.fields.end(), {{"needed", *needed}, {"possible", !refutation}});
        answer.lines.push_back(refutation ? refutation->statement().sentence()
                                          : "The weight does not rule this out.");
    }
    return answer;
}

BoundAnswer weigh_finite(const Problem& problem, const Argument& weight) {
    const FiniteGame game = problem.game();
    try {
        const auto pagoda = weigh_pegs(game, read_cell_weights(weight, problem.board));
        const auto refutation = pagoda->start < pagoda->needed
                                    ? std::optional<Fact>(unsolvable_by_weights(pagoda))
                                    : std::nullopt;
        return pagoda_answer(pagoda, pagoda, "", pagoda->needed, refutation,
                             {{"total", pagoda->start}});
    } catch (const GainingMove& fault) {
        const Pattern& match = game->moves[fault.move].match;
        Jump jump;
        for (const std::size_t cell : match.positions) {
            jump.push_back(problem.board.cells()[cell]);
        }
        return no_pagoda(problem.name, jump, fault.gain, match.values[1] == 0);
    }
}

BoundAnswer weigh_army(const Problem& problem, const FactOf<OwnPagoda>& pagoda) {
    const auto needed =
        problem.goal.is_set() ? std::optional(weight_needed(*pagoda, problem.goal)) : std::nullopt;
    const auto total = own_total(pagoda, problem.army);
    if (!total) {
        return pagoda_answer(pagoda, pagoda,
                             "Its sum over " + wording::start_cells(problem.board) + " diverges.",
                             needed, std::nullopt, {{"total", Json()}, {"diverges", true}});
    }
    const bool is_short = needed && (*total)->falls_short_of(*needed);
    return pagoda_answer(
        pagoda, *total, weighing_line(problem, (*total)->weight, (*total)->is_infinite, needed),
        needed,
        is_short ? std::optional<Fact>(unreachable_by_own_weight(*total, problem.goal))
                 : std::nullopt,
        {{"total", (*total)->weight}});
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
        return weigh_army(problem, prove_own_pagoda(board, problem.rules.jumps(), own));
    } catch (const GainingJump& fault) {
        const Jump& jump = fault.jump;
        return no_pagoda(problem.name, jump, own.of({jump[2]}) - own.of({jump[0], jump[1]}), false);
    }
}

} // namespace pagoda
