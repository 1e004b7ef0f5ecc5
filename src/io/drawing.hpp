// The one reader of pictures. A drawing is the marks of a picture (picture_rows.hpp) and where they
// stand. board_picture.hpp makes a board of it, position_picture.hpp lays it on a board that is
// known, army_picture.hpp puts it behind the line, and picture_finder.hpp cuts it out of a list.
#pragma once

#include "io/picture_rows.hpp"
#include "kernel/cell.hpp"

#include <functional>
#include <optional>
#include <string>
#include <vector>

namespace pagoda {

/// `give --symbols peg=o or --symbols peg=x`, for these values of the flag.
std::string offer_of(const std::vector<std::string>& choices);

struct Drawing {
    /// Refuses nothing yet.
    Drawing(const Source& text, Symbols declared);

    /// A "picture" in JSON, whose meaning version 1 of the formats fixes: each character is a
    /// column, each line that is not blank or a comment is a row, and a dash is off the board.
    static Drawing literal(const Source& text);

    struct Layout {
        std::vector<Cell> cells; ///< of each mark, from (0, 0) at the top left
        Grid grid = Grid::square;
        Cell size;
        Coord spacing = 1; ///< columns of the text from a hole to the next in its row
        bool is_staggered = false;
    };
    /// Takes out even spacing, and shears rows that are staggered by half a hole. There is a mark.
    Layout layout() const;
    std::vector<std::size_t> row_lengths() const;
    /// Whether the rows have 1, 2, 3, … marks, from the top or from the bottom.
    bool has_rows_of_triangle() const;

    /// The places where nothing is drawn, between two marks of a row or right between two of a
    /// column. With `only_narrow`, just those that have a mark on either side. Failing those, the
    /// corner that a picture of pegs alone lacks to be a regular shape.
    std::vector<Mark> blanks(bool only_narrow = false) const;
    /// Makes marks of them, if they are declared to be holes.
    void fill_blanks();

    /// The different symbols of the marks, by rank.
    std::vector<std::string> kinds() const;
    std::size_t count(const std::string& symbol) const;
    const Mark& first(const std::string& symbol) const;
    bool is_declared(const std::string& symbol) const { return symbols.roles.contains(symbol); }
    /// Whether the text was more likely meant as a picture than as a list.
    bool looks_drawn() const;

    /// Takes the symbol for off the board, and removes its marks.
    void drop(std::string symbol);
    /// Gives the remaining symbols their roles by custom, or fails; `symbols` then holds just
    /// those that the picture uses.
    void settle_roles();
    /// Given a cell for each mark, those of the pegs.
    std::vector<Cell> pegs_among(const std::vector<Cell>& cells) const;

    struct Fault {
        std::size_t offset = 0;
        std::string cause;
    };
    void refuse(const std::optional<Fault>& found) const;
    /// Custom does not settle how the picture is meant. Each choice is a value of `--symbols`.
    [[noreturn]] void doubt(const Mark& mark, const std::string& cause,
                            const std::vector<std::string>& choices) const;

    enum class Form : std::uint8_t { text, game_id, literal };

    Source source;
    Symbols symbols;
    Form form = Form::text;
    /// If it is set, a doubt shows the lines that it gives for each choice.
    std::function<std::vector<std::string>(const std::string&)> show_choice;
    /// In reading order, each symbol in one spelling whatever its case.
    std::vector<Mark> marks;
    std::vector<Mark> dropped;
    /// As in "[ ]". They are among the `blanks`.
    std::vector<Mark> boxed_blanks;
    /// One whose letter is also there in the other case, as it was written.
    std::optional<Mark> other_case;
    std::optional<Fault> fault;
    /// Matters only if the shape of the board is not known.
    std::optional<Fault> fault_of_shape;
    bool has_lines = false;
    bool has_slanted_lines = false;
};

/// Such as "4x1:PPHP", from Simon Tatham's Pegs: a peg, a hole or an obstacle for each place.
bool is_game_id(std::string_view text);

} // namespace pagoda
