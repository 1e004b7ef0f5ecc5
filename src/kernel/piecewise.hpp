// Functions of a cell that are linear on each of finitely many polyhedra, such as max(|x|, |y|).
// A condition is such a function too: it holds where it is positive, and comparisons give 1 or 0.
#pragma once

#include "kernel/cell.hpp"

#include <optional>
#include <string>
#include <vector>

namespace pagoda {

/// The cells x with normal·x + offset ≥ 0. It also serves as the function normal·x + offset.
struct HalfSpace {
    Cell normal;
    Coord offset = 0;

    bool operator==(const HalfSpace&) const = default;
};

using Polyhedron = std::vector<HalfSpace>;

/// The cells base + Σ yᵢ·directionᵢ, for all integers yᵢ ≥ 0.
struct Cone {
    Cell base;
    std::vector<Cell> directions;
};

/// A least and a greatest value. One that is not set is infinite.
using Endpoints = std::pair<std::optional<Coord>, std::optional<Coord>>;

/// What walls with one coordinate allow it. Those whose normal is 0 are passed over.
Endpoints endpoints_of(const Polyhedron& walls);

struct Piecewise {
    enum class Kind : std::uint8_t {
        number,     ///< `number`
        coordinate, ///< on the axis `number`
        multiple,   ///< `number` times its one part
        absolute,
        negation,
        // The rest have two parts.
        plus,
        minus,
        max,
        min,
        less,
        at_most,
        equal,
        unequal,
        at_least,
        greater,
        both,
        either
    };
    struct Case {
        Polyhedron where;
        HalfSpace value;
    };

    static Piecewise constant(Coord value) { return {Kind::number, value, {}}; }
    static Piecewise of(Kind kind, Piecewise left, Piecewise right);
    bool operator==(const Piecewise&) const = default;

    Coord at(CellView cell) const;
    bool holds_at(CellView cell) const { return at(cell) > 0; }
    /// x ↦ this at x + offset.
    Piecewise shifted(CellView offset) const;
    /// They are disjoint and cover `within`; some may be empty. `OutOfBudget` if they are too many.
    std::vector<Case> cases(std::size_t dimension, const Polyhedron& within = {}) const;
    /// The part of `within` where it holds, as disjoint polyhedra.
    std::vector<Polyhedron> polyhedra(std::size_t dimension, const Polyhedron& within = {}) const;
    /// A cell of `within` where it holds, near the origin, if there is any.
    std::optional<Cell> example(std::size_t dimension, const Polyhedron& within = {}) const;

    /// Such as "max(|x|, |y|) ≥ 7", or with ">=" if it is to be typed.
    std::string text(std::size_t dimension, bool is_typed = false) const;

    Kind kind = Kind::number;
    Coord number = 0;
    std::vector<Piecewise> parts;
};

} // namespace pagoda
