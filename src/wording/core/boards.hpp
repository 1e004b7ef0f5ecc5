// Boards and their cells, in words and in pictures.
#pragma once

#include "kernel/weight.hpp"
#include "wording/core/sentence.hpp"

#include <functional>

namespace pagoda::wording {

std::string quoted_title(const Board& board);
/// How a sentence names a board: a title only beside the definition, and then any region.
Prose full_name(const Board& board);

/// "the cells behind the line", or "the cells of the region".
std::string start_cells(const Board& board);

/// So many cells by these `names`. Bare numbers are called cells, lest they be taken for levels.
Prose cells_phrase(std::size_t count, const Prose& names);
/// By their coordinates.
inline Prose cells_phrase(const std::vector<Cell>& cells) {
    return cells_phrase(cells.size(), math(cells));
}

/// What to tell those who may know the board's name as that of another; usually nothing.
std::vector<std::string> name_warnings(const Board& board);

void define_army(Exposition& text, bool has_region);
/// Those beyond plain jumps, if there are any.
void define_rules(Exposition& text, const Rules& rules);
/// Defines the game, the board and its rules.
void define_game(Exposition& text, const Board& board, const Rules& rules = {});

/// The part of a planar board that holds `cells`, with `mark` on each of its cells and the levels
/// at the left. Empty if that is too large to take in.
Exposition::Rows grid(const Board& board, const std::vector<Cell>& cells,
                      const std::function<Prose(const Cell&)>& mark);

/// A picture of the pegs and their targets, or a list if they do not lie in a plane, or nothing if
/// they are too many.
void show_army(Exposition& text, const Board& board, const std::vector<Cell>& army,
               const std::vector<Cell>& targets);

} // namespace pagoda::wording
