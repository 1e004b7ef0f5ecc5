#include "io/position_picture.hpp"

#include "boards/peg_game.hpp"
#include "io/drawing.hpp"
#include "io/sketch.hpp"
#include "io/table.hpp"
#include "support/bytes.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <set>
#include <utility>

namespace pagoda {
namespace {

using Role = Symbols::Role;

Drawing without_symbol(Drawing drawing, const std::string& symbol) {
    if (!drawing.is_declared(symbol)) {
        drawing.drop(symbol);
    }
    return drawing;
}

/// In "..o../oo.oo/..o..", the dots off the board are padding and the other is an empty hole.
Drawing without_marks_off_board(Drawing drawing, const Board& board) {
    const Drawing::Layout layout = drawing.layout();
    if (board.dimension() != 2 || std::ssize(drawing.marks) != layout.size[0] * layout.size[1]) {
        return drawing;
    }
    std::vector<Mark> on_board;
    std::set<std::string> padding;
    for (std::size_t i = 0; i < layout.cells.size(); ++i) {
        if (board.contains(layout.cells[i])) {
            on_board.push_back(drawing.marks[i]);
        } else {
            padding.insert(drawing.marks[i].symbol);
        }
    }
    const std::vector<std::string> kinds = drawing.kinds();
    if (box_sides(board.cells()) == layout.size && kinds.size() == 2 &&
        padding == std::set{kinds[1]} && looks_empty(kinds[1]) &&
        (!drawing.is_declared(kinds[1]) || drawing.symbols.roles[kinds[1]] == Role::hole)) {
        drawing.marks = on_board;
    }
    return drawing;
}

/// The drawing without its padding, if it then has a mark for each cell.
std::optional<Drawing> fitted(const Drawing& drawing, const Board& board) {
    if (drawing.marks.size() < board.cells().size()) {
        return std::nullopt;
    }
    const std::vector<std::size_t> rows = row_lengths(board);
    const auto if_fitting = [&](Drawing candidate) {
        return candidate.row_lengths() == rows ? std::optional(std::move(candidate)) : std::nullopt;
    };
    std::optional<Drawing> found = if_fitting(drawing);
    found = found ? found : if_fitting(without_symbol(drawing, "-"));
    if (rows.size() > 1) {
        const Mark* top_right = drawing.marks.data() + drawing.row_lengths()[0] - 1;
        for (const Mark* corner : {&drawing.marks.front(), top_right, &drawing.marks.back()}) {
            found = found ? found : if_fitting(without_symbol(drawing, corner->symbol));
        }
        found = found ? found : if_fitting(without_marks_off_board(drawing, board));
    }
    return found;
}

[[noreturn]] void refuse_shape(const Drawing& whole, const Board& board) {
    const Drawing drawing = whole.kinds().size() > 2 ? without_symbol(whole, "-") : whole;
    const std::string hint = drawing.marks.size() + drawing.blanks().size() == board.cells().size()
                                 ? "; if a blank is an empty hole, give --symbols hole=blank"
                                 : "";
    const std::vector<std::size_t> drawn = drawing.row_lengths();
    const std::vector<std::size_t> rows = row_lengths(board);
    std::size_t first = 0;
    for (std::size_t row = 0; drawn.size() == rows.size() && row < rows.size(); ++row) {
        if (drawn[row] != rows[row]) {
            drawing.source.fail(drawing.marks[first].span.offset,
                                fmt::format("row {} has {} for {} of {}{}", row + 1,
                                            counted(drawn[row], "mark"), counted(rows[row], "cell"),
                                            board.name(), hint));
        }
        first += drawn[row];
    }
    drawing.source.fail(drawn.empty() ? 0 : drawing.marks[0].span.offset,
                        "the picture has " + counted(drawn.size(), "row") + ", but " +
                            board.name() + " has " + std::to_string(rows.size()));
}

/// Programs that print a play often mark the peg that has just moved.
void take_highlight_for_peg(Drawing& drawing) {
    const std::vector<std::string> kinds = drawing.kinds();
    if (kinds.size() != 3 || !looks_empty(kinds[2]) || looks_empty(kinds[1])) {
        return;
    }
    if (drawing.count(kinds[0]) == 1 || drawing.count(kinds[1]) == 1) {
        drawing.symbols.roles.try_emplace(kinds[0], Role::peg);
        drawing.symbols.roles.try_emplace(kinds[1], Role::peg);
    }
}

DrawnPosition position_of(Drawing whole, const Board& board, bool may_highlight) {
    whole.refuse(whole.fault);
    whole.fill_blanks();
    std::optional<Drawing> drawing = fitted(whole, board);
    if (!drawing) {
        refuse_shape(whole, board);
    }
    if (may_highlight) {
        take_highlight_for_peg(*drawing);
    }
    drawing->settle_roles();
    return {drawing->pegs_among(board.cells()), drawing->symbols};
}

/// Of the board's shape, and neither a rule of dashes nor jumps such as "1-2".
bool resembles_board(const Drawing& drawing, const Board& board) {
    const auto is_known = [&](const Mark& mark) { return drawing.symbols.knows(mark.symbol); };
    const auto is_of_jump = [](const Mark& mark) {
        return is_digit(mark.symbol[0]) || mark.symbol == "-";
    };
    const std::size_t dashes = drawing.count("-");
    const bool are_jumps = dashes > 0 && std::ranges::all_of(drawing.marks, is_of_jump) &&
                           (dashes == drawing.marks.size() || drawing.count("2") > 0);
    return std::ranges::all_of(drawing.marks, is_known) && !are_jumps && fitted(drawing, board);
}

bool allows_jump(const std::vector<Cell>& holes, const Board& board) {
    const std::set<Cell> empty(holes.begin(), holes.end());
    return std::ranges::any_of(holes, [&](const Cell& hole) {
        return std::ranges::any_of(board.jumps_onto(hole), [&](const Jump& jump) {
            return !empty.contains(jump[0]) && !empty.contains(jump[1]);
        });
    });
}

/// Shows the position as it was read, and with pegs and holes exchanged.
[[noreturn]] void doubt_roles(const std::string& file, const DrawnPosition& position,
                              const Board& board, const std::string& reason) {
    const std::string peg = position.symbols.shown(Role::peg);
    const std::string hole = position.symbols.shown(Role::hole);
    Symbols exchanged = position.symbols;
    std::swap(exchanged.roles[peg], exchanged.roles[hole]);
    std::vector<std::string> readings;
    if (!board.has_levels()) {
        readings = sketch_with(exchanged, board, other_cells(board, position.pegs));
    }
    std::ranges::move(sketch_with(position.symbols, board, position.pegs),
                      std::back_inserter(readings));
    throw FileError(file, {},
                    reason + ", so the pegs may be " + in_quotes(hole) + " or " + in_quotes(peg) +
                        ": " + offer_of({"peg=" + hole, "peg=" + peg}),
                    readings);
}

} // namespace

std::vector<std::size_t> row_lengths(const Board& board) {
    std::vector<std::size_t> lengths;
    const Cell* last = nullptr;
    for (const Cell& cell : board.cells()) {
        if (last == nullptr || !std::equal(cell.begin() + 1, cell.end(), last->begin() + 1)) {
            lengths.push_back(0);
        }
        ++lengths.back();
        last = &cell;
    }
    return lengths;
}

DrawnPosition read_position(const Source& source, const Board& board, const Symbols& declared) {
    const Drawing drawing(source, declared);
    if (!drawing.marks.empty() && !drawing.looks_drawn() && !fitted(drawing, board)) {
        source.fail(drawing.marks[0].span.offset,
                    "this is no picture of " + board.name() +
                        "; a list of cells goes after --army, --vacate or --finish");
    }
    return position_of(drawing, board, false);
}

bool is_picture_of(const Source& source, const Board& board, const Symbols& declared) {
    // The start of a long list is enough to tell it from a picture.
    const std::size_t enough = source.text().find('\n', 65'536 + (32 * board.cells().size()));
    const Source opening = Source::of_view(source.name(), source.text().substr(0, enough));
    const Drawing drawing(opening, declared);
    // Rows of digits are cells if a header says so, or if they could be coordinates.
    if (has_numbers(drawing.marks) &&
        (board.dimension() != 2 || without_headings(opening).columns.size() > 1)) {
        return false;
    }
    if (drawing.looks_drawn() || board.has_levels()) {
        return drawing.looks_drawn();
    }
    const bool could_be_pairs =
        std::ranges::max(row_lengths(board)) <= 2 && has_any_of(source.text(), "2(,");
    return !could_be_pairs && resembles_board(drawing, board);
}

std::optional<DrawnPosition> find_position(const Drawing& drawing, const Board& board) {
    return resembles_board(drawing, board) || !has_numbers(drawing.marks)
               ? std::optional(position_of(drawing, board, true))
               : std::nullopt;
}

std::optional<DrawnPosition> named_position(const std::vector<std::string_view>& marks,
                                            const Board& board) {
    std::set<std::string_view> names;
    DrawnPosition position;
    for (std::size_t i = 0; i < marks.size(); ++i) {
        if (marks[i] != ".") {
            names.insert(marks[i]);
            position.pegs.push_back(board.cells()[i]);
        }
    }
    return names.size() == position.pegs.size() ? std::optional(position) : std::nullopt;
}

void refuse_doubtful_pegs(const std::string& file, const DrawnPosition& position,
                          const Board& board, PictureOf purpose) {
    if (!position.symbols.is_guessed) {
        return;
    }
    const std::string hole = position.symbols.shown(Role::hole);
    // Exchanged, such a picture has one peg: no game starts so, and most end so.
    const bool has_one_hole = !board.has_levels() && position.pegs.size() > 2 &&
                              position.pegs.size() + 1 == board.cells().size();
    if (!is_plainly_fuller(position.symbols.shown(Role::peg), hole) &&
        !(purpose == PictureOf::start && has_one_hole)) {
        doubt_roles(file, position, board, "custom does not rank these symbols");
    }
    if (purpose == PictureOf::goal && has_one_hole && hole != ".") {
        doubt_roles(file, position, board, "no jump leaves just one empty hole");
    }
}

void refuse_inverted_start(const std::string& file, const DrawnPosition& start,
                           const Board& board) {
    if (start.symbols.is_guessed && !board.has_levels() &&
        !allows_jump(other_cells(board, start.pegs), board) && allows_jump(start.pegs, board)) {
        doubt_roles(file, start, board,
                    "if " + in_quotes(start.symbols.shown(Role::peg)) +
                        " is a peg, no jump can be played");
    }
}

} // namespace pagoda
