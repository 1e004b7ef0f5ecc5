#pragma once

#include <cstdint>

namespace pagoda {

/// What a board is drawn in: a page, or a still diagram of either kind.
enum class Medium : std::uint8_t { html, svg, tikz };

} // namespace pagoda
