// Still pictures in TikZ, written so that an author can edit them: one unit is one step.
#pragma once

#include "page/diagram.hpp"

namespace pagoda::page {

/// A tikzpicture that fits the text of a page. `BadInput` if TeX would run out of memory.
std::string tikz_picture(const Scene& scene, const Still& still);

/// The same, to \input, after a comment on what it needs.
std::string tikz_file(const Scene& scene, const Still& still);

} // namespace pagoda::page
