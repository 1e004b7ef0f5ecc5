// Chooses which claims a run covers.
#pragma once

#include "suite/theorem.hpp"

namespace pagoda {

/// By its name: FILE.toml, or FILE.toml:ID for one of its claims.
bool is_theorem_file(const std::string& argument);

/// The named theorems and claims, each once; an erratum brings its correction along. A name may
/// be that of a theorem file.
std::vector<Theorem> select_claims(std::vector<Theorem> theorems,
                                   const std::vector<std::string>& arguments);

/// Part I of N, given as "I/N". The N parts hold each theorem exactly once.
std::vector<Theorem> select_shard(std::vector<Theorem> theorems, const std::string& shard);

} // namespace pagoda
