#include "kernel/games/colours.hpp"

#include "kernel/internal/mint.hpp"

#include <algorithm>
#include <numeric>

namespace pagoda {
namespace {

void require_uneven(const std::array<std::size_t, 3>& counts) {
    const auto [red, green, blue] = counts;
    require((red + green) % 2 != 0 || (red + blue) % 2 != 0,
            "the colour counts " + std::to_string(red) + ", " + std::to_string(green) + " and " +
                std::to_string(blue) + " have one parity");
}

Cell modulo_two(const Cell& cell) { return {cell.at(0) & 1, cell.at(1) & 1}; }

void require_symmetric(const Colouring& colouring, const BoardShape& shape, const Mirror& mirror) {
    const Cell across{1, 0};
    const Cell down{0, 1};
    const Cell& axis = mirror.axis;
    require(mirror(mirror(across)) == across && mirror(mirror(down)) == down &&
                (mirror(across) != across || mirror(down) != down),
            "the map is no mirror");
    require(mirror(axis) == axis && std::gcd(axis[0], axis[1]) == 1, "that is not its axis");
    for (const Cell& cell : {across, down, plus(across, down)}) {
        require(colouring.colour(mirror(cell)) == colouring.colour(cell),
                "the mirror changes colours");
        require(shape.gaps.contains(modulo_two(mirror(cell))) == shape.gaps.contains(cell),
                "the mirror moves a gap");
    }
    for (const Cell& gap : shape.gaps) {
        require(modulo_two(gap) == gap, "a gap is no residue modulo 2");
    }
    std::set<Cell> normals;
    for (Cell wall : shape.walls) {
        require(wall.size() == 5, "a wall is not a form in x, y, 1, n and r");
        const Cell normal{wall[0], wall[1]};
        normals.insert(normal);
        wall[0] = dot(normal, mirror(across));
        wall[1] = dot(normal, mirror(down));
        require(shape.walls.contains(wall), "the mirror moves a wall");
    }
    require(std::ranges::includes(normals, std::set<Cell>{{1, 0}, {-1, 0}, {0, 1}, {0, -1}}),
            "the board may be infinite");
}

/// Forms in (1, n): t·axis is within the walls just if −ends[1] ≤ t ≤ ends[−1].
std::map<Coord, Cell> axis_ends(const BoardShape& shape, const Cell& axis) {
    const auto is_never_negative = [](const Cell& form) {
        return checked_add(form[0], form[1]) >= 0 && form[1] >= 0;
    };
    std::map<Coord, Cell> ends;
    for (const Cell& wall : shape.walls) {
        const Coord slope = dot(Cell{wall[0], wall[1]}, axis);
        const Cell form{wall[2], wall[3]};
        require(slope == 0 ? is_never_negative(form) && wall[4] >= 0
                           : wall[4] == 0 && ends.emplace(slope, form).first->second == form,
                "the axis is not cut off at one place on each side");
    }
    require(ends.size() == 2 && ends.contains(1) && ends.contains(-1), "a wall is too steep");
    require(is_never_negative(plus(ends[1], ends[-1])), "the axis may be empty");
    return ends;
}

} // namespace

std::array<std::size_t, 3> Colouring::counts(const std::vector<Cell>& cells) const {
    std::array<std::size_t, 3> result{};
    for (const Cell& cell : cells) {
        ++result.at(static_cast<std::size_t>(colour(cell)));
    }
    return result;
}

FactOf<Colouring> three_colours(const std::vector<Cell>& directions, const Cell& form) {
    const Colouring colouring{directions, form};
    require(form.size() == 2, "the colouring is not planar");
    for (const Cell& step : directions) {
        require(colouring.colour(step) != 0, "the step " + cell_text(step) + " keeps the colour");
    }
    return Mint::fact(colouring);
}

Coord CellCounts::value_on(const Cell& cell) const {
    const Coord value = dot(form, cell);
    return modulus == 0 ? value : modulo(value, modulus);
}

FactOf<CellCounts> count_cells(const Board& board, const Cell& form, Coord modulus) {
    require(!board.has_levels(), "the board is infinite");
    require(form.size() == 2 && modulus >= 0, "the form is not planar, or its modulus is negative");
    CellCounts result{board, form, modulus};
    for (const Cell& cell : board.cells()) {
        ++result.counts[result.value_on(cell)];
    }
    return Mint::fact(std::move(result));
}

FactOf<NoReversal> no_reversal(const FactOf<Colouring>& colouring, const Board& board) {
    for (const Cell& to : board.cells()) {
        for (const Jump& jump : board.jumps_onto(to)) {
            require(colouring->counts(jump) == std::array<std::size_t, 3>{1, 1, 1},
                    "the jump " + cells_text(jump) + " repeats a colour");
        }
    }
    require_uneven(colouring->counts(board.cells()));
    return Mint::fact(NoReversal{board}, {colouring, count_cells(board, colouring->form, 3)});
}

bool BoardShape::contains(const Cell& cell, Coord n, Coord r) const {
    const Cell point{cell.at(0), cell.at(1), 1, n, r};
    return !gaps.contains(modulo_two(cell)) &&
           std::ranges::all_of(walls, [&](const Cell& wall) { return dot(wall, point) >= 0; });
}

// Six steps along the axis add equally to each colour, and from n to n + 6 both of its ends move
// by a multiple of six steps.
FactOf<NoReversalOnShape> no_reversal(const FactOf<Colouring>& colouring, const BoardShape& shape,
                                      const Mirror& mirror, Coord residue) {
    require_symmetric(*colouring, shape, mirror);
    require(colouring->colour(mirror.axis) != 0, "the axis has one colour");
    const std::map<Coord, Cell> ends = axis_ends(shape, mirror.axis);
    MirrorPairsCells why{mirror, {}};
    for (Coord n = 1; n <= 6; ++n) {
        std::vector<Cell> cells;
        for (Coord t = dot(ends.at(1), Cell{-1, -n}); t <= dot(ends.at(-1), Cell{1, n}); ++t) {
            cells.push_back(scaled(mirror.axis, t));
        }
        std::erase_if(cells, [&](const Cell& cell) { return !shape.contains(cell, n, 0); });
        if (n % 3 != residue) {
            require_uneven(why.on_axis[n] = colouring->counts(cells));
        }
    }
    return Mint::fact(NoReversalOnShape{*colouring, shape, residue}, why, {colouring});
}

FactOf<ParityClasses> parity_classes(const FiniteGame& game) {
    const auto is_bit = [](int value) { return value == 0 || value == 1; };
    const auto is_playable = [&](std::size_t cell) { return is_bit(game->start[cell]); };
    std::vector<Integer> basis; // no two with the same highest bit
    for (const auto& [match, write] : game->moves) {
        require(match.positions == write.positions, "a move writes other cells than it matches");
        Integer change;
        for (std::size_t i = 0; i < match.positions.size(); ++i) {
            require(is_bit(match.values[i]) && is_bit(write.values[i]),
                    "a value is neither 0 nor 1");
            change |= Integer(match.values[i] ^ write.values[i]) << match.positions[i];
        }
        for (const Integer& earlier : basis) {
            change = std::min<Integer>(change, change ^ earlier);
        }
        if (change != 0 && std::ranges::all_of(match.positions, is_playable)) {
            basis.push_back(change);
        }
    }
    const auto cells = static_cast<std::size_t>(std::ranges::count_if(game->start, is_bit));
    return Mint::fact(ParityClasses{game, cells, basis.size()});
}

} // namespace pagoda
