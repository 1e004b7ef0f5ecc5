#include "io/picture_finder.hpp"

#include "io/army_picture.hpp"
#include "io/drawing.hpp"
#include "io/matrix_text.hpp"
#include "io/table.hpp"
#include "support/lists.hpp"

#include <algorithm>
#include <set>
#include <utility>

namespace pagoda {
namespace {

/// What parts a picture from the text beside it.
constexpr std::string_view picture_gap = "  ";

/// A reader that keeps offsets may have filled the text out with control characters.
constexpr bool is_space(char byte) { return byte <= ' ' && byte != '\n' && !is_wide(byte); }
constexpr bool is_in_name(char byte) { return is_letter(byte) || is_digit(byte); }

/// The end of a word such as "3", "c:" or "-1" that starts the line; or else that of the line.
std::size_t first_word_end(std::string_view line) {
    const std::size_t start = skip(line, 0, [](char c) { return is_space(c) || c == '-'; });
    const std::size_t end = skip(line, start, is_in_name);
    return end <= start + 2 && is_one_of(byte_at(line, end), " \t|:") ? end + 1 : line.size();
}

bool is_binary_row(std::string_view line) {
    const std::size_t start = skip(line, 0, is_space);
    const std::size_t end = skip(line, start, [](char byte) { return byte == '0' || byte == '1'; });
    // An indented 10000 is more likely a coordinate in JSON.
    return end > start + 4 && (start == 0 || line[start] == '0') &&
           skip(line, end, is_space) == line.size();
}

/// Names such as "12", "d4" or "(3, 3)", and dots. None if the line holds anything else.
std::vector<std::string_view> names_in(std::string_view line) {
    std::vector<std::string_view> names;
    for (std::size_t at = 0, end = 0; (at = skip(line, end, is_space)) < line.size();) {
        end = line[at] == '('   ? std::min(line.find(')', at), line.size()) + 1
              : line[at] == '.' ? at + 1
                                : skip(line, at, is_in_name);
        const bool is_word = is_letter(line[at]) && is_letter(byte_at(line, at + 1));
        if (end == at || is_word || (end < line.size() && !is_space(line[end]))) {
            return {};
        }
        names.push_back(line.substr(at, end - at));
    }
    return names;
}

/// Each peg has a name of its own, and an empty hole is a dot. Without a dot it is only a legend.
FoundPicture named_picture(const std::vector<std::string_view>& rows, const Board& board) {
    std::set<std::string_view> seen;
    DrawnPosition position;
    for (auto cell = board.cells().begin(); const std::string_view row : rows) {
        for (const std::string_view name : names_in(row)) {
            if (const Cell& hole = *cell++; name != ".") {
                seen.insert(name);
                position.pegs.push_back(hole);
            }
        }
    }
    if (rows.size() < 3 || seen.size() < position.pegs.size()) {
        return {};
    }
    const bool is_legend = seen.size() == board.cells().size();
    return {is_legend ? nullptr : std::make_shared<DrawnPosition>(position), rows};
}

} // namespace

PictureFinder::PictureFinder(const Source& file, const Board& board, Symbols declared)
    : file_(file), board_(board), symbols_(std::move(declared)) {
    if (board.dimension() == 2 && !board.has_levels()) {
        lengths_ = row_lengths(board);
        width_ = std::ranges::max(lengths_);
    }
    // On a small board a row of 0 and 1 is more likely a jump, and 2 is only ever padding.
    const bool has_digits = width_ > 3 && lengths_.size() > 2;
    const bool has_padding = width_ * lengths_.size() > board.cells().size();
    for (std::size_t code = '!'; code < 128; ++code) {
        const std::string byte{static_cast<char>(code)};
        const bool may_be = !are_digits(byte) || (has_digits && (byte != "2" || has_padding));
        is_symbol_[code] = symbols_.roles.contains(byte) || (may_be && symbols_.knows(byte));
    }
}

bool PictureFinder::may_have_row(std::string_view line) const {
    const auto is_lead = [](char c) { return is_digit(c) || is_one_of(c, " \t\r-=|:[\"'"); };
    const std::string_view rest = line.substr(skip(line, 0, is_lead));
    return !board_.has_levels() || is_binary_row(line) || has_part(rest, picture_gap) ||
           (!rest.empty() && (is_symbol(rest[0]) || is_wide(rest[0])) && rest.find(':') > 5);
}

/// The symbols and spacers from `start` to the end, or to a gap before other text. It is empty
/// unless it has a symbol.
std::string_view PictureFinder::run_at(std::string_view text, std::size_t start) const {
    std::string_view run;
    bool has_symbol = false;
    for (std::size_t at = skip(text, start, is_space); at < text.size();) {
        const std::string_view next = first_character(text.substr(at));
        if (has_symbol && text.substr(at).starts_with(picture_gap)) {
            run = text.substr(start, at - start);
        }
        if (is_wide(next[0]) ? symbols_.knows(next) : is_symbol(next[0])) {
            has_symbol = true;
        } else if (next == "(" ||
                   (!is_space(next[0]) && next != "\n" && spacer_length(next) == 0)) {
            return run; // a round bracket opens a cell that stands beside the picture
        }
        at += next.size();
    }
    return has_symbol ? text.substr(start) : run;
}

/// The first that starts the line or follows a gap, with the word before it if it `is_labelled`.
std::string_view PictureFinder::first_run(std::string_view line, bool is_labelled) const {
    for (std::size_t at = 0; at < line.size();
         at = line.find(picture_gap, skip(line, at, is_space))) {
        const std::size_t label = is_labelled ? first_word_end(line.substr(at)) : 0;
        if (const std::string_view run = run_at(line, at + label); !run.empty()) {
            return line.substr(at, label + run.size());
        }
    }
    return "";
}

/// The part of the line that could be row `y`; empty if none could.
std::string_view PictureFinder::row_in(std::string_view line, std::size_t y, Style style) const {
    if (style == Style::named) {
        return names_in(line).size() == lengths_[y] ? line : "";
    }
    const std::string_view run = first_run(line, style == Style::labelled);
    return trim(run).size() < lengths_[y] || has_only(run, "-| \t\r") ? "" : run;
}

/// All the board's rows, or none. A blank line or a line of a frame may part them.
std::vector<std::string_view> PictureFinder::rows_from(std::string_view text, Style style) const {
    std::vector<std::string_view> rows;
    for (std::size_t at = 0, skipped = 0; rows.size() < lengths_.size();
         at = line_end(text, at) + 1) {
        const std::string_view line = rest_of_line(text, std::min(at, text.size()));
        if (const std::string_view row = row_in(line, rows.size(), style); !row.empty()) {
            rows.push_back(row);
            skipped = 0;
        } else if (rows.empty() || ++skipped > 1 || !line_marks(line, 0, symbols_).empty()) {
            return {};
        }
    }
    return rows;
}

/// The first picture with pegs and holes fixes the symbols of the rest. A move such as 10-12 beside
/// them is then no part of a row.
SharedPosition PictureFinder::keep(std::optional<DrawnPosition> found) {
    if (found && !is_settled_ && found->symbols.has(Symbols::Role::peg) &&
        found->symbols.has(Symbols::Role::hole)) {
        refuse_doubtful_pegs("", *found, board_, PictureOf::start);
        is_settled_ = true;
        symbols_.roles.insert(found->symbols.roles.begin(), found->symbols.roles.end());
        if (!has_digit(symbols_.flag())) {
            std::fill_n(&is_symbol_['0'], 10, false);
        }
    }
    return found ? std::make_shared<DrawnPosition>(std::move(*found)) : nullptr;
}

SharedPosition PictureFinder::read(std::string rows) {
    std::ranges::replace_if(rows, is_space, ' ');
    return keep(find_position(Drawing(Source::of_view("", rows), symbols_), board_));
}

SharedPosition PictureFinder::read_value(std::string_view value) {
    return value.size() < board_.cells().size() ? nullptr
                                                : read(with_value_as_rows(std::string(value)));
}

FoundPicture PictureFinder::finite_at(std::string_view text) {
    for (const Style style : {Style::labelled, Style::bare}) {
        const std::vector<std::string_view> rows = rows_from(text, style);
        const auto copy = [](std::string_view row) { return std::string(row); };
        if (const auto position = rows.empty() ? nullptr : read(join(each(rows, copy), "\n"))) {
            return {position, rows};
        }
    }
    const std::string_view line = run_at(rest_of_line(text, 0), 0);
    if (const SharedPosition position = read_value(line)) {
        return {position, {line}};
    }
    return named_picture(rows_from(text, Style::named), board_);
}

/// The lines of symbols and strokes, if a + in the army's line places them.
FoundPicture PictureFinder::army_at(std::string_view text, std::size_t base) {
    bool has_rows = false;
    bool has_origin = false;
    std::size_t end = 0;
    while (end < text.size()) {
        const std::string_view line = rest_of_line(text, end);
        const bool is_line = !origins_in(line).value_or(std::vector<Mark>()).empty();
        if (!is_line && (line.empty() || run_at(line, 0) != line)) {
            break;
        }
        has_rows = has_rows || has_row(line);
        has_origin = has_origin || is_line;
        end += line.size() + 1;
    }
    if (!has_rows || !has_origin) {
        searched_ = base + end;
        return {};
    }
    const std::string_view picture = text.substr(0, end);
    return {keep(read_army_position(Source::of_view("", picture), symbols_)), {picture}};
}

std::string_view PictureFinder::labels_on(std::string_view line) const {
    const std::string_view text = trim(line);
    const std::string_view right = text.substr(std::min(text.find(picture_gap), text.size()));
    for (const std::string_view part : {text, right, text.substr(0, text.rfind(picture_gap))}) {
        // With fewer labels than the board has columns, "1 2 3" is a move.
        if (labels_in(words_in(part, std::not_fn(is_space))).size() >=
            std::max<std::size_t>(width_, 3)) {
            return part;
        }
    }
    return "";
}

FoundPicture PictureFinder::at(std::string_view text, std::size_t start, std::size_t base) {
    if (board_.dimension() != 2 || base + start < searched_) {
        return {};
    }
    const std::string_view rest = text.substr(start, reach());
    FoundPicture found = file_.placing(base + start, [&] {
        return board_.has_levels() ? army_at(rest, base + start) : finite_at(rest);
    });
    if (found.rows.empty() || board_.has_levels()) {
        return found;
    }
    const std::size_t below = line_end(text, offset_in(text, found.rows.back())) + 1;
    for (const std::size_t beside :
         {line_start(text, start - (start > 0 ? 1 : 0)), std::min(below, text.size())}) {
        if (const std::string_view labels = labels_on(rest_of_line(text, beside));
            !labels.empty()) {
            found.labels.push_back(labels);
        }
    }
    return found;
}

SharedPosition PictureFinder::in_value(std::string_view value, std::size_t base) {
    if (lengths_.empty() || value.size() > reach() || run_at(value, 0) != value) {
        return nullptr;
    }
    SharedPosition position = file_.placing(base, [&] { return read_value(value); });
    if (!position && value.size() >= board_.cells().size() && has_row(value)) {
        refuse_stray_row(base);
    }
    return position;
}

bool PictureFinder::has_row(std::string_view line) const {
    const bool is_army = board_.has_levels();
    const auto is_label = [&](char byte) { return is_army && is_one_of(byte, " \r-0123456789"); };
    const std::string_view rest = line.substr(0, skip_back(line, line.size(), is_label));
    const auto is_row = [&](std::string_view run) {
        std::vector<std::string> marks = each(line_marks(run, 0, symbols_), &Mark::symbol);
        std::erase_if(marks, [&](const std::string& mark) {
            return mark == "-" || is_digit(mark[0]) || !symbols_.knows(mark);
        });
        const auto is_pictorial = [&](const std::string& mark) {
            return is_letter(mark[0]) || is_wide(mark[0]) || mark != marks[0];
        };
        // With commas it takes more, since "ox, xo" may be jumps in letters.
        const bool is_listed = has_any_of(run, ",;");
        const std::size_t on_army = run == rest && !is_listed ? 2 : 3;
        const std::size_t on_finite =
            std::max<std::size_t>(width_ == 3 ? 3 : 4, is_listed ? width_ : 0);
        return marks.size() >= (is_army ? on_army : on_finite) &&
               std::ranges::any_of(marks, is_pictorial);
    };
    return (is_army && is_binary_row(line)) || is_row(first_run(rest, false)) ||
           is_row(first_run(rest, true));
}

void PictureFinder::refuse_stray_row(std::size_t offset) const {
    const std::string fault =
        !board_.has_levels()      ? "have the rows of " + board_.name() + ": mend it"
        : board_.dimension() == 2 ? "say where it lies: draw it without labels, with a line "
                                    "such as --+-- above level 0 and the + over x = 0"
                                  : "say where it lies: remove it";
    file_.fail(offset, "this is a row of a picture that does not " + fault +
                           ", or make it a comment with #");
}

} // namespace pagoda
