// Achievement games. Two players take cells of ℤᵈ in turn. The first wants all the cells of a
// copy of a creature, moved, turned or reflected; the second only tries to stop her.
#pragma once

#include "kernel/games/items.hpp"
#include "kernel/term.hpp"

namespace pagoda::achievement {

class Creature {
public:
    static constexpr std::size_t max_stones = 64;

    /// On the line, in the plane or in space. `BadInput` if it is none of these, or too large.
    explicit Creature(const CellSet& stones);
    /// On the line, with these distances from each stone to the next.
    static Creature of_gaps(const std::vector<Coord>& gaps);
    /// All the creatures on the line whose gaps are these forms: (2, 1) is 2a + b, for all
    /// whole a, b ≥ 1. A strategy for it names its cells by such forms too.
    static Creature family(const std::vector<Cell>& gaps);

    std::size_t dimension() const { return stones_.empty() ? 0 : stones_.begin()->size(); }
    const CellSet& stones() const { return stones_; }
    bool is_family() const { return is_family_; }
    /// Each different copy, with its first stone at the origin.
    const std::set<CellSet>& orientations() const { return orientations_; }
    Prose name() const;

private:
    Creature(const CellSet& stones, bool is_family);
    CellSet stones_;
    bool is_family_;
    std::set<CellSet> orientations_;
};

struct Result {
    Creature creature;
    std::optional<std::size_t> moves; ///< that the first player needs; nothing if she is stopped

    Prose sentence() const;
    void expound(Exposition& text) const;
};

/// She takes `play`. Either that completes `copy`, or she goes on with one of the later nodes
/// `then`: whichever cell he takes, one of them must never play there.
struct Node {
    Cell play;
    CellSet copy;
    std::vector<std::size_t> then;
};
using Strategy = std::vector<Node>; ///< from the first node
constexpr std::size_t max_strategy_cells = 1024;

struct RepliesAreAnswered {
    std::size_t nodes;
    Strategy shown; ///< all of it if it is short, and otherwise nothing
    bool is_family;
    Prose reason() const;
    void expound(Exposition& text) const;
};

FactOf<Result> wins(const Creature& creature, const Strategy& strategy);

/// These pairs, moved by every multiple of the period along each axis.
struct Paving {
    Cell period;
    std::vector<std::pair<Cell, Cell>> pairs;
};
constexpr Coord max_paving_cells = 1'000'000;

struct CopiesHoldPairs {
    Paving paving;
    static Prose reason();
    void expound(Exposition& text) const;
};

FactOf<Result> loses(const Creature& creature, const Paving& paving);

/// On the line, a paving stops the creature with these gaps, for every value of their variables.
struct ParallelogramLoses {
    std::vector<Term> gaps;
    Term run;
    std::vector<ClosedForm> sides;
    Term::Domain domain;

    Prose sentence() const;
    Prose reason() const;
    static void expound(Exposition& text);
};

/// Stones stand (2i + 1)·u, (2j + 1)·u and the sum of both beyond the first stone.
FactOf<ParallelogramLoses> parallelogram_loses(const std::vector<Term>& gaps, const Term& u,
                                               const Term& i, const Term& j);

/// No paving blocks the creature: a cube of side `window` holds more copies than its pairs can.
struct BeatsPavings {
    Creature creature;
    Coord window;
    Integer copies = 0;
    Integer pairs = 0;
    Coord copies_per_pair = 0; ///< at most

    Prose sentence() const;
    Prose reason() const;
    void expound(Exposition& text) const;
};

FactOf<BeatsPavings> beats_pavings(const Creature& creature, Coord window);

} // namespace pagoda::achievement
