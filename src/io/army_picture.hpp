// An army drawn under its line:
//
//     ---+--
//     ..oooo
//     ...o..
#pragma once

#include "io/picture_rows.hpp"
#include "io/position_picture.hpp"

namespace pagoda {

/// If this is an army's line, its mark over x = 0, or none. The line starts at `offset`.
std::optional<std::vector<Mark>> origins_in(std::string_view line, std::size_t offset = 0);

/// The row under the line is level 0. A + or | in the line marks the column x = 0; without one
/// that is the first column, and the position `is_afloat`.
DrawnPosition read_army_picture(const Source& source, const Board& board, const Symbols& declared);
/// The same during play, when soldiers may stand above the line.
DrawnPosition read_army_position(const Source& source, const Symbols& declared);

} // namespace pagoda
