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

/// A frame, or a row of empty holes.
bool is_dashed(std::string_view run) { return has_only(run, "-| \t\r"); }

/// Such as "#****#".
bool is_rule(std::string_view run) { return has_only(trim(run), "#*-+_"); }

/// Whether marks that start with # may be a row. Those of "# ooo" and "#   o o" are spaced as after
/// a comment's mark. Only a row that no comment is like may share its line with other text.
bool is_row_of_hashes(std::string_view run, std::string_view line, const Symbols& symbols) {
    const std::vector<Mark> marks =
        line_marks(run.substr(0, run.find_first_of("/\"']")), 0, symbols);
    const bool ends_line = offset_in(line, run) + run.size() == line.size();
    const auto is_hash = [](const Mark& mark) { return mark.symbol == "#"; };
    if (std::ranges::all_of(marks, is_hash)) {
        return ends_line || has_any_of(run, "/\"']");
    }
    const auto are_uneven = [&](const Mark& left, const Mark& right) {
        return right.column - left.column != marks[1].column;
    };
    if (std::ranges::adjacent_find(marks, are_uneven) != marks.end()) {
        return false;
    }
    if (trim(run) == trim(line) && !has_digit(run)) {
        return true;
    }
    const auto is_hole = [&](const Mark& mark) {
        return mark.symbol == marks[1].symbol && looks_empty(mark.symbol);
    };
    const bool has_only_holes = ends_line && (marks.size() > 3 || !has_any_of(run, "-012")) &&
                                std::all_of(marks.begin() + 1, marks.end(), is_hole);
    return !is_rule(run) && (run.rfind('#') > 0 || has_only_holes);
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
    // A row of two digits is more likely a cell, and 2 is only ever padding.
    const bool has_digits = width_ > 2;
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
        if (const std::size_t end = skip(text, at, is_space); end > at) {
            run = has_symbol && has_part(text.substr(at, end - at), picture_gap)
                      ? text.substr(start, at - start)
                      : run;
            at = end;
            continue;
        }
        const char byte = text[at];
        const std::string_view next =
            is_wide(byte) ? first_character(text.substr(at)) : text.substr(at, 1);
        if (is_wide(byte) ? symbols_.knows(next) : is_symbol(byte)) {
            has_symbol = true;
        } else if (byte == '(' || (byte != '\n' && spacer_length(next) == 0)) {
            return run; // a round bracket opens a cell that stands beside the picture
        }
        at += next.size();
    }
    return has_symbol ? text.substr(start) : run;
}

bool PictureFinder::is_mark(std::string_view text, std::size_t at) const {
    constexpr std::size_t sight = 256; // to either side, in a longer line
    const std::size_t from = at - std::min(at, sight);
    const std::string_view near =
        text.substr(0, skip(text, at + sight, std::not_fn(starts_character))).substr(from);
    const std::string_view line = rest_of_line(near, line_start(near, at - from));
    // The first # of the line decides for all those in its run.
    const std::string_view before = line.substr(0, line.find('#'));
    const std::string_view run = run_at(line, before.size());
    const std::string_view row = line.substr(0, before.size() + run.size());
    if (run.empty() || at >= offset_in(text, line) + row.size()) {
        return false;
    }
    const bool follows_marks = !before.empty() && run_at(before, 0) == before && !has_digit(row);
    return follows_marks || is_row_of_hashes(run, line, symbols_);
}

bool PictureFinder::is_like_comment(std::string_view line) const {
    const std::string_view text = trim(line);
    return text.starts_with('#') && (text.rfind('#') == 0 || is_rule(text)) &&
           run_at(text, 0) == text && (!has_digit(text) || is_mark(text, 0));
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
    if (trim(run).size() < lengths_[y] || (style == Style::labelled && is_dashed(run))) {
        return "";
    }
    // A frame, or a row behind a comment's mark, has more marks than the row has holes.
    const bool is_doubtful = is_dashed(run) || trim(run).rfind('#') == 0;
    return is_doubtful && line_marks(run, 0, symbols_).size() != lengths_[y] ? "" : run;
}

/// All the board's rows, or none. A blank line or a line of a frame may part them.
std::vector<std::string_view> PictureFinder::rows_from(std::string_view text, Style style) const {
    std::vector<std::string_view> rows;
    std::string_view line = rest_of_line(text, 0);
    for (std::size_t at = 0, skipped = 0; rows.size() < lengths_.size();
         at = std::min(line_end(text, at) + 1, text.size()), line = rest_of_line(text, at)) {
        if (const std::string_view row = row_in(line, rows.size(), style); !row.empty()) {
            rows.push_back(row);
            skipped = 0;
        } else if (rows.empty() || ++skipped > 1 || !line_marks(line, 0, symbols_).empty()) {
            return {};
        }
    }
    // If one more row follows, the dashes were a frame.
    const bool goes_on =
        std::ranges::any_of(rows, is_dashed) && !is_dashed(row_in(line, rows.size() - 1, style));
    return goes_on ? std::vector<std::string_view>() : rows;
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

bool PictureFinder::has_enough_marks(std::string_view value) const {
    const auto is_of_mark = [&](char byte) { return is_symbol(byte) || is_wide(byte); };
    return std::ranges::count_if(value, is_of_mark) >= std::ssize(board_.cells());
}

SharedPosition PictureFinder::read_value(std::string_view value) {
    return has_enough_marks(value) ? read(with_value_as_rows(std::string(value))) : nullptr;
}

FoundPicture PictureFinder::finite_at(std::string_view text) {
    for (const Style style : {Style::labelled, Style::bare}) {
        const std::vector<std::string_view> rows = rows_from(text, style);
        const auto copy = [](std::string_view row) { return std::string(row); };
        if (const auto position = rows.empty() ? nullptr : read(join(each(rows, copy), "\n"))) {
            return {position, rows};
        }
    }
    // It may follow a move. After a key, or within brackets or quotes, it is part of a value.
    const std::string_view line = first_run(rest_of_line(text, 0), false);
    const bool is_alone =
        !line.empty() && !has_any_of(text.substr(0, offset_in(text, line)), ":=[\"'");
    if (const SharedPosition position = is_alone ? read_value(line) : nullptr) {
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
        if (has_only(run, "0123456789-,[] \t\r\n")) { // as most lines of a list have
            return false;
        }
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
        const std::size_t usual =
            std::max<std::size_t>(width_ == 3 ? 3 : 4, is_listed ? width_ : 0);
        // A doubtful # has already been taken for a comment.
        const std::size_t on_finite = has_part(run, "#") ? 3 : usual;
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
    const bool has_hash = has_part(rest_of_line(file_.text(), offset), "#");
    file_.fail(offset, "this is a row of a picture that does not " + fault +
                           ", or make it a comment with " + (has_hash ? "//" : "#"));
}

} // namespace pagoda
