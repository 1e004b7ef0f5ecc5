// Where a page goes, and whether it is a still diagram instead.
#pragma once

#include "cli/command.hpp"
#include "page/pages.hpp"

namespace pagoda {

struct PageOptions {
    std::optional<std::string> output;
    bool weights = false;

    /// -o and --weights.
    std::vector<Option> options();

    /// `BadInput` if it cannot be written, or if the page would scroll past on a terminal.
    std::string path() const;
    /// `BadInput` if the path has a suffix that is not a page's or, with `has_stills`, a diagram's.
    Picture picture(bool has_stills = true) const;
};

} // namespace pagoda
