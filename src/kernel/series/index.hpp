// Linear forms in integer variables, and the conditions that they can express.
#pragma once

#include "exact/closed_form.hpp"
#include "kernel/piecewise.hpp"

#include <array>
#include <map>

namespace pagoda::algebra {

/// An integer plus whole multiples of the variables a to z, such as 2k − 1.
struct Index {
    using Values = std::map<char, Index>;
    static constexpr std::size_t letters = 26;

    Index(Coord constant = 0) { terms.back() = constant; }
    static Index variable(char letter);

    Coord coefficient(char letter) const { return terms.at(std::size_t(letter - 'a')); }
    Coord constant() const { return terms.back(); }
    std::string variables() const; ///< the letters that occur
    char letter() const;           ///< Refuses unless this is a single variable.
    bool mentions(const std::string& some_letters) const;
    /// The value of `letter`, which must have slope ±1, that makes this 0.
    Index solved_for(char letter) const;
    /// With all of `values` put in at once.
    Index at(const Values& values) const;
    ClosedForm form() const;
    std::string written() const;
    bool operator==(const Index&) const = default;

    std::array<Coord, letters + 1> terms{}; ///< the constant comes last
};

Index operator+(Index x, const Index& y);
Index operator*(Coord factor, Index x);
inline Index operator-(const Index& x, const Index& y) { return x + -1 * y; }

/// slack ≥ 0
struct Condition {
    Index slack;
    Condition negated() const { return {-1 - slack}; }
    std::string written() const;
    bool operator==(const Condition&) const = default;
};
using Conditions = std::vector<Condition>;

inline Condition operator>=(const Index& x, const Index& y) { return {x - y}; }
inline Condition operator<=(const Index& x, const Index& y) { return {y - x}; }

/// With all of `values` put in at once.
Conditions substituted(Conditions conditions, const Index::Values& values);

/// The letter that stands for a proposition's variable, counted from 0.
constexpr char variable_letter(std::size_t position) { return static_cast<char>('a' + position); }

template <class List> List concatenated(List first, const List& second) {
    first.insert(first.end(), second.begin(), second.end());
    return first;
}

/// Consequences of `conditions` in which only the variables `kept` occur (Fourier–Motzkin).
Conditions projected(Conditions conditions, const std::string& kept);

/// True only if no integer point meets them.
bool is_empty(const Conditions& conditions);

/// The least and the greatest value that they allow `letter`, as far as `projected` can tell.
Endpoints range_of(const Conditions& conditions, char letter);

/// The same walls in a space with an axis for each of `letters`. Other variables count as 0.
Polyhedron polyhedron_of(const Conditions& conditions, const std::string& letters);

/// Nothing unless the form is linear with whole coefficients of a modest size.
std::optional<Index> index_of(const ClosedForm& form);

/// The condition that holds just where `form` ≥ 0, if there is one.
std::optional<Condition> where_nonnegative(const ClosedForm& form);

/// True only if `conclusion` holds at every integer point that meets `conditions`.
bool implies(Conditions conditions, const Condition& conclusion);

} // namespace pagoda::algebra
