#include "formula/weights.hpp"

#include "formula/terms.hpp"
#include "io/encoding.hpp"
#include "io/region.hpp"
#include "support/text.hpp"

#include <algorithm>

namespace pagoda {
namespace {

TypedFormula weight_formula(const std::string& origin, std::string_view text) {
    TypedFormula formula = TypedFormula::parse(origin, std::string(trim(text)));
    formula.expect_shape(false, false);
    return formula;
}

/// What a flag's value stands for: a file's text, or itself.
Source weight_source(const Argument& argument) {
    const std::string& text = argument.text();
    if (!argument.is_file() && (text.ends_with(".txt") || text.ends_with(".csv"))) {
        throw BadInput("--weight: there is no file " + in_quotes(text));
    }
    if (!argument.is_file()) {
        return Source::of_text("--weight", text);
    }
    const Source file = argument.open();
    return Source::of_text(file.name(), std::string(decoded(file).text()));
}

[[noreturn]] void out_of_reach(const TypedFormula& formula, const Formula& part,
                               const std::string& cause) {
    throw OutOfBudget(formula.origin + ": " + formula.quoted(part.span) + " " + cause +
                      ". On an army board the rules take c * b^e, where c and b are positive "
                      "numbers and e is built "
                      "from whole multiples of the coordinates with +, -, |x|, max and min");
}

void expect_coordinates(const TypedFormula& formula, const Formula& part, std::size_t dimension) {
    if (part.kind == Formula::Kind::name) {
        axis_named(formula, part, dimension);
    }
    for (std::size_t i = 0; part.kind != Formula::Kind::sum && i < part.parts.size(); ++i) {
        expect_coordinates(formula, part.parts[i], dimension);
    }
}

/// Multiplies `weight` by the part, or divides it. Its base is 1 until a power has set it.
void gather_factors(const TypedFormula& formula, const Formula& part, std::size_t dimension,
                    bool divides, OwnWeight& weight) {
    using Typed = Formula::Kind;
    if (part.has_names() && (part.kind == Typed::times || part.kind == Typed::over)) {
        gather_factors(formula, part.parts[0], dimension, divides, weight);
        gather_factors(formula, part.parts[1], dimension, divides != (part.kind == Typed::over),
                       weight);
        return;
    }
    if (part.has_names() && (part.kind != Typed::power || part.parts[0].has_names())) {
        out_of_reach(formula, part, "is not a power of a number");
    }
    const Q5 number = constant_value(formula, part.has_names() ? part.parts[0] : part);
    if (number <= 0) {
        out_of_reach(formula, part, "is not always positive");
    }
    const Q5 base = divides ? 1 / number : number;
    if (!part.has_names() || base == 1) {
        weight.factor *= base;
        return;
    }
    std::optional<Piecewise> exponent = whole_piecewise(formula, part.parts[1], dimension);
    if (!exponent) {
        out_of_reach(formula, part.parts[1], "is not such an exponent");
    }
    const Q5 falling = base < 1 ? base : 1 / base;
    if (weight.base == 1) {
        weight.base = falling;
        weight.exponent =
            base < 1 ? *exponent : Piecewise{Piecewise::Kind::multiple, -1, {*exponent}};
    } else if (weight.base == falling) {
        weight.exponent = Piecewise::of(base < 1 ? Piecewise::Kind::plus : Piecewise::Kind::minus,
                                        weight.exponent, *exponent);
    } else {
        out_of_reach(formula, part, "has another base than the power before it");
    }
}

struct GridEntry {
    std::string text; ///< empty between two separators
    std::size_t offset;
};
using GridRow = std::vector<GridEntry>;

/// Entries are parted by tabs, semicolons or commas if the line has any, and otherwise by spaces.
GridRow grid_row(std::string_view line, std::size_t offset) {
    char separator = ' ';
    for (const char mark : {',', ';', '\t'}) {
        separator = line.find(mark) == std::string_view::npos ? separator : mark;
    }
    GridRow row;
    for (const std::string& field : split(line, separator)) {
        std::string entry(trim(field));
        std::erase(entry, '"');
        if (separator != ',') {
            std::ranges::replace(entry, ',', '.');
        }
        if (separator != ' ' || !entry.empty()) {
            row.push_back({entry, offset});
        }
        offset += field.size() + 1;
    }
    return row;
}

bool is_filler(const GridEntry& entry) {
    return entry.text.empty() || entry.text == "." || entry.text == "-" || entry.text == "_";
}

std::vector<GridRow> grid_rows(const Source& source) {
    std::vector<GridRow> rows;
    std::size_t offset = 0;
    for (const std::string& line : split(source.text(), '\n')) {
        GridRow row = grid_row(std::string_view(line).substr(0, line.find('#')), offset);
        if (!std::ranges::all_of(row, [](const GridEntry& entry) { return entry.text.empty(); })) {
            rows.push_back(std::move(row));
        }
        offset += line.size() + 1;
    }
    return rows;
}

Q5 entry_value(const Source& source, const GridEntry& entry) {
    try {
        const TypedFormula formula = weight_formula(in_quotes(entry.text), entry.text);
        return constant_value(formula, formula.body);
    } catch (const BadInput& error) {
        source.fail(entry.offset, error.what());
    }
}

/// A row lists just its holes, or has a place for every column, with a filler or 0 off the board.
void read_grid_row(const Source& source, GridRow row, const std::vector<Cell>& holes, Coord width,
                   std::map<Cell, Q5>& weights) {
    const std::size_t offset = row.at(0).offset;
    if (holes[0].size() == 2 && std::ssize(row) == width) {
        for (Coord column = width; column-- > 0;) {
            const GridEntry& entry = row[static_cast<std::size_t>(column)];
            if (std::ranges::count(holes, Cell{column, holes[0][1]}) > 0) {
                continue;
            }
            if (!is_filler(entry) && entry.text != "0") {
                source.fail(entry.offset, "the board has no hole here");
            }
            row.erase(row.begin() + column);
        }
    } else {
        std::erase_if(row, is_filler);
    }
    if (row.size() != holes.size()) {
        source.fail(offset, "this row has " + counted(row.size(), "number") +
                                ", and the board's has " + counted(holes.size(), "hole"));
    }
    for (std::size_t i = 0; i < holes.size(); ++i) {
        weights[holes[i]] = entry_value(source, row[i]);
    }
}

std::vector<Q5> grid_weights(const Source& source, const std::vector<GridRow>& rows,
                             const Board& board) {
    std::map<Cell, std::vector<Cell>> holes; // by all coordinates but the first, the last one first
    Coord width = 0;
    for (const Cell& cell : std::set(board.cells().begin(), board.cells().end())) {
        holes[Cell(cell.rbegin(), cell.rend() - 1)].push_back(cell);
        width = std::max(width, cell[0] + 1);
    }
    if (rows.size() != holes.size()) {
        source.fail(
            rows.size() > holes.size() ? rows[holes.size()].at(0).offset : source.text().size(),
            "the grid has " + counted(rows.size(), "row") + ", and " + board.name() + " has " +
                std::to_string(holes.size()) + "; a title or a note must begin with #");
    }
    std::map<Cell, Q5> weights;
    auto row = rows.begin();
    for (const auto& [rest, cells] : holes) {
        read_grid_row(source, *row++, cells, width, weights);
    }
    std::vector<Q5> ordered;
    std::ranges::transform(board.cells(), std::back_inserter(ordered),
                           [&](const Cell& cell) { return weights.at(cell); });
    return ordered;
}

} // namespace

OwnWeight read_own_weight(const Argument& argument, std::size_t dimension) {
    const Source source = weight_source(argument);
    const TypedFormula formula = weight_formula(source.name(), source.text());
    expect_coordinates(formula, formula.body, dimension);
    OwnWeight weight{1, 1, Piecewise::constant(0)};
    gather_factors(formula, formula.body, dimension, false, weight);
    weight.base = weight.base == 1 ? Q5::sigma() : weight.base;
    return weight;
}

std::vector<Q5> read_cell_weights(const Argument& argument, const Board& board) {
    const Source source = weight_source(argument);
    const std::vector<GridRow> rows = grid_rows(source);
    const bool has_coordinates = source.text().find_first_of("xyz") != std::string_view::npos;
    if (rows.size() != 1 || (rows[0].size() > 1 && !has_coordinates &&
                             (source.name() != "--weight" || board.dimension() == 1))) {
        return grid_weights(source, rows, board);
    }
    const TypedFormula formula = weight_formula(source.name(), source.text());
    std::vector<Q5> weights;
    for (const Cell& cell : board.cells()) {
        const auto coordinate = [&](const Formula& name) {
            return Term(cell[axis_named(formula, name, cell.size())]);
        };
        weights.push_back(TermReader(formula, coordinate).read(formula.body).number());
    }
    return weights;
}

} // namespace pagoda
