// Pennies on unbounded boards, in words.
#include "kernel/games/pennies.hpp"
#include "wording/games/figures.hpp"

namespace pagoda {
namespace {

using namespace wording;

void define_pennies(Exposition& text) {
    text.define("A move of pennies replaces the pennies on both sides of a cell, along an axis, by "
                "one on it. A reversed move splits a penny in the same way.");
}

void show_penny_moves(Exposition& text, const std::vector<PennyMove>& moves) {
    define_pennies(text);
    const auto names = each(moves, [](const PennyMove& move) {
        return prose("{} {}{}", move.middle, move.is_vertical ? "V" : "H",
                     move.is_reversed ? "I" : "");
    });
    show_list(text, "Each move's middle cell; H is horizontal, V vertical, I reversed:", names, 6);
}

} // namespace

Prose CarriesPenny::sentence() const {
    return prose("With stacks and reversed moves, a play of {} carries a penny by {} and leaves "
                 "all others as they were.",
                 counted(moves.size(), "move"), offset);
}

Prose CarriesPenny::reason() {
    return "Every move is replayed; other pennies are never in the way of a stack.";
}

void CarriesPenny::expound(Exposition& text) const { show_penny_moves(text, moves); }

Prose PennyIsMissing::sentence() const {
    return prose("In the given play from a lone penny on the origin, move {}, at {}, takes a penny "
                 "from an empty cell.",
                 moves.size(), moves.back().middle);
}

Prose PennyIsMissing::reason() { return "The moves before it are replayed."; }

void PennyIsMissing::expound(Exposition& text) const { show_penny_moves(text, moves); }

Prose PennyClasses::sentence() const {
    return prose(
        "With stacks and reversed moves, the cells of the plane fall into exactly {} classes: a "
        "penny can be carried by any whole combination of {}, and by nothing else.",
        Q5(cosets), offsets);
}

Prose PennyClasses::reason() const {
    return prose("Plays can be shifted and run backwards. No move changes a weight that repeats {} "
                 "along a diagonal, and these weights tell the classes apart.",
                 pattern);
}

Prose OnlyCornerIsLeft::sentence() const {
    return prose(
        "From a lone penny on the origin, reversed moves empty all of the unit cube except {}.",
        corner);
}

Prose OnlyCornerIsLeft::reason() {
    return "The penny in the cube is split along one axis after another.";
}

void OnlyCornerIsLeft::expound(Exposition& text) { define_pennies(text); }

} // namespace pagoda
