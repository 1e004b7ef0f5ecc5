#include "notation/pictures.hpp"

#include "io/army_picture.hpp"
#include "io/drawing.hpp"
#include "io/table.hpp"

#include <functional>
#include <utility>

namespace pagoda::notation {
namespace {

bool is_binary_row(std::string_view line) {
    const std::size_t start = skip(line, 0, is_blank);
    const std::size_t end = skip(line, start, [](char byte) { return is_one_of(byte, "01"); });
    // An indented 10000 is more likely a coordinate in JSON.
    return end > start + 4 && (start == 0 || line[start] == '0') &&
           skip(line, end, is_blank) == line.size();
}

/// The brackets stay, so that they still pair up.
void blank_picture(Page& page, std::size_t start, std::size_t end) {
    const auto is_drawn = [](char byte) { return byte != '\n' && nesting(byte) == 0; };
    std::replace_if(&page.text[start], &page.text[end], is_drawn, ' ');
}

} // namespace

PictureFinder::PictureFinder(const List& list) : list_(list), symbols_(list.request.asked.symbols) {
    const std::vector<Cell>& cells = list.board.cells();
    if (list.board.dimension() == 2 && !cells.empty()) {
        rows_ = row_lengths(list.board);
        width_ = std::ranges::max(rows_);
    }
    // On a small board a row of 0 and 1 is more likely a jump, and 2 is only ever padding.
    const bool has_digits = width_ > 3 && rows_.size() > 2;
    const bool has_padding = width_ * rows_.size() > cells.size();
    for (std::size_t code = '!'; code < is_symbol_.size(); ++code) {
        const char byte = static_cast<char>(code);
        const bool may_be = !is_digit(byte) || (has_digits && (byte != '2' || has_padding));
        is_symbol_[code] =
            symbols_.roles.contains({byte}) || (may_be && symbols_.knows({&byte, 1}));
    }
}

bool PictureFinder::may_have_row(std::string_view line) const {
    const auto is_lead = [](char byte) {
        return is_digit(byte) || is_one_of(byte, " \t\r-=|:[\"'");
    };
    const std::string_view rest = line.substr(skip(line, 0, is_lead));
    return !list_.board.has_levels() || is_binary_row(line) || has_part(rest, "  ") ||
           (!rest.empty() && (symbol_length(rest) > 0 || spacer_length(rest) > 1) &&
            rest.find(':') > 5);
}

std::size_t PictureFinder::symbol_length(std::string_view text) const {
    if (is_wide(text[0])) {
        const std::size_t length = utf8_length(text);
        return list_.request.asked.symbols.knows(text.substr(0, length)) ? length : 0;
    }
    return !is_symbol_[static_cast<unsigned char>(text[0])] ? 0 : text.starts_with("-1") ? 2 : 1;
}

/// The symbols from `start` to the end of the line, or to two spaces before other text.
PictureFinder::Row PictureFinder::symbols_from(std::string_view line, std::size_t start) const {
    Row row{start, start, {}};
    std::size_t whole = 0; // the marks before the last two spaces
    for (std::size_t at = start; at < line.size();) {
        if (line.substr(at, 2) == "  ") {
            row.end = at;
            whole = row.marks.size();
        }
        // A round bracket opens a cell that stands beside the picture.
        const std::size_t frame = is_blank(line[at]) ? 1
                                  : line[at] == '('  ? 0
                                                     : spacer_length(line.substr(at));
        const std::size_t length = frame > 0 ? frame : symbol_length(line.substr(at));
        if (length == 0) {
            row.marks.resize(whole);
            return row;
        }
        if (frame == 0) {
            row.marks.push_back(line.substr(at, length));
        }
        at += length;
    }
    row.end = line.size();
    return row;
}

bool PictureFinder::is_only_frame(std::string_view line) const {
    const Row row = symbols_from(line, 0);
    return row.marks.empty() && row.end == line.size();
}

/// The symbols at the start of the line, after its label, and after each two spaces.
std::vector<PictureFinder::Row> PictureFinder::rows_in(std::string_view line) const {
    std::vector<Row> rows{symbols_from(line, 0)};
    const auto is_lead = [&](char byte) {
        return is_blank(byte) || (byte == '-' && rows_.empty());
    };
    const std::size_t first = skip(line, 0, is_lead); // an army's rows have negative labels
    const std::size_t label_end = skip(line, first, is_alphanumeric);
    if (label_end <= first + 2 && is_one_of(byte_at(line, label_end), " |:")) {
        rows.emplace_back(symbols_from(line, label_end + 1)).start = 0;
    }
    for (std::size_t at = skip(line, 0, is_blank);
         (at = line.find("  ", at)) != std::string_view::npos; at = skip(line, at, is_blank)) {
        rows.push_back(symbols_from(line, at));
    }
    return rows;
}

std::optional<PictureFinder::Row> PictureFinder::drawn_row(std::string_view line,
                                                           std::size_t y) const {
    for (const Row& row : rows_in(line)) {
        const auto dashes = static_cast<std::size_t>(std::ranges::count(row.marks, "-"));
        if (dashes < row.marks.size() &&
            (row.marks.size() == width_ || row.marks.size() - dashes == rows_[y])) {
            return row;
        }
    }
    return std::nullopt;
}

/// A name for each cell, or a dot for an empty one.
std::optional<PictureFinder::Row> PictureFinder::named_row(std::string_view line,
                                                           std::size_t y) const {
    Row row{0, line.size(), {}};
    for (std::size_t at = 0; (at = skip(line, at, is_blank)) < line.size();) {
        const std::size_t end = line[at] == '('   ? std::min(line.find(')', at), line.size()) + 1
                                : line[at] == '.' ? at + 1
                                                  : skip(line, at, is_alphanumeric);
        const bool is_word = end > at + 1 && is_letter(line[at]) && is_letter(line[at + 1]);
        if (end == at || is_word || (end < line.size() && !is_blank(line[end]))) {
            return std::nullopt;
        }
        row.marks.push_back(line.substr(at, end - at));
        at = end;
    }
    return row.marks.size() == rows_[y] ? std::optional(std::move(row)) : std::nullopt;
}

/// A picture in rows, or on one line with a mark for each cell.
std::vector<PictureFinder::Row> PictureFinder::drawn_rows(std::string_view text,
                                                          std::size_t start) const {
    text = text.substr(0, start + reach());
    const std::size_t end = line_end(text, start);
    const std::size_t cells = list_.board.cells().size();
    const Row flat = end >= start + cells ? symbols_from(text.substr(0, end), start) : Row();
    if (flat.marks.size() != cells || rows_.size() < 2 || std::ranges::count(flat.marks, "-") > 0) {
        return rows_from(text, start, &PictureFinder::drawn_row);
    }
    std::vector<Row> rows;
    auto mark = flat.marks.begin();
    for (const std::size_t length : rows_) {
        const auto first = std::exchange(mark, mark + static_cast<std::ptrdiff_t>(length));
        rows.push_back({flat.start, flat.end, {first, mark}});
    }
    return rows;
}

/// All the board's rows, or none. A blank line or a line of a frame may part them.
std::vector<PictureFinder::Row> PictureFinder::rows_from(std::string_view text, std::size_t start,
                                                         RowReader read) const {
    std::vector<Row> rows;
    text = text.substr(0, start + reach());
    for (std::size_t skipped = 0; rows.size() < rows_.size();) {
        if (start >= text.size()) {
            return {};
        }
        const std::string_view line = rest_of_line(text, start);
        if (std::optional<Row> row = (this->*read)(line, rows.size())) {
            rows.push_back({start + row->start, start + row->end, std::move(row->marks)});
            skipped = 0;
        } else if (rows.empty() || ++skipped > 1 || !is_only_frame(line)) {
            return {};
        }
        start += line.size() + 1;
    }
    return rows;
}

/// The first picture with pegs and holes fixes the symbols of the rest.
std::shared_ptr<const DrawnPosition> PictureFinder::keep(std::optional<DrawnPosition> found) {
    if (found && !has_symbols_ && found->symbols.has(Symbols::Role::peg) &&
        found->symbols.has(Symbols::Role::hole)) {
        refuse_doubtful_pegs("", *found, list_.board, PictureOf::start);
        has_symbols_ = true;
        symbols_ = found->symbols;
    }
    return found ? std::make_shared<const DrawnPosition>(std::move(*found)) : nullptr;
}

/// The rows were found in `text`, and a complaint goes to `offset` in the file.
std::shared_ptr<const DrawnPosition>
PictureFinder::read(std::string_view text, const std::vector<Row>& rows, std::size_t offset) {
    std::vector<Mark> marks;
    for (Coord y = 0; y < std::ssize(rows); ++y) {
        for (Coord x = 0; const std::string_view mark : rows[static_cast<std::size_t>(y)].marks) {
            marks.push_back({std::string(mark), {offset_in(text, mark), mark.size()}, x++, 0, y});
        }
    }
    const Drawing drawing(Source::of_view("", text), std::move(marks), symbols_);
    return list_.source.placing(offset, [&] { return keep(find_position(drawing, list_.board)); });
}

/// The lines of symbols and strokes from `start` on, if a + in the army's line places them.
std::shared_ptr<const DrawnPosition> PictureFinder::lift_army(Page& page, std::size_t start) {
    if (page.base + start < searched_ || list_.board.dimension() != 2) {
        return nullptr;
    }
    const std::string_view text = std::string_view(page.text).substr(0, start + reach());
    bool has_rows = false;
    bool has_origin = false;
    std::size_t end = start;
    while (end < text.size()) {
        const std::string_view line = rest_of_line(text, end);
        const bool is_line = !origins_in(line).value_or(std::vector<Mark>()).empty();
        if (!is_line && (trim(line).empty() || symbols_from(line, 0).end < line.size())) {
            break;
        }
        has_rows = has_rows || has_row(line);
        has_origin = has_origin || is_line;
        end = std::min(end + line.size() + 1, text.size());
    }
    if (!has_rows || !has_origin) {
        searched_ = page.base + end;
        return nullptr;
    }
    const Source picture = Source::of_view("", text.substr(start, end - start));
    auto position = list_.source.placing(
        page.base + start, [&] { return keep(read_army_position(picture, symbols_)); });
    blank_picture(page, start, end);
    return position;
}

std::shared_ptr<const DrawnPosition> PictureFinder::lift(Page& page, std::size_t start) {
    if (list_.board.has_levels()) {
        return lift_army(page, start);
    }
    std::vector<Row> rows = drawn_rows(page.text, start);
    std::shared_ptr<const DrawnPosition> position;
    if (!rows.empty()) {
        if (position = read(page.text, rows, page.base + start); !position) {
            return nullptr;
        }
    } else if (rows_.size() > 2) {
        rows = rows_from(page.text, start, &PictureFinder::named_row);
        std::vector<std::string_view> marks;
        for (const Row& row : rows) {
            marks.insert(marks.end(), row.marks.begin(), row.marks.end());
        }
        const std::optional<DrawnPosition> named = named_position(marks, list_.board);
        if (rows.empty() || !named) {
            return nullptr;
        }
        if (named->pegs.size() < marks.size()) {
            position = std::make_shared<const DrawnPosition>(*named);
        }
    } else {
        return nullptr;
    }
    const std::string_view text = page.text;
    for (const std::size_t line : {line_start(text, start - (start > 0 ? 1 : 0)),
                                   std::min(line_end(text, rows.back().end) + 1, text.size())}) {
        // With fewer labels than the board has columns, "1 2 3" is a move.
        const auto words = words_in(rest_of_line(text, line), std::not_fn(is_blank));
        if (labels_in(words).size() >= std::max<std::size_t>(width_, 3)) {
            // With just three it may be one all the same, which the moves will show.
            const std::size_t end = line_end(text, line);
            words.size() == 3 ? void(page.lift({Topic::comment, {}, false}, line, end))
                              : blank(page.text, line, end);
        }
    }
    for (const Row& row : rows) {
        blank_picture(page, row.start, row.end);
    }
    return position;
}

std::shared_ptr<const DrawnPosition> PictureFinder::in_value(std::string_view value,
                                                             std::size_t offset) {
    const std::string_view row_ends = value.find('[', 1) < value.size() ? "]" : "]/\"'\n";
    std::string lines;
    for (const char byte : value.substr(0, reach() + 1)) {
        const bool ends_row = is_one_of(byte, row_ends);
        if (ends_row && !is_only_frame(std::string_view(lines).substr(lines.rfind('\n') + 1))) {
            lines += '\n';
        }
        lines += ends_row || byte == '\n' ? ' ' : byte;
    }
    const std::vector<Row> rows = drawn_rows(lines, 0);
    const bool is_whole = !rows.empty() && is_only_frame(trim(lines.substr(rows.back().end)));
    return is_whole ? read(lines, rows, offset) : nullptr;
}

/// A rule such as "* * *" is none. An army's may have any width, labels, and text beside it.
bool PictureFinder::has_row(std::string_view line) const {
    const bool is_army = list_.board.has_levels();
    if (is_army && is_binary_row(line)) {
        return true;
    }
    const auto is_label = [&](char byte) { return is_army && is_one_of(byte, " \r-0123456789"); };
    line = line.substr(0, skip_back(line, line.size(), is_label));
    const auto is_pictorial = [&](std::string_view mark) {
        return is_letter(mark[0]) || is_wide(mark[0]) ||
               (is_one_of(mark[0], "*@#") && has_part(line, "."));
    };
    std::vector<Row> rows = rows_in(line);
    for (Row& row : std::span(rows).first(is_army ? rows.size() : 1)) {
        std::erase_if(row.marks, [](auto mark) { return mark[0] == '-' || is_digit(mark[0]); });
        const bool is_alone =
            &row == rows.data() && row.end == line.size() && !has_any_of(line, ",;");
        const std::size_t least = is_army ? (is_alone ? 2 : 3) : (width_ == 3 ? 3 : 4);
        if ((is_alone || is_army) && row.marks.size() >= least &&
            std::ranges::any_of(row.marks, is_pictorial)) {
            return true;
        }
    }
    return false;
}

void PictureFinder::refuse_stray_row(std::size_t offset) const {
    const std::string fault =
        !list_.board.has_levels()      ? "have the rows of " + list_.board.name() + ": mend it"
        : list_.board.dimension() == 2 ? "say where it lies: draw it without labels, with a line "
                                         "such as --+-- above level 0 and the + over x = 0"
                                       : "say where it lies: remove it";
    list_.source.fail(offset, "this is a row of a picture that does not " + fault +
                                  ", or make it a comment with #");
}

} // namespace pagoda::notation
