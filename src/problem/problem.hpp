// What is asked in a game of pegs. Flags, a certificate or a list's header each become one of
// these, so whether a file answers a question is a comparison of two (see request.hpp).
#pragma once

#include "boards/peg_game.hpp"
#include "kernel/games/finite_game.hpp"
#include "kernel/replay.hpp"
#include "wording/core/cells.hpp"
#include <span>

namespace pagoda {

struct Problem {
    Board board;
    MoveRules rules = {};
    Goal goal = {};
    /// The start. Without one, any army behind the line will do.
    std::optional<std::vector<Cell>> army = {};
    Reserves reserves = Reserves::none;
    CellNamer name = board_names(board); ///< for whatever is said of it

    /// Starts with only `holes` empty, and ends with only them occupied.
    static Problem reversal(const Board& board, const MoveRules& rules,
                            const std::vector<Cell>& holes);
    static Problem central(const Board& board, const MoveRules& rules = {});

    /// For the finite-game rules, named in words. It takes a finite board, a start and a goal.
    FiniteGame game() const;
};

/// The moves of a play, each a run of jumps by one peg.
std::vector<std::span<const Jump>> moves_of(const std::vector<Jump>& jumps);

/// Where the pegs stand after so many legal jumps or merges.
std::multiset<Cell> pegs_after(const Play& play, std::size_t jumps);

std::vector<Cell> without_repeats(std::vector<Cell> cells);
/// `BadInput` if a cell is listed twice: one peg would do for both.
void expect_no_repeat(const std::vector<Cell>& cells, const CellNamer& name);

/// The same cells, in any order.
bool are_same_cells(std::vector<Cell> one, std::vector<Cell> other);
bool are_same_goals(const Goal& one, const Goal& other);

} // namespace pagoda
