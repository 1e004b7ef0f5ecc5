// A run as LaTeX: each claim is an environment with a label, followed by its proof.
#pragma once

#include "suite/runner.hpp"

namespace pagoda {

/// To \input into a paper. A comment at its top says what the preamble needs.
std::string latex_fragment(const RunResult& run);

/// The same claims, with a preamble and a heading for each theorem.
std::string latex_document(const RunResult& run);

} // namespace pagoda
