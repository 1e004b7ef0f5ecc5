// `bound --weight`: whether the user's weight is a pagoda, and what it rules out.
#pragma once

#include "games/army/bound/answer.hpp"

namespace pagoda {

/// On a finite board the problem must have a start and a goal.
BoundAnswer weigh_with_own(const Problem& problem, const Argument& weight);

} // namespace pagoda
