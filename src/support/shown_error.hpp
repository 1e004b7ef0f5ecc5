// An error that comes with something to look at.
#pragma once

#include "exact/errors.hpp"

#include <string>
#include <utility>
#include <vector>

namespace pagoda {

struct ShownError : BadInput {
    ShownError(const std::string& message, std::vector<std::string> excerpt)
        : BadInput(message), excerpt(std::move(excerpt)) {}

    std::vector<std::string> excerpt; ///< lines to print below the message
};

} // namespace pagoda
