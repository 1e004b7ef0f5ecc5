#include "io/army_picture.hpp"

#include "io/drawing.hpp"
#include "support/text.hpp"

#include <algorithm>

namespace pagoda {
namespace {

struct FrontLine {
    Span span;
    std::vector<Mark> origins;
};

FrontLine front_line(const Source& source) {
    const Symbols strokes = Symbols::parse("off=-=_─━═—,peg=+|┼┬");
    std::optional<FrontLine> found;
    std::size_t offset = 0;
    for (const std::string& line : split(source.text(), '\n')) {
        std::vector<Mark> marks = line_marks(line, offset, strokes);
        const auto dashes = std::erase_if(marks, [&](const Mark& mark) {
            const auto role = strokes.roles.find(mark.symbol);
            return role != strokes.roles.end() && role->second == Symbols::Role::off;
        });
        const auto is_stroke = [&](const Mark& mark) {
            return strokes.roles.contains(mark.symbol);
        };
        if (dashes > 1 && marks.size() < 2 && std::ranges::all_of(marks, is_stroke)) {
            if (found) {
                source.fail(offset, "this is a second line: draw one, and empty cells as dots");
            }
            found = {{offset, line.size()}, marks};
        }
        offset += line.size() + 1;
    }
    if (!found) {
        source.fail(0, "this seems to be a picture of an army, which needs its line: put a row "
                       "such as --+-- above level 0, with the + over the column x = 0");
    }
    return *found;
}

} // namespace

DrawnPosition read_army_picture(const Source& source, const Board& board, const Symbols& declared) {
    if (board.dimension() != 2) {
        source.fail(0, "this seems to be a picture, and an army on " + board.name() +
                           " is a list of cells");
    }
    const FrontLine line = front_line(source);
    for (const Mark& mark : Drawing(source, {0, line.span.offset}, declared).marks) {
        if (!looks_empty(mark.symbol)) {
            source.fail(mark.span.offset, in_quotes(mark.symbol) +
                                              " is above the line, where no soldier starts; give "
                                              "the goal as --level or --target");
        }
    }
    Drawing army(source, {line.span.end(), source.text().size() - line.span.end()}, declared);
    army.refuse(army.fault);
    army.refuse(army.fault_of_shape);
    army.settle_roles();
    if (!army.symbols.has(Symbols::Role::peg)) {
        source.fail(line.span.offset, "no soldier is drawn under this line");
    }
    // Blank lines and blank columns could be empty cells, or only spacing.
    const Drawing::Layout layout = army.layout();
    const std::string_view below = source.text().substr(line.span.end());
    const std::size_t top = source.place(line.span.offset).line + 1;
    const std::size_t bottom = source.place(army.marks.back().span.offset).line;
    const bool is_spaced = layout.spacing > 1 && !army.symbols.has(Symbols::Role::hole) &&
                           below.find(' ') != std::string_view::npos;
    if (layout.grid != Grid::square || is_spaced ||
        static_cast<Coord>(bottom + 1 - top) != layout.size[1]) {
        source.fail(army.marks[0].span.offset,
                    "the blanks of this army may be empty cells or spacing: draw its rows right "
                    "under the line and under one another, with a dot for each empty cell");
    }
    const Coord left = std::ranges::min(army.marks, {}, &Mark::column).column;
    const Coord origin = line.origins.empty() ? 0 : line.origins[0].column - left;
    if (origin % layout.spacing != 0 ||
        (!line.origins.empty() && below.find_first_of(",;\t") != std::string_view::npos)) {
        source.fail(line.origins[0].span.offset,
                    "this must stand over a column of the army, drawn without commas or tabs");
    }
    DrawnPosition position{{}, army.symbols, line.origins.empty()};
    for (std::size_t i = 0; i < army.marks.size(); ++i) {
        const Cell cell{layout.cells[i][0] - (origin / layout.spacing), -layout.cells[i][1]};
        if (army.is_peg(army.marks[i])) {
            position.pegs.push_back(cell);
        }
    }
    return position;
}

} // namespace pagoda
