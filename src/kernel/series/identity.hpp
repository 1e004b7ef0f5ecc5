// Rules that prove two formulas equal for all values of their variables. A proof is a calculation:
// each line names things known to be zero, and the kernel checks that the rest cancels term by
// term.
#pragma once

#include "kernel/series/sum.hpp"

namespace pagoda::algebra {

struct Identity {
    Sum left;
    Sum right;
    Conditions domain;

    Prose sentence() const;
    void expound(Exposition& text) const;
};

/// `value` is put for `index`, in a whole sum or to single out one of its terms.
struct Rearrangement {
    Index index;
    Index value;
    bool is_single;
};

/// An identity, with `values` put for its variables.
struct Instance {
    FactOf<Identity> known;
    Index::Values values;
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
    const std::vector<Instance>& instances() const { return instances_; }
    const std::vector<Rearrangement>& steps() const { return steps_; }

private:
    Zero(Sum formula, const Zero& x, const Zero& y);
    Zero(Sum formula, const Rearrangement& step) : formula_(std::move(formula)), steps_{step} {}

    Sum formula_;
    std::vector<Instance> instances_;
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

/// The line before is `formula` + `known` + the `earlier` cases, term by term.
struct Line {
    Sum formula;
    Zero known = {};
    std::vector<EarlierCase> earlier = {};
};

/// Leads from the left side of a claim through `lines` to the right side, where `where` holds.
struct Calculation {
    Conditions where = {};
    std::vector<Line> lines = {};
};

/// Each point of the domain must belong to just one of the `cases`.
FactOf<Identity> by_cases(const Identity& claim, std::vector<Calculation> cases);

/// As `by_cases`, and a line may use earlier cases of the claim.
FactOf<Identity> by_induction(const Identity& claim, const Index& measure,
                              std::vector<Calculation> cases);

struct NeverNegative {
    Sum formula;
    Conditions domain;

    Prose sentence() const;
    static Prose reason();
};

/// The left side is not negative, since no factor of any term of the right side is.
FactOf<NeverNegative> never_negative(const FactOf<Identity>& known);

/// The reason for an identity, with every line that was checked.
struct TermsAgree {
    Identity claim;
    std::vector<Calculation> cases;
    std::optional<Index> measure = {};

    Prose reason() const;
    void expound(Exposition& text) const;
};

} // namespace pagoda::algebra
