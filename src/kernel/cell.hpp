// Cells, and the limits that keep their arithmetic inside 64 bits.
#pragma once

#include <algorithm>
#include <cstdint>
#include <span>
#include <string>
#include <vector>

namespace pagoda {

using Coord = std::int64_t;

/// Coordinates; on an army board the last is the level. A graph's vertex has just one.
using Cell = std::vector<Coord>;
using CellView = std::span<const Coord>;

/// The whole path: from, each cell jumped over, to.
using Jump = std::vector<Cell>;

constexpr Coord max_coordinate = 1'000'000'000'000'000; // exact in JavaScript too
constexpr Coord max_step = 1'000'000;
constexpr std::size_t max_dimension = 64;

Cell plus(CellView x, CellView y);
Cell minus(CellView x, CellView y);
Cell scaled(CellView x, Coord factor);
Coord dot(CellView x, CellView y);

/// These, and the four above, refuse to wrap.
Coord checked_add(Coord x, Coord y);
Coord checked_multiply(Coord x, Coord y);

/// The least integer not below the quotient; `divisor` is positive.
Coord divide_up(Coord dividend, Coord divisor);

/// The remainder that is not negative; `modulus` is positive.
Coord modulo(Coord x, Coord modulus);
/// The same on each axis.
Cell residue(Cell cell, CellView period);

inline bool is_within(CellView cell, Coord limit) {
    return std::ranges::all_of(cell, [&](Coord x) { return -limit <= x && x <= limit; });
}

/// (0, …, 0, level)
Cell on_axis(std::size_t dimension, Coord level);

/// "(0, 5)", or "7" for a single coordinate.
std::string cell_text(CellView cell);
std::string cells_text(const std::vector<Cell>& cells);

/// "1 peg", "20 pegs".
std::string counted(std::size_t count, const std::string& noun);

} // namespace pagoda
