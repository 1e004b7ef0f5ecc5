#include "io/cell_names.hpp"

#include "boards/grid.hpp"
#include "exact/errors.hpp"
#include "io/army_picture.hpp"
#include "io/typed_list.hpp"
#include "support/bytes.hpp"

#include <algorithm>
#include <set>

namespace pagoda {
namespace {

bool has_hole_numbers(const Board& board) { return !board.has_levels() && board.dimension() > 1; }

std::string spelling_of_cells(const Board& board) {
    return "a cell of " + board.name() + " has " + counted(board.dimension(), "coordinate") +
           (has_hole_numbers(board)
                ? ", or a number from 1 to " + std::to_string(board.cells().size())
                : "") +
           (is_lettered(board) ? ", or a name such as " + cell_name(board.cells()[0], board) : "");
}

/// One name, or numbers with commas between them.
Cell cell_called(const std::string& text, const Board& board) {
    const std::size_t digit = skip(text, 0, is_letter);
    Cell cell;
    const bool is_name = is_lettered(board) && digit > 0 && digit <= 4 && digit < text.size() &&
                         are_digits(text.substr(digit));
    if (is_name) {
        cell = {column_of_letters(text.substr(0, digit)),
                parse_bounded(text.substr(digit), 1, max_coordinate, "a row") - 1};
    } else if (has_only(text, "-0123456789,")) {
        for (const std::string& part : split(text, ',')) {
            cell.push_back(parse_bounded(part, -max_coordinate, max_coordinate, "a coordinate"));
        }
    }
    if (cell.size() == 1 && has_hole_numbers(board) && cell[0] >= 1 &&
        cell[0] <= std::ssize(board.cells())) {
        return board.cells()[static_cast<std::size_t>(cell[0] - 1)];
    }
    if (cell.size() != board.dimension()) {
        throw BadInput(in_quotes(text) + " is no cell: " + spelling_of_cells(board));
    }
    if (!board.contains(cell)) {
        throw BadInput((is_name ? text : cell_text(cell)) + " is not on " + board.name());
    }
    return cell;
}

bool are_numbers(TypedWords words) { return std::ranges::all_of(words, &TypedWord::is_number); }

/// Groups the words of a list into cells. All its runs of bare numbers are read in the same way.
struct CellGrouping {
    const TypedList& list;
    const Board& board;
    const CellNames& names;

    /// Adds a cell for every `size` words.
    void add(TypedWords words, std::size_t size, std::vector<Cell>& cells) const {
        for (std::size_t first = 0; first < words.size(); first += size) {
            std::vector<std::string> parts;
            for (const TypedWord& word :
                 words.subspan(first, std::min(size, words.size() - first))) {
                if (size > 1 && !word.is_number()) {
                    list.fail(word, in_quotes(word.text) +
                                        " is no whole number: " + spelling_of_cells(board));
                }
                parts.push_back(word.plain());
            }
            const std::string text = join(parts, ",");
            if (parts.size() < size) {
                list.fail(words[first], in_quotes(text) + " is left over: a cell of " +
                                            board.name() + " has " + counted(size, "coordinate"));
            }
            cells.push_back(list.source.placing(list.offset(words[first]), [&] {
                return list.is_reordered ? cell_called(text, board) : names.parse(text);
            }));
        }
    }

    /// "0 0 1 0" is two cells of the plane.
    std::vector<Cell> as_coordinates() const {
        std::vector<Cell> cells;
        for (const TypedWords run : runs_of(list.words())) {
            const bool has_numbers = std::ranges::any_of(run, &TypedWord::is_number);
            if (has_numbers && list.columns.size() > 1 && run.size() != board.dimension()) {
                list.fail(run[0], "this row has " + counted(run.size(), "field") + ", and " +
                                      spelling_of_cells(board));
            }
            add(run, has_numbers ? board.dimension() : 1, cells);
        }
        return cells;
    }

    /// "1 2 3" is three holes, but "(1 2)" and "1,2" are one cell.
    std::vector<Cell> as_holes() const {
        std::vector<Cell> cells;
        std::set<Cell> holes;
        for (const TypedWords row : rows_of(list.words())) {
            if (row.size() > 1 && are_numbers(row) &&
                (row[0].is_in_parentheses ||
                 (row.size() == board.dimension() && row[1].before == Joint::comma))) {
                add(row, board.dimension(), cells);
                continue;
            }
            for (const TypedWord& word : row) {
                add({&word, 1}, 1, cells);
                if (word.is_number() && !holes.insert(cells.back()).second) {
                    list.fail(word, "hole " + word.plain() +
                                        " is listed twice; write coordinates as in (1,1)");
                }
            }
        }
        return cells;
    }

    /// Among lines of coordinates or names, a stray number is a damaged line and no hole.
    bool could_be_holes() const {
        const std::vector<TypedWords> lines = parted(list.words(), Joint::line_end);
        const auto is_of_holes = [&](TypedWords line) {
            return line.size() != board.dimension() && are_numbers(line);
        };
        return has_hole_numbers(board) && list.columns.size() < 2 &&
               (lines.size() == 1 || std::ranges::all_of(lines, is_of_holes));
    }

    /// Nothing but its numbers says how they are grouped, as in "1 2" or "1,2,3,4".
    bool is_bare_run() const {
        return rows_of(list.words()).size() == 1 && are_numbers(list.words());
    }

    std::optional<std::vector<Cell>> attempt(std::vector<Cell> (CellGrouping::*read)()
                                                 const) const {
        try {
            return (this->*read)();
        } catch (const FileError&) {
            return std::nullopt;
        }
    }

    /// With `is_one_cell`, a reading as several holes is no rival.
    std::vector<Cell> cells(bool is_one_cell = false) const {
        if (list.words().empty()) {
            throw FileError(list.source.name(), {}, "no cell is given");
        }
        if (names.has_hole_numbers && board.dimension() > 1 && list.columns.size() < 2) {
            return as_holes();
        }
        if (!could_be_holes()) {
            return as_coordinates();
        }
        const auto points = attempt(&CellGrouping::as_coordinates);
        const auto holes = attempt(&CellGrouping::as_holes);
        if (points && holes && points != holes && is_bare_run() && !is_one_cell) {
            list.fail(list.words()[0], "these numbers may be coordinates or holes: write " +
                                           in_quotes(cells_text(*points)) + " for the one, or " +
                                           in_quotes(cells_text(*holes)) + " for the other");
        }
        // The chosen reading comes last, as the answer names cells like the last one parsed. If
        // neither fits, the complaint must not group numbers that the user did not.
        const std::vector<TypedWords> rows = rows_of(list.words());
        const bool is_table =
            rows.size() > 1 ? rows[0].size() > 1 : rows[0].size() == board.dimension();
        return points || (!holes && is_table) ? as_coordinates() : as_holes();
    }
};

} // namespace

CellNames CellNames::of(const Board& board) {
    return {[board](const std::string& text) { return cell_called(text, board); },
            board_names(board)};
}

Cell parse_cell(std::string_view text, const Board& board, const CellNames& names) {
    const std::vector<Cell> cells =
        CellGrouping{TypedList(Source::of_view("", text)), board, names}.cells(true);
    if (cells.size() > 1) {
        throw BadInput(in_quotes(text) + " is more than one cell: " + spelling_of_cells(board));
    }
    return cells[0];
}

Cell parse_cell(std::string_view text, const Board& board) {
    return parse_cell(text, board, CellNames::of(board));
}

CellNamer names_like(const std::string& typed, const Board& board) {
    if (!has_hole_numbers(board) || is_letter(typed.at(0))) {
        return board_names(board);
    }
    const bool is_number = typed.find(',') == std::string::npos;
    return [board, is_number](const Cell& cell) {
        return is_number && board.contains(cell) ? std::to_string(hole_index(board, cell) + 1)
                                                 : cell_text(cell);
    };
}

std::vector<Cell> listed_cells(const Source& source, const Board& board, const CellNames& names) {
    return CellGrouping{TypedList(source), board, names}.cells();
}

std::optional<DrawnPosition> drawn_cells(const Source& source, const Board& board,
                                         const Symbols& declared) {
    if (source.name().empty() || !is_picture_of(source, board, declared)) {
        return std::nullopt;
    }
    return board.has_levels() ? read_army_picture(source, board, declared)
                              : read_position(source, board, declared);
}

} // namespace pagoda
