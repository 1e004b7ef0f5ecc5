#include "io/number_grid.hpp"

#include "boards/grid.hpp"
#include "io/cell_names.hpp"
#include "io/comments.hpp"
#include "io/damaged_text.hpp"
#include "io/grid_entries.hpp"
#include "io/table.hpp"
#include "support/bytes.hpp"
#include "support/lists.hpp"

#include <algorithm>
#include <set>

namespace pagoda {
namespace {

bool is_title(const GridRow& row) { return std::ranges::any_of(row, has_prose, &GridEntry::text); }

bool is_filler(const GridEntry& entry) {
    return entry.text.empty() || is_among(lower_case(entry.text), ". - _ x nan");
}

/// A row lists just its holes, or has a place for every column, with a filler or 0 off the board.
GridRow numbers_in(const Source& source, const GridRow& row, std::span<const Cell> holes,
                   Coord width) {
    GridRow numbers = row;
    std::erase_if(numbers, is_filler);
    const bool has_zero = std::ranges::any_of(
        row, [](const GridEntry& entry) { return is_written_zero(entry.text); });
    if (holes[0].size() == 2 && std::ssize(row) == width &&
        (has_zero || numbers.size() != holes.size())) {
        numbers.clear();
        for (Coord column = 0; column < width; ++column) {
            const GridEntry& entry = row[static_cast<std::size_t>(column)];
            if (!std::ranges::binary_search(holes, Cell{column, holes[0][1]})) {
                if (!is_filler(entry) && !is_written_zero(entry.text)) {
                    source.fail(entry.offset, "the board has no hole here");
                }
            } else if (is_filler(entry)) {
                source.fail(entry.offset, "the board has a hole here, which needs a number");
            } else {
                numbers.push_back(entry);
            }
        }
    }
    if (numbers.size() != holes.size()) {
        source.fail(row[0].offset, "this row has " + counted(numbers.size(), "number") +
                                       ", and the board's has " + counted(holes.size(), "hole"));
    }
    return numbers;
}

/// Titles and the labels of columns are rows too many, so no row of numbers is taken for one.
void remove_headings(std::vector<GridRow>& rows, std::size_t height) {
    const auto surplus = static_cast<std::ptrdiff_t>(rows.size() - std::min(rows.size(), height));
    rows.erase(rows.begin(), std::find_if_not(rows.begin(), rows.begin() + surplus, is_title));
    if (rows.size() != height + 1) {
        return;
    }
    std::vector<std::string> across = each(rows[0], &GridEntry::text);
    std::erase(across, "");
    if (!are_labels(across)) {
        return;
    }
    rows.erase(rows.begin());
    // The rows have labels too if that makes one longer than the header.
    const auto is_longer = [&](const GridRow& row) { return row.size() > across.size(); };
    if (std::ranges::any_of(rows, is_longer) &&
        are_labels(each(rows, [](const GridRow& row) { return row[0].text; }))) {
        for (GridRow& row : rows) {
            row.erase(row.begin());
            row.resize(std::max<std::size_t>(row.size(), 1));
        }
    }
}

GridRow entries_by_row(const Source& source, std::vector<GridRow> rows, const Board& board) {
    const std::vector<std::size_t> lengths = row_lengths(board);
    remove_headings(rows, lengths.size());
    // NumPy saves a vector with one number to a line.
    if (lengths.size() == 1 && rows.size() == board.cells().size() &&
        std::ranges::all_of(rows, [](const GridRow& row) { return row.size() == 1; })) {
        std::for_each(rows.begin() + 1, rows.end(),
                      [&](const GridRow& row) { rows[0].push_back(row[0]); });
        rows.resize(1);
    }
    if (rows.size() != lengths.size()) {
        source.fail(rows.size() > lengths.size() ? rows[lengths.size()][0].offset : 0,
                    "the grid has " + counted(rows.size(), "row") + ", and " + board.name() +
                        " has " + std::to_string(lengths.size()) +
                        "; a note must begin with #, and a list by cell has lines such as \"" +
                        cell_name(board.cells()[0], board) + ": 1\"");
    }
    const Coord width = box_sides(board.cells())[0];
    GridRow entries;
    for (std::size_t y = 0; y < rows.size(); ++y) {
        const auto holes = std::span(board.cells()).subspan(entries.size(), lengths[y]);
        append(entries, numbers_in(source, rows[y], holes, width));
    }
    return entries;
}

/// A cell and its number.
using KeyedEntry = std::pair<GridEntry, GridEntry>;

GridEntry bare_entry(std::string_view text, std::size_t begin, std::size_t end) {
    const std::string_view entry = unwrapped(text.substr(begin, end - begin), "\t\r\"'{},;");
    return {std::string(entry), offset_in(text, entry)};
}

/// "d2: 1" or "(3, 1) = 1": one to a line, or several with commas between them.
std::vector<KeyedEntry> assignments(const Source& source) {
    const std::string_view text = source.text();
    std::vector<KeyedEntry> pairs;
    for (std::size_t begin = 0, stop = 0; begin < text.size();) {
        stop = stop > begin ? stop : line_end(text, begin);
        const std::string_view line = text.substr(0, stop);
        const std::size_t sign = line.find_first_of(":=", begin);
        std::size_t end = stop;
        if (sign != std::string_view::npos) {
            const std::size_t next = line.find_first_of(":=", sign + 1);
            end = next < stop ? std::min(line.find_first_of(",;", sign), stop) : stop;
            pairs.emplace_back(bare_entry(text, begin, sign), bare_entry(text, sign + 1, end));
        } else if (const GridEntry stray = bare_entry(text, begin, end); !stray.text.empty()) {
            source.fail(stray.offset, "expected a cell, a colon and a number");
        }
        begin = end + 1;
    }
    return pairs;
}

/// "d2 1", or "3,1,1" under a header: the last column has the numbers.
std::vector<KeyedEntry> keyed_rows(const ListBody& body, const std::vector<GridRow>& rows) {
    if (body.misfit) {
        throw FileError(*body.misfit);
    }
    std::vector<KeyedEntry> pairs;
    const std::size_t columns = std::max<std::size_t>(body.columns.size(), 2);
    for (const GridRow& row : rows) {
        if (row.size() != columns) {
            body.source.fail(row[0].offset, "expected a cell and its number, in " +
                                                counted(columns, "column") + ", not " +
                                                std::to_string(row.size()));
        }
        GridEntry key = row[0];
        std::for_each(row.begin() + 1, row.end() - 1,
                      [&](const GridEntry& entry) { key.text += "," + entry.text; });
        pairs.emplace_back(key, row.back());
    }
    return pairs;
}

/// A cell that is not listed gets 0.
GridRow entries_by_cell(const Source& source, const std::vector<KeyedEntry>& pairs,
                        const Board& board) {
    const CellNames names = CellNames::of(board);
    GridRow entries(board.cells().size(), {"0"});
    std::set<Cell> listed;
    for (const auto& [key, number] : pairs) {
        if (number.text.empty()) {
            source.fail(number.offset, "a number is missing here");
        }
        const Cell cell = source.placing(
            key.offset, [&, &key = key] { return parse_cell(key.text, board, names); });
        if (!listed.insert(cell).second) {
            source.fail(key.offset, in_quotes(key.text) + " is listed twice");
        }
        entries[static_cast<std::size_t>(hole_index(board, cell))] = number;
    }
    return entries;
}

/// "d2" or "(3, 1)", which no row of numbers starts with.
bool starts_with_cell(const GridRow& row) {
    const std::string& text = row[0].text;
    return (text.size() > 1 && is_letter(text[0]) && are_digits(text.substr(1))) ||
           (text.starts_with('(') && has_part(text, ",") && row.size() == 2);
}

NumberGrid grid_of_numbers(const Source& source, const GridRows& table, const Board& board) {
    const ListBody body = without_headings(source, is_operator_mark);
    const GridRows listed = grid_rows(body.source);
    const auto has_sign = [](const GridRow& row) {
        return !is_title(row) && std::ranges::any_of(row, [](const GridEntry& entry) {
            return has_any_of(entry.text, ":=");
        });
    };
    const bool has_signs = std::ranges::any_of(listed.rows, has_sign);
    if (!has_signs && !body.has_weights && std::ranges::none_of(listed.rows, starts_with_cell)) {
        return {source, spelled_as_formulas(source, table.separator,
                                            entries_by_row(source, table.rows, board))};
    }
    const auto pairs = has_signs ? assignments(body.source) : keyed_rows(body, listed.rows);
    return {body.source, spelled_as_formulas(body.source, listed.separator,
                                             entries_by_cell(body.source, pairs, board))};
}

} // namespace

std::optional<std::string> lone_formula(const Source& source) {
    // "x // 2" and "x % 2" have no comment, and are for the parser to refuse.
    const auto is_data = [](std::string_view before, std::string_view rest) {
        return is_operator_mark(has_prose(rest) ? before : trim(before), rest);
    };
    const std::string text(trim(without_comments(source.text(), is_data)));
    // The "=" of "sum(j=1..9, x)" assigns no number to a cell.
    if (text.empty() || has_any_of(text, "\n:[") || fields_of(text, '=', "(").size() > 1) {
        return std::nullopt;
    }
    const std::vector<GridRow> rows = grid_rows(source).rows;
    const auto is_no_number = [](const GridEntry& entry) {
        return is_among(entry.text, "+ - * / ^") || has_any_of(entry.text, "xyz");
    };
    const bool is_formula =
        rows.size() == 1 && (rows[0].size() == 1 || std::ranges::any_of(rows[0], is_no_number));
    return is_formula ? std::optional(text) : std::nullopt;
}

NumberGrid read_number_grid(const Source& source, const Board& board) {
    const GridRows table = grid_rows(source);
    if (table.rows.empty()) {
        source.fail(0, "there are no numbers");
    }
    try {
        return grid_of_numbers(source, table, board);
    } catch (const FileError& error) {
        std::string advice;
        for (const GridRow& row : table.separator == ',' ? table.rows : std::vector<GridRow>()) {
            const std::string_view line = rest_of_line(source.text(), row[0].offset);
            advice = advice.empty() ? decimal_comma_advice(line) : advice;
        }
        throw FileError(source.name(), error.place, error.cause + advice, error.excerpt);
    }
}

} // namespace pagoda
