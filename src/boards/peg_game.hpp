// Pegs or pennies on a finite board, as data for the finite-game rules.
#pragma once

#include "boards/move_rules.hpp"
#include "kernel/game.hpp"
#include "kernel/goal.hpp"

namespace pagoda {

constexpr std::size_t max_game_cells = 2'500;

/// Position i is the board's cell i, and holds 1 or 0. A peg's move matches the cells of its
/// path; a move of pennies matches an end, the middle and the other end.
Game peg_game(const Board& board, const MoveRules& rules, const std::vector<Cell>& army,
              const Goal& goal);
/// The cells that a move of such a game matches, in order.
Jump move_cells(const Board& board, const Rewrite& move);
/// Whether the move is one of pennies, which starts with its middle cell empty.
inline bool is_merge(const Rewrite& move) { return move.match.values[1] == 0; }
std::vector<Cell> pegs_in(const Board& board, const Position& position);

/// The centre of a finite board or, if it has none, its first cell.
Cell central_cell(const Board& board);
/// The cells of a finite board that are not among `cells`.
std::vector<Cell> other_cells(const Board& board, const std::vector<Cell>& cells);
/// Pegs on these cells and no others.
Goal exactly_on(const std::vector<Cell>& cells);

} // namespace pagoda
