// What is asked of an achievement game.
#pragma once

#include "games/achievement/certificate.hpp"

namespace pagoda::achievement {

struct Task {
    std::optional<std::size_t> dimension;
    std::optional<Creature> creature;
};

} // namespace pagoda::achievement
