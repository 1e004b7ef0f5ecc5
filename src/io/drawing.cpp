#include "io/drawing.hpp"

#include "io/regular_shape.hpp"
#include "support/bytes.hpp"
#include "support/lists.hpp"

#include <algorithm>
#include <map>
#include <numeric>
#include <set>
#include <utility>

namespace pagoda {
namespace {

using Role = Symbols::Role;

/// Spells each symbol as it was declared, or else as it was first seen, and sets apart those that
/// are no hole.
void sort_out_marks(Drawing& drawing) {
    std::map<std::string, std::string> spellings;
    for (const auto& [symbol, role] : drawing.symbols.roles) {
        spellings.try_emplace(lower_case(symbol), symbol);
    }
    for (Mark& mark : drawing.marks) {
        const auto spelling = spellings.try_emplace(lower_case(mark.symbol), mark.symbol).first;
        if (!drawing.is_declared(mark.symbol) && spelling->second != mark.symbol) {
            drawing.other_case = mark;
            mark.symbol = spelling->second;
        }
    }
    drawing.drop(blank_symbol);
    drawing.boxed_blanks = std::exchange(drawing.dropped, {});
    for (const std::string& symbol : drawing.kinds()) {
        if (drawing.is_declared(symbol) ? drawing.symbols.roles[symbol] == Role::off
                                        : symbol == "-1") {
            drawing.drop(symbol);
        }
    }
}

/// A table, such as ",,o,o,o" or "-1 1 1", has its columns by field and not by character.
void align_fields(std::vector<PictureRow>& rows, Drawing& drawing) {
    const auto is_long = [](const Mark& mark) {
        return mark.span.length > 1 && is_digit(mark.symbol.back());
    };
    const bool is_matrix = std::ranges::any_of(
        rows, [&](const PictureRow& row) { return std::ranges::any_of(row.marks, is_long); });
    const std::vector<Mark>& top = rows[0].marks;
    bool is_table = true;
    bool has_empty_field = false;
    bool is_flush = true;
    for (PictureRow& row : rows) {
        std::vector<Mark>& marks = row.marks;
        if (is_matrix && marks.size() > 1 && marks[0].field == marks.back().field) {
            std::ranges::for_each(marks, [n = 0](Mark& mark) mutable { mark.field = n++; });
        }
        is_table = is_table && std::ranges::adjacent_find(marks, {}, &Mark::field) == marks.end();
        has_empty_field = has_empty_field || marks.back().field >= std::ssize(marks);
        is_flush = is_flush && (marks[0].column == top[0].column || marks.size() == top.size());
    }
    for (PictureRow& row : rows) {
        if (is_table && (has_empty_field || is_flush)) {
            std::ranges::for_each(row.marks, [](Mark& mark) { mark.column = mark.field; });
        } else if (!is_table &&
                   (row.marks[0].field != top[0].field || row.marks.back().field != top[0].field)) {
            drawing.fault_of_shape = {row.marks[0].span.offset,
                                      "the columns are in doubt: put one symbol or none between "
                                      "two commas or tabs, or use only spaces"};
            return;
        }
    }
}

/// The same shape again after a blank line, as when a start and a goal share a file.
const PictureRow* repeated_picture(const std::vector<PictureRow>& rows) {
    const auto second =
        std::ranges::find_if(rows.begin() + 1, rows.end(), &PictureRow::follows_gap);
    const auto height = second - rows.begin();
    const auto are_alike = [](const PictureRow& one, const PictureRow& other) {
        return one.marks.size() == other.marks.size();
    };
    const bool is_repeated = height > 1 && rows.end() - second >= height &&
                             std::equal(rows.begin(), second, second, are_alike);
    return is_repeated ? &*second : nullptr;
}

void take_rows(Drawing& drawing, std::vector<PictureRow> rows) {
    align_fields(rows, drawing);
    if (const PictureRow* second = repeated_picture(rows); second != nullptr) {
        drawing.fault_of_shape = {second->marks[0].span.offset,
                                  "a second picture seems to start here: keep just one"};
    }
    for (std::size_t y = 0; y < rows.size(); ++y) {
        if (y > 0 && rows[y].follows_caption && !drawing.fault) {
            drawing.fault = {rows[y].marks[0].span.offset,
                             "text stands between this row and those above: keep just one "
                             "picture, in one piece"};
        }
        for (Mark& mark : rows[y].marks) {
            mark.row = static_cast<Coord>(y);
            drawing.marks.push_back(std::move(mark));
        }
    }
}

/// The numbers of a line such as "7 7", "7x7" or "7"; none if it holds anything else.
Cell stated_size(std::string_view line) {
    Cell sizes;
    for (const std::string& word :
         words_in(trim(line), [](char c) { return !is_one_of(c, " xX×,\t"); })) {
        if (word.size() > 6 || !are_digits(word)) {
            return {};
        }
        sizes.push_back(std::stoi(word));
    }
    return sizes.size() > 2 || sizes.empty() ? Cell() : Cell{sizes[0], sizes.back()};
}

bool has_any(const std::vector<Mark>& marks, std::string_view characters) {
    return std::ranges::any_of(
        marks, [&](const Mark& mark) { return is_one_of(mark.symbol[0], characters); });
}

/// Takes the first row for the size of the rest if it is that, or if it cannot be a row.
bool take_sized_rows(Drawing& drawing, const std::vector<PictureRow>& rows) {
    const Span line = rows[0].marks[0].span.with(rows[0].marks.back().span);
    const Cell size = stated_size(drawing.source.text().substr(line.offset, line.length));
    if (size.empty() || rows.size() < 2) {
        return false;
    }
    Drawing rest = drawing;
    take_rows(rest, {rows.begin() + 1, rows.end()});
    const Cell drawn = rest.layout().size;
    const bool is_right = std::ranges::is_permutation(size, drawn);
    const bool could_be_row = !has_any(rows[0].marks, "3456789");
    if (could_be_row && (!is_right || (std::ranges::max(size) < 3 && has_any(rest.marks, "012")))) {
        return false;
    }
    drawing = rest;
    if (!is_right) {
        drawing.fault = {line.offset, "this is not the size of the picture, which has " +
                                          counted(static_cast<std::size_t>(drawn[0]), "column") +
                                          " and " +
                                          counted(static_cast<std::size_t>(drawn[1]), "row")};
    }
    return true;
}

void take_game_id(Drawing& drawing, std::string_view id) {
    const std::size_t offset = offset_in(drawing.source.text(), id);
    const std::size_t first = id.find(':') + 1;
    const Cell size = stated_size(id.substr(0, id.find_first_not_of("0123456789x")));
    drawing.form = Drawing::Form::game_id;
    if (size.empty() || size[0] * size[1] != std::ssize(id.substr(first))) {
        drawing.fault = {offset, "this game ID has " + counted(id.size() - first, "letter") +
                                     ", which is not its width times its height"};
        return;
    }
    drawing.symbols = Symbols::parse("peg=P,hole=H,off=O");
    for (std::size_t at = first; at < id.size() && drawing.marks.size() <= max_marks; ++at) {
        const auto index = static_cast<Coord>(at - first);
        drawing.marks.push_back({{id[at]}, {offset + at, 1}, index % size[0], 0, index / size[0]});
    }
}

void move_to_corner(Drawing::Layout& layout) {
    Cell least = layout.cells.at(0);
    for (const Cell& cell : layout.cells) {
        least = {std::min(least[0], cell[0]), std::min(least[1], cell[1])};
    }
    for (Cell& cell : layout.cells) {
        cell = minus(cell, least);
    }
    layout.size = box_sides(layout.cells);
}

/// Rows of three marks or more that are all parted alike, as "0,0 1,0" and "10 11" are not.
std::size_t even_rows(const Drawing& drawing) {
    std::map<Coord, std::multiset<std::string_view>> partings;
    for (std::size_t i = 1; i < drawing.marks.size(); ++i) {
        const Mark& left = drawing.marks[i - 1];
        if (left.row == drawing.marks[i].row) {
            const std::string_view gap = drawing.source.text().substr(
                left.span.end(), drawing.marks[i].span.offset - left.span.end());
            partings[left.row].insert((trim(gap).empty() ? gap : trim(gap)).substr(0, 1));
        }
    }
    return static_cast<std::size_t>(std::ranges::count_if(partings, [](const auto& row) {
        return row.second.size() > 1 && *row.second.begin() == *row.second.rbegin();
    }));
}

/// "(1)" among plain numbers is how accounts write -1.
void note_bracketed_number(Drawing& drawing) {
    const auto is_bracketed = [text = drawing.source.text()](const Mark& mark) {
        return is_digit(mark.symbol[0]) && text.substr(0, mark.span.offset).ends_with('(') &&
               text.substr(mark.span.end()).starts_with(')');
    };
    const auto odd = std::ranges::find_if(drawing.marks, is_bracketed);
    if (odd != drawing.marks.end() && !std::ranges::all_of(drawing.marks, is_bracketed)) {
        drawing.fault_of_shape = {odd->span.offset, "a number in brackets may be negative: write "
                                                    "it with a minus sign or without them"};
    }
}

} // namespace

std::string offer_of(const std::vector<std::string>& choices) {
    const auto flag = [](const std::string& choice) { return Symbols::parse(choice).flag(); };
    return "give " + join(each(choices, flag), " or ");
}

bool is_game_id(std::string_view text) {
    const std::size_t colon = text.find(':');
    return colon != std::string_view::npos && is_digit(text[0]) && text.find('x') < colon &&
           colon + 1 < text.size() && has_only(text.substr(colon + 1), "PHO");
}

Drawing::Drawing(const Source& text, Symbols declared)
    : source(text), symbols(std::move(declared)) {
    if (const auto whole = trim(text.text()); is_game_id(whole)) {
        take_game_id(*this, whole);
    } else {
        PictureRows found = picture_rows(text.text(), symbols);
        has_lines = found.has_lines;
        has_slanted_lines = found.has_slanted_lines;
        if (!found.rows.empty() && !take_sized_rows(*this, found.rows)) {
            take_rows(*this, std::move(found.rows));
        }
        if (found.is_labelled_upward) {
            fault = {marks[0].span.offset, "the rows are labelled from the bottom, but the names "
                                           "of cells count them from the top: remove the labels"};
        }
    }
    if (marks.size() > max_marks) {
        fault = {marks.back().span.offset,
                 "a picture has at most " + counted(max_finite_cells, "cell")};
    }
    note_bracketed_number(*this);
    sort_out_marks(*this);
}

Drawing Drawing::literal(const Source& text) {
    Drawing drawing(Source::of_view("", ""), {}); // with no marks yet
    drawing.source = text;
    Coord y = 0;
    for (const std::string_view line : lines_in(text.text())) {
        if (!trim(line).empty() && !is_picture_comment(line, {})) {
            for (Mark& mark : line_marks(line, offset_in(text.text(), line), {})) {
                mark.row = y;
                drawing.marks.push_back(std::move(mark));
            }
            ++y;
        }
    }
    sort_out_marks(drawing);
    drawing.form = Form::literal;
    drawing.other_case.reset();
    drawing.drop("-");
    return drawing;
}

Drawing::Layout Drawing::layout() const {
    Layout result;
    Coord unit = 0;
    for (const Mark& mark : marks) {
        unit = std::gcd(unit, mark.column - marks[0].column);
    }
    unit = form == Form::game_id ? 1 : std::max<Coord>(unit, 1);
    bool is_staggered = marks.size() > 1 && form != Form::game_id && symbols.grid != Grid::square;
    for (const Mark& mark : marks) {
        result.cells.push_back({(mark.column - marks[0].column) / unit, mark.row - marks[0].row});
        is_staggered = is_staggered && (result.cells.back()[0] + result.cells.back()[1]) % 2 == 0;
    }
    result.grid = is_staggered ? Grid::triangular : symbols.grid.value_or(Grid::square);
    result.is_staggered = is_staggered;
    result.spacing = is_staggered ? 2 * unit : unit;
    if (is_staggered) {
        std::ranges::for_each(result.cells, [](Cell& cell) { cell[0] = (cell[0] + cell[1]) / 2; });
    } else if (result.grid == Grid::triangular && has_rows_of_triangle()) {
        // A triangle is the same however its rows are pushed about.
        const Coord slope = marks[0].row == marks[1].row ? 1 : 0;
        for (std::size_t i = 1; i < marks.size(); ++i) {
            Cell& cell = result.cells[i];
            cell[0] =
                marks[i].row == marks[i - 1].row ? result.cells[i - 1][0] + 1 : slope * cell[1];
        }
    }
    move_to_corner(result);
    return result;
}

std::vector<std::size_t> Drawing::row_lengths() const {
    std::vector<std::size_t> lengths;
    std::optional<Coord> row;
    for (const Mark& mark : marks) {
        if (std::exchange(row, mark.row) != mark.row) {
            lengths.push_back(0);
        }
        ++lengths.back();
    }
    return lengths;
}

bool Drawing::has_rows_of_triangle() const {
    const std::vector<std::size_t> lengths = row_lengths();
    std::vector<std::size_t> rising(lengths.size());
    std::iota(rising.begin(), rising.end(), 1);
    return lengths.size() > 2 &&
           (lengths == rising || std::equal(rising.rbegin(), rising.rend(), lengths.begin()));
}

std::vector<Mark> Drawing::blanks(bool only_narrow) const {
    if (marks.empty() || form != Form::text) {
        return {};
    }
    const Layout laid = layout();
    std::set<std::pair<Coord, Coord>> holes;
    std::ranges::for_each(marks, [&](const Mark& mark) { holes.insert({mark.column, mark.row}); });
    auto taken = holes;
    std::ranges::for_each(dropped, [&](const Mark& off) { taken.insert({off.column, off.row}); });
    std::vector<Mark> found;
    const auto add = [&](const Mark& beside, Coord column, Coord row) {
        if (taken.insert({column, row}).second) {
            found.push_back({blank_symbol, {beside.span.end(), 0}, column, 0, row});
        }
    };
    for (const Mark& box : boxed_blanks) {
        add(box, box.column, box.row);
    }
    for (std::size_t i = 0; i + 1 < marks.size(); ++i) {
        const Mark& mark = marks[i];
        const Coord gap = marks[i + 1].row == mark.row ? marks[i + 1].column - mark.column : 0;
        if (!only_narrow || gap == 2 * laid.spacing) {
            for (Coord x = laid.spacing; x < gap && found.size() <= max_marks; x += laid.spacing) {
                add(mark, mark.column + x, mark.row);
            }
        }
    }
    for (const Mark& mark : marks) {
        if (laid.grid == Grid::square && holes.contains({mark.column, mark.row + 2})) {
            add(mark, mark.column, mark.row + 1);
        }
    }
    const bool has_only_pegs =
        count(marks[0].symbol) == marks.size() && !looks_empty(marks[0].symbol);
    if (const auto corner =
            found.empty() && has_only_pegs ? missing_corner(laid.cells, laid.grid) : std::nullopt) {
        const Cell step = minus(*corner, laid.cells[0]);
        const Coord slant = laid.is_staggered ? step[1] * laid.spacing / 2 : 0;
        add(marks[0], marks[0].column + (step[0] * laid.spacing) - slant, marks[0].row + step[1]);
    }
    return found;
}

void Drawing::fill_blanks() {
    if (is_declared(blank_symbol) && symbols.roles[blank_symbol] != Role::off) {
        std::ranges::move(blanks(), std::back_inserter(marks));
        std::ranges::sort(marks, {},
                          [](const Mark& mark) { return std::pair(mark.row, mark.column); });
    }
}

std::vector<std::string> Drawing::kinds() const {
    std::set<std::string> seen;
    for (const Mark& mark : marks) {
        seen.insert(mark.symbol);
    }
    std::vector<std::string> result(seen.begin(), seen.end());
    std::ranges::stable_sort(result, {}, symbol_rank);
    return result;
}

std::size_t Drawing::count(const std::string& symbol) const {
    return static_cast<std::size_t>(std::ranges::count(marks, symbol, &Mark::symbol));
}

const Mark& Drawing::first(const std::string& symbol) const {
    return *std::ranges::find(marks, symbol, &Mark::symbol);
}

bool Drawing::looks_drawn() const {
    if (marks.empty() || form != Form::text) {
        return form != Form::text;
    }
    const auto known = std::ranges::count_if(
        marks, [&](const Mark& mark) { return mark.symbol != "-" && symbols.knows(mark.symbol); });
    const auto digits =
        std::ranges::count_if(marks, [](const Mark& mark) { return is_digit(mark.symbol[0]); });
    if (4 * digits < std::ssize(marks)) {
        return marks.size() < 3 ? known == std::ssize(marks)
                                : 3 * known >= std::ssize(marks) || kinds().size() <= 3;
    }
    // Lists are made of digits too.
    const std::size_t rows = row_lengths().size();
    return 2 * known > std::ssize(marks) && !has_any(marks, "3456789") && rows > 1 &&
           2 * even_rows(*this) >= rows;
}

void Drawing::drop(std::string symbol) {
    const auto off = std::ranges::stable_partition(
        marks, [&](const Mark& mark) { return mark.symbol != symbol; });
    std::ranges::move(off, std::back_inserter(dropped));
    marks.erase(off.begin(), off.end());
}

void Drawing::refuse(const std::optional<Fault>& found) const {
    if (found) {
        source.fail(found->offset, found->cause);
    }
}

void Drawing::doubt(const Mark& mark, const std::string& cause,
                    const std::vector<std::string>& choices) const {
    std::vector<std::string> readings;
    for (std::size_t i = 0; show_choice && i < choices.size(); ++i) {
        std::ranges::move(show_choice(choices[i]), std::back_inserter(readings));
    }
    throw FileError(source.name(), source.place(mark.span.offset), cause + ": " + offer_of(choices),
                    readings);
}

void Drawing::settle_roles() {
    const std::vector<std::string> used = kinds();
    std::vector<std::string> open = used;
    std::erase_if(open, [&](const std::string& symbol) { return is_declared(symbol); });
    std::vector<Role> free{Role::peg, Role::hole};
    std::erase_if(free, [&](Role role) { return symbols.has(role); });
    const bool is_forced = open.size() == 1 && free.size() == 1 && used.size() > 1;
    for (const Mark& mark : marks) {
        if (!is_forced && !is_declared(mark.symbol) && !is_customary(mark.symbol)) {
            source.fail(mark.span.offset,
                        in_quotes(mark.symbol) +
                            " is not part of a board: draw pegs as o, empty holes as . and the "
                            "rest as spaces, or name your own as in --symbols peg=o,hole=.");
        }
    }
    if (open.size() > free.size()) {
        const std::string rarest =
            std::ranges::min(open, {}, [&](const std::string& symbol) { return count(symbol); });
        if (open.size() == 3 && used.size() == 3) { // one may be off the board, or two the pegs
            doubt(
                first(rarest), in_quotes(rarest) + " is a third symbol for a hole",
                {"off=" + open[0], "off=" + open[1], "off=" + open[2], "peg=" + open[0] + open[1]});
        }
        source.fail(first(rarest).span.offset,
                    in_quotes(rarest) + " is a third symbol for a hole: use one for pegs, one for "
                                        "empty holes and spaces for the rest, or give --symbols");
    }
    if (used.size() == 1 && other_case && lower_case(used[0]) == lower_case(other_case->symbol)) {
        const std::string& other = other_case->symbol;
        doubt(*other_case,
              in_quotes(used[0]) + " and " + in_quotes(other) + " may be pegs and empty holes",
              {"peg=" + used[0] + ",hole=" + other, "peg=" + other + ",hole=" + used[0]});
    }
    if (used.size() == 1 && free.size() == 2 && looks_empty(used[0])) {
        free = {Role::hole};
    }
    Symbols settled{{}, open.size() == 2, symbols.grid};
    for (const std::string& symbol : used) {
        const auto index = static_cast<std::size_t>(std::ranges::find(open, symbol) - open.begin());
        settled.roles[symbol] = index < open.size() ? free[index] : symbols.roles[symbol];
    }
    for (const Mark& mark : dropped) {
        settled.roles.try_emplace(mark.symbol, Role::off);
    }
    if (is_declared(blank_symbol)) {
        settled.roles[blank_symbol] = symbols.roles[blank_symbol];
    }
    symbols = settled;
}

std::vector<Cell> Drawing::pegs_among(const std::vector<Cell>& cells) const {
    std::vector<Cell> pegs;
    for (std::size_t i = 0; i < marks.size(); ++i) {
        if (symbols.roles.at(marks[i].symbol) == Role::peg) {
            pegs.push_back(cells[i]);
        }
    }
    return pegs;
}

} // namespace pagoda
