// A claim about a board whose "for" has no end.
#pragma once

#include "suite/problem_keys.hpp"
#include "suite/theorem.hpp"

namespace pagoda {

/// Gives the claim its cases and its proof: a bound that the kernel has for a whole family of
/// boards, and the inequality that puts each value under it. Or else a case that fails, if one of
/// `first_values` does. Otherwise `BadInput`.
void pose_for_every_value(Claim& claim, const Keys& keys, const ProblemKeys& problem,
                          const Scope& scope, std::vector<Values> first_values);

} // namespace pagoda
