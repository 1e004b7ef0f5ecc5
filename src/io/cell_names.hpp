// Cells as people type them on the command line.
#pragma once

#include "io/position_picture.hpp"
#include "kernel/board.hpp"
#include "wording/core/cells.hpp"

#include <functional>
#include <optional>

namespace pagoda {

/// How the cells that flags name are read: as the board has them, or as a move list does.
struct CellNames {
    static CellNames of(const Board& board);

    /// Gets one word, or coordinates as in "0,-1".
    std::function<Cell(const std::string&)> parse;
    CellNamer name;
    /// Bare numbers are then holes even where they could be coordinates.
    bool has_hole_numbers = false;
};

/// "0,4", "(0, 4)", a graph's vertex, or on a finite board "d4" or a hole's number. It must be on
/// the board. docs/boards.md has the rules.
Cell parse_cell(std::string_view text, const Board& board, const CellNames& names);
Cell parse_cell(std::string_view text, const Board& board);

/// Names cells in the way that this one was typed: by coordinates, by number or by letter.
CellNamer names_like(const std::string& typed, const Board& board);

/// Cells such as "(0,0) (0,-1)" or "0,0;0,-1".
std::vector<Cell> listed_cells(const Source& source, const Board& board, const CellNames& names);
/// The pegs, if the source is a file with a picture of a finite board or of an army.
std::optional<DrawnPosition> drawn_cells(const Source& source, const Board& board,
                                         const Symbols& declared);

/// The reverse of `column_letters`.
inline Coord column_of_letters(std::string_view letters) {
    Coord column = -1;
    for (const char letter : letters) {
        column = ((column + 1) * 26) + ((letter | 0x20) - 'a');
    }
    return column;
}

} // namespace pagoda
