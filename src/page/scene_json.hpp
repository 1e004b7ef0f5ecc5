// The parts of a page's data, as assets/data.js describes them.
#pragma once

#include "io/json.hpp"
#include "page/shading.hpp"

namespace pagoda::page {

Json scene_json(const Scene& scene, const CellNamer& name = {});

Json numbers_json(const Scene& scene, const std::vector<Cell>& cells);
Json jumps_json(const Scene& scene, const std::vector<Jump>& jumps);
Json play_json(const Scene& scene, const Play& play);
Json weights_json(const Scene& scene, const std::optional<Shading>& shading);

} // namespace pagoda::page
