// The entries of a table of numbers, before anything is known of the board: where each stands,
// and how a number is spelled.
#pragma once

#include "io/number_grid.hpp"

namespace pagoda {

/// An entry is empty between two separators, but the last of a row never is.
using GridRow = std::vector<GridEntry>;

struct GridRows {
    std::vector<GridRow> rows; ///< none is empty
    /// One for the whole text: the first in use of a tab, a semicolon, a comma and a space.
    char separator = ' ';
};

/// "3//2" may be arithmetic, so it has no comment.
bool is_operator_mark(std::string_view before, std::string_view rest);

/// Comments, quotation marks and the brackets of a matrix are taken out.
GridRows grid_rows(const Source& source);

/// Whether it has a word that no formula has.
bool has_prose(std::string_view text);

/// Rewrites numbers such as "0,5" and "5.0e-01" as formulas. Refuses those that mean different
/// things to different people, such as "1,000" and "(0.5)".
GridRow spelled_as_formulas(const Source& source, char separator, GridRow entries);

/// "0", "0.0" or "-0.000e+00".
bool is_written_zero(std::string_view text);

} // namespace pagoda
