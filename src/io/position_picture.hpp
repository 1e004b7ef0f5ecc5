// Pictures of a position on a board that is known. The marks of each row are the cells of that
// row in order, however they are spaced; so it is the board that tells padding from holes.
#pragma once

#include "io/symbols.hpp"
#include "kernel/board.hpp"
#include "support/source.hpp"

#include <optional>
#include <vector>

namespace pagoda {

struct Drawing;

struct DrawnPosition {
    std::vector<Cell> pegs;
    /// What each symbol was taken for. Tell the user its `legend()`.
    Symbols symbols;
    /// Of an army: the picture does not say in which column x is 0.
    bool is_afloat = false;
};

/// A row is the cells that differ in the first coordinate only; a finite board lists them in turn.
std::vector<std::size_t> row_lengths(const Board& board);

/// The whole of a decoded text, which may have a caption. `FileError` if it is no picture of the
/// finite board.
DrawnPosition read_position(const Source& source, const Board& board, const Symbols& declared = {});

/// Whether a file is meant as a picture, rather than as a list of cells.
bool is_picture_of(const Source& source, const Board& board, const Symbols& declared = {});

/// Rows that were found in a list of moves, or a row or a column of a mark for each cell.
/// Nothing if they do not fit it, or are more likely jumps, as "1-2" is. Labels may run either way,
/// since the moves show which is up. A third symbol that occurs once, as x does among o and ., is
/// the peg that has just moved.
std::optional<DrawnPosition> find_position(Drawing drawing, const Board& board);

enum class PictureOf : std::uint8_t { start, goal, cells };

/// `FileError` if only the order of two like symbols, such as 1 and 2, says which is the peg.
void refuse_doubtful_pegs(const std::string& file, const DrawnPosition& position,
                          const Board& board, PictureOf purpose);

/// Refuses a start whose symbols were guessed, if no jump can be played from it although one
/// could with pegs and holes exchanged. Some draw pegs as dots and the hole as o.
void refuse_inverted_start(const std::string& file, const DrawnPosition& start, const Board& board);

} // namespace pagoda
