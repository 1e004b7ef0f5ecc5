// The problem of a command that offers only the flags of the peg games.
#pragma once

#include "cli/command.hpp"
#include "games/flags.hpp"

namespace pagoda {

Asked resolve_pegs(const FlagValues& given, std::optional<Expect> expect = {});

/// To standard error, for a command whose result has no place for them.
void print_assumptions(const Asked& asked);

} // namespace pagoda
