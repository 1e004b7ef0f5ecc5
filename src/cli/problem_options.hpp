// The options that state a problem, for every command that takes one.
#pragma once

#include "cli/command.hpp"
#include "games/flags.hpp"

namespace pagoda {

std::vector<Option> options_for(const std::vector<Flag>& flags, FlagValues& values);

/// Those of the peg games, less the flags named in `without`.
std::vector<Option> problem_options(ProblemFlags& flags,
                                    const std::vector<std::string>& without = {});

/// To standard error, for a command whose result has no place for them.
void print_assumptions(const Asked& asked);

} // namespace pagoda
