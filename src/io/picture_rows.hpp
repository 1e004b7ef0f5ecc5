// The first stage of reading a picture: which characters of a text are its marks. Comments,
// captions, frames, labels and separators end here.
#pragma once

#include "boards/grid.hpp"
#include "io/symbols.hpp"
#include "support/source.hpp"

#include <optional>
#include <string>
#include <vector>

namespace pagoda {

constexpr std::size_t max_marks = 4 * max_finite_cells; // padding counts too

struct Mark {
    std::string symbol;
    Span span;
    Coord column = 0; ///< in characters
    Coord field = 0;  ///< how many commas, semicolons and tabs stand before it
    Coord row = 0;
};

struct PictureRow {
    std::vector<Mark> marks; ///< at least one
    bool follows_gap = false;
    bool follows_caption = false;
};

struct PictureRows {
    std::vector<PictureRow> rows;
    /// The strokes, such as | and /, that stand on lines of their own below a row.
    bool has_lines = false;
    bool has_slanted_lines = false;
    bool is_labelled_upward = false; ///< as a chessboard is
};

/// Whether any is a number, such as 0 or -1.
bool has_numbers(const std::vector<Mark>& marks);

/// Stops soon after `max_marks`.
PictureRows picture_rows(std::string_view picture, const Symbols& declared);

/// The bytes of the space, separator, bracket or stroke that the text starts with; or 0.
std::size_t spacer_length(std::string_view text);

/// A mark for each character that is no separator, and for the blank in "[ ]". The line starts at
/// `offset`.
std::vector<Mark> line_marks(std::string_view line, std::size_t offset, const Symbols& declared);

/// "# the cross"; but "#ooo#" is a row.
bool is_picture_comment(std::string_view line, const Symbols& declared);

} // namespace pagoda
