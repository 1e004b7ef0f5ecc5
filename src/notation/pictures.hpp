// Finds where a list draws the board. What a picture is made of, and what its marks mean, is for
// io/drawing.hpp.
#pragma once

#include "notation/bytes.hpp"
#include "notation/claim.hpp"
#include "notation/list.hpp"

namespace pagoda::notation {

class PictureFinder {
public:
    explicit PictureFinder(const List& list);

    /// The most bytes that a picture may take.
    std::size_t reach() const {
        return list_.board.has_levels() ? 4096 : 32 * width_ * rows_.size();
    }

    /// Whether a row may start the line, perhaps after its label. Most moves' lines fail this.
    bool may_start_row(std::string_view line) const {
        const char first = byte_at(line, 0);
        if (!is_alphanumeric(first) || is_symbol_[static_cast<unsigned char>(first)]) {
            return first != '\n';
        }
        const auto is_in_label = [](char byte) { return is_alphanumeric(byte); };
        return is_one_of(byte_at(line, skip(line, 1, is_in_label)), " \t\r\n|:");
    }
    /// On an army board, the indented or signed coordinates of a long list fail this.
    bool may_have_row(std::string_view line) const;
    /// Blanks the picture whose first row is on the line at `start`, and returns it. A legend of
    /// the cells' names is blanked too, and shows no position.
    std::shared_ptr<const DrawnPosition> lift(Page& page, std::size_t start);
    /// A picture that is written as a matrix, a list of strings, or rows parted by "/".
    std::shared_ptr<const DrawnPosition> in_value(std::string_view value, std::size_t offset);
    /// Whether the line has a row of symbols. If `lift` left it, it is left over from some picture.
    bool has_row(std::string_view line) const;
    [[noreturn]] void refuse_stray_row(std::size_t offset) const;

private:
    struct Row {
        std::size_t start = 0; ///< in the page
        std::size_t end = 0;
        std::vector<std::string_view> marks;
    };
    using RowReader = std::optional<Row> (PictureFinder::*)(std::string_view, std::size_t) const;

    std::size_t symbol_length(std::string_view text) const;
    Row symbols_from(std::string_view line, std::size_t start) const;
    bool is_only_frame(std::string_view line) const;
    std::optional<Row> drawn_row(std::string_view line, std::size_t y) const;
    std::optional<Row> named_row(std::string_view line, std::size_t y) const;
    std::vector<Row> drawn_rows(std::string_view text, std::size_t start) const;
    std::vector<Row> rows_from(std::string_view text, std::size_t start, RowReader read) const;
    std::vector<Row> rows_in(std::string_view line) const;
    std::shared_ptr<const DrawnPosition> lift_army(Page& page, std::size_t start);
    std::shared_ptr<const DrawnPosition> read(std::string_view text, const std::vector<Row>& rows,
                                              std::size_t offset);
    std::shared_ptr<const DrawnPosition> keep(std::optional<DrawnPosition> found);

    const List& list_;
    std::vector<std::size_t> rows_; ///< their lengths; none unless the board is flat and finite
    std::size_t width_ = 0;
    std::array<bool, 128> is_symbol_{};
    Symbols symbols_; ///< as the flags or the first picture have them
    bool has_symbols_ = false;
    std::size_t searched_ = 0; ///< no picture of an army starts before this offset
};

} // namespace pagoda::notation
