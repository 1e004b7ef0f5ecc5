// A move that acts along one axis of ℤᵈ and changes no other coordinate. What it does to a sum
// that splits by coordinate can be read off one line, and then holds in every dimension.
#pragma once

#include "kernel/cell.hpp"
#include "kernel/fact.hpp"

namespace pagoda {

/// It takes a piece from each of the first places on its line, and puts one on each of the others.
struct LineMove {
    std::vector<Coord> takes;
    std::vector<Coord> gives;
};

/// The move adds at least `gain` to the sum of the taxicab distances between all the pieces.
struct SpreadGrows {
    LineMove move;
    Integer gain;

    Prose sentence() const;
    std::optional<Q5> value() const { return gain; }
    static Prose reason();
    void expound(Exposition& text) const;
};

FactOf<SpreadGrows> spread_grows(const LineMove& move);

/// Σ |place − x| over the places.
Integer distance_sum(const std::vector<Coord>& places, Coord x);

/// The move never lowers the number of pieces on the cells whose coordinates are all in `side`.
struct CubeKeepsPieces {
    LineMove move;
    std::set<Coord> side;

    Prose sentence() const;
    static Prose reason();
};

FactOf<CubeKeepsPieces> cube_keeps_pieces(const LineMove& move, const std::set<Coord>& side);

} // namespace pagoda
