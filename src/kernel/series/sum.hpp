// Formulas that have no closed form: sums of products of powers and factorials, with variables in
// bases, exponents and limits. As in a `Term`, the tree and the meaning are built together.
#pragma once

#include "kernel/series/piece.hpp"
#include "kernel/term.hpp"

namespace pagoda::algebra {

/// An end that is not set is infinite.
struct Limits {
    std::optional<Index> first = {};
    std::optional<Index> last = {};
};

/// The cells of ℤⁿ whose last coordinates lie within `sides`. There are none if n is less than
/// the number of sides. A cell's distance is max|xᵢ|.
struct Box {
    Index dimension = 0;
    std::vector<Limits> sides = {};
};

class Sum {
public:
    Sum(const Index& x);
    template <std::integral Whole> Sum(Whole whole) : Sum(Index(whole)) {}
    /// 1 where it holds, and 0 elsewhere.
    Sum(const Condition& condition);

    static Sum sigma_to(const Index& exponent);
    static Sum power(const Index& base, const Index& exponent);
    static Sum factorial(const Index& x);
    /// Zero where `x` is negative.
    Sum over_factorial(const Index& x) const;

    /// How many cells of the box are at most, or exactly, that far from the origin.
    static Sum cells_within(const Box& box, const Index& distance);
    static Sum cells_at(const Box& box, const Index& distance);
    /// Σ σ^distance over the cells of the box, with `index` for the distance.
    static Sum weight(const Box& box, const Index& index);

    Sum plus(const Sum& other) const;
    Sum minus(const Sum& other) const;
    Sum times(const Sum& other) const;

    /// Over all integers, from `first` on, or from `first` to `last`. Refuses if it may diverge.
    Sum summed(const Index& index, const std::optional<Index>& first = {},
               const std::optional<Index>& last = {}) const;
    Sum at(const Index::Values& values) const;
    /// Zero outside `domain`.
    Sum within(const Conditions& domain) const;

    std::string variables() const; ///< those that are not the index of a sum
    const std::vector<Piece>& pieces() const { return *pieces_; }
    /// As built. Its leaves mean indices, conditions or boxes, and each sum and call means a `Sum`.
    const Formula& tree() const { return tree_; }
    const std::vector<Fact>& premises() const { return premises_; }
    Formula shown() const; ///< with the leaves spelled out and the substitutions made
    std::string written() const;

private:
    friend class Definition;
    Sum(std::vector<Piece> pieces, Formula tree, const std::vector<Sum>& sources = {});
    Sum shown_as(Formula tree) const;

    std::shared_ptr<const std::vector<Piece>> pieces_; // added up
    Formula tree_;
    std::vector<Fact> premises_;
};

inline Formula leaf(std::any meaning) {
    return Formula(Formula::Kind::value).meaning(std::move(meaning));
}

inline Sum operator+(const Sum& x, const Sum& y) { return x.plus(y); }
inline Sum operator-(const Sum& x, const Sum& y) { return x.minus(y); }
inline Sum operator*(const Sum& x, const Sum& y) { return x.times(y); }

} // namespace pagoda::algebra
