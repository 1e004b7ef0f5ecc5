// Two triangles of numbers, each defined by a generating function. Row n holds the coefficients of
// (1 − x)ⁿ⁺¹ Σ j·wⁿ⁻¹xʲ: with w = j the numbers E, and with w = 2j + 1 Eriksen's b.
#pragma once

#include "theorems/series/notation.hpp"

namespace pagoda::algebra::thesis {

class Triangle {
public:
    /// Entry (n, m) is said to be `left`·entry(n − 1, m − 1) + `right`·entry(n − 1, m).
    Triangle(char name, const Index& w, const Index& left, const Index& right)
        : term(raised(-1, m - j) * choose(n + 1, m - j) * j * raised(w, n - 1)),
          entry(name, {n, m}, term.summed(j, 1, m)), first_row(prove_first_row()),
          recurrence(by_terms(
              {entry({n, m}), left * entry({n - 1, m - 1}) + right * entry({n - 1, m}), {n >= 2}})),
          row_ends(by_induction({entry({n, m}), 0, {n >= 1, m >= n + 1}}, n,
                                {{left, {{'n', n - 1}, {'m', m - 1}}}, {right, {{'n', n - 1}}}},
                                Zero(recurrence) + (n <= 1) * Zero(first_row))) {}

    Sum term; ///< what xʲ contributes to entry (n, m)
    Definition entry;
    Proved first_row;
    Proved recurrence;
    Proved row_ends; ///< so the generating function is a polynomial

private:
    Proved prove_first_row() const {
        const Sum body = (j >= 1) * term.at({{'n', 1}});
        return by_terms({entry({1, m}), (m >= 1) * (m <= 1), {}}, Zero::single(j, m, body) +
                                                                      Zero::single(j, m - 1, body) +
                                                                      Zero::single(j, m - 2, body));
    }
};

/// With the recurrence of Theorem A.1.
inline const Triangle& eriksen_triangle() {
    static const Triangle triangle('b', 2 * j + 1, 2 * (n - m) + 1, 2 * m + 1);
    return triangle;
}

inline const Triangle& euler_triangle() {
    static const Triangle triangle('E', j, n - m + 1, m);
    return triangle;
}

/// The Eulerian numbers, defined by their recurrence. E obeys it too.
inline const Definition& eulerian_numbers() {
    static const Definition definition(
        'A', {n, m},
        {.start = ((n >= 1) * (n <= 1)) * ((m >= 1) * (m <= 1)),
         .domain = {n >= 1},
         .earlier = {{n - m + 1, {{'n', n - 1}, {'m', m - 1}}}, {m, {{'n', n - 1}}}},
         .measure = n},
        euler_triangle().entry({n, m}),
        -1 * (Zero(euler_triangle().recurrence) + (n <= 1) * Zero(euler_triangle().first_row)));
    return definition;
}

inline Sum b(const Index& row, const Index& place) {
    return eriksen_triangle().entry({row, place});
}

/// The right side of Lemma 6.5.
inline Sum weighted_row(const Index& row) {
    return sigma(-2 * row) * (b(row, m) * sigma(m)).summed(m, 0, row);
}

/// Lemma 6.5: f(n, 1) = `weighted_row(n)`.
const Proved& first_level_weight();

} // namespace pagoda::algebra::thesis
