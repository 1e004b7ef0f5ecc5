// Weights as users give them: a formula in the coordinates or, on a finite board, a grid.
#pragma once

#include "kernel/weight.hpp"
#include "support/argument.hpp"

namespace pagoda {

/// `argument` is the formula, or names a file that holds it. `OutOfBudget` if it is not a positive
/// number times a power with a piecewise linear exponent.
OwnWeight read_own_weight(const Argument& argument, std::size_t dimension);

/// One for each cell of a finite board, in its order. `argument` is a formula, or names a file with
/// a formula or with numbers, as io/number_grid.hpp reads them.
std::vector<Q5> read_cell_weights(const Argument& argument, const Board& board);

} // namespace pagoda
