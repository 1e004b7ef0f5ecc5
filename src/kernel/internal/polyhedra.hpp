// What the splitting of splitting.cpp does for any polyhedra, besides an army's total.
#pragma once

#include "exact/q5.hpp"
#include "kernel/piecewise.hpp"

namespace pagoda {

/// `OutOfBudget` if the number would be too long to hold.
Q5 bounded_power(const Q5& base, Coord exponent);

std::optional<Cell> cell_in(std::size_t dimension, const std::vector<Polyhedron>& polyhedra);

/// Together they hold just the cells of the polyhedron. Nothing if they are too many.
std::optional<std::vector<Cone>> cones_of(std::size_t dimension, const Polyhedron& sides);

} // namespace pagoda
