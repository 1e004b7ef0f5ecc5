// Rules that prove two formulas equal for all values of their variables. A proof names things
// already known to be zero, and the kernel checks that the rest cancels term by term.
#pragma once

#include "kernel/series/sum.hpp"

namespace pagoda::algebra {

struct Identity : Statement {
    Identity(Sum left, Sum right, Conditions domain)
        : left(std::move(left)), right(std::move(right)), domain(std::move(domain)) {}
    Prose sentence() const override;
    void expound(Exposition& text) const;

    Sum left;
    Sum right;
    Conditions domain;
};

/// `value` is put for `index`, in a whole sum or to single out one of its terms.
struct Rearrangement {
    Index index;
    Index value;
    bool is_single;
};

/// A formula known to be zero for all integer values of its variables.
class Zero {
public:
    Zero() : formula_(0) {}
    /// Left minus right inside the domain, and zero outside it.
    Zero(const FactOf<Identity>& known, const Index::Values& values = {});

    /// The sum of `body` over the one value `value` of `index`, minus that term.
    static Zero single(const Index& index, const Index& value, const Sum& body);
    /// The sum of `body` over `index`, minus its sum over `next` with `value` for `index`.
    static Zero reindexed(const Index& index, const Sum& body, const Index& next,
                          const Index& value);

    friend Zero operator+(const Zero& x, const Zero& y) { return {x.formula_ + y.formula_, x, y}; }
    friend Zero operator-(const Zero& x, const Zero& y) { return {x.formula_ - y.formula_, x, y}; }
    friend Zero operator*(const Sum& factor, const Zero& x) { return {factor * x.formula_, x, {}}; }
    /// Over all integers.
    Zero summed(const Index& index) const { return {formula_.summed(index), *this, {}}; }

    const Sum& formula() const { return formula_; }
    const std::vector<Fact>& premises() const { return premises_; }
    const std::vector<Rearrangement>& steps() const { return steps_; }

private:
    Zero(Sum formula, const Zero& x, const Zero& y);
    Zero(Sum formula, const Rearrangement& step) : formula_(std::move(formula)), steps_{step} {}

    Sum formula_;
    std::vector<Fact> premises_;
    std::vector<Rearrangement> steps_;
};

/// `claim`, if in its domain left − right and `known` agree term by term.
FactOf<Identity> by_terms(const Identity& claim, const Zero& known = {});

/// `factor` times the claim's own left − right at `values`, or zero if that is outside the domain.
struct EarlierCase {
    Sum factor;
    Index::Values values;
};

/// Refuses unless each case lowers `measure`, and the domain keeps that from going below zero.
void require_well_founded(const Conditions& domain, const Index& measure,
                          const std::vector<EarlierCase>& earlier);

/// As `by_terms`, with `earlier` cases added to `known`.
FactOf<Identity> by_induction(const Identity& claim, const Index& measure,
                              const std::vector<EarlierCase>& earlier, const Zero& known);

struct NeverNegative {
    Sum formula;
    Conditions domain;

    Prose sentence() const;
    static Prose reason();
};

/// The left side is not negative, since no factor of any term of the right side is.
FactOf<NeverNegative> never_negative(const FactOf<Identity>& known);

/// The reason that `by_terms` and `by_induction` give.
struct TermsAgree {
    Sum difference; ///< of the two sides
    std::vector<Rearrangement> steps;
    std::optional<Index> measure = {};
    std::vector<EarlierCase> earlier = {};

    Prose reason() const;
};

} // namespace pagoda::algebra
