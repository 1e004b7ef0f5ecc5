// A formula in integer variables. Each operation builds its tree and its closed form
// together, so a statement prints what was compared and not a description of it.
#pragma once

#include "exact/closed_form.hpp"
#include "kernel/fact.hpp"

namespace pagoda {

class Term {
public:
    /// Each variable, with its least value if it has one.
    using Domain = std::map<std::string, std::optional<std::int64_t>>;

    Term(const Q5& number);
    template <std::integral Whole> Term(Whole whole) : Term(Q5(whole)) {}
    // Copy only: a moved-from term would have lost its domain and its premises.
    Term(const Term&) = default;
    Term& operator=(const Term&) = default;
    ~Term() = default;

    static Term sigma();
    static Term phi();
    static Term variable(const std::string& name, std::optional<std::int64_t> least = {});

    /// The value of a fact's statement, written as a number and resting on that fact.
    static Term value_of(const Fact& fact);

    /// Each node means its closed form, but for the first part of a sum of three terms or more.
    const Formula& tree() const { return tree_; }
    const ClosedForm& form() const { return *tree_.means<ClosedForm>(); }
    std::string written() const;
    const Domain& domain() const { return domain_; }
    const std::vector<Fact>& premises() const { return premises_; }
    Q5 number() const; ///< Refuses if it varies.

    /// A sufficient test: all terms are positive once each variable counts from its least value.
    bool is_nonnegative() const;

    friend Term operator+(const Term& x, const Term& y);
    friend Term operator-(const Term& x, const Term& y);
    friend Term operator*(const Term& x, const Term& y);
    friend Term operator/(const Term& x, const Term& y); ///< `y` must be a number.
    friend Term operator-(const Term& x);

    /// A number to a linear power, or any term to a whole power.
    friend Term pow(const Term& base, const Term& exponent);
    /// Refuses unless the sign is the same throughout the domain.
    friend Term abs(const Term& x);
    /// Over `index` from `first` to `last`, where `last` ≥ `first` − 1 throughout.
    friend Term sum(const Term& index, const Term& first, const Term& last, const Term& body);
    friend Term series(const Term& index, const Term& first, const Term& body);
    /// `body` with `value` in place of the variable `index`.
    friend Term at(const Term& body, const Term& index, const Term& value);

private:
    friend class TermMint;

    /// With the variables and premises of `sources`.
    Term(Formula tree, ClosedForm form, const std::vector<Term>& sources);
    std::string variable_name() const;
    Term without(const Term& index, const Term& least) const;

    Formula tree_;
    Domain domain_;
    std::vector<Fact> premises_;
};

Term pow(const Term& base, const Term& exponent);
Term abs(const Term& x);
Term sum(const Term& index, const Term& first, const Term& last, const Term& body);
Term series(const Term& index, const Term& first, const Term& body);
Term at(const Term& body, const Term& index, const Term& value);

/// " for all integers $n ≥ 1$, $k ∈ ℤ$", or nothing if there is no variable.
Prose quantifier(const Term::Domain& domain);

} // namespace pagoda
