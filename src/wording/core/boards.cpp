#include "wording/core/boards.hpp"

#include "wording/core/verbatim.hpp"

#include <algorithm>
#include <map>
#include <ranges>

namespace pagoda {
namespace {

using namespace wording;

constexpr Coord widest_grid = 21;
constexpr Coord tallest_grid = 18;
constexpr std::size_t most_listed_cells = 16;
constexpr const char* plain_jump =
    "In a jump, a peg steps over a neighbouring peg to the empty cell "
    "beyond, and the peg jumped over is removed.";

Formula form_formula(const LinearForm& form) {
    std::vector<Operand> axes;
    while (axes.size() < form.coefficients.size()) {
        axes.emplace_back(coordinate(axes.size()));
    }
    const Formula sum = linear(form.coefficients, axes);
    return form.denominator == 1 ? sum : list_of({sum / form.denominator}, "⌈");
}

/// A whole form and its opposite are shown once, as a size.
std::vector<Formula> sizes_and_forms(const std::vector<LinearForm>& forms) {
    std::map<Cell, Formula> sizes; // by their last axes first
    std::vector<Formula> shown;
    for (const LinearForm& form : forms) {
        const Cell opposite = scaled(form.coefficients, -1);
        const auto is_opposite = [&](const LinearForm& other) {
            return other.coefficients == opposite && other.denominator == 1;
        };
        if (form.denominator != 1 || form.coefficients == opposite ||
            std::ranges::none_of(forms, is_opposite)) {
            shown.push_back(form_formula(form));
        } else if (form.coefficients > opposite) {
            sizes.emplace(Cell(form.coefficients.rbegin(), form.coefficients.rend()),
                          size_of(form_formula(form)));
        }
    }
    std::ranges::copy(sizes | std::views::values, std::back_inserter(shown));
    return shown;
}

Prose cells_and_steps(const Board& board) {
    std::vector<Prose> walls;
    for (const auto& [normal, offset] : board.walls()) {
        const bool is_upper = std::ranges::all_of(normal, [](Coord x) { return x <= 0; });
        walls.push_back(math(is_upper ? form_formula({scaled(normal, -1)}) <= offset
                                      : form_formula({normal}) >= number(-Q5(offset))));
    }
    const Prose cells = prose("the points $x$ of {}{}{}",
                              board.dimension() == 1 ? "$ℤ$" : math(lattice(board.dimension())),
                              walls.empty() ? "" : " with ", listed(walls));
    switch (board.kind()) {
    case Board::Kind::orthogonal:
        return cells + ", and a step changes one coordinate by 1";
    case Board::Kind::diagonal:
        return cells + ", and a step changes each coordinate by at most 1";
    case Board::Kind::honeycomb:
        return cells + ", joined as a honeycomb: each to the cells above and below it, and to the "
                       "one on its right if $x_{1} + x_{2}$ is even";
    default:
        return board.steps().size() > most_listed_cells
                   ? prose("{}, with {} steps", cells, board.steps().size())
                   : prose("{}, and the steps are {}", cells, board.steps());
    }
}

} // namespace

std::vector<std::string> Rules::names() const {
    std::vector<std::string> result{long_jumps ? "long" : "", sideways ? "sideways" : "",
                                    stacking ? "stacking" : ""};
    std::erase(result, "");
    return result;
}

std::string Rules::clause(const std::string& opening) const {
    return names().empty() ? "" : opening + separated(names(), " or ") + " jumps";
}

Formula Distance::formula(std::size_t dimension) const {
    return norm_ ? distance_from(*norm_, std::vector<ClosedForm>(dimension))
                 : called("max", sizes_and_forms(forms_));
}

std::string wording::quoted_title(const Board& board) {
    return '"' + verbatim(board.title()) + '"';
}

Prose wording::full_name(const Board& board) {
    if (const auto& region = board.region()) {
        return prose("{} (soldiers start where {})", full_name(board.without_region()),
                     formula_of(*region, board.dimension()));
    }
    return board.title().empty() ? board.name() : quoted_title(board) + " (" + board.name() + ")";
}

std::string wording::start_cells(const Board& board) {
    return board.region() ? "the cells of the region" : "the cells behind the line";
}

Prose wording::cells_phrase(std::size_t count, const Prose& names) {
    const bool are_numbers =
        with_replaced(names, ", ", "").find_first_not_of("$-0123456789") == Prose::npos;
    return are_numbers ? (count == 1 ? "the cell " : "the cells ") + names : names;
}

std::vector<std::string> wording::name_warnings(const Board& board) {
    if (board.kind() != Board::Kind::honeycomb) {
        return {};
    }
    return {"The board hexagonal is the honeycomb. What the literature calls the hexagonal army is "
            "the board six-way."};
}

void wording::define_army(Exposition& text, bool has_region) {
    text.define(std::string(plain_jump) + " An army is a finite set of pegs that start " +
                (has_region ? "in the region, whose formula is in a cell's coordinates."
                            : "behind the line: on level $0$ or below, where a cell's level is its "
                              "last coordinate."));
}

void wording::define_rules(Exposition& text, const Rules& rules) {
    if (rules != Rules()) {
        text.define("A long jump takes several pegs in a row, a sideways jump turns at the peg, "
                    "and a stacking jump lands on other pegs.");
    }
}

void wording::define_game(Exposition& text, const Board& board, const Rules& rules) {
    text.boards.push_back(board);
    if (board.has_levels()) {
        define_army(text, board.region().has_value());
        text.define(prose("On {}, the cells are {}.{}", full_name(board.without_region()),
                          cells_and_steps(board),
                          board.bends() ? " A jump follows any two steps." : ""));
    } else {
        text.define(board.bends() ? "On a graph, a peg jumps along two edges, over a peg that is "
                                    "then removed, to an empty vertex."
                                  : plain_jump);
    }
    define_rules(text, rules);
}

Exposition::Rows wording::grid(const Board& board, const std::vector<Cell>& cells,
                               const std::function<Prose(const Cell&)>& mark) {
    const auto is_planar = [&](const Cell& cell) {
        return cell.size() == 2 && board.contains(cell);
    };
    if (cells.empty() || !std::ranges::all_of(cells, is_planar)) {
        return {};
    }
    const auto [left, right] = std::ranges::minmax(each(cells, [](const Cell& x) { return x[0]; }));
    const auto [bottom, top] = std::ranges::minmax(each(cells, [](const Cell& x) { return x[1]; }));
    if (right - left >= widest_grid || top - bottom >= tallest_grid) {
        return {};
    }
    Exposition::Rows rows;
    for (Coord y = top; y >= bottom; --y) {
        if (y == 0 && board.has_levels() && !board.region() && !rows.empty()) {
            rows.emplace_back();
        }
        rows.push_back({math(y) + ":"});
        for (Coord x = left; x <= right; ++x) {
            rows.back().push_back(board.contains(Cell{x, y}) ? mark({x, y}) : "");
        }
    }
    return rows;
}

void wording::show_army(Exposition& text, const Board& board, const std::vector<Cell>& army,
                        const std::vector<Cell>& targets) {
    if (army.size() > static_cast<std::size_t>(widest_grid * tallest_grid)) {
        return;
    }
    std::vector<Cell> cells = army;
    append(cells, targets);
    const Exposition::Rows rows = grid(board, cells, [&](const Cell& cell) {
        if (std::ranges::count(army, cell) > 0) {
            return "●";
        }
        return std::ranges::count(targets, cell) > 0 ? "○" : "·";
    });
    if (!rows.empty()) {
        const bool shows_goal = std::ranges::any_of(
            targets, [&](const Cell& cell) { return std::ranges::count(army, cell) == 0; });
        text.picture(prose("The pegs ●{}, from the column {}:", shows_goal ? " and the goal ○" : "",
                           equation(coordinate(0), std::ranges::min(cells)[0])),
                     rows);
    } else if (!army.empty() && army.size() <= most_listed_cells) {
        text.table(prose("The pegs start on {}.", army), {});
    }
}

} // namespace pagoda
