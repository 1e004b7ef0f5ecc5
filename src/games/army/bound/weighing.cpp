#include "games/army/bound/weighing.hpp"

#include "games/army/bound/step_distance.hpp"
#include "support/lists.hpp"

#include <algorithm>
#include <utility>

namespace pagoda {
namespace {

constexpr Coord widest_weighed_row = 64;
constexpr std::size_t most_centres_tried = 8;
/// Between centres, a sum goes cell by cell; and those farther apart do not compete for pegs.
constexpr Coord widest_spread_of_centres = 1000;

bool are_close(const std::vector<Cell>& cells) {
    return std::ranges::all_of(cells, [&](const Cell& cell) {
        return std::ranges::all_of(minus(cell, cells.front()), [](Coord gap) {
            return std::abs(gap) <= widest_spread_of_centres;
        });
    });
}

/// The board whose level is weighed in place of this one's.
Board weighed_board(const Board& board, Coord level) {
    const bool is_wide = std::ranges::any_of(board.walls(), [&](const HalfSpace& wall) {
        return dot(wall.normal, on_axis(board.dimension(), level)) + wall.offset >=
               widest_weighed_row;
    });
    return is_wide ? without_walls(board) : board;
}

std::vector<Weight> candidate_weights(const Board& board, const Rules& rules,
                                      const std::vector<Cell>& cells, const Control& control) {
    const Weight nearest = weight_for(board, cells, control);
    std::vector<Weight> weights;
    for (std::size_t i = 0; cells.size() > 1 && i < std::min(cells.size(), most_centres_tried);
         ++i) {
        weights.push_back({{cells[i]}, nearest.distance});
        if (board.kind() == Board::Kind::orthogonal && !rules.sideways) {
            for (const Coord side : {-1, 1}) {
                weights.push_back({{cells[i]}, nearest.distance, true});
                weights.back().centres[0][0] += side;
            }
        }
    }
    if (!board.has_levels() || are_close(cells)) {
        weights.push_back(nearest);
    }
    return weights;
}

std::vector<Weight> weights_of(const Weighing& weighing) {
    return each(weighing.last_jump.empty() ? weighing.totals : weighing.last_jump,
                [](const FactOf<Total>& total) { return total->pagoda->weight; });
}

/// One against each cell that stands for the level.
std::vector<FactOf<Total>> level_totals(const Board& board, Coord level, const Control& control) {
    Weight weight = weight_for(board, {}, control);
    std::vector<FactOf<Total>> totals;
    for (const Cell& target : level_targets(board, level)) {
        weight.centres = {target};
        totals.push_back(start_total(prove_pagoda(board, weight), std::nullopt, control));
    }
    return totals;
}

bool keeps_centre_empty(const FactOf<Total>& total) {
    return rules_out(*total, total->pagoda->weight.centres);
}

bool keeps_centre_unjumped(const FactOf<Total>& total) {
    return rules_out_jump_over(*total, total->pagoda->weight.centres[0]);
}

} // namespace

FactOf<Total> start_total(const FactOf<Pagoda>& pagoda,
                          const std::optional<std::vector<Cell>>& army, const Control& control) {
    const Polling polling = control.polling();
    return army ? total_of(pagoda, *army) : total(pagoda);
}

FactOf<Total> heaviest(const std::vector<FactOf<Total>>& totals) {
    return std::ranges::max(totals, {}, [](const FactOf<Total>& total) { return total->weight; });
}

Weighing weigh_level(const Board& board, const Rules& rules, Coord level, const Control& control) {
    const Board weighed = weighed_board(board, level);
    const Goal goal = Goal::at_level(level);
    Weighing weighing{level_totals(weighed, level, control)};
    if (std::ranges::all_of(weighing.totals, keeps_centre_empty)) {
        weighing.proof = unreachable(weighed, rules, goal, weighing.totals);
    } else if (level > 0 && weighing.total() <= Q5::phi()) { // a lower level weighs no less
        const auto below = level_totals(weighed, level - steepest_rise(weighed), control);
        if (std::ranges::all_of(below, keeps_centre_unjumped)) {
            weighing.proof = no_last_jump(weighed, rules, level, below);
            weighing.last_jump = below;
        }
    }
    if (weighing.proof && weighed != board) {
        weighing.proof = harder_goal(*weighing.proof, board, goal);
    }
    return weighing;
}

Weighing weigh_cells(const Board& board, const Rules& rules, const std::vector<Cell>& cells,
                     const std::optional<std::vector<Cell>>& army, const Control& control) {
    std::optional<Weighing> best;
    std::string shortage;
    for (const Weight& weight : candidate_weights(board, rules, cells, control)) {
        try {
            const FactOf<Pagoda> function = prove_pagoda(board, weight);
            const FactOf<Total> sum = start_total(function, army, control);
            Weighing weighing{{sum}, function->of(cells)};
            if (rules_out(*sum, cells)) {
                weighing.proof = unreachable(board, rules, Goal::on_cells(cells), {sum});
                return weighing;
            }
            if (!best || weighing.total() * best->needed < best->total() * weighing.needed) {
                best = weighing;
            }
        } catch (const OutOfBudget& error) {
            shortage = error.what(); // another weight may be cheaper
        }
    }
    if (!best) {
        throw OutOfBudget(shortage);
    }
    return *best;
}

Weighing weigh_lowest_excluded(const Board& board, const Rules& rules, std::optional<Coord> highest,
                               const Control& control) {
    // A goal in reach takes one weighing. No level far above the bound is weighed, since its
    // numbers would be needlessly long.
    constexpr Coord near = 64;
    Coord allowed = 0;
    Coord level = std::min(highest.value_or(1), near);
    Weighing lowest = weigh_level(board, rules, level, control);
    while (!lowest.proof && level != highest) {
        allowed = std::exchange(level, std::min(2 * level, highest.value_or(2 * level)));
        lowest = weigh_level(board, rules, level, control);
    }
    while (lowest.proof && level - allowed > 1) { // totals fall as the level rises
        const Coord middle = (allowed + level) / 2;
        if (Weighing weighing = weigh_level(board, rules, middle, control); weighing.proof) {
            lowest = std::move(weighing);
            level = middle;
        } else {
            allowed = middle;
        }
    }
    return lowest;
}

Coord lowest_excluded_level(const Board& board) {
    return *weigh_lowest_excluded(board, {}, std::nullopt, {}).proof.value()->goal.level;
}

bool climbs(const Board& board) {
    return board.kind() != Board::Kind::lattice ||
           std::ranges::any_of(board.steps(), [](const Cell& step) { return step.back() > 0; });
}

std::optional<WeightCertificate> refute_by_weight(const Problem& problem, const Control& control) {
    const Board& board = problem.board;
    const Rules rules = problem.rules.jumps();
    const Goal& goal = problem.goal;
    Coord level = goal.level.value_or(0);
    for (const Cell& cell : goal.cells) {
        level = std::max(level, cell.back());
    }
    WeightCertificate certificate{{board, rules, goal}};
    const Board plain = board.without_region();
    if (board.has_levels() && level > 0 && is_behind_the_line(board)) {
        if (!climbs(board)) {
            certificate.via = {1, false};
            return certificate;
        }
        const Weighing weighing = weigh_lowest_excluded(plain, rules, level, control);
        if (weighing.proof) {
            const Coord lowest = *(*weighing.proof)->goal.level;
            certificate.via = {lowest, weighed_board(plain, lowest) != plain,
                               !weighing.last_jump.empty()};
            certificate.weights = weights_of(weighing);
            return certificate;
        }
    }
    if (goal.cells.empty()) {
        return std::nullopt;
    }
    const Weighing weighing = weigh_cells(board, rules, goal.cells, problem.army, control);
    certificate.problem.army = problem.army;
    certificate.weights = weights_of(weighing);
    return weighing.proof ? std::optional(certificate) : std::nullopt;
}

} // namespace pagoda
