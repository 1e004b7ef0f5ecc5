// What the rules about weights establish, and why. Worded in wording/core/weights.cpp.
#pragma once

#include "kernel/total.hpp"

namespace pagoda {

/// On every graph, base^e is a pagoda if e falls by at most 1 along each step.
struct PagodaLemma {
    Term base;

    std::string sentence() const;
    std::string reason() const;
};

/// σ^norm is a pagoda on the boards of this kind, whatever their dimension.
struct PagodaInEveryDimension {
    Norm norm;
    Board::Kind steps;

    std::string sentence() const;
    std::string reason() const;
};

/// In the plane, weighed by σ^(|x₁| + |x₂|), the jump along the first axis that starts on
/// (`from`, `aside`) and heads in the direction `step` changes the total by `change`.
struct JumpChangesWeight {
    Term from;
    Coord step;
    Term aside;
    Term change;

    std::string sentence() const;
    static std::string reason();
    void expound(Exposition& text) const;
};

/// `sum`, a sum of σ^distance over cells, is equal to `series`.
struct SumOverCells {
    Term sum;
    Term series;

    std::string sentence() const;
    std::optional<Q5> value() const { return sum.form().constant(); }
    std::string reason() const;
    void expound(Exposition& text) const;
};

/// Every finite army weighs less than the total.
struct FiniteArmiesWeighLess {
    FactOf<Total> total;

    std::string sentence() const;
    static std::string reason();
};

/// The `count` heaviest cells behind the line weigh `weight`.
struct HeaviestCells {
    FactOf<Pagoda> pagoda;
    Integer count;
    Q5 weight;

    std::string sentence() const;
    std::optional<Q5> value() const { return weight; }
};

/// For each list of slopes, how many cones with those slopes have their tip at each exponent.
using Census = std::map<Cell, std::map<Coord, std::size_t>>;

namespace because {

struct PegsAreAdded {
    FactOf<Pagoda> pagoda;
    std::vector<Cell> army;
    static std::string reason();
    void expound(Exposition& text) const;
};

struct ConesAreSummed {
    FactOf<Pagoda> pagoda;
    std::shared_ptr<const Census> census;
    Q5 weight;
    std::string reason() const;
    void expound(Exposition& text) const;
};

struct RegionIsHalfSpace {
    Cell centre;
    std::string reason() const;
};

struct ArmyIsTooLight {
    FactOf<Total> total;
    std::vector<Cell> cells;
    std::string reason() const;
};

/// `count` cells of the total are taken, from the heaviest down.
struct HeaviestAreTaken {
    FactOf<Total> total;
    Integer count;
    static std::string reason();
    void expound(Exposition& text) const;
};

struct FewerAreTooLight {
    HeaviestAreTaken fewest;
    static std::string reason();
    void expound(Exposition& text) const { fewest.expound(text); }
};

} // namespace because
} // namespace pagoda
