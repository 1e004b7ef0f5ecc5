// Pennies on unbounded boards, in words.
#include "kernel/games/pennies.hpp"
#include "wording/games/figures.hpp"

namespace pagoda {
namespace {

void define_pennies(Exposition& text) {
    text.define("A move of pennies replaces the pennies on both sides of a cell, along an axis, by "
                "one on it. A reversed move splits a penny in the same way.");
}

void show_penny_moves(Exposition& text, const std::vector<PennyMove>& moves) {
    define_pennies(text);
    std::vector<Prose> names;
    for (const auto& [middle, is_vertical, is_reversed] : moves) {
        names.push_back(math(middle) + " " + (is_vertical ? "V" : "H") + (is_reversed ? "I" : ""));
    }
    wording::show_list(
        text, "Each move's middle cell; H is horizontal, V vertical, I reversed:", names, 6);
}

} // namespace

Prose CarriesPenny::sentence() const {
    return "With stacks and reversed moves, a play of " + counted(moves.size(), "move") +
           " carries a penny by " + math(offset) + " and leaves all others as they were.";
}

Prose CarriesPenny::reason() {
    return "Every move is replayed; other pennies are never in the way of a stack.";
}

void CarriesPenny::expound(Exposition& text) const { show_penny_moves(text, moves); }

Prose PennyIsMissing::sentence() const {
    return "In the given play from a lone penny on the origin, move " +
           std::to_string(moves.size()) + ", at " + math(moves.back().middle) +
           ", takes a penny from an empty cell.";
}

Prose PennyIsMissing::reason() { return "The moves before it are replayed."; }

void PennyIsMissing::expound(Exposition& text) const { show_penny_moves(text, moves); }

Prose PennyClasses::sentence() const {
    return "With stacks and reversed moves, the cells of the plane fall into exactly " +
           math(Q5(cosets)) + " classes: a penny can be carried by any whole combination of " +
           math(offsets) + ", and by nothing else.";
}

Prose PennyClasses::reason() const {
    return "Plays can be shifted and run backwards. No move changes a weight that repeats " +
           math(pattern) + " along a diagonal, and these weights tell the classes apart.";
}

Prose OnlyCornerIsLeft::sentence() const {
    return "From a lone penny on the origin, reversed moves empty all of the unit cube except " +
           math(corner) + ".";
}

Prose OnlyCornerIsLeft::reason() {
    return "The penny in the cube is split along one axis after another.";
}

void OnlyCornerIsLeft::expound(Exposition& text) { define_pennies(text); }

} // namespace pagoda
