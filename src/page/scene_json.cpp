#include "page/scene_json.hpp"

#include "io/cell_names.hpp"

#include <algorithm>

namespace pagoda::page {

Json scene_json(const Scene& scene, const CellNamer& name) {
    const auto named = [&](const Cell& cell) {
        return name ? name(cell) : cell_name(cell, scene.board());
    };
    const bool has_names =
        scene.board().dimension() == 1 || std::ranges::any_of(scene.cells(), [&](const Cell& cell) {
            return named(cell) != cell_text(cell);
        });
    const auto centres = [&](std::size_t axis) {
        return Json::list(scene.cells(), Json::Layout::tight,
                          [&](const Cell& cell) { return scene.centre(cell).at(axis); });
    };
    return Fields{{"cells", scene.cells()},
                  {"names", has_names ? Json::list(scene.cells(), Json::Layout::tight, named)
                                      : Json(std::vector<Json>())},
                  {"isArmy", scene.board().has_levels()},
                  {"hasLevels", scene.board().has_levels() && !scene.board().region()},
                  {"x", centres(0)},
                  {"y", centres(1)},
                  {"box", std::vector<Json>{0, 0, scene.size()[0], scene.size()[1]}},
                  {"tile", scene.tile()},
                  {"key", scene.key()},
                  {"backdrop", scene.backdrop()}};
}

Json numbers_json(const Scene& scene, const std::vector<Cell>& cells) {
    return Json::list(cells, Json::Layout::tight,
                      [&](const Cell& cell) { return scene.number(cell); });
}

Json jumps_json(const Scene& scene, const std::vector<Jump>& jumps) {
    return Json::list(jumps, Json::Layout::tight,
                      [&](const Jump& jump) { return numbers_json(scene, jump); });
}

Json play_json(const Scene& scene, const Play& play) {
    return Fields{{"army", numbers_json(scene, play.army)},
                  {"jumps", jumps_json(scene, play.jumps)}};
}

Json weights_json(const Scene& scene, const std::optional<Shading>& shading) {
    if (!shading) {
        return {};
    }
    return Fields{{"targets", numbers_json(scene, shading->targets)},
                  {"exponents", shading->exponents}};
}

} // namespace pagoda::page
