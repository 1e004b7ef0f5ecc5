// Parts a list into solutions, gives each its claims, and plays it to the judge.
#pragma once

#include "notation/fit.hpp"
#include "notation/judge.hpp"

namespace pagoda::notation {

/// `setting` has the board and the rules. `BadInput` if the list cannot be read this way.
Judgement judge_moves(const List& list, const Reading& reading, GlueTable& glues,
                      PathFinder& finder, const Problem& setting, const CheckRequest& request);

} // namespace pagoda::notation
