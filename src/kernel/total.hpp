// What an army weighs. The kernel derives each total from the region and the weight.
#pragma once

#include "kernel/weight.hpp"

#include <functional>

namespace pagoda {

struct Total {
    FactOf<Pagoda> pagoda;
    /// The cells that were summed; if not set, every cell behind the line.
    std::optional<std::vector<Cell>> army = {};
    Q5 weight = {};
    /// Whether infinitely many of the cells have positive weight.
    bool is_infinite = false;
    /// For each exponent from 0 to the argument, how many cells behind the line have it.
    /// Set only for a weight σ^distance.
    std::function<std::vector<Integer>(std::size_t)> shells = {};

    Prose sentence() const;
    std::optional<Q5> value() const { return weight; }
};

struct Divergence : Refusal {
    using Refusal::Refusal;
};

constexpr std::size_t default_splitting_budget = 300'000'000;

/// For any weight on an army board. `Divergence`, or `OutOfBudget` after that many steps.
FactOf<Total> total_by_splitting(const FactOf<Pagoda>& pagoda,
                                 std::size_t budget = default_splitting_budget);

/// For the taxicab or Chebyshev weight of one centre, not below the line, on all of ℤⁿ.
FactOf<Total> total_by_products(const FactOf<Pagoda>& pagoda);
bool is_product(const Pagoda& pagoda);

/// By products where they apply, and otherwise by splitting.
FactOf<Total> total(const FactOf<Pagoda>& pagoda);

FactOf<Total> total_of(const FactOf<Pagoda>& pagoda, const std::vector<Cell>& army);

} // namespace pagoda
