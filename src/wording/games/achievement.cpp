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
        return prose("the creature {} in {}", set_text(stones_), lattice(dimension()));
    }
    std::vector<Formula> gaps;
    for (auto stone = stones_.begin(); std::next(stone) != stones_.end(); ++stone) {
        gaps.push_back(place_formula(minus(*std::next(stone), *stone), is_family_));
    }
    return prose("the creature with gaps {}{}", list_of(gaps, "("),
                 is_family_ ? ", for all positive integers in place of the letters" : "");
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
        const auto cells =
            each(copy, [&](const Cell& cell) { return math(place_formula(cell, is_family)); });
        Prose next = cells.empty() ? "" : "has " + separated(cells, ", ");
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
    const auto shown = [](const auto& pair) { return prose("{} and {}", pair.first, pair.second); };
    if (paving.pairs.size() <= most_listed) {
        text.table(prose("The pairs, repeated with the period {}: {}.", paving.period,
                         separated(each(paving.pairs, shown), "; ")),
                   {});
    }
}

Prose ParallelogramLoses::sentence() const {
    return prose("A paving stops the creature with gaps {}{}{}", gaps, quantifier(domain),
                 only_blocks);
}

Prose ParallelogramLoses::reason() const {
    const Formula first = closed(sides[0]);
    const Formula second = closed(sides[1]);
    const bool is_flat = sides[0] == sides[1];
    return prose(
        "Stones stand at $0$, {}{} and {}. Colour runs of length {} black and white in turn, so "
        "that a step of {}{} changes the colour, and pair each black cell with the one {} ahead. "
        "In any copy, one of the two steps of that length starts on black.",
        first, is_flat ? "" : prose(", {}", second), closed(sides[0] + sides[1]),
        closed(run.form()), first, is_flat ? "" : prose(" or of {}", second), first);
}

void ParallelogramLoses::expound(Exposition& text) { define_achievement(text); }

Prose BeatsPavings::sentence() const {
    return prose(
        "No paving blocks {}: a window of side {} holds {} {}, and its pairs block at most {}{}",
        creature.name(), window, copies.get_str(), copies == 1 ? "copy" : "copies",
        Integer(pairs * to_integer(copies_per_pair)).get_str(), only_blocks);
}

Prose BeatsPavings::reason() const {
    return prose("The window has room for {} disjoint pairs. A pair lies in a copy only where two "
                 "stones have its offset, so in at most {}.",
                 pairs.get_str(), copies_per_pair);
}

void BeatsPavings::expound(Exposition& text) const { show_creature(text, creature); }

} // namespace pagoda::achievement
