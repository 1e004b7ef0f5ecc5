// Streams a list through the stages under one reading, and plays each solution to the judge.
#pragma once

#include "notation/fit.hpp"
#include "notation/judge.hpp"

namespace pagoda::notation {

/// `BadInput` if the list cannot be read this way.
Judgement judge_moves(const List& list, const Reading& reading);

} // namespace pagoda::notation
