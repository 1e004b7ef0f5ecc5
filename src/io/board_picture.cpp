#include "io/board_picture.hpp"

#include "boards/grid.hpp"
#include "io/sketch.hpp"
#include "support/bytes.hpp"

#include <algorithm>
#include <array>
#include <map>
#include <set>

namespace pagoda {
namespace {

using Form = Drawing::Form;

constexpr std::size_t max_readings = 6;

/// A mark of this symbol that has other marks on both sides of it, in its row.
const Mark* inner_mark(const Drawing& drawing, const std::string& symbol,
                       Coord Mark::* line = &Mark::row, Coord Mark::* place = &Mark::column) {
    std::map<Coord, std::pair<Coord, Coord>> spans; // of the other marks, on each line
    for (const Mark& mark : drawing.marks) {
        if (mark.symbol != symbol) {
            spans.try_emplace(mark.*line, mark.*place, 0).first->second.second = mark.*place;
        }
    }
    const auto inner = std::ranges::find_if(drawing.marks, [&](const Mark& mark) {
        const auto [first, last] = spans[mark.*line];
        return mark.symbol == symbol && first < mark.*place && mark.*place < last;
    });
    return inner == drawing.marks.end() ? nullptr : &*inner;
}

/// Padding only squares a board off: it lies between no two holes, and fills no whole margin.
/// Gives a mark that shows the symbol to do more.
const Mark* more_than_padding(const Drawing& drawing, const std::string& symbol) {
    for (const Mark* inner :
         {inner_mark(drawing, symbol), inner_mark(drawing, symbol, &Mark::column, &Mark::row)}) {
        if (inner != nullptr) {
            return inner;
        }
    }
    for (const auto axis : {&Mark::column, &Mark::row}) {
        const auto [first, last] = std::ranges::minmax(drawing.marks, {}, axis);
        for (const Coord edge : {first.*axis, last.*axis}) {
            if (std::ranges::all_of(drawing.marks, [&](const Mark& mark) {
                    return mark.*axis != edge || mark.symbol == symbol;
                })) {
                return &drawing.first(symbol);
            }
        }
    }
    return nullptr;
}

[[noreturn]] void doubt_padding(const Drawing& drawing, const Mark& mark) {
    const bool is_peg = !looks_empty(mark.symbol) && !drawing.symbols.has(Symbols::Role::peg);
    drawing.doubt(mark,
                  in_quotes(mark.symbol) + " may be " + (is_peg ? "a peg" : "an empty hole") +
                      " or no hole, which is best drawn as a space",
                  {(is_peg ? "peg=" : "hole=") + mark.symbol, "off=" + mark.symbol});
}

/// Whether pegs and empty holes have symbols besides one that is in question.
bool has_spare_symbol(const Drawing& drawing) {
    return drawing.kinds().size() > 2 || drawing.symbols.has(Symbols::Role::hole);
}

/// Drops the symbol that pads a picture out to a rectangle, if one does.
void drop_padding(Drawing& drawing) {
    const std::vector<Mark>& marks = drawing.marks;
    const bool is_literal = drawing.form == Form::literal;
    const Drawing::Layout layout = drawing.layout();
    const auto width = static_cast<std::size_t>(layout.size[0]);
    const auto height = static_cast<std::size_t>(layout.size[1]);
    const bool is_staggered = layout.grid == Grid::triangular && !drawing.symbols.grid;
    if (is_staggered || marks.size() != width * height ||
        (!is_literal && (std::min(width, height) < 2 || !drawing.dropped.empty()))) {
        return;
    }
    const std::array corners{marks[0], marks[width - 1], marks[marks.size() - width], marks.back()};
    const std::string& middle = marks[(height / 2 * width) + (width / 2)].symbol;
    const auto fills_corners = [&](const std::string& symbol) {
        return std::ranges::count(corners, symbol, &Mark::symbol) == 4 &&
               more_than_padding(drawing, symbol) == nullptr;
    };
    const auto could_pad = [&](const Mark& corner) {
        const std::string& symbol = corner.symbol;
        if (drawing.is_declared(symbol) || symbol == "-") {
            return false;
        }
        if (!has_part(".#_02·", symbol)) {
            return !is_literal && fills_corners(symbol);
        }
        // A # that is in the middle too is a peg.
        const std::size_t count = drawing.count(symbol);
        return count > 1 && count + 2 < marks.size() && (symbol != "#" || middle != "#");
    };
    const auto* const corner = std::ranges::find_if(corners, could_pad);
    if (corner == corners.end()) {
        return;
    }
    if (const Mark* inner = inner_mark(drawing, corner->symbol); inner != nullptr) {
        doubt_padding(drawing, *inner);
    }
    const bool has_rival = std::ranges::any_of(corners, [&](const Mark& other) {
        return other.symbol != corner->symbol && could_pad(other);
    });
    const bool is_usual =
        corner->symbol == "#" || (looks_empty(corner->symbol) && fills_corners(corner->symbol));
    if (!is_literal && !is_usual && (has_rival || !has_spare_symbol(drawing))) {
        doubt_padding(drawing, *corner);
    }
    drawing.drop(corner->symbol);
}

/// "o-o-o" above "o-o-o": dashes stand between all neighbours, and only join them. Several in a
/// row do so only if lines join the rows too.
bool has_joining_dashes(const Drawing& drawing) {
    const auto is_out_of_turn = [&](const Mark& one, const Mark& next) {
        const int dashes = (one.symbol == "-" ? 1 : 0) + (next.symbol == "-" ? 1 : 0);
        return one.row == next.row ? dashes == 0 || (dashes == 2 && !drawing.has_lines)
                                   : dashes > 0;
    };
    return drawing.marks.back().row > 0 && drawing.count("-") > 1 &&
           std::ranges::adjacent_find(drawing.marks, is_out_of_turn) == drawing.marks.end();
}

/// Dashes are off the board, unless they could be the empty holes that are otherwise missing.
void drop_dashes(Drawing& drawing) {
    if (drawing.count("-") == 0 || drawing.is_declared("-")) {
        return;
    }
    if (!has_spare_symbol(drawing) && !has_joining_dashes(drawing)) {
        if (drawing.symbols.has(Symbols::Role::off)) {
            return;
        }
        const Mark* odd = more_than_padding(drawing, "-");
        if (odd != nullptr || drawing.count("-") == 1) {
            doubt_padding(drawing, odd != nullptr ? *odd : drawing.first("-"));
        }
    }
    drawing.drop("-");
}

bool is_in_one_piece(const Board& board) {
    std::vector<Cell> reached{board.cells()[0]};
    std::set<Cell> seen{reached[0]};
    for (std::size_t i = 0; i < reached.size(); ++i) {
        for (const Cell& next : board.neighbours(reached[i])) {
            if (seen.insert(next).second) {
                reached.push_back(next);
            }
        }
    }
    return reached.size() == board.cells().size();
}

/// Rows that are not staggered make a square grid, unless something speaks of triangles.
void doubt_grid(const Drawing& drawing, Grid grid) {
    if (grid == Grid::square && !drawing.symbols.grid &&
        (drawing.has_slanted_lines || drawing.has_rows_of_triangle())) {
        const std::string sign = drawing.has_slanted_lines
                                     ? "slanted lines are drawn between the rows"
                                     : "the rows are those of a triangle";
        drawing.doubt(drawing.marks[0], sign + ", but they are not staggered by half a hole",
                      {"grid=triangular", "grid=square"});
    }
}

/// A blank is off the board, unless it could be the empty hole that is otherwise missing, or the
/// board falls apart without it.
void doubt_blanks(const Drawing& drawing, const BoardPicture& picture) {
    if (drawing.is_declared(blank_symbol) || (picture.pegs && drawing.blanks().empty())) {
        return;
    }
    const bool is_whole = is_in_one_piece(picture.board);
    if (const std::vector<Mark> blanks = drawing.blanks(is_whole);
        !blanks.empty() && !(is_whole && picture.pegs)) {
        drawing.doubt(blanks[0],
                      is_whole ? "a blank among or beside the holes may be an empty hole or no hole"
                               : "the board falls apart, unless blanks are empty holes or the "
                                 "spacing is uneven",
                      {"hole=blank", "off=blank"});
    }
}

Board picture_board(const std::vector<Cell>& cells, Grid grid) {
    const bool is_square = grid == Grid::square;
    return grid_board(std::string(is_square ? "a square" : "a triangular") + "-grid board of " +
                          counted(cells.size(), "hole"),
                      cells, is_square ? square_directions() : triangular_directions());
}

BoardPicture board_of(Drawing drawing) {
    const Source& source = drawing.source;
    drawing.refuse(drawing.fault);
    if (drawing.marks.empty()) {
        source.fail(0, "there is no board here: no picture, edge list, graph6 or JSON");
    }
    const auto is_known = [&](const std::string& symbol) { return drawing.symbols.knows(symbol); };
    if (std::ranges::all_of(drawing.kinds(), is_known)) { // or else that is the fault to name
        drawing.refuse(drawing.fault_of_shape);
    }
    drop_padding(drawing);
    drop_dashes(drawing);
    drawing.fill_blanks();
    drawing.settle_roles();
    drawing.refuse(drawing.fault_of_shape);
    if (drawing.marks.empty() || drawing.marks.size() > max_finite_cells) {
        source.fail(0, "a picture has from 1 to " + counted(max_finite_cells, "cell"));
    }
    const Drawing::Layout layout = drawing.layout();
    const std::vector<Cell> pegs = drawing.pegs_among(layout.cells);
    const bool is_position = !pegs.empty() && pegs.size() < layout.cells.size();
    BoardPicture picture{picture_board(layout.cells, layout.grid),
                         is_position ? std::optional(pegs) : std::nullopt, drawing.symbols};
    if (drawing.form == Form::text) {
        doubt_grid(drawing, layout.grid);
        doubt_blanks(drawing, picture);
    }
    return picture;
}

/// A doubt shows the picture as each choice reads it, while there is `room` for more readings.
BoardPicture board_with(const Source& source, const Symbols& declared, std::size_t& room) {
    Drawing drawing(source, declared);
    drawing.show_choice = [&](const std::string& choice) -> std::vector<std::string> {
        if (room == 0) {
            return {};
        }
        try {
            const BoardPicture picture = board_with(source, declared.with(choice), room);
            --room;
            return sketch_with(picture.symbols, picture.board, picture.drawn_pegs());
        } catch (const FileError& error) { // it has the readings of a further doubt, if it is one
            return error.excerpt;
        } catch (const BadInput&) { // the choice contradicts the flag
            return {};
        }
    };
    return board_of(std::move(drawing));
}

} // namespace

BoardPicture read_picture(const Source& source, const Symbols& declared) {
    std::size_t room = max_readings;
    return board_with(source, declared, room);
}

BoardPicture read_literal_picture(const Source& source) {
    return board_of(Drawing::literal(source));
}

Board exact_picture(const std::vector<std::string>& rows, Grid grid) {
    std::vector<Cell> cells;
    for (std::size_t y = 0; y < rows.size(); ++y) {
        for (std::size_t x = 0; x < rows[y].size(); ++x) {
            if (rows[y][x] == 'o') {
                cells.push_back({static_cast<Coord>(x), static_cast<Coord>(y)});
            } else if (rows[y][x] != ' ') {
                throw BadInput("with \"grid\", a picture is made of o and spaces");
            }
            if (cells.size() > max_finite_cells) {
                throw BadInput("a picture has at most " + counted(max_finite_cells, "cell"));
            }
        }
    }
    return picture_board(cells, grid);
}

std::optional<Grid> grid_of(const Board& board) {
    if (!board.has_levels() && board.dimension() == 2) {
        for (const Grid grid : {Grid::square, Grid::triangular}) {
            if (picture_board(board.cells(), grid) == board) {
                return grid;
            }
        }
    }
    return std::nullopt;
}

} // namespace pagoda
