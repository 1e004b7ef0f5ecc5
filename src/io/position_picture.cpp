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
    const Cell box = box_sides(board.cells());
    const std::vector<std::string> kinds = drawing.kinds();
    const auto fills_box = [&](std::size_t length) { return std::cmp_equal(length, box[0]); };
    if (board.dimension() != 2 || !std::ranges::all_of(drawing.row_lengths(), fills_box) ||
        kinds.size() != 2 || !looks_empty(kinds[1]) ||
        (drawing.is_declared(kinds[1]) && drawing.symbols.roles[kinds[1]] != Role::hole) ||
        std::ssize(drawing.marks) != box[0] * box[1]) {
        return drawing;
    }
    for (Coord at = 0; const Mark& mark : std::exchange(drawing.marks, {})) {
        if (mark.symbol != kinds[1] || board.contains(Cell{at % box[0], at / box[0]})) {
            drawing.marks.push_back(mark);
        }
        ++at;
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
            // One odd mark is a slip, unless it squares the picture off.
            if (!found && (drawing.count(corner->symbol) > 1 ||
                           drawing.marks.size() == rows.size() * std::ranges::max(rows))) {
                found = if_fitting(without_symbol(drawing, corner->symbol));
            }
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

DrawnPosition position_of(Drawing& fitting, const Board& board) {
    fitting.settle_roles();
    return {fitting.pegs_among(board.cells()), fitting.symbols};
}

/// Made of symbols, and neither a rule of dashes nor jumps such as "1-2".
bool is_of_symbols(const Drawing& drawing) {
    const auto is_known = [&](const Mark& mark) { return drawing.symbols.knows(mark.symbol); };
    const auto is_of_jump = [](const Mark& mark) {
        return is_digit(mark.symbol[0]) || mark.symbol == "-";
    };
    const std::size_t dashes = drawing.count("-");
    const bool are_jumps = dashes > 0 && std::ranges::all_of(drawing.marks, is_of_jump) &&
                           (dashes == drawing.marks.size() || drawing.count("2") > 0);
    return std::ranges::all_of(drawing.marks, is_known) && !are_jumps;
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
    Drawing drawing(source, declared);
    if (!drawing.marks.empty() && !drawing.looks_drawn() && !fitted(drawing, board)) {
        source.fail(drawing.marks[0].span.offset,
                    "this is no picture of " + board.name() +
                        "; a list of cells goes after --army, --vacate or --finish");
    }
    drawing.refuse(drawing.fault);
    drawing.fill_blanks();
    std::optional<Drawing> fitting = fitted(drawing, board);
    if (!fitting) {
        refuse_shape(drawing, board);
    }
    return position_of(*fitting, board);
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
    return !could_be_pairs && is_of_symbols(drawing) && fitted(drawing, board);
}

std::optional<DrawnPosition> find_position(Drawing drawing, const Board& board) {
    const std::size_t cells = board.cells().size();
    const std::size_t rows = drawing.row_lengths().size();
    if (drawing.marks.size() == cells && (rows == 1 || rows == cells) && drawing.count("-") == 0) {
        for (auto cell = board.cells().begin(); Mark & mark : drawing.marks) {
            mark.row = (cell++)->back();
        }
    }
    std::optional<Drawing> fitting = is_of_symbols(drawing) ? fitted(drawing, board) : std::nullopt;
    // Digits that do not square the picture off may be a move beside it, such as "1 11".
    const Cell box = box_sides(board.cells());
    if (!fitting || (has_numbers(fitting->dropped) &&
                     std::cmp_not_equal(cells + fitting->dropped.size(), box[0] * box.back()))) {
        return std::nullopt;
    }
    take_highlight_for_peg(*fitting);
    return position_of(*fitting, board);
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
