// The flat finite boards.
#include "boards/grid.hpp"
#include "boards/named.hpp"

#include <algorithm>
#include <cstdlib>

namespace pagoda {
namespace {

/// The holes of a square that `keep` accepts, given how far they are from its middle on each axis.
Board cut_square(const std::string& name, Coord radius,
                 const std::function<bool(Coord, Coord)>& keep) {
    const auto is_kept = [&](const Cell& cell) {
        return keep(std::abs(cell[0] - radius), std::abs(cell[1] - radius));
    };
    return grid_board(name, box_cells({(2 * radius) + 1, (2 * radius) + 1}, is_kept),
                      square_directions());
}

bool is_in_cross(Coord x, Coord y) { return std::min(x, y) <= 1; }

Board diamond(Coord side) {
    return cut_square("diamond:" + std::to_string(side), side - 1,
                      [&](Coord x, Coord y) { return x + y < side; });
}

Board french() {
    return cut_square("french", 3, [](Coord x, Coord y) { return x + y <= 4; });
}

Board rectangle(Coord width, Coord height) {
    const std::string name =
        width == height ? "square:" + std::to_string(width)
                        : "rectangle:" + std::to_string(width) + "x" + std::to_string(height);
    return grid_board(name, box_cells({width, height}), square_directions());
}

Board triangle(Coord side) {
    const auto in_triangle = [](const Cell& cell) { return cell[0] <= cell[1]; };
    return grid_board("triangle:" + std::to_string(side), box_cells({side, side}, in_triangle),
                      triangular_directions());
}

Board hexagon(Coord side) {
    const auto in_hexagon = [&](const Cell& cell) { return std::abs(cell[0] - cell[1]) < side; };
    return grid_board("hexagon:" + std::to_string(side),
                      box_cells({(2 * side) - 1, (2 * side) - 1}, in_hexagon),
                      triangular_directions());
}

} // namespace

BoardFamilies planar_families() {
    using Sizes = const std::vector<Coord>&;
    return {
        {"english", "the cross of 33 holes",
         [](Sizes) { return cut_square("english", 3, is_in_cross); }},
        {"french", "the octagon of 37 holes", [](Sizes) { return french(); }},
        {"continental", "another name for french", [](Sizes) { return french(); }},
        {"european", "another name for french", [](Sizes) { return french(); }},
        {"wiegleb", "the cross of 45 holes",
         [](Sizes) { return cut_square("wiegleb", 4, is_in_cross); }},
        {"diamond:N", "a square on its corner, with N holes a side",
         [](Sizes sizes) { return diamond(sizes[0]); }},
        {"square:N", "N by N holes", [](Sizes sizes) { return rectangle(sizes[0], sizes[0]); }},
        {"rectangle:WxH", "W columns and H rows",
         [](Sizes sizes) { return rectangle(sizes[0], sizes[1]); }},
        {"triangle:N", "a triangle with N holes a side",
         [](Sizes sizes) { return triangle(sizes[0]); }},
        {"hexagon:N", "a hexagon with N holes a side",
         [](Sizes sizes) { return hexagon(sizes[0]); }},
    };
}

} // namespace pagoda
