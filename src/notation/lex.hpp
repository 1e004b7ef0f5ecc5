// Stage 3: cuts lifted text into values and glue, for one way of spelling a cell.
#pragma once

#include "notation/list.hpp"
#include "notation/naming.hpp"
#include "notation/values.hpp"

namespace pagoda::notation {

enum class Script : std::uint8_t {
    algebraic, ///< d4
    brackets,  ///< (0, -1)
    keyed,     ///< x=0 y=-1, in any order
    bare,      ///< 0,-1
    number,    ///< 16
    letter,    ///< e-x
    word,      ///< ex: letters that touch
    hex        ///< B
};

struct Spelling {
    /// All that cells of this board may have.
    static std::vector<Spelling> all(const Board& board);

    /// Those that the flags leave open for such cells, the most usual first.
    std::vector<Naming> namings(const Board& board, const Conventions& flags) const;

    /// Whether a cell looks like any number or letter in a sentence.
    bool is_plain() const { return dimension == 1; }
    /// Whether a loose number may be what is left of a cell.
    bool is_numeric() const { return script != Script::algebraic && script != Script::brackets; }

    Script script;
    std::size_t dimension = 1; ///< the numbers in a cell
    std::size_t letters = 1;   ///< the most in a column's name, or in a hexadecimal number
    std::size_t labels = 0;    ///< the numbers on a line before its bare coordinates
    bool is_signed = false;
};

class Lexer {
public:
    /// For the whole list.
    Lexer(const List& list, const Spelling& spelling);
    /// For a text that was lifted from `offset` in the file, to which the header lends no keys.
    Lexer(const List& list, const Spelling& spelling, std::size_t offset);

    Lexer(const Lexer&) = delete;
    Lexer& operator=(const Lexer&) = delete;

    /// Where the next page is to be appended.
    std::string& text() { return text_; }
    /// Adds the values of the text so far. After the last page, one of `Kind::end` closes them.
    void read(Values& values, bool is_last);
    /// Refuses brackets that do not pair up.
    void check_brackets(bool is_last) const;

private:
    static constexpr std::size_t max_nesting = 1000;

    /// What stands at some place: a value, or else glue that holds none.
    struct Found {
        std::size_t end = 0;
        Kind kind = Kind::glue;
    };

    Found value_at(std::size_t at, Coord* numbers) const;
    Found at_digit(std::size_t at, Coord* numbers) const;
    Found at_bracket(std::size_t at, Coord* numbers) const;
    Found at_letter(std::size_t at, Coord* numbers) const;
    Found at_mark(std::size_t at, Coord* numbers) const;
    Found coordinates_from(Found first, Coord* numbers) const;
    Found digits_at(std::size_t at, Coord& number) const;
    Found number_at(std::size_t at, Coord& number) const;
    Found odd_number_at(std::size_t at, std::size_t end, Coord& number) const;
    Found lone_letter_at(std::size_t at, Coord* numbers) const;
    Found word_letter_at(std::size_t at, Coord* numbers) const;
    Found way_at(std::size_t at, Coord* numbers) const;
    /// So that a run of letters without end is not searched again for each of them.
    std::string_view up_to_a_word_after(std::size_t at) const {
        return std::string_view(text_).substr(0, at + 64);
    }
    std::size_t next_coordinate(std::size_t at) const;
    bool is_label(std::size_t at) const;
    std::size_t familiar_length(std::size_t at) const;
    std::string keyed_glue(std::size_t at);
    const Glue& glue_before(std::size_t at);
    void enter_brackets(const Glue& glue);
    void add(Values& values, std::size_t at, const Glue& glue, Found found);
    bool add_coordinate(Values& values, Value& value);

    const List& list_;
    Spelling spelling_;
    std::span<const std::string> keys_; ///< of the columns
    std::vector<Span> fields_;          ///< of the present row, in the file, if there are keys
    std::string text_;
    std::size_t base_;
    std::size_t next_ = 0;       ///< in the text
    std::size_t glue_start_ = 0; ///< likewise
    std::uint32_t likeness_ = 0; ///< these two are of the last value
    std::uint32_t repeats_ = 0;
    /// By a glue's index, the glue that last came next, if a cell followed that.
    std::array<const Glue*, 64> successors_{};
    const Glue** successor_ = successors_.data(); ///< of the last glue
    std::size_t depth_ = 0;
    std::array<char, max_nesting> closers_{};
    std::optional<std::size_t> stray_bracket_;
    std::size_t outer_bracket_ = 0; ///< in the file
    std::size_t on_line_ = 0;       ///< values so far

    /// Cells of which some keyed coordinates have been read.
    struct Partial {
        std::size_t index;
        int owner;
        bool names_owner;
        unsigned axes;
    };
    std::vector<Partial> partial_;
};

/// All the values of a short text that starts at `offset` in the file.
Values values_of(const List& list, const Spelling& spelling, std::string_view text,
                 std::size_t offset);

} // namespace pagoda::notation
