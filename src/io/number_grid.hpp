// The one reader of a number for each cell of a finite board: rows as people, NumPy and
// spreadsheets write them, or a list by cell such as "d2: 1". docs/regions.md gives the rules.
#pragma once

#include "kernel/board.hpp"
#include "support/source.hpp"

#include <optional>
#include <string>
#include <vector>

namespace pagoda {

struct GridEntry {
    std::string text;
    std::size_t offset = 0;
};

/// The text without its comments, if it is one formula, such as "x + 1", and not a row of numbers,
/// such as "2 -1 -1".
std::optional<std::string> lone_formula(const Source& source);

struct NumberGrid {
    Source source; ///< that the offsets point into
    /// For each cell, in the board's order, its number in the syntax of formulas.
    std::vector<GridEntry> entries;
};

NumberGrid read_number_grid(const Source& source, const Board& board);

} // namespace pagoda
