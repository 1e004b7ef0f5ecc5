// A theorem written in TOML, whose claims are formulas or the flags of a problem.
// docs/theorem-files.md gives the format.
#pragma once

#include "suite/theorem.hpp"

namespace pagoda {

/// Paths in it are relative to the file. Every slip that needs no proof to see is a `BadInput`
/// here, but a certificate may be missing.
Theorem read_theorem_file(const std::string& path);

/// For one that is built in. Its certificates are the shipped ones, and are named by a path through
/// the folder certificates/.
Theorem read_built_in_theorem(const Source& source, int order);

} // namespace pagoda
