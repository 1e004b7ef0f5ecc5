#include "kernel/stuck.hpp"

#include "kernel/internal/mint.hpp"
#include "kernel/statements/plays.hpp"

#include <algorithm>

namespace pagoda {

// A long jump begins with a jump over one peg, so those are all that need be tried.
FactOf<Unreachable> never_jumps(const Board& board, const Rules& rules, const Goal& goal,
                                const std::vector<Cell>& army) {
    const std::set<Cell> pegs(army.begin(), army.end());
    require(pegs.size() == army.size(), "a peg is listed twice");
    for (const Cell& from : army) {
        require(board.contains(from), cell_text(from) + " is off the board");
        for (const Cell& over : board.neighbours(from)) {
            for (const Cell& to : pegs.contains(over) ? board.neighbours(over) : Jump()) {
                require(!board.is_jump({from, over, to}, rules),
                        cell_text(from) + " can jump over " + cell_text(over));
            }
        }
    }
    const auto is_too_low = [&](const Cell& peg) { return peg.back() < goal.level; };
    const auto is_empty = [&](const Cell& cell) { return !pegs.contains(cell); };
    require((goal.level && std::ranges::all_of(army, is_too_low)) ||
                std::ranges::any_of(goal.cells, is_empty),
            "the goal may hold without a jump");
    return Mint::fact(Unreachable{board, rules, goal, army}, because::NoJumpBegins{});
}

} // namespace pagoda
