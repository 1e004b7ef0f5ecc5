// The normal form of a formula that has no closed form: a sum of pieces.
#pragma once

#include "kernel/series/index.hpp"

namespace pagoda::algebra {

/// baseˣ, x! or 1/x!. It has a value only where x ≥ 0, unless it is a unit.
struct Factor {
    enum class Kind : std::uint8_t { power, factorial, inverse_factorial };
    Kind kind = Kind::power;
    Index x;
    ClosedForm base = {};
    bool is_unit = false; ///< a power whose base is 0 nowhere in its piece

    static Factor power(const ClosedForm& base, const Index& x, bool is_unit = false) {
        return {Kind::power, x, base, is_unit || base.constant().value_or(0) != 0};
    }
    bool operator==(const Factor&) const = default;
};

/// scale·∏factors, summed over all integer values of `indices` that meet `conditions`. The sum
/// converges absolutely, so its order does not matter.
struct Piece {
    ClosedForm scale = Q5(1);
    std::vector<Factor> factors = {};
    Conditions conditions = {};
    std::string indices = {}; ///< sorted

    /// Whether one of `letters` occurs, as an index or not.
    bool mentions(const std::string& letters) const;
    /// Plain replacement, of indices too.
    Piece at(const Index::Values& values) const;
    /// With the sum over `letter` gone, which must not occur. The first index takes over its name.
    Piece without(char letter) const;
    bool converges() const;
    bool operator==(const Piece&) const = default;
};
using Pieces = std::vector<Piece>;

/// Refuses if an index of one occurs in the other.
Piece operator*(const Piece& x, const Piece& y);

/// Nothing unless they add up to a closed form as they stand.
std::optional<ClosedForm> closed_form_of(const Pieces& pieces);

/// Throughout `cell`, a formula is the sum of `pieces`.
struct Case {
    Conditions cell;
    Pieces pieces;
};
using Cases = std::vector<Case>;

/// Cuts `cell` along the conditions of the pieces, until each is present throughout or absent.
/// Their sums are ignored, so an index counts as one more variable.
Cases cut(Pieces pieces, const Conditions& cell);

/// Adds up the pieces that differ by a quotient of closed forms, and leaves out those that are 0.
/// All must have the same indices, and be present throughout `cell`.
Pieces collected(const Pieces& pieces, const Conditions& cell);

/// What is left of their sum within `cell`, once they have cancelled term by term.
Pieces remainder(const Pieces& pieces, const Conditions& cell);

} // namespace pagoda::algebra
