#include "io/position_picture.hpp"

#include "io/drawing.hpp"
#include "io/headings.hpp"
#include "io/sketch.hpp"
#include "support/text.hpp"

#include <algorithm>
#include <map>
#include <set>
#include <utility>

namespace pagoda {
namespace {

/// A row is the cells that differ in the first coordinate only; a finite board lists them in turn.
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
    Cell size{0, 0};
    for (const Cell& cell : board.cells()) {
        size = {std::max(size[0], cell[0] + 1), std::max(size[1], cell[1] + 1)};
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
    if (size == layout.size && kinds.size() == 2 && padding == std::set{kinds[1]} &&
        looks_empty(kinds[1]) &&
        (!drawing.is_declared(kinds[1]) ||
         drawing.symbols.roles[kinds[1]] == Symbols::Role::hole)) {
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
                                "row " + std::to_string(row + 1) + " has " +
                                    counted(drawn[row], "mark") + " for " +
                                    counted(rows[row], "cell") + " of " + board.name() + hint);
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
        drawing.symbols.roles.try_emplace(kinds[0], Symbols::Role::peg);
        drawing.symbols.roles.try_emplace(kinds[1], Symbols::Role::peg);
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
    DrawnPosition position{{}, drawing->symbols};
    for (std::size_t i = 0; i < drawing->marks.size(); ++i) {
        if (drawing->is_peg(drawing->marks[i])) {
            position.pegs.push_back(board.cells()[i]);
        }
    }
    return position;
}

/// Made of symbols, but for one slip; and of the board's shape, or at least of half its size.
bool resembles_board(const Drawing& drawing, const Board& board) {
    std::size_t slips = 0;
    std::size_t digits = 0;
    for (const Mark& mark : drawing.marks) {
        const char first = mark.symbol[0];
        if (!drawing.is_declared(mark.symbol) && !is_customary(mark.symbol)) {
            slips += is_one_of(first, "3456789ABCDEFabcdef") ? 2U : 1U; // a hole's number or name
        }
        digits += is_digit(first) ? 1U : 0U;
    }
    const std::size_t marks = drawing.marks.size();
    const std::size_t dashes = drawing.count("-");
    if (board.has_levels() || slips > 1 || slips * 4 > marks ||
        (digits > 0 && dashes > 0 && digits + dashes == marks && drawing.count("2") > 0)) {
        return false;
    }
    if (fitted(drawing, board)) {
        return dashes < marks;
    }
    const bool is_pictorial = digits == 0 ? dashes < marks : dashes == 0 && drawing.count("2") == 0;
    return is_pictorial && marks * 2 >= board.cells().size() &&
           drawing.row_lengths().size() * 2 > row_lengths(board).size();
}

bool allows_jump(const std::set<Cell>& pegs, const std::set<Cell>& holes, const Board& board) {
    return std::ranges::any_of(holes, [&](const Cell& hole) {
        return std::ranges::any_of(board.jumps_onto(hole), [&](const Jump& jump) {
            return pegs.contains(jump[0]) && pegs.contains(jump[1]);
        });
    });
}

/// The peg and the empty hole, if only custom told them apart.
std::optional<std::pair<std::string, std::string>> guessed_pair(const Symbols& symbols) {
    std::map<Symbols::Role, std::string> by_role;
    for (const auto& [symbol, role] : symbols.roles) {
        by_role[role] = symbol == blank_symbol ? by_role[role] : symbol;
    }
    return symbols.is_guessed
               ? std::optional(std::pair(by_role[Symbols::Role::peg], by_role[Symbols::Role::hole]))
               : std::nullopt;
}

std::vector<Cell> empty_holes(const DrawnPosition& position, const Board& board) {
    const std::set<Cell> pegs(position.pegs.begin(), position.pegs.end());
    std::vector<Cell> holes = board.cells();
    std::erase_if(holes, [&](const Cell& cell) { return pegs.contains(cell); });
    return holes;
}

/// Shows the position as it was read, and with pegs and holes exchanged.
[[noreturn]] void doubt_roles(const std::string& file, const DrawnPosition& position,
                              const Board& board, const std::string& reason) {
    const auto [peg, hole] = guessed_pair(position.symbols).value_or(std::pair("", ""));
    Ambiguity ambiguity(
        file, {}, reason + ", so the pegs may be " + in_quotes(hole) + " or " + in_quotes(peg),
        {"peg=" + hole, "peg=" + peg});
    Symbols exchanged = position.symbols;
    std::swap(exchanged.roles[peg], exchanged.roles[hole]);
    if (!board.has_levels()) {
        ambiguity.add_reading(exchanged, sketch(board, empty_holes(position, board)));
    }
    ambiguity.add_reading(position.symbols, sketch(board, position.pegs));
    throw Ambiguity(ambiguity);
}

} // namespace

DrawnPosition read_position(const Source& source, const Board& board, const Symbols& declared) {
    const Drawing drawing(source, declared);
    if (!drawing.marks.empty() && !drawing.looks_drawn() && !resembles_board(drawing, board) &&
        !fitted(drawing, board)) {
        source.fail(drawing.marks[0].span.offset,
                    "this is no picture of " + board.name() +
                        "; a list of cells goes after --army, --vacate or --finish");
    }
    return position_of(drawing, board, false);
}

bool is_picture_of(const Source& source, const Board& board, const Symbols& declared) {
    const Drawing drawing(source, declared);
    const bool has_digits = std::ranges::any_of(
        drawing.marks, [](const Mark& mark) { return is_digit(mark.symbol.back()); });
    // Rows of digits are cells if a header says so, or if they could be coordinates.
    if (has_digits && (board.dimension() != 2 || without_headings(source).columns.size() > 1)) {
        return false;
    }
    if (drawing.looks_drawn() || board.has_levels()) {
        return drawing.looks_drawn();
    }
    const bool could_be_pairs = std::ranges::max(row_lengths(board)) <= 2 &&
                                source.text().find_first_of("2(,") != std::string_view::npos;
    return !could_be_pairs && resembles_board(drawing, board) && fitted(drawing, board);
}

std::optional<DrawnPosition> find_position(const Source& source, std::size_t begin, std::size_t end,
                                           const Board& board, const Symbols& declared) {
    const Drawing drawing(source, {begin, end - begin}, declared);
    return !drawing.has_captions && resembles_board(drawing, board)
               ? std::optional(position_of(drawing, board, true))
               : std::nullopt;
}

void refuse_doubtful_pegs(const std::string& file, const DrawnPosition& position,
                          const Board& board, PictureOf purpose) {
    const auto pair = guessed_pair(position.symbols);
    if (!pair) {
        return;
    }
    // Exchanged, such a picture has one peg: no game starts so, and most end so.
    const bool has_one_hole = !board.has_levels() && position.pegs.size() > 2 &&
                              position.pegs.size() + 1 == board.cells().size();
    if (!is_plainly_fuller(pair->first, pair->second) &&
        !(purpose == PictureOf::start && has_one_hole)) {
        doubt_roles(file, position, board, "custom does not rank these symbols");
    }
    if (purpose == PictureOf::goal && has_one_hole && pair->second != ".") {
        doubt_roles(file, position, board, "no jump leaves just one empty hole");
    }
}

void refuse_inverted_start(const std::string& file, const DrawnPosition& start,
                           const Board& board) {
    const auto pair = guessed_pair(start.symbols);
    if (!pair || board.has_levels()) {
        return;
    }
    const std::vector<Cell> empty = empty_holes(start, board);
    const std::set<Cell> pegs(start.pegs.begin(), start.pegs.end());
    const std::set<Cell> holes(empty.begin(), empty.end());
    if (!allows_jump(pegs, holes, board) && allows_jump(holes, pegs, board)) {
        doubt_roles(file, start, board,
                    "if " + in_quotes(pair->first) + " is a peg, no jump can be played");
    }
}

} // namespace pagoda
