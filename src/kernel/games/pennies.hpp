// Pennies on unbounded boards. A move merges the pennies on both sides of a cell into one on it;
// a reversed move splits a penny in the same way.
#pragma once

#include "kernel/cell.hpp"
#include "kernel/fact.hpp"

namespace pagoda {

struct PennyMove {
    Cell middle;
    bool is_vertical = false;
    bool is_reversed = false;
};

/// In the plane, with stacks and reversed moves, a penny can be carried by `offset`.
struct CarriesPenny {
    Cell offset;
    std::vector<PennyMove> moves;

    Prose sentence() const;
    static Prose reason();
    void expound(Exposition& text) const;
};

/// The moves take a lone penny on the origin to a lone penny.
FactOf<CarriesPenny> carry_penny(const std::vector<PennyMove>& moves);

/// From a lone penny on the origin, the last of the moves takes a penny that is not there.
struct PennyIsMissing {
    std::vector<PennyMove> moves;

    Prose sentence() const;
    std::optional<Q5> value() const { return moves.size(); }
    static Prose reason();
    void expound(Exposition& text) const;
};

FactOf<PennyIsMissing> penny_play_breaks(const std::vector<PennyMove>& moves);

/// A penny can be carried exactly within the cosets of the lattice of the two offsets, because
/// the weights that repeat `pattern` along x + y and x − y tell all of those cosets apart.
struct PennyClasses {
    std::vector<Cell> offsets;
    std::vector<Coord> pattern;
    Integer cosets;

    Prose sentence() const;
    std::optional<Q5> value() const { return cosets; }
    Prose reason() const;
};

FactOf<PennyClasses> penny_classes(const FactOf<CarriesPenny>& one,
                                   const FactOf<CarriesPenny>& other,
                                   const std::vector<Coord>& pattern);

/// From a lone penny on the origin, reversed moves empty all of the unit cube except `corner`.
struct OnlyCornerIsLeft {
    Cell corner;

    Prose sentence() const;
    static Prose reason();
    static void expound(Exposition& text);
};

/// The one penny in the cube is split along each of `axes` in turn.
FactOf<OnlyCornerIsLeft> penny_leaves_corner(const Cell& corner,
                                             const std::vector<std::size_t>& axes);

} // namespace pagoda
