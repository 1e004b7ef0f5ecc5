// A guess never decides: every reading that fits best and accounts for the text must agree.
#pragma once

#include "notation/judge.hpp"

namespace pagoda::notation {

/// `BadInput`, with the flags that decide, if they differ.
Judgement judge_unanimously(const List& list);

} // namespace pagoda::notation
