// Weights other than σ^distance, on the cells (i, j) of the plane. The target is the origin, and
// the army is every cell with j ≥ level. A labelling bounds the game if no jump gains under it and
// the army weighs less than the target.
#pragma once

#include "kernel/cell.hpp"
#include "kernel/series/telescope.hpp"

#include <map>
#include <variant>

namespace pagoda::labelling {

/// The cells (±i, ±j) have the label base^exponent, for terms in i, j ≥ 0. Steps follow the axes.
struct Power {
    Term base;
    Term exponent;
};

/// The label 1/(|i| + |j| + offset)^degree. Steps follow the axes.
struct InversePower {
    Coord offset;
    Coord degree;
};

/// The label ω^(|i| + |j|), where ω > 0 and ω^high + ω^low = 1, on a board that repeats.
struct Root {
    Coord high;
    Coord low;
    Cell period;
    std::map<Cell, std::vector<Cell>> steps; ///< from each cell of the board, modulo the period
};

using Radial = std::variant<InversePower, Root>;

/// For every positive function f, the label Σ f(p|i| + q|j|), over these pairs (p, q), gives the
/// army an infinite total.
struct Diverges {
    std::vector<Cell> arguments;

    Prose sentence() const;
    static Prose reason();
    static void expound(Exposition& text);
};
FactOf<Diverges> diverges(const std::vector<Cell>& arguments);

struct JumpGains {
    Power label;
    Jump jump;

    Prose sentence() const;
    static Prose reason();
    static void expound(Exposition& text);
};
FactOf<JumpGains> gains(const Power& label, const Jump& jump);

/// Straight or bent.
struct NoJumpGains {
    Radial label;

    Prose sentence() const;
    Prose reason() const;
    void expound(Exposition& text) const;
};
FactOf<NoJumpGains> never_gains(const InversePower& label);
FactOf<NoJumpGains> never_gains(const Root& label);

/// The army weighs less than the target, or else more.
struct Weighed {
    Radial label;
    Coord level;
    bool is_lighter;

    Prose sentence() const;
    static void expound(Exposition& text);
};
/// `tail` estimates what lies at distance `level` + t or beyond, as in `series_below`.
FactOf<Weighed> weighed(const InversePower& label, Coord level, bool is_lighter,
                        const Quotient& tail);
/// `estimate` is above ω if the army is to be lighter, and otherwise below it.
FactOf<Weighed> weighed(const Root& label, Coord level, bool is_lighter, const Rational& estimate);

struct ShellsAreSummed {
    Coord level;
    Prose reason() const;
};

/// The total is ω^level·Σ tips[d]·ωᵈ/(1 − ω^stride)².
struct QuadrantsAreSummed {
    Coord level;
    std::map<Coord, Coord> tips;
    Coord stride;
    Rational estimate;
    Q5 total; ///< at the estimate
    Prose reason() const;
};

} // namespace pagoda::labelling
