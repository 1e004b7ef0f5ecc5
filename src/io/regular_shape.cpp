#include "io/regular_shape.hpp"

#include "support/lists.hpp"

#include <algorithm>
#include <array>

namespace pagoda {
namespace {

/// Nearly every smaller shape is one cell short of a regular one.
constexpr std::size_t least_cells = 5;

using Points = std::vector<std::array<Coord, 2>>; // sorted
using LinearMap = std::array<Coord, 4>;

struct Regularity {
    LinearMap turn;
    LinearMap mirror;
};

/// Of rectangles, crosses and diamonds; then of triangles and hexagons, with rows pushed either
/// way.
constexpr std::array regularities{Regularity{{-1, 0, 0, -1}, {-1, 0, 0, 1}},
                                  Regularity{{0, -1, 1, -1}, {-1, 1, 0, 1}},
                                  Regularity{{-1, -1, 1, 0}, {-1, -1, 0, 1}}};

/// The points that the image adds, when its point `from` is laid on the point `to`.
Points added_by(const LinearMap& map, const Points& points, std::size_t from, std::size_t to) {
    Points image;
    for (const auto& [x, y] : points) {
        image.push_back({(map[0] * x) + (map[1] * y), (map[2] * x) + (map[3] * y)});
    }
    std::ranges::sort(image);
    const auto anchor = image[from];
    for (auto& [x, y] : image) {
        x += points[to][0] - anchor[0];
        y += points[to][1] - anchor[1];
    }
    Points added;
    std::ranges::set_difference(image, points, std::back_inserter(added));
    return added;
}

bool has_regularity(const Points& points, const Regularity& kind) {
    return added_by(kind.turn, points, 0, 0).empty() && added_by(kind.mirror, points, 0, 0).empty();
}

} // namespace

std::optional<Cell> missing_corner(const std::vector<Cell>& cells, Grid grid) {
    Points points = each(cells, [](const Cell& at) { return Points::value_type{at[0], at[1]}; });
    std::ranges::sort(points);
    const auto is_had = [&](const Regularity& kind) { return has_regularity(points, kind); };
    if (points.size() < least_cells || std::ranges::any_of(regularities, is_had)) {
        return std::nullopt;
    }
    auto kinds = regularities; // those of the grid first, as a small shape may be near to several
    std::ranges::rotate(kinds, kinds.begin() + (grid == Grid::triangular ? 1 : 0));
    for (const Regularity& kind : kinds) {
        // The shape and its image differ in one point, so they share one of the first two of each.
        for (std::size_t pairing = 0; pairing < 4; ++pairing) {
            const Points added = added_by(kind.turn, points, pairing / 2, pairing % 2);
            Points whole;
            std::ranges::merge(points, added, std::back_inserter(whole));
            if (added.size() == 1 && has_regularity(whole, kind)) {
                return Cell{added[0][0], added[0][1]};
            }
        }
    }
    return std::nullopt;
}

} // namespace pagoda
