// What is asked of a game of repulsion.
#pragma once

#include "games/repulsion/certificate.hpp"

namespace pagoda::repulsion {

struct Task {
    std::optional<std::size_t> dimension;
    std::optional<std::size_t> particles;
    std::optional<std::vector<Cell>> pegs;
};

} // namespace pagoda::repulsion
