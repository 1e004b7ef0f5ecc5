#include "io/position_text.hpp"

#include "io/drawing.hpp"
#include "io/encoding.hpp"
#include "io/game_file.hpp"
#include "io/typed_list.hpp"
#include "support/bytes.hpp"
#include "support/lists.hpp"

#include <algorithm>

namespace pagoda {
namespace {

constexpr std::size_t most_single_digit_cells = 10;

Source drawing_source(const Argument& drawing, const Symbols& declared = {}) {
    if (drawing.is_file()) {
        return decoded(drawing.open());
    }
    const std::string& text = drawing.text();
    const auto is_foreign = [&](char byte) {
        return is_letter(byte) && !declared.knows({&byte, 1});
    };
    if (!is_game_id(text) && std::ranges::any_of(text, is_foreign)) {
        throw BadInput(in_quotes(text) + " is neither a drawn position nor a file");
    }
    return Source::of_text(in_quotes(text), join(split(text, '/'), "\n"));
}

/// With `one_digit_each`, nothing need stand between two values.
std::vector<Position> value_rows(const Argument& drawing, bool one_digit_each) {
    const Source source = drawing_source(drawing);
    std::string text(source.text());
    std::ranges::replace(text, '/', '\n');
    std::ranges::replace(text, '|', ' ');
    const TypedList list(Source::of_text(source.name(), text));
    std::vector<Position> rows;
    for (const TypedWords line : parted(list.words(), Joint::line_end)) {
        Position& row = rows.emplace_back();
        for (const TypedWord& word : line) {
            const bool is_digits =
                word.text.size() <= most_single_digit_cells && has_only(word.text, "0123456789_.");
            if (is_digits && (one_digit_each || word.text.size() == 1)) {
                for (const char digit : word.text) {
                    row.push_back(is_digit(digit) ? digit - '0' : 0);
                }
            } else {
                row.push_back(static_cast<int>(list.number(word, max_cell_value)));
            }
        }
    }
    if (rows.empty()) {
        source.fail(0, "no value is given");
    }
    return rows;
}

Position joined_rows(const std::vector<Position>& rows) {
    Position values;
    for (const Position& row : rows) {
        append(values, row);
    }
    return values;
}

} // namespace

DrawnPosition load_drawn_pegs(const Argument& drawing, const Board& board,
                              const Symbols& declared) {
    return read_position(drawing_source(drawing, declared), board, declared);
}

Position load_drawn_values(const Argument& drawing) {
    return joined_rows(value_rows(drawing, false));
}

Position load_drawn_tiles(const Argument& drawing, const SlidingPuzzle& puzzle) {
    const std::vector<Position> rows =
        value_rows(drawing, puzzle.width * puzzle.height <= most_single_digit_cells);
    const auto all_have = [&](std::size_t length) {
        return std::ranges::all_of(rows, [&](const Position& row) { return row.size() == length; });
    };
    if (rows.size() > 1 && !all_have(1) && !all_have(puzzle.width)) {
        throw FileError(in_quotes(drawing.text()), {},
                        puzzle.name() + " has " + counted(puzzle.height, "row") + " of " +
                            counted(puzzle.width, "cell"));
    }
    return joined_rows(rows);
}

} // namespace pagoda
