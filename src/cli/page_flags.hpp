// Where a page goes, and whether it is a still diagram instead.
#pragma once

#include "cli/command.hpp"
#include "page/pages.hpp"

namespace pagoda {

/// -o and --weights.
Flags page_flags();

/// `BadInput` if it cannot be written, or if the page would scroll past on a terminal.
std::string page_path(const FlagValues& given);
/// `BadInput` if the path has a suffix that is not a page's or, with `has_stills`, a diagram's.
Picture picture_of(const FlagValues& given, bool has_stills = true);

} // namespace pagoda
