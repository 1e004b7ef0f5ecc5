#include "kernel/statements/plays.hpp"

#include "wording/core/boards.hpp"
#include "wording/core/cells.hpp"

#include <algorithm>

namespace pagoda {
namespace {

using namespace wording;

constexpr std::size_t most_listed_jumps = 8;

Prose every_dimension_from(std::size_t dimension) {
    return prose("In $ℤ^{n}$ with steps along the axes, for every {}", letter("n") >= dimension);
}

Prose game_name(const Board& board, const Rules& rules) {
    return full_name(board) + rules.clause(" with ");
}

Formula level_formula(const RisingLevel& level) {
    return linear(Cell{level.rise, level.constant}, {"n"});
}

/// Such as "(1, 1, 0, …, 0, 3n - 2)".
Prose padded_cell(CellView opening, const std::optional<Formula>& last) {
    std::vector<Formula> items = each(opening, number);
    items.insert(items.end(), {number(0), symbol("…"), number(0)});
    if (last) {
        items.push_back(*last);
    }
    return math(list_of(items, "("));
}

Prose translated_to(const Prose& target) {
    return prose("A play that gets this high could be translated, with its army still behind the "
                 "line, to reach {}.",
                 target);
}

Prose one_of(const std::vector<Cell>& cells) {
    return (cells.size() > 1 ? "one of " : "") + cells_phrase(cells);
}

/// The cells of the goal, or else the first on which a peg lands on its level.
std::vector<Cell> cells_reached(const Goal& goal, const Play& play) {
    const auto arrival = std::ranges::find_if(play.jumps, [&](const Jump& jump) {
        return goal.level && jump.back().back() >= *goal.level;
    });
    return goal.cells.empty() && arrival != play.jumps.end() ? std::vector<Cell>{arrival->back()}
                                                             : goal.cells;
}

std::string finite_goal(const Goal& goal, const Board& board, const CellNamer& name) {
    const std::set<Cell> cells(goal.cells.begin(), goal.cells.end());
    if (goal.left == cells.size()) {
        return position(cells, board, name);
    }
    const std::string named = cell_list(goal.cells, name);
    if (goal.left) {
        return "a position of " + counted(*goal.left, "peg") +
               (cells.empty() ? "" : " with " + named);
    }
    return cells_phrase(cells.size(), named) + (cells.size() > 1 ? " at once" : "");
}

Prose finite_sentence(const Reaches& play, const CellNamer& name) {
    return prose("On {}, a play from {} {} {}.", game_name(play.board, play.rules),
                 position(*play.start, play.board, name),
                 play.goal.is_set() ? "reaches " + finite_goal(play.goal, play.board, name) + " in"
                                    : "makes",
                 counted(play.tally.jumps, "legal jump"));
}

bool is_about_finite_start(const Unreachable& bound) {
    return !bound.board.has_levels() && bound.army;
}

Prose finite_sentence(const Unreachable& bound, const CellNamer& name) {
    return prose("On {}, no play from {} reaches {}{}.", full_name(bound.board),
                 position({bound.army->begin(), bound.army->end()}, bound.board, name),
                 finite_goal(bound.goal, bound.board, name), bound.rules.clause(", even with "));
}

} // namespace

Prose wording::sentence(const Fact& fact, const CellNamer& name) {
    if (const auto* play = fact.as<Reaches>(); play != nullptr && play->start) {
        return finite_sentence(*play, name);
    }
    const auto* bound = fact.as<Unreachable>();
    return bound != nullptr && is_about_finite_start(*bound) ? finite_sentence(*bound, name)
                                                             : fact.statement().sentence();
}

Prose Reaches::sentence() const {
    if (start) {
        return finite_sentence(*this, board_names(board));
    }
    return prose("On {}, an army of {} {} {}.", game_name(board, rules), counted(tally.pegs, "peg"),
                 goal.is_set() ? prose("reaches {} in", goal.phrase()) : "plays",
                 counted(tally.jumps, "legal jump"));
}

Prose SmallestArmy::sentence() const {
    return prose("On {}, the smallest army that reaches {} has {} {}.",
                 game_name(least.board, least.rules), least.goal().phrase(),
                 is_exact() ? "exactly" : "from " + least.pegs.get_str() + " to",
                 counted(most, "peg"));
}

Prose Goal::phrase() const {
    std::vector<Prose> parts;
    if (level) {
        parts.push_back("level " + std::to_string(*level));
    }
    if (!cells.empty()) {
        parts.push_back(cells_phrase(cells) + (cells.size() > 1 ? " at once" : ""));
    }
    if (left) {
        parts.push_back("a position of " + counted(*left, "peg"));
    }
    return separated(parts, " and ");
}

Prose Unreachable::sentence() const {
    if (is_about_finite_start(*this)) {
        return finite_sentence(*this, board_names(board));
    }
    const bool is_level = goal == Goal::at_level(goal.level.value_or(0));
    return prose("On {}, no {} reaches {}{}{}.", full_name(board),
                 army ? "play from the given " + counted(army->size(), "peg") : "finite army",
                 goal.phrase(), is_level ? " or any level above it" : "",
                 rules.clause(", even with "));
}

Prose NeedsPegs::sentence() const {
    return prose("On {}, every army that reaches {} has at least {} {}{}.", full_name(board),
                 goal().phrase(), pegs.get_str(), pegs == 1 ? "peg" : "pegs",
                 rules.clause(", even with "));
}

void Unreachable::expound(Exposition& text) const {
    define_game(text, board, rules);
    if (army) {
        show_army(text, board, *army, goal.cells);
    }
}

void NeedsPegs::expound(Exposition& text) const { define_game(text, board, rules); }

void Reaches::expound(Exposition& text) const {
    define_game(text, board, rules);
    if (!play) {
        return;
    }
    show_army(text, board, play->army, cells_reached(goal, *play));
    if (!play->jumps.empty() && play->jumps.size() <= most_listed_jumps) {
        Exposition::Rows rows{{"jump", "from", "over", "to"}};
        for (const Jump& jump : play->jumps) {
            rows.push_back({std::to_string(rows.size()), math(jump.front()),
                            math(Jump(jump.begin() + 1, jump.end() - 1)), math(jump.back())});
        }
        text.table("", rows);
    }
}

Prose HighestLevel::sentence() const {
    return prose("The highest level that an army reaches on {} is {}.", game_name(board, rules),
                 level);
}

std::string HighestLevel::headline() const {
    return prose("highest level: {} on {}", level, game_name(board, rules));
}

Prose HighestLevel::reason() { return "One army reaches it, and none reaches the next."; }

Prose UnreachableOnRaisedBoards::sentence() const {
    return prose("For every {}: on {} moved up by {} levels while the line stays, no finite army "
                 "reaches level $l${}.",
                 letter("l") >= level, full_name(board), letter("l") - level,
                 rules.clause(", even with "));
}

Prose UnreachableOnRaisedBoards::reason() {
    return "Moved down again, such a play would still start behind the line.";
}

Prose PileOfPegs::sentence() const {
    return prose("On {}, a play leaves {} on {}.", game_name(board, rules), counted(pegs, "peg"),
                 cells_phrase({cell}));
}

Prose PileOfPegs::reason() { return "They are counted after the last jump."; }

Prose DifferentArmies::sentence() const {
    return prose("On {}, at least {} armies of {} reach {}, none a shift or a left-right mirror "
                 "image of another.",
                 game_name(board, rules), count, counted(pegs, "peg"), goal.phrase());
}

Prose DifferentArmies::reason() { return "Their shapes are compared."; }

Prose LevelUnreachableInEveryDimension::sentence() const {
    return prose("{}, no finite army reaches level {} or any level above it{}.",
                 every_dimension_from(1), level_formula(level), rules.clause(", even with "));
}

Prose LevelUnreachableInEveryDimension::reason() const {
    return translated_to(padded_cell({}, level_formula(level))) +
           " Take that cell as the centre of the pagoda, so that a peg there weighs 1. All the "
           "cells behind the line together weigh 1, and a finite army leaves some out. So it "
           "starts with less, and no jump gains weight.";
}

void LevelUnreachableInEveryDimension::expound(Exposition& text) const {
    define_army(text, false);
    define_rules(text, rules);
}

Prose UnreachableInEveryDimension::sentence() const {
    const Formula height =
        level_formula(RisingLevel::through(first.board.dimension(), level, rise));
    const auto cells = each(first.goal.cells, [&](CellView cell) {
        return padded_cell(cell.first(cell.size() - 1), height);
    });
    return prose("{}, no finite army occupies {} at once{}.",
                 every_dimension_from(first.board.dimension()), listed(cells),
                 first.rules.clause(", even with "));
}

Prose NoPairAtOffset::sentence() const {
    return prose("{}, no two pegs that stand on level {} at once differ by {}, in any order and "
                 "with any signs.",
                 every_dimension_from(offset.size() + 1), level_formula(level),
                 padded_cell(offset, {}));
}

Prose NoPairAtOffset::reason() {
    return "Shifting, reflecting or exchanging the horizontal axes takes a play to a play.";
}

Prose PegsStandApart::sentence() const {
    return prose(
        "{}, any two pegs that stand on level {} at once are at taxicab distance at least {}.",
        every_dimension_from(2), level_formula(level), distance);
}

Prose PegsStandApart::reason() { return "These are all the closer pairs."; }

Prose ReachableInEveryDimension::sentence() const {
    return prose("{}, some army reaches level {}.", every_dimension_from(first),
                 level_formula(level));
}

namespace because {

Prose JumpsAreReplayed::reason() { return "Every jump is replayed."; }

Prose PlaysTranslate::reason() const {
    return targets.empty() ? "The board ends below that level." : translated_to(one_of(targets));
}

Prose LastJumpIsLower::reason() const {
    if (targets.empty()) {
        return PlaysTranslate{}.reason();
    }
    return prose(
        "A peg that gets this high has just jumped over one on level {} or above. The play could "
        "be translated, with its army still behind the line, so that this one stands on {}.",
        level, one_of(targets));
}

Prose NoStepClimbs::reason() { return "No step goes up."; }

Prose NoJumpBegins::reason() { return "No peg can jump over another, so no play moves one."; }

Prose GoalIsHarder::reason() { return "A play that met this goal would also reach that level."; }

Prose NewAxisAddsNoWeight::reason() const {
    return prose("By induction on $n$. A new axis $u$ with the factor $σ^{|u|}$ leaves the weight "
                 "a pagoda and multiplies the total by $Σ_{u} σ^{|u|}$. Raising the goal by {} "
                 "multiplies it by {}, so it is no greater than before.",
                 counted(static_cast<std::size_t>(rise), "level"), raised(Shape::sigma, rise));
}

Prose SlicesDeliverPattern::reason() const {
    return prose("By induction on $n$. The pattern {} gains {} and has one peg in each column. So "
                 "each peg can come from its own slice $ℤ^{n - 1}$, by a play trimmed to the pegs "
                 "that contribute, which leaves nothing in the way.",
                 pattern, counted(static_cast<std::size_t>(rise), "level"));
}

Prose BoundMeetsArmy::reason() {
    return "No army is smaller than the bound, and this one reaches the level.";
}

} // namespace because
} // namespace pagoda
