// The files that this run has read, whatever names or links led to them, so that writing an
// output loses none of them.
#pragma once

#include <string>

namespace pagoda {

/// Does nothing unless the descriptor is that of a regular file.
void note_input(int descriptor);

/// Whether it was read, and may not simply be replaced.
bool is_input(const std::string& path);
/// Whether it was read, and may be.
bool is_replaceable_input(const std::string& path);

/// For an input that the output is meant to replace, such as a search that is resumed.
void allow_replacing(const std::string& path);

} // namespace pagoda
