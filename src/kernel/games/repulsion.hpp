// Repulsion. Two neighbouring pegs of ℤᵈ each step away from the other, onto empty cells.
#pragma once

#include "kernel/fact.hpp"
#include "kernel/games/items.hpp"

namespace pagoda::repulsion {

using Move = std::pair<Cell, Cell>; ///< the two pegs

struct Play {
    std::vector<Cell> pegs;
    std::vector<Move> moves;
};

/// Some play with so many pegs has so many moves.
struct Length {
    std::size_t dimension;
    std::size_t pegs;
    std::size_t moves;

    Prose sentence() const;
    std::optional<Q5> value() const { return moves; }
    static void expound(Exposition& text);
};

struct PlayIsReplayed {
    Play play;
    static Prose reason();
    void expound(Exposition& text) const;
};

FactOf<Length> lasts(const Play& play);

} // namespace pagoda::repulsion
