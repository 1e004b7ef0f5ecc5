// The claims of a run, each with its proof, for a terminal.
#pragma once

#include "suite/runner.hpp"

namespace pagoda {

std::string text_explanation(const RunResult& run);

} // namespace pagoda
