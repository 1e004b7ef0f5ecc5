// What is asked of a game of pebbles.
#pragma once

#include "games/pebbles/certificate.hpp"

namespace pagoda::pebbles {

struct Task {
    std::optional<std::size_t> dimension;
    std::optional<Poset> poset;
    std::optional<CellSet> cells; ///< to be cleared; they come with the poset
};

} // namespace pagoda::pebbles
