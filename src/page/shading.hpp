// The kernel's weight on the cells of a scene.
#pragma once

#include "boards/move_rules.hpp"
#include "kernel/weight.hpp"
#include "page/scene.hpp"

namespace pagoda::page {

/// Beyond this the exact numbers would fill the page.
constexpr Coord max_shown_exponent = 1000;

struct Shading {
    std::vector<Cell> targets;
    /// For each cell of the scene; nothing where the weight is 0.
    std::vector<std::optional<Coord>> exponents;
};

/// The cells of one weight.
struct Shell {
    double depth; ///< how strongly to shade them, up to 1
    std::vector<Cell> cells;
};
/// The heaviest first.
std::vector<Shell> shells_of(const Scene& scene, const Shading& shading);

/// Nothing if an exponent is too large to show. The centres must be in the scene.
std::optional<Shading> shading_of(const Scene& scene, const Pagoda& weight);

/// By the board's usual weight, which no jump under the rules can increase. Nothing without
/// targets, or if that weight is too costly to find.
std::optional<Shading> shading_towards(const Scene& scene, const MoveRules& rules,
                                       const std::vector<Cell>& targets);

} // namespace pagoda::page
