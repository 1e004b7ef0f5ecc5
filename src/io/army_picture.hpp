// An army drawn under its line:
//
//     ---+--
//     ..oooo
//     ...o..
#pragma once

#include "io/position_picture.hpp"

namespace pagoda {

/// The row under the line is level 0. A + or | in the line marks the column x = 0; without one
/// that is the first column, and the position `is_afloat`.
DrawnPosition read_army_picture(const Source& source, const Board& board, const Symbols& declared);
/// The same during play, when soldiers may stand above the line.
DrawnPosition read_army_position(const Source& source, const Symbols& declared);

} // namespace pagoda
