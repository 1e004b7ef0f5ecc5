// Pebbles, in words.
#include "kernel/games/pebbles.hpp"
#include "wording/games/figures.hpp"

namespace pagoda::pebbles {
namespace {

using namespace wording;

void define_pebbles(Exposition& text) {
    text.define("A play in $ℕ^{d}$ starts with one pebble, on the origin. A move fires a pebble: "
                "it is replaced by one on the next cell along each axis, and those must be empty.");
    text.define("A play clears a set if it leaves it empty. A set that no play clears is "
                "unavoidable.");
}

Prose weighed_cell(const Term& weight) {
    const auto axes = each(weight.domain(), [](const auto& axis) { return letter(axis.first); });
    return prose("In {}, let the cell {} weigh {}.", raised(symbol("ℕ"), axes.size()),
                 list_of(axes, "("), weight);
}

} // namespace

Prose Clearing::sentence() const {
    const Prose space =
        poset.is_finite()
            ? Prose("the given poset of " + counted(poset.finite_covers.size(), "element"))
            : math(raised(symbol("ℕ"), poset.least.size()));
    const Prose clears = prose("from one pebble on {} clears the set {} in {}",
                               cell_text(poset.least), set_text(cells), space);
    if (moves) {
        return prose("A play of {} {}.", counted(*moves, "move"), clears);
    }
    return prose("No play {}, {}.", clears,
                 poset.is_finite() ? "where a pebble on a maximal element cannot move"
                                   : "or in any higher dimension");
}

void Clearing::expound(Exposition& text) const {
    define_pebbles(text);
    if (poset.is_finite()) {
        text.define("In a poset, a play starts on the least element, and a pebble is replaced by "
                    "one on each element that covers its own.");
    }
    show_cells(text, "The set:", marked(cells), "·", true);
}

Prose PlayIsReplayed::reason() { return "Each move was made on the board."; }

void PlayIsReplayed::expound(Exposition& text) const {
    if (!moves.empty() && moves.size() <= most_listed) {
        text.table(prose("The cells fire in the order {}.", moves), {});
    }
}

Prose FiringsAreForced::reason() const {
    return "A cell must fire for every pebble that it receives and may not keep. " +
           (is_finite ? std::string("That forces a maximal element to fire.")
                      : "Those firings repeat for ever, shifted by " + cell_text(trap.shift) + ".");
}

void FiringsAreForced::expound(Exposition& text) const {
    if (trap.forced.size() > most_listed) {
        return;
    }
    Exposition::Rows rows{{"cell", "fires at least", ""}};
    for (const auto& [cell, times] : trap.forced) {
        const bool repeats = !is_finite && rows.size() + trap.repeat > trap.forced.size();
        rows.push_back({math(cell), std::to_string(times), repeats ? "repeats" : ""});
    }
    text.table("A cell of the set may keep no pebble, and any other cell one:", rows);
}

Prose KeptWeight::sentence() const {
    return prose("{} No move changes the total weight of the pebbles, so it stays {}.",
                 weighed_cell(weight), value().value_or(0));
}

Prose KeptWeight::reason() {
    return "The next cells along the axes together weigh what the cell does.";
}

void KeptWeight::expound(Exposition& text) { define_pebbles(text); }

Prose RegionWeight::sentence() const {
    std::vector<Prose> bounds;
    for (const auto& [axis, least] : weight.domain()) {
        bounds.push_back(math(letter(axis) >= corner.at(bounds.size())));
    }
    return prose("{} The cells with {}{} weigh {}.", weighed_cell(weight), listed(bounds),
                 omitted.empty() ? "" : ", outside the set " + set_text(omitted) + ",", rest);
}

Prose RegionWeight::reason() const {
    return prose("Summed along one axis after another, the whole region weighs {}{}.", whole,
                 omitted.empty() ? "" : prose(", and the set {}", whole - rest));
}

} // namespace pagoda::pebbles
