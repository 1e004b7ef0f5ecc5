// Letters, abbreviations and stock steps for the identities of Eriksen's thesis. Nothing here is
// trusted: every step is a `Zero` that the kernel made.
#pragma once

#include "kernel/series/definition.hpp"

namespace pagoda::algebra::thesis {

using Proved = FactOf<Identity>;

inline const Index i = Index::variable('i');
inline const Index j = Index::variable('j');
inline const Index k = Index::variable('k');
inline const Index l = Index::variable('l');
inline const Index m = Index::variable('m');
inline const Index n = Index::variable('n');
inline const Index p = Index::variable('p');
inline const Index r = Index::variable('r');
inline const Index s = Index::variable('s');

inline Sum sigma(const Index& exponent) { return Sum::sigma_to(exponent); }
inline Sum raised(const Index& base, const Index& x) { return Sum::power(base, x); }

inline Sum choose(const Index& from, const Index& taken) {
    static const Definition definition('C', {n, k},
                                       Sum::factorial(n).over_factorial(k).over_factorial(n - k));
    return definition({from, taken});
}

/// Σ body(index) − Σ body(index + 1)
inline Zero shifted(const Index& index, const Sum& body) {
    return Zero::reindexed(index, body, index, index + 1);
}

/// Σ (tail(index) − tail(index + 1)) over index ≥ first, minus tail(first).
inline Zero telescoping(const Index& index, const Index& first, const Sum& tail) {
    return shifted(index, (index >= first) * tail) +
           Zero::single(index, first - 1, tail.at({{index.letter(), index + 1}}));
}

/// The cells of ℤⁿ with xₙ ≤ −`depth`.
inline Box half_space(const Index& depth) { return {n, {{.last = 0 - depth}}}; }

/// f(n, k) is the weight of a half-space. Summed by parts, the shells become whole boxes.
inline const Definition& half_space_total() {
    static const Definition definition = [] {
        const Sum box = (j - k + 1) * raised(2 * j + 1, n - 1);
        const Sum counted = Sum::cells_within(half_space(k), j);
        const Proved size = by_terms({counted, box, {n >= 1, k >= 1, j >= k}});
        return Definition('f', {n, k}, {Sum::weight(half_space(k), j), {n >= 1, k >= 1}},
                          sigma(2) * (box * sigma(j)).summed(j, k),
                          (sigma(j + 2) * Zero(size)).summed(j) -
                              shifted(j, Sum::cells_within(half_space(k), j - 1) * sigma(j)));
    }();
    return definition;
}

inline Sum f(const Index& dimension, const Index& depth) {
    return half_space_total()({dimension, depth});
}

} // namespace pagoda::algebra::thesis
