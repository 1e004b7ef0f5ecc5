#include "kernel/bound.hpp"

#include "kernel/internal/mint.hpp"
#include "kernel/statements/plays.hpp"
#include "kernel/statements/weights.hpp"

#include <algorithm>

namespace pagoda {
namespace {

void require_setting(const Total& total, const Board& board, const Rules& rules) {
    require(total.pagoda->board == board, "the total is for another board");
    require(rules.within(total.pagoda->rules), "the weight is no pagoda under these rules");
}

/// The cells that stand for the level, once each is known to have its total.
std::vector<Cell> targets_for(const Board& board, const Rules& rules, Coord level,
                              const std::vector<FactOf<Total>>& totals) {
    std::vector<Cell> targets = level_targets(board, level);
    require(totals.size() == targets.size(),
            "level " + std::to_string(level) + " needs " + counted(targets.size(), "total"));
    for (const FactOf<Total>& total : totals) {
        require_setting(*total, board, rules);
        require(!total->army, "a level needs the total of every cell behind the line");
    }
    return targets;
}

bool is_short_of(const Total& total, const Q5& needed) {
    return total.weight < needed || (total.weight == needed && total.is_infinite);
}

Fact army_weight(const FactOf<Total>& total) {
    return total->is_infinite ? finite_armies_weigh_less(total) : Fact(total);
}

/// The goal has cells that the army is too light to fill.
FactOf<Unreachable> too_light(const Board& board, const Rules& rules, const Goal& goal,
                              const FactOf<Total>& total) {
    require(rules_out(*total, goal.cells),
            "the weight does not rule out " + Goal::on_cells(goal.cells).phrase() +
                ": the army has $" + to_string(total->weight) + "$ and needs $" +
                to_string(total->pagoda->of(goal.cells)) + "$");
    return Mint::fact(Unreachable{board, rules, goal, total->army},
                      because::ArmyIsTooLight{total, goal.cells},
                      {total->pagoda, army_weight(total)});
}

/// Takes cells from the heaviest down. `wanted` says how many of a given weight are still
/// needed, given the number and the weight so far; it must be satisfied in the end.
template <class Wanted>
std::pair<Integer, Q5> take_heaviest(const Total& total, const Wanted& wanted) {
    require(!total.pagoda->own, "cells are counted only for a weight σ^distance");
    Integer count;
    Q5 weight;
    std::vector<Integer> shells;
    Q5 each = 1;
    for (std::size_t m = 0;; ++m, each *= Q5::sigma()) {
        if (m == shells.size()) {
            shells = total.shells((2 * m) + 32);
        }
        const Integer missing = wanted(count, weight, each);
        const Integer taken = std::min(missing, shells[m]);
        count += taken;
        weight += each * taken;
        if (taken == missing) {
            return {count, weight};
        }
    }
}

} // namespace

Fact finite_armies_weigh_less(const FactOf<Total>& total) {
    require(total->is_infinite, "only finitely many cells have any weight");
    return Mint::fact(FiniteArmiesWeighLess{total}, {total});
}

bool rules_out(const Total& total, const std::vector<Cell>& cells) {
    return is_short_of(total, total.pagoda->of(cells));
}

FactOf<Unreachable> unreachable(const Board& board, const Rules& rules, const Goal& goal,
                                const std::vector<FactOf<Total>>& totals) {
    if (!goal.level) {
        require(totals.size() == 1, "a list of cells needs one total");
        require_setting(*totals[0], board, rules);
        return too_light(board, rules, goal, totals[0]);
    }
    const std::vector<Cell> targets = targets_for(board, rules, *goal.level, totals);
    std::vector<Fact> premises;
    for (std::size_t i = 0; i < targets.size(); ++i) {
        premises.push_back(too_light(board, rules, Goal::on_cells({targets[i]}), totals[i]));
    }
    return Mint::fact(Unreachable{board, rules, goal}, because::PlaysTranslate{targets}, premises);
}

Coord steepest_rise(const Board& board) {
    require(board.has_levels(), board.name() + " has no levels");
    if (board.kind() == Board::Kind::diagonal) {
        return 1; // its steps may be too many to list
    }
    return std::ranges::max(board.steps(), {}, [](const Cell& step) { return step.back(); }).back();
}

// With σ^distance, a peg one step before the cell weighs at least σ times as much: 1 + σ = φ.
bool rules_out_jump_over(const Total& total, const Cell& cell) {
    const Pagoda& pagoda = *total.pagoda;
    return !pagoda.own && !pagoda.weight.hollow && is_short_of(total, Q5::phi() * pagoda.at(cell));
}

FactOf<Unreachable> no_last_jump(const Board& board, const Rules& rules, Coord level,
                                 const std::vector<FactOf<Total>>& totals) {
    require(level > 0, "a soldier can start on level " + std::to_string(level));
    const Coord below = checked_add(level, -steepest_rise(board));
    const std::vector<Cell> targets = targets_for(board, rules, below, totals);
    std::vector<Fact> premises;
    for (std::size_t i = 0; i < targets.size(); ++i) {
        require(rules_out_jump_over(*totals[i], targets[i]),
                "the weight does not rule out a jump over " + cell_text(targets[i]));
        premises.push_back(Mint::fact(NeverJumpedOver{totals[i], targets[i]},
                                      {totals[i]->pagoda, army_weight(totals[i])}));
    }
    return Mint::fact(Unreachable{board, rules, Goal::at_level(level)},
                      because::LastJumpIsLower{below, targets}, premises);
}

FactOf<Unreachable> never_climbs(const Board& board, const Rules& rules) {
    require(!board.region(), "a region may hold soldiers of level 1");
    for (const Cell& step : board.steps()) {
        require(step.back() <= 0, "the step " + cell_text(step) + " climbs");
    }
    return Mint::fact(Unreachable{board, rules, Goal::at_level(1)}, because::NoStepClimbs{});
}

bool is_behind_the_line(const Board& board) {
    const Piecewise is_ahead = Piecewise::of(Piecewise::Kind::greater, board.army_condition(),
                                             board.without_region().army_condition());
    return !board.region() || !is_ahead.example(board.dimension(), board.walls());
}

FactOf<Unreachable> harder_goal(const FactOf<Unreachable>& level, const Board& board,
                                const Goal& goal) {
    const Board& known = level->board;
    const Coord limit = level->goal.level.value_or(0);
    require(level->goal == Goal::at_level(limit), "what is unreachable is not just a level");
    const Board plain = board.without_region();
    require(
        board == known || plain == known ||
            (board.kind() == Board::Kind::lattice && Board::lattice("", board.steps()) == known),
        board.name() + " is not part of " + known.name());
    require(board == known || is_behind_the_line(board), "the region is not all behind the line");
    require(
        goal.level >= limit ||
            std::ranges::any_of(goal.cells, [&](const Cell& cell) { return cell.back() >= limit; }),
        "the goal is below level " + std::to_string(limit));
    return Mint::fact(Unreachable{board, level->rules, goal, level->army}, because::GoalIsHarder{},
                      {level});
}

Fact on_every_raised_board(const FactOf<Unreachable>& level) {
    const Coord limit = level->goal.level.value_or(0);
    require(level->goal == Goal::at_level(limit) && !level->army && !level->board.region(),
            "what is unreachable is not just a level");
    return Mint::fact(UnreachableOnRaisedBoards{level->board, level->rules, limit}, {level});
}

Fact heaviest_cells(const FactOf<Total>& total, const Integer& count) {
    require(total->is_infinite && count >= 0, "there may not be that many cells");
    const Q5 weight = take_heaviest(*total, [&](const Integer& taken, const Q5&, const Q5&) {
                          return Integer(count - taken);
                      }).second;
    return Mint::fact(HeaviestCells{total->pagoda, count, weight},
                      because::HeaviestAreTaken{total, count}, {total->pagoda});
}

FactOf<NeedsPegs> needs_pegs(const Board& board, const Rules& rules, Coord level,
                             const std::vector<FactOf<Total>>& totals) {
    const std::vector<Cell> targets = targets_for(board, rules, level, totals);
    std::optional<because::HeaviestAreTaken> least;
    for (std::size_t i = 0; i < targets.size(); ++i) {
        const Q5 needed = totals[i]->pagoda->at(targets[i]);
        const auto missing = [&](const Integer&, const Q5& weight, const Q5& each) {
            return Integer(-floor((weight - needed) / each));
        };
        if (!rules_out(*totals[i], {targets[i]})) {
            const Integer count = take_heaviest(*totals[i], missing).first;
            if (!least || count < least->count) {
                least = {totals[i], count};
            }
        }
    }
    require(least.has_value(), "no army reaches level " + std::to_string(level));
    return Mint::fact(NeedsPegs{board, rules, level, least->count},
                      because::FewerAreTooLight{*least}, {totals.begin(), totals.end()});
}

} // namespace pagoda
