// `solve FILE.toml`: finds the certificates that a theorem file names and lacks.
#pragma once

#include "support/control.hpp"
#include "support/exit_code.hpp"

#include <vector>

namespace pagoda {

/// Each argument is FILE.toml or FILE.toml:ID. No file is ever replaced.
ExitCode solve_theorem_files(const std::vector<std::string>& arguments, const Control& control,
                             bool as_json);

} // namespace pagoda
