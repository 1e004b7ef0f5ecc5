// Colourings and classes of positions, in words.
#include "kernel/games/colours.hpp"
#include "wording/core/boards.hpp"
#include "wording/games/figures.hpp"

#include <algorithm>

namespace pagoda {
namespace {

using namespace wording;

Formula planar_form(const Cell& form) { return linear(form, {"x", "y"}); }

Prose jumps_along(const Colouring& colouring) {
    return "straight jumps along " + math(colouring.directions);
}

/// Each wall as a bound on a form in x and y. Two opposite walls make one range.
std::vector<Prose> wall_ranges(const BoardShape& shape) {
    std::map<Cell, std::array<std::vector<Formula>, 2>> bounds; // below and above
    for (const Cell& wall : shape.walls) {
        const Cell normal{wall[0], wall[1]};
        const bool is_above = normal < Cell{0, 0};
        const Cell bound = scaled(Cell{wall[3], wall[4], wall[2]}, is_above ? 1 : -1);
        bounds[scaled(normal, is_above ? -1 : 1)][is_above ? 1 : 0].push_back(
            linear(bound, {"n", "r"}));
    }
    std::vector<Prose> ranges;
    for (const auto& [normal, sides] : bounds) {
        const auto& [below, above] = sides;
        for (std::size_t i = 0; i < below.size() || i < above.size(); ++i) {
            const auto end = [&](const std::vector<Formula>& ends) {
                return i < ends.size() ? std::optional(ends[i]) : std::nullopt;
            };
            ranges.push_back(math(between(end(below), planar_form(normal), end(above))));
        }
    }
    return ranges;
}

} // namespace

Prose Colouring::sentence() const {
    return "Colour the cell $(x, y)$ by " + math(planar_form(form)) +
           " modulo 3. On every board with " + jumps_along(*this) +
           ", a reversal game is solvable only if the three colours have all odd or all even "
           "numbers of cells.";
}

Prose Colouring::reason() {
    return "A jump has a cell of each colour, so it changes the number of pegs on each colour by "
           "one. A reversal turns $s$ pegs on $c$ cells into $c - s$, so each $c$ has the parity "
           "of the number of jumps.";
}

void Colouring::expound(Exposition& text) {
    text.define("A reversal game ends with pegs exactly where it began with holes. The central "
                "game, which begins with only the centre empty, is one.");
}

Prose CellCounts::sentence() const {
    std::vector<Coord> values;
    std::vector<Coord> sizes;
    for (const auto& [value, count] : counts) {
        values.push_back(value);
        sizes.push_back(static_cast<Coord>(count));
    }
    return "Of the " + counted(board.cells().size(), "cell") + " $(x, y)$ of " + board.name() +
           ", those with " + math(planar_form(form)) + " equal to " + numbers_text(values) +
           (modulus == 0 ? "" : " modulo " + std::to_string(modulus)) + " number " +
           numbers_text(sizes) + ".";
}

Prose CellCounts::reason() { return "The cells are counted."; }

void CellCounts::expound(Exposition& text) const {
    std::map<Cell, Prose> marks;
    for (const Cell& cell : board.cells()) {
        marks[cell] = math(value_on(cell));
    }
    show_cells(text, "The values, with $x$ across and $y$ down:", marks, "", false);
}

Prose NoReversal::sentence() const {
    return "No reversal game is solvable on " + board.name() + ".";
}

Prose NoReversal::reason() { return "The three counts are not all odd or all even."; }

Prose NoReversalOnShape::sentence() const {
    const bool has_rows = std::ranges::any_of(shape.walls, [](const Cell& w) { return w[4] != 0; });
    return "Let a board with " + jumps_along(colouring) + " have the cells $(x, y)$ with " +
           listed(wall_ranges(shape)) +
           (shape.gaps.empty()
                ? ""
                : ", except those that are " +
                      math(std::vector<Cell>(shape.gaps.begin(), shape.gaps.end())) + " modulo 2") +
           ". No reversal game is solvable on it, for " + (has_rows ? "every $r ≥ 0$ and " : "") +
           "every $n ≥ 1$ that is not " + std::to_string(residue) + " modulo 3.";
}

Prose MirrorPairsCells::reason() const {
    const Formula cell = list_of({letter("x"), letter("y")}, "(");
    return "The mirror " +
           math(Formula(Shape::joined, {cell, list_of(each(mirror.rows, planar_form), "(")}, "↦")) +
           " keeps the board and the colours, so the cells off its axis cancel in pairs. Six "
           "more steps along the axis add equally to each colour, so the sizes up to 6 settle all.";
}

void MirrorPairsCells::expound(Exposition& text) const {
    Exposition::Rows rows{{"$n$", "colour 0", "colour 1", "colour 2"}};
    for (const auto& [size, counts] : on_axis) {
        rows.push_back({std::to_string(size)});
        for (const std::size_t count : counts) {
            rows.back().push_back(std::to_string(count));
        }
    }
    text.table("The cells on the axis:", rows);
}

Prose ParityClasses::sentence() const {
    const Integer classes = power(Integer(2), cells - rank);
    return "In " + game.name() + ", the ways to fill or empty the " + counted(cells, "cell") +
           " fall into " + classes.get_str() + (classes == 1 ? " class" : " classes") +
           ", if two are alike when they differ by a sum of moves modulo 2.";
}

Prose ParityClasses::reason() const {
    return "As vectors modulo 2 the moves have rank " + std::to_string(rank) + ", which leaves " +
           math(raised(2, number(cells) - rank)) + " classes.";
}

} // namespace pagoda
