// Pebbles. A play starts with one pebble on the least cell of a poset. A move replaces a pebble
// by one on each cell that covers it; there must be such cells, and they must all be empty.
#pragma once

#include "kernel/games/items.hpp"
#include "kernel/term.hpp"

#include <map>

namespace pagoda::pebbles {

/// ℕᵈ, or a finite poset whose cells have one coordinate.
struct Poset {
    static Poset orthant(std::size_t dimension) { return {Cell(dimension, 0), {}}; }

    bool is_finite() const { return !finite_covers.empty(); }
    bool contains(const Cell& cell) const;
    std::vector<Cell> covers(const Cell& cell) const;

    Cell least;
    std::map<Cell, std::vector<Cell>> finite_covers; ///< of every element; empty for ℕᵈ
};

/// Makes the move on `cell`, or refuses it.
void fire(const Poset& poset, CellSet& pebbles, const Cell& cell);

/// Whether some play leaves all of `cells` empty.
struct Clearing {
    Clearing(Poset poset, CellSet cells, std::optional<std::size_t> moves);
    Prose sentence() const;
    void expound(Exposition& text) const;

    Poset poset;
    CellSet cells;
    std::optional<std::size_t> moves; ///< nothing if no play does
};

struct PlayIsReplayed {
    std::vector<Cell> moves;
    static Prose reason();
    void expound(Exposition& text) const;
};

FactOf<Clearing> clears(const Poset& poset, const CellSet& cells, const std::vector<Cell>& moves);

/// Any play that clears the set fires `cell` at least `times` times.
struct Forced {
    Cell cell;
    Coord times = 1;
};

/// Each entry follows from those before it. In a finite poset the last one names a cell that
/// cannot fire. In ℕᵈ the last `repeat` entries force themselves again, `shift` further on.
struct Trap {
    std::vector<Forced> forced;
    std::size_t repeat = 0;
    Cell shift;
};

struct FiringsAreForced {
    Trap trap;
    bool is_finite;
    Prose reason() const;
    void expound(Exposition& text) const;
};

FactOf<Clearing> unavoidable(const Poset& poset, const CellSet& cells, const Trap& trap);

/// In ℕᵈ, whose coordinates are the variables of `weight` in alphabetical order, no move changes
/// the total weight of the pebbles. The value is that total.
struct KeptWeight {
    Term weight;

    Q5 at(const Cell& cell) const;
    Prose sentence() const;
    std::optional<Q5> value() const { return at(Cell(weight.domain().size(), 0)); }
    static Prose reason();
    static void expound(Exposition& text);
};

FactOf<KeptWeight> keeps_weight(const Term& weight);

/// What the cells weigh that are nowhere below `corner` and are not `omitted`.
struct RegionWeight {
    Term weight;
    Cell corner;
    CellSet omitted;
    Q5 whole; ///< with the omitted cells
    Q5 rest;

    Prose sentence() const;
    std::optional<Q5> value() const { return rest; }
    Prose reason() const;
};

FactOf<RegionWeight> weigh_region(const FactOf<KeptWeight>& kept, const Cell& corner,
                                  const CellSet& omitted);

} // namespace pagoda::pebbles
