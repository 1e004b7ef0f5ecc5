// The flags that state a problem, and the one place where they get their meaning. Only the command
// line and theorem files hold such flags; all else is given an `Asked`.
#pragma once

#include "games/subject.hpp"
#include "problem/request.hpp"
#include "support/flag.hpp"

namespace pagoda {

/// Those of the peg games.
Flags peg_flags();
/// Those, and each other game's own.
Flags problem_flags();

/// As typed.
struct ProblemFlags : FlagValues {
    std::string region_origin = "--region"; ///< where a message says that formula stands
    bool may_ask_any_game = true;           ///< false if only the `peg_flags` were on offer
};

/// What the flags ask: just that, or with `expect` a whole problem, with the defaults of `solve`.
/// A goal alone asks for a solution. If they state a part but no board, that is `otherwise`.
Asked resolve(const ProblemFlags& flags, std::optional<Expect> expect = {},
              const std::function<Subject()>& otherwise = {});

/// `BadInput` unless it is about pegs.
const PartialProblem& pegs_of(const Asked& asked);

} // namespace pagoda
