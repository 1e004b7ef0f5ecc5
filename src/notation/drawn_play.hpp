// A list of pictures alone, each of which follows from the one before by one peg's run of jumps.
#pragma once

#include "notation/judge.hpp"

namespace pagoda::notation {

Judgement judge_pictures(const List& list);

} // namespace pagoda::notation
