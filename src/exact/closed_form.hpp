// Finite sums of c·∏ nᵏ·bⁿ over integer variables n, with c and b ≠ 0 in Q(√5).
// Such products are linearly independent as functions, so the normal form is unique and an
// identity for all values of the variables is a comparison of two maps.
#pragma once

#include "exact/q5.hpp"

#include <map>
#include <optional>
#include <set>
#include <string>

namespace pagoda {

class ClosedForm {
public:
    ClosedForm() = default;
    ClosedForm(const Q5& constant);
    static ClosedForm variable(const std::string& name);

    /// Refuses unless the base is nonzero and the exponent linear with integer coefficients.
    static ClosedForm exponential(const Q5& base, const ClosedForm& exponent);

    ClosedForm& operator+=(const ClosedForm& other);
    friend ClosedForm operator+(ClosedForm x, const ClosedForm& y) { return x += y; }
    friend ClosedForm operator-(ClosedForm x, const ClosedForm& y) { return x += y * Q5(-1); }
    friend ClosedForm operator*(const ClosedForm& x, const ClosedForm& y) { return x.times(y); }
    bool operator==(const ClosedForm&) const = default;

    ClosedForm raised(unsigned exponent) const;
    std::optional<Q5> constant() const;
    bool mentions(const std::string& name) const;
    std::set<std::string> variables() const;

    /// Whether it is linear with integer coefficients, and so may be an exponent or a limit.
    bool is_integer_linear() const;
    bool is_integer_polynomial() const;

    /// Whether every coefficient and base is positive, which makes it ≥ 0 for variables ≥ 0.
    bool has_positive_terms() const;

    ClosedForm substituted(const std::string& name, const ClosedForm& value) const;
    /// With all of `values` put in at once.
    ClosedForm substituted(const std::map<std::string, ClosedForm>& values) const;

    /// F with F(n + 1) − F(n) equal to this form.
    ClosedForm antidifference(const std::string& name) const;

    /// The sum over `name` ≥ `first`. Refuses unless each term's base is below 1 in size.
    ClosedForm series(const std::string& name, const ClosedForm& first) const;

    struct Factor { // n^degree · base^n
        unsigned degree = 0;
        Q5 base = 1;
        bool operator==(const Factor&) const = default;
        bool operator<(const Factor& other) const;
    };
    using Monomial = std::map<std::string, Factor>;

    ClosedForm(Monomial monomial, const Q5& coefficient) { add(std::move(monomial), coefficient); }
    const std::map<Monomial, Q5>& terms() const { return terms_; }
    static Factor factor_of(const Monomial& monomial, const std::string& name);

private:
    ClosedForm times(const ClosedForm& other) const;
    void add(Monomial monomial, const Q5& coefficient);

    std::map<Monomial, Q5> terms_; // no zero coefficient, no factor equal to 1
};

} // namespace pagoda
