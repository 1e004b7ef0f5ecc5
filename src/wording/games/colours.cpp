// Colourings and classes of positions, in words.
#include "kernel/games/colours.hpp"
#include "wording/games/figures.hpp"

#include <algorithm>

namespace pagoda {
namespace {

using namespace wording;

Formula planar_form(const Cell& form) { return linear(form, {"x", "y"}); }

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
    return prose("Colour the cell $(x, y)$ by {} modulo 3. On every board with straight jumps "
                 "along {}, a reversal game is solvable only if the three colours have all odd or "
                 "all even numbers of cells.",
                 planar_form(form), directions);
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
    const auto values = each(counts, [](const auto& entry) { return entry.first; });
    const auto sizes =
        each(counts, [](const auto& entry) { return static_cast<Coord>(entry.second); });
    return prose("Of the {} $(x, y)$ of {}, those with {} equal to {}{} number {}.",
                 counted(board.cells().size(), "cell"), board.name(), planar_form(form),
                 numbers_text(values), modulus == 0 ? "" : prose(" modulo {}", modulus),
                 numbers_text(sizes));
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
    const std::vector<Cell> gaps(shape.gaps.begin(), shape.gaps.end());
    return prose("Let a board with straight jumps along {} have the cells $(x, y)$ with {}{}. No "
                 "reversal game is solvable on it, for {}every $n ≥ 1$ that is not {} modulo 3.",
                 colouring.directions, listed(wall_ranges(shape)),
                 gaps.empty() ? "" : prose(", except those that are {} modulo 2", gaps),
                 has_rows ? "every $r ≥ 0$ and " : "", residue);
}

Prose MirrorPairsCells::reason() const {
    const Formula cell = list_of({letter("x"), letter("y")}, "(");
    return prose("The mirror {} keeps the board and the colours, so the cells off its axis cancel "
                 "in pairs. Six more steps along the axis add equally to each colour, so the sizes "
                 "up to 6 settle all.",
                 Formula(Shape::joined, {cell, list_of(each(mirror.rows, planar_form), "(")}, "↦"));
}

void MirrorPairsCells::expound(Exposition& text) const {
    Exposition::Rows rows{{"$n$", "colour 0", "colour 1", "colour 2"}};
    for (const auto& [size, counts] : on_axis) {
        rows.push_back({std::to_string(size)});
        append(rows.back(), each(counts, [](std::size_t count) { return std::to_string(count); }));
    }
    text.table("The cells on the axis:", rows);
}

Prose ParityClasses::sentence() const {
    const Integer classes = power(Integer(2), cells - rank);
    return prose("In {}, the ways to fill or empty the {} fall into {} {}, if two are alike when "
                 "they differ by a sum of moves modulo 2.",
                 game.name(), counted(cells, "cell"), classes.get_str(),
                 classes == 1 ? "class" : "classes");
}

Prose ParityClasses::reason() const {
    return prose("As vectors modulo 2 the moves have rank {}, which leaves {} classes.", rank,
                 raised(2, number(cells) - rank));
}

} // namespace pagoda
