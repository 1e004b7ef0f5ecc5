#include "io/sketch.hpp"

#include "io/board_picture.hpp"
#include "io/position_picture.hpp"

#include <algorithm>
#include <map>
#include <set>

namespace pagoda {
namespace {

constexpr Coord widest_sketch = 120; // characters
constexpr Coord tallest_sketch = 60;

/// By row, then by column.
using Canvas = std::map<std::pair<Coord, Coord>, char>;

Canvas army_canvas(const std::vector<Cell>& pegs) {
    Coord left = 0;
    Coord right = 0;
    Coord depth = 0;
    Canvas canvas;
    for (const Cell& peg : pegs) {
        left = std::min(left, peg[0]);
        right = std::max(right, peg[0]);
        depth = std::max(depth, -peg[1]);
        canvas[{-peg[1], 2 * peg[0]}] = 'o';
    }
    for (Coord x = left; x <= std::min(right, left + widest_sketch); ++x) {
        canvas[{-1, 2 * x}] = x == 0 ? '+' : '-';
        canvas[{-1, (2 * x) + 1}] = '-';
        for (Coord row = 0; row <= std::min(depth, tallest_sketch); ++row) {
            canvas.try_emplace({row, 2 * x}, '.');
        }
    }
    return canvas;
}

/// A box is drawn layer after layer, and a graph as one row.
Canvas finite_canvas(const Board& board, const std::set<Cell>& pegs) {
    const bool is_flat = board.dimension() == 2;
    const bool may_fit = std::ssize(board.cells()) <= widest_sketch * tallest_sketch;
    const Coord slant = may_fit && grid_of(board) == Grid::triangular ? 1 : 0;
    Canvas canvas;
    auto cell = board.cells().begin();
    for (Coord row = 0; const std::size_t length : row_lengths(board)) {
        for (Coord place = 0; place < static_cast<Coord>(length); ++place, ++cell) {
            const Cell at = is_flat ? *cell : Cell{place, row};
            canvas[{at[1], (2 * at[0]) - (slant * at[1])}] = pegs.contains(*cell) ? 'o' : '.';
        }
        ++row;
    }
    return canvas;
}

} // namespace

std::vector<std::string> sketch(const Board& board, const std::vector<Cell>& pegs) {
    const Canvas canvas =
        board.has_levels() ? army_canvas(pegs) : finite_canvas(board, {pegs.begin(), pegs.end()});
    const auto [left, right] =
        std::ranges::minmax_element(canvas, {}, [](const auto& dot) { return dot.first.second; });
    const Coord margin = left->first.second;
    const Coord top = canvas.begin()->first.first;
    if (right->first.second - margin >= widest_sketch ||
        canvas.rbegin()->first.first - top >= tallest_sketch) {
        return {counted(pegs.size(), "peg") + " on " + board.name() + ", too large to draw"};
    }
    std::vector<std::string> lines;
    for (const auto& [place, symbol] : canvas) {
        lines.resize(static_cast<std::size_t>(place.first - top) + 1);
        lines.back().resize(static_cast<std::size_t>(place.second - margin), ' ');
        lines.back() += symbol;
    }
    return lines;
}

std::vector<std::string> sketch_with(const Symbols& symbols, const Board& board,
                                     const std::vector<Cell>& pegs) {
    std::vector<std::string> lines{"with " + symbols.flag() + ":"};
    for (const std::string& line : sketch(board, pegs)) {
        lines.push_back("  " + line);
    }
    return lines;
}

} // namespace pagoda
