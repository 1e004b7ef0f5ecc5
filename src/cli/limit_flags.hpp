// The flags that say how a run or a search may use the machine.
#pragma once

#include "cli/command.hpp"
#include "suite/runner.hpp"
#include "support/control.hpp"

namespace pagoda {

Flag seconds_flag(const std::string& name, const std::string& help);
std::optional<double> seconds_of(const FlagValues& given, const std::string& name);

/// --jobs, --deep and --certificates.
Flags runner_flags();
RunSettings run_settings(const FlagValues& given);

/// --time-limit and --memory-limit.
Flags limit_flags();
/// Those, --jobs and --seed.
Flags search_flags();
/// Starts the clock.
Control start_limits(const FlagValues& given);
/// The same, and has Ctrl-C stop the search instead of the program.
Control start_search(const FlagValues& given);

} // namespace pagoda
