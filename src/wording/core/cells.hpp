// Cells and positions by the names that people give them.
#pragma once

#include "kernel/goal.hpp"

#include <functional>

namespace pagoda {

/// Names a cell as the user does.
using CellNamer = std::function<std::string(const Cell&)>;

/// Whether its cells have names such as "d4".
bool is_lettered(const Board& board);
/// Columns are a to z, then aa, ab and so on, from 0.
std::string column_letters(Coord column);
/// "d4" on a lettered board, and otherwise the coordinates.
std::string cell_name(const Cell& cell, const Board& board);
CellNamer board_names(const Board& board);

namespace wording {

/// "d2, d3"; only their number if they are many.
std::string cell_list(const std::vector<Cell>& cells, const CellNamer& name);
/// "the jump from d2 over d3 to d4", or "merging d2 and d4 on d3".
std::string move_name(const Jump& path, bool is_merge, const CellNamer& name);
/// A position on a finite board: "all but d4", or "d2, d3 alone".
std::string position(const std::set<Cell>& pegs, const Board& board, const CellNamer& name);

/// The fact's sentence, with these names for the cells of a finite board.
Prose sentence(const Fact& fact, const CellNamer& name);

} // namespace wording
} // namespace pagoda
