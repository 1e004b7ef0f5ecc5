// What is asked of a game of piles.
#pragma once

#include "games/piles/certificate.hpp"

namespace pagoda::piles {

struct Task {
    std::optional<std::size_t> dimension;
    std::optional<Start> start;
};

} // namespace pagoda::piles
