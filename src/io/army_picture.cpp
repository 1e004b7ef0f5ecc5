#include "io/army_picture.hpp"

#include "io/drawing.hpp"
#include "support/bytes.hpp"

#include <algorithm>

namespace pagoda {
namespace {

struct FrontLine {
    Span span;
    std::vector<Mark> origins;
};

FrontLine front_line(const Source& source) {
    std::optional<FrontLine> found;
    for (const std::string_view line : lines_in(source.text())) {
        const std::size_t offset = offset_in(source.text(), line);
        if (const auto origins = origins_in(line, offset)) {
            if (found) {
                source.fail(offset, "this is a second line: draw one, and empty cells as dots");
            }
            found = {{offset, line.size()}, *origins};
        }
    }
    if (!found) {
        source.fail(0, "this seems to be a picture of an army, which needs its line: put a row "
                       "such as --+-- above level 0, with the + over the column x = 0");
    }
    return *found;
}

/// The soldiers that are drawn from `start` on.
DrawnPosition soldiers_in(const Source& source, std::size_t start, const FrontLine& line,
                          const Symbols& declared) {
    std::string text(source.text());
    text.replace(line.span.offset, line.span.length, line.span.length, '/'); // now a comment
    blank(text, 0, start);
    Drawing army(Source::of_view(source.name(), text), declared);
    army.refuse(army.fault);
    army.refuse(army.fault_of_shape);
    army.settle_roles();
    if (!army.symbols.has(Symbols::Role::peg)) {
        source.fail(line.span.offset, "no soldier is drawn under this line");
    }
    // Blank lines and blank columns could be empty cells, or only spacing.
    const Drawing::Layout layout = army.layout();
    const std::string_view below = source.text().substr(line.span.end());
    const auto row_of = [&](const Mark& mark) {
        return static_cast<Coord>(source.place(mark.span.offset).line) -
               static_cast<Coord>(source.place(line.span.offset).line);
    };
    const Coord above = std::max<Coord>(-row_of(army.marks[0]), 0);
    const bool is_spaced =
        layout.spacing > 1 && !army.symbols.has(Symbols::Role::hole) && has_part(below, " ");
    if (layout.grid != Grid::square || is_spaced ||
        above + std::max<Coord>(row_of(army.marks.back()), 0) != layout.size[1]) {
        source.fail(army.marks[0].span.offset,
                    "the blanks of this army may be empty cells or spacing: draw its rows right "
                    "under the line and under one another, with a dot for each empty cell");
    }
    const Coord left = std::ranges::min(army.marks, {}, &Mark::column).column;
    const Coord origin = line.origins.empty() ? 0 : line.origins[0].column - left;
    if (origin % layout.spacing != 0 || (!line.origins.empty() && has_any_of(below, ",;\t"))) {
        source.fail(line.origins[0].span.offset,
                    "this must stand over a column of the army, drawn without commas or tabs");
    }
    DrawnPosition position{army.pegs_among(layout.cells), army.symbols, line.origins.empty()};
    for (Cell& peg : position.pegs) {
        peg = {peg[0] - (origin / layout.spacing), above - peg[1]};
    }
    return position;
}

} // namespace

std::optional<std::vector<Mark>> origins_in(std::string_view line, std::size_t offset) {
    static const Symbols strokes = Symbols::parse("off=-=_─━═—,peg=+|┼┬");
    std::vector<Mark> marks = line_marks(line, offset, strokes);
    const auto dashes = std::erase_if(marks, [&](const Mark& mark) {
        const auto role = strokes.roles.find(mark.symbol);
        return role != strokes.roles.end() && role->second == Symbols::Role::off;
    });
    const bool is_line =
        dashes > 1 &&
        (marks.empty() || (marks.size() == 1 && strokes.roles.contains(marks[0].symbol)));
    return is_line ? std::optional(marks) : std::nullopt;
}

DrawnPosition read_army_picture(const Source& source, const Board& board, const Symbols& declared) {
    if (board.dimension() != 2) {
        source.fail(0, "this seems to be a picture, and an army on " + board.name() +
                           " is a list of cells");
    }
    const FrontLine line = front_line(source);
    const Source above = Source::of_view("", source.text().substr(0, line.span.offset));
    for (const Mark& mark : Drawing(above, declared).marks) {
        if (!looks_empty(mark.symbol)) {
            source.fail(mark.span.offset, in_quotes(mark.symbol) +
                                              " is above the line, where no soldier starts; give "
                                              "the goal as --level or --target");
        }
    }
    return soldiers_in(source, line.span.end(), line, declared);
}

DrawnPosition read_army_position(const Source& source, const Symbols& declared) {
    return soldiers_in(source, 0, front_line(source), declared);
}

} // namespace pagoda
