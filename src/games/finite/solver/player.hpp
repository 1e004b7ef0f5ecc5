// `solve` as a player asks it: perhaps from the middle of a game, and with advice if it is lost.
#pragma once

#include "games/finite/solver/after.hpp"

namespace pagoda {

/// `answer` to a whole problem or, if there is a game so far, to the problem from where that ends.
Answer answer_player(const Asked& asked, const std::optional<GameSoFar>& so_far,
                     const FlagValues& options, const Control& control, bool keeps_play);

} // namespace pagoda
