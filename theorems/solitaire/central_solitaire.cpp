// The central game on the English board, and packages: groups of pegs that can be removed with
// the help of a catalyst, a pair of cells of which one is occupied. Each package is played on a
// board of just its own cells and the catalyst, so it works wherever those fit.
#include "io/cell_names.hpp"
#include "kernel/logic.hpp"
#include "support/text.hpp"
#include "theorems/solitaire/games.hpp"
#include "theorems/sources.hpp"
#include "theorems/theorems.hpp"

namespace pagoda {
namespace {

struct Package {
    std::string name;
    std::string title;
    std::vector<Cell> pegs;
    std::array<Cell, 2> catalyst;
};

Board package_board(const Package& package) {
    std::vector<Cell> cells = package.pegs;
    cells.insert(cells.end(), package.catalyst.begin(), package.catalyst.end());
    std::ranges::sort(cells, {}, [](const Cell& cell) { return std::pair(cell[1], cell[0]); });
    std::vector<std::string> names;
    for (const Cell& cell : cells) {
        names.push_back(column_letters(cell[0]) + std::to_string(cell[1] + 1));
    }
    return grid_board("the cells " + join(names, ", "), cells, square_directions());
}

Fact package_is_removed(const Package& package, const Evidence& evidence) {
    const auto with_peg_on = [&](std::size_t end, const std::string& side) -> Fact {
        Problem puzzle{
            package_board(package), {}, exactly_on({package.catalyst.at(end)}), package.pegs};
        puzzle.army->push_back(package.catalyst.at(end));
        return replay_game(evidence, "solitaire/packages/" + package.name + "-" + side + ".json",
                           puzzle);
    };
    return all_of({with_peg_on(0, "left"), with_peg_on(1, "right")});
}

} // namespace

Theorem central_solitaire_theorem() {
    Theorem theorem("central-solitaire", 110, "Central solitaire is solvable on the English board");
    theorem.pose("english", "The central game has a solution", source::eriksen("§3.1"),
                 solitaire::central_solution("english"));
    const std::vector<Package> packages{
        {"row", "three in a row", {{1, 0}, {1, 1}, {1, 2}}, {{{0, 0}, {2, 0}}}},
        {"block",
         "a 2 by 3 block",
         {{1, 0}, {2, 0}, {1, 1}, {2, 1}, {1, 2}, {2, 2}},
         {{{0, 0}, {3, 0}}}},
        {"ell",
         "an L of six",
         {{1, 0}, {1, 1}, {1, 2}, {1, 3}, {2, 3}, {3, 3}},
         {{{0, 1}, {2, 1}}}}};
    for (const Package& package : packages) {
        theorem.claim(
            "package-" + package.name,
            "A catalyst of one full and one empty cell, either way round, removes " + package.title,
            source::eriksen("§3.1"),
            [=](const Evidence& evidence) { return package_is_removed(package, evidence); });
    }
    return theorem;
}

} // namespace pagoda
