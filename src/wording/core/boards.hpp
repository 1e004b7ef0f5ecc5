// Boards and their cells, in words and in pictures.
#pragma once

#include "kernel/weight.hpp"
#include "wording/core/exposition.hpp"

#include <functional>
#include <string>

namespace pagoda::wording {

/// "a, b and c"
std::string listed(const std::vector<std::string>& items, const std::string& last = " and ");

/// "the cells behind the line", or "the cells of the region".
std::string start_cells(const Board& board);

/// The formula of a pagoda that has one, between dollar signs.
std::string own_weight_text(const Pagoda& pagoda);

/// Defines the game, the board and any rules beyond plain jumps.
void define_game(Exposition& text, const Board& board, const Rules& rules = {});

/// The part of a planar board that holds `cells`, with `mark` on each of its cells and the levels
/// at the left. Empty if that is too large to take in.
Exposition::Rows grid(const Board& board, const std::vector<Cell>& cells,
                      const std::function<std::string(const Cell&)>& mark);

/// A picture of the pegs and their targets, or a list if they do not lie in a plane, or nothing if
/// they are too many.
void show_army(Exposition& text, const Board& board, const std::vector<Cell>& army,
               const std::vector<Cell>& targets);

} // namespace pagoda::wording
