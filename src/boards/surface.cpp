#include "boards/surface.hpp"

#include "boards/grid.hpp"

namespace pagoda {

std::optional<Surface> Surface::of(const Board& board) {
    for (const std::string shape : {"cylinder", "mobius", "torus", "klein"}) {
        if (board.name().starts_with(shape + ":")) {
            const Cell& corner = board.cells().back();
            return Surface{shape, corner[0] + 1, corner[1] + 1};
        }
    }
    return std::nullopt;
}

Cell Surface::folded(const Cell& point) const {
    const auto laps = [](Coord x, Coord length) { return divide_up(x + 1, length) - 1; };
    const Coord across = laps(point[0], width);
    const Coord row = is_twisted() && across % 2 != 0 ? height - 1 - point[1] : point[1];
    const Coord down = shape == "torus" || shape == "klein" ? laps(row, height) : 0;
    return {point[0] - (across * width), row - (down * height)};
}

Board Surface::board() const {
    return grid_board(shape + ":" + std::to_string(width) + "x" + std::to_string(height),
                      box_cells({width, height}), square_directions(),
                      [&](const Cell& point) { return folded(point); });
}

} // namespace pagoda
