// Finds where a text of another kind, such as a list of moves, draws a board that is known. It cuts
// the rows out from the text beside them, and they are then read as a file of their own would be.
#pragma once

#include "io/position_picture.hpp"
#include "support/bytes.hpp"

#include <array>
#include <memory>

namespace pagoda {

using SharedPosition = std::shared_ptr<const DrawnPosition>;

/// Its views are parts of the text that was searched.
struct FoundPicture {
    SharedPosition position; ///< none for a legend of the cells' names
    std::vector<std::string_view> rows;
    std::vector<std::string_view> labels = {}; ///< of the columns, above the rows or below
};

/// It is given the file piece by piece, each with its `base`, which is its offset in the file.
class PictureFinder {
public:
    PictureFinder(const Source& file, const Board& board, Symbols declared);

    /// The most bytes that a picture may take.
    std::size_t reach() const { return board_.has_levels() ? 4096 : 32 * width_ * lengths_.size(); }

    /// Whether a row may start the line, perhaps after its label. Most moves' lines fail this.
    bool may_start_row(std::string_view line) const {
        const std::size_t end = skip(line, 0, [](char c) { return is_letter(c) || is_digit(c); });
        const char next = byte_at(line, end);
        return end == 0 || is_symbol(line[0]) || next <= ' ' || next == '|' || next == ':';
    }
    /// On an army board, the indented or signed coordinates of a long list fail this.
    bool may_have_row(std::string_view line) const;

    /// Whether the # at `at` may be a mark in a row, and so does not yet open a comment.
    bool is_mark(std::string_view text, std::size_t at) const;
    /// Whether a line of marks, such as "# o o" or "#-#-#", is a comment if it is in no picture.
    bool is_like_comment(std::string_view line) const;

    /// The picture whose first row is on the line at `start`. It has no rows if there is none.
    FoundPicture at(std::string_view text, std::size_t start, std::size_t base);
    /// The part of the line that may label a picture's columns; empty if none may.
    std::string_view labels_on(std::string_view line) const;
    /// A picture that is the whole of a value: a matrix, a list of strings, or rows parted by "/".
    SharedPosition in_value(std::string_view value, std::size_t base);
    /// Whether the line has a row of symbols, and no mere rule such as "* * *". Outside the
    /// pictures, that is left over from a damaged one.
    bool has_row(std::string_view line) const;
    [[noreturn]] void refuse_stray_row(std::size_t offset) const;

private:
    enum class Style : std::uint8_t { labelled, bare, named };

    bool is_symbol(char byte) const { return is_symbol_[static_cast<unsigned char>(byte)]; }
    std::string_view run_at(std::string_view text, std::size_t start) const;
    std::string_view first_run(std::string_view line, bool is_labelled) const;
    std::string_view row_in(std::string_view line, std::size_t y, Style style) const;
    std::vector<std::string_view> rows_from(std::string_view text, Style style) const;
    SharedPosition keep(std::optional<DrawnPosition> found);
    SharedPosition read(std::string rows);
    bool has_enough_marks(std::string_view value) const;
    SharedPosition read_value(std::string_view value);
    FoundPicture finite_at(std::string_view text);
    FoundPicture army_at(std::string_view text, std::size_t base);

    const Source& file_;
    const Board& board_;
    Symbols symbols_; ///< as the flags or the first picture have them
    bool is_settled_ = false;
    std::vector<std::size_t> lengths_; ///< of the rows; none unless the board is flat and finite
    std::size_t width_ = 0;
    std::array<bool, 256> is_symbol_{}; ///< of those that take one byte
    std::size_t searched_ = 0;          ///< no picture of an army starts before this offset
};

} // namespace pagoda
