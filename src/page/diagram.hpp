// Still pictures of a position.
#pragma once

#include "page/medium.hpp"
#include "page/shading.hpp"

namespace pagoda::page {

struct Still {
    std::string title;
    std::vector<Cell> pegs;
    std::vector<Cell> targets;
    std::optional<Shading> shading = {};
    Jump bad_jump = {};
    std::vector<Cell> bad_cells = {};
    std::vector<Jump> jumps = {}; ///< on offer
};

/// Of the palette, such as "peg", in six hexadecimal digits.
std::string light_colour(const std::string& name);

/// An <svg> element for a page, which supplies its colours.
std::string inline_diagram(const Scene& scene, const Still& still);

/// A tikzpicture that fits the text of a page. `BadInput` if TeX would run out of memory.
std::string tikz_picture(const Scene& scene, const Still& still);

/// A file of SVG or TikZ, in the light colours on no background.
std::string still_file(const Scene& scene, const Still& still, Medium medium);

} // namespace pagoda::page
