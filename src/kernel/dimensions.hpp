// What holds in every dimension, on the boards with steps along the axes.
#pragma once

#include "kernel/bound.hpp"
#include "kernel/replay.hpp"

namespace pagoda {

/// No army reaches the level `rise`·n + `constant` of ℤⁿ, against which the half-space must
/// weigh 1.
Fact level_unreachable_in_every_dimension(const Rules& rules, Coord rise, Coord constant);

/// What `first` says holds in every higher dimension too, with zeros for the new coordinates and
/// the goal `rise` levels higher for each.
struct UnreachableInEveryDimension {
    Unreachable first;
    Coord level; ///< of the goal of `first`
    Coord rise;

    Prose sentence() const;
};

/// The total is for a taxicab weight whose centres lie on one level with the goal's cells.
FactOf<UnreachableInEveryDimension> unreachable_in_every_dimension(const FactOf<Total>& total,
                                                                   const Rules& rules,
                                                                   const Goal& goal, Coord rise);

/// From one pair of cells, to every pair that a symmetry of the level takes it to.
Fact no_such_pair(const FactOf<UnreachableInEveryDimension>& pair);

/// Two pegs on the level are at least `distance` apart. `pairs` must rule out every closer pair,
/// up to the symmetries of the level, each from the least dimension that has room for it.
Fact pegs_stand_apart(const std::vector<FactOf<UnreachableInEveryDimension>>& pairs,
                      Coord distance);

/// Each new dimension gains as many levels as `pattern` does: a planar play from one peg in each
/// column, whose pegs parallel copies of the smaller board can deliver.
Fact reachable_in_every_dimension(const FactOf<Reaches>& first, const FactOf<Reaches>& pattern);

} // namespace pagoda
