// A list of pictures alone, each of which follows from the one before by one peg's run of jumps.
#pragma once

#include "notation/judge.hpp"
#include "notation/paths.hpp"

namespace pagoda::notation {

Judgement judge_pictures(const List& list, GlueTable& glues, PathFinder& finder,
                         const Problem& setting, const CheckRequest& request);

} // namespace pagoda::notation
