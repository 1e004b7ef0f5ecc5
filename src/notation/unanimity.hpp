// A guess never decides: every reading that fits best and accounts for the text must agree.
#pragma once

#include "notation/judge.hpp"

namespace pagoda::notation {

/// `setting` has the board and the rules. `BadInput`, with the flags that decide, if they differ.
Judgement judge_unanimously(const Source& source, const Problem& setting,
                            const CheckRequest& request);

} // namespace pagoda::notation
