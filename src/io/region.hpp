// Formulas in the coordinates of a cell: x, y and z, or x1, x2 and so on.
#pragma once

#include "kernel/board.hpp"
#include "syntax/parser.hpp"

namespace pagoda {

/// The axis that a name in a formula stands for. It fails if there is none.
std::size_t axis_named(const TypedFormula& formula, const Formula& name, std::size_t dimension);

/// Nothing unless the part is built from whole multiples of the coordinates with +, -, |x|, max and
/// min.
std::optional<Piecewise> whole_piecewise(const TypedFormula& formula, const Formula& part,
                                         std::size_t dimension);

/// The board, with soldiers starting where the text says.
Board with_typed_region(const Board& board, const std::string& origin, const std::string& text);

/// Whether soldiers may start on the same cells of the two, however that is written.
bool have_same_region(const Board& one, const Board& other);

} // namespace pagoda
