// What the rules about weights establish, and why. Worded in wording/core/weights.cpp.
#pragma once

#include "kernel/products.hpp"
#include "kernel/total.hpp"

namespace pagoda {

/// On every graph, base^e is a pagoda if e falls by at most 1 along each step.
struct PagodaLemma {
    Term base;

    Prose sentence() const;
    Prose reason() const;
};

/// σ^norm is a pagoda on the boards of this kind, whatever their dimension.
struct PagodaInEveryDimension {
    Norm norm;
    Board::Kind steps;

    Prose sentence() const;
    Prose reason() const;
};

/// In the plane, weighed by σ^(|x₁| + |x₂|), the jump along the first axis that starts on
/// (`from`, `aside`) and heads in the direction `step` changes the total by `change`.
struct JumpChangesWeight {
    Term from;
    Coord step;
    Term aside;
    Term change;

    Prose sentence() const;
    static Prose reason();
    void expound(Exposition& text) const;
};

/// `sum`, a sum of σ^distance over cells, is equal to `series`.
struct SumOverCells {
    Term sum;
    Term series;
    Norm norm;

    /// How the sum is written: over a box, or over the cells with xₙ ≤ 0 or just xₙ = 0.
    static Formula box(const std::vector<Interval>& sides, const std::vector<Term>& centre);
    static Formula layers(bool is_one, Norm norm, const Term& dimension, const Term& level);
    Prose sentence() const;
    std::optional<Q5> value() const { return sum.form().constant(); }
    Prose reason() const;
    void expound(Exposition& text) const;
};

/// Every finite army weighs less than the total.
struct FiniteArmiesWeighLess {
    FactOf<Total> total;

    Prose sentence() const;
    static Prose reason();
};

/// No army brings a peg to `cell`, and another to a cell one step before it.
struct NeverJumpedOver {
    FactOf<Total> total;
    Cell cell;

    Prose sentence() const;
    Prose reason() const;
};

/// The `count` heaviest cells behind the line weigh `weight`.
struct HeaviestCells {
    FactOf<Pagoda> pagoda;
    Integer count;
    Q5 weight;

    Prose sentence() const;
    std::optional<Q5> value() const { return weight; }
};

/// For each list of slopes, how many cones with those slopes have their tip at each exponent.
using Census = std::map<Cell, std::map<Coord, std::size_t>>;

namespace because {

struct PegsAreAdded {
    FactOf<Pagoda> pagoda;
    std::vector<Cell> army;
    static Prose reason();
    void expound(Exposition& text) const;
};

struct ConesAreSummed {
    FactOf<Pagoda> pagoda;
    std::shared_ptr<const Census> census;
    std::vector<Cone> first_cones; ///< a few, and not split by residue
    Q5 weight;
    Prose reason() const;
    void expound(Exposition& text) const;
};

struct RegionIsHalfSpace {
    Cell centre;
    Prose reason() const;
};

struct ArmyIsTooLight {
    FactOf<Total> total;
    std::vector<Cell> cells;
    Prose reason() const;
};

/// `count` cells of the total are taken, from the heaviest down.
struct HeaviestAreTaken {
    FactOf<Total> total;
    Integer count;
    static Prose reason();
    void expound(Exposition& text) const;
};

struct FewerAreTooLight {
    HeaviestAreTaken fewest;
    static Prose reason();
    void expound(Exposition& text) const { fewest.expound(text); }
};

} // namespace because
} // namespace pagoda
