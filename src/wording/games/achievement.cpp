// Achievement games, in words.
#include "kernel/games/achievement.hpp"
#include "wording/games/figures.hpp"

namespace pagoda::achievement {
namespace {

using namespace wording;

constexpr const char* only_blocks = " (the second player only blocks).";

Formula place_formula(const Cell& cell, bool is_family) {
    return is_family ? linear(cell, {"a", "b", "c"}) : formula_of(cell);
}

void define_achievement(Exposition& text) {
    text.define("Two players take cells in turn. A creature is a finite set of stones; on the line "
                "it is given by the gaps between them. It is a winner if the first player can get "
                "a copy of it, moved, turned or reflected, and otherwise a loser.");
    text.define("A paving is a set of disjoint pairs of cells. It blocks a creature if every copy "
                "holds a pair: the second player then answers each cell with its partner.");
}

void show_creature(Exposition& text, const Creature& creature) {
    define_achievement(text);
    if (!creature.is_family()) {
        show_cells(text, "The creature:", marked(creature.stones()), "·", false);
    }
}

} // namespace

Prose Creature::name() const {
    if (!is_family_ && (dimension() > 1 || stones_.size() == 1)) {
        return "the creature " + set_text(stones_) + " in " + math(lattice(dimension()));
    }
    std::vector<Formula> gaps;
    for (auto stone = stones_.begin(); std::next(stone) != stones_.end(); ++stone) {
        gaps.push_back(place_formula(minus(*std::next(stone), *stone), is_family_));
    }
    return "the creature with gaps " + math(list_of(gaps, "(")) +
           (is_family_ ? ", for all positive integers in place of the letters" : "");
}

Prose Result::sentence() const {
    return (moves ? "Within " + counted(*moves, "move") + " the first player builds "
                  : "A paving stops the first player from building ") +
           creature.name() + only_blocks;
}

void Result::expound(Exposition& text) const { show_creature(text, creature); }

Prose RepliesAreAnswered::reason() const {
    return "At each of " + counted(nodes, "node") +
           ", every cell of the infinite board is avoided by some continuation.";
}

void RepliesAreAnswered::expound(Exposition& text) const {
    text.define("A strategy is a list of nodes. At each, the first player takes a cell, and either "
                "completes a copy or goes on to a later node that makes no use of the reply.");
    Exposition::Rows rows{{"node", "takes", "then"}};
    for (const auto& [play, copy, then] : shown) {
        Prose next;
        for (const Cell& cell : copy) {
            next += (next.empty() ? "has " : ", ") + math(place_formula(cell, is_family));
        }
        for (const std::size_t node : then) {
            next += (next.empty() ? "node " : " or ") + std::to_string(node);
        }
        rows.push_back(
            {std::to_string(rows.size() - 1), math(place_formula(play, is_family)), next});
    }
    if (!shown.empty()) {
        text.table("", rows);
    }
}

Prose CopiesHoldPairs::reason() {
    return "Every copy holds a pair, and he answers one cell of a pair with the other.";
}

void CopiesHoldPairs::expound(Exposition& text) const {
    if (paving.pairs.size() > most_listed) {
        return;
    }
    Prose pairs;
    for (const auto& [one, other] : paving.pairs) {
        pairs += (pairs.empty() ? "" : "; ") + math(one) + " and " + math(other);
    }
    text.table("The pairs, repeated with the period " + math(paving.period) + ": " + pairs + ".",
               {});
}

Prose ParallelogramLoses::sentence() const {
    return "A paving stops the creature with gaps " + math(gaps) + quantifier(domain) + only_blocks;
}

Prose ParallelogramLoses::reason() const {
    const auto shown = [](const ClosedForm& form) { return math(closed(form)); };
    const bool is_flat = sides[0] == sides[1];
    return "Stones stand at $0$, " + shown(sides[0]) + (is_flat ? "" : ", " + shown(sides[1])) +
           " and " + shown(sides[0] + sides[1]) + ". Colour runs of length " + shown(run.form()) +
           " black and white in turn, so that a step of " + shown(sides[0]) +
           (is_flat ? "" : " or of " + shown(sides[1])) +
           " changes the colour, and pair each black cell with the one " + shown(sides[0]) +
           " ahead. In any copy, one of the two steps of that length starts on black.";
}

void ParallelogramLoses::expound(Exposition& text) { define_achievement(text); }

Prose BeatsPavings::sentence() const {
    return "No paving blocks " + creature.name() + ": a window of side " + std::to_string(window) +
           " holds " + copies.get_str() + (copies == 1 ? " copy" : " copies") +
           ", and its pairs block at most " +
           Integer(pairs * to_integer(copies_per_pair)).get_str() + only_blocks;
}

Prose BeatsPavings::reason() const {
    return "The window has room for " + pairs.get_str() +
           " disjoint pairs. A pair lies in a copy only where two stones have its offset, so in at "
           "most " +
           std::to_string(copies_per_pair) + ".";
}

void BeatsPavings::expound(Exposition& text) const { show_creature(text, creature); }

} // namespace pagoda::achievement
