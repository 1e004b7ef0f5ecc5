// The rule for pegs that cannot begin a jump.
#pragma once

#include "kernel/goal.hpp"

namespace pagoda {

/// No jump starts on one of these pegs and passes another, so a goal that they do not meet already
/// is out of reach.
FactOf<Unreachable> never_jumps(const Board& board, const Rules& rules, const Goal& goal,
                                const std::vector<Cell>& army);

} // namespace pagoda
