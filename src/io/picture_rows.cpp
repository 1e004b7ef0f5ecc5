#include "io/picture_rows.hpp"

#include "io/comments.hpp"
#include "io/matrix_text.hpp"
#include "io/table_header.hpp"
#include "support/bytes.hpp"
#include "support/lists.hpp"

#include <algorithm>
#include <set>
#include <utility>

namespace pagoda {
namespace {

/// Marks that touch, as one.
std::vector<Mark> joined_marks(const std::vector<Mark>& marks) {
    std::vector<Mark> words;
    words.reserve(marks.size());
    for (const Mark& mark : marks) {
        if (words.empty() || words.back().span.end() != mark.span.offset) {
            words.push_back(mark);
        } else {
            words.back().symbol += mark.symbol;
            words.back().span = words.back().span.with(mark.span);
        }
    }
    return words;
}

/// In a row of a matrix, such as "-1 1 0" or "1.0,0.0", each number is one mark.
std::vector<Mark> with_whole_numbers(const std::vector<Mark>& marks) {
    std::vector<Mark> numbers = joined_marks(marks);
    const auto is_one_symbol = [](const Mark& word) {
        return word.symbol == "-1" || characters_in(word.symbol) == 1;
    };
    if (numbers.size() > 1 && std::ranges::all_of(numbers, is_one_symbol)) {
        return numbers;
    }
    std::size_t first_long = numbers.size();
    for (std::size_t i = 0; i < numbers.size(); ++i) {
        std::string& word = numbers[i].symbol;
        const bool is_long = !are_digits(word);
        word = plain_number(word.ends_with('.') ? word + "0" : word);
        if (word != "-1" && !are_digits(word)) {
            return marks;
        }
        first_long = is_long ? std::min(first_long, i) : first_long;
    }
    // "0 1 1.0" is an edge with its weight, and "1.0" alone is three marks.
    const bool is_edge = numbers.size() == 3 && first_long == 2 && numbers[2].symbol != "-1";
    if (first_long == numbers.size() || is_edge || (numbers.size() == 1 && marks[0].field == 0)) {
        return marks;
    }
    return numbers;
}

/// How many different letters are no symbols.
std::size_t foreign_letters(std::string_view text, const Symbols& declared) {
    const std::string lower = lower_case(text);
    std::set<char> letters(lower.begin(), lower.end());
    std::erase_if(letters,
                  [&](char byte) { return !is_letter(byte) || declared.knows({&byte, 1}); });
    return letters.size();
}

/// The line without a remark beside it, or the names that `check --trace` puts after an arrow.
std::string_view before_remark(std::string_view line, const Symbols& declared) {
    line = line.substr(0, line.find("←"));
    const std::size_t last_hash = line.rfind(" # "); // those before it are marks
    for (std::size_t at = 0; at < line.size(); ++at) {
        if ((line[at] == '/' || (at > 0 && at - 1 == last_hash)) && opens_comment(line, at)) {
            return foreign_letters(line.substr(at), declared) > 1 ? line.substr(0, at) : line;
        }
    }
    return line;
}

/// A table's row without its last column, if that has notes. The line that heads one sets `header`.
std::string_view before_notes(std::string_view line, std::optional<TableHeader>& header) {
    if (!header && has_any_of(line, usual_separators)) {
        const TableHeader row(line);
        header = row.names.size() > 1 && row.has_notes_in(row.names.size() - 1) ? std::optional(row)
                                                                                : std::nullopt;
    }
    const RowFields fields = header ? fields_of(line, header->separator) : RowFields();
    const bool has_notes = header && fields.size() >= header->names.size();
    return has_notes ? line.substr(0, offset_in(line, fields[header->names.size() - 1])) : line;
}

/// "+---+---+", "|---|---|" or "=====". Only beside a bar is a plus sign a corner and no peg.
bool is_frame(std::string_view line, bool has_bars) {
    const auto has = [&](std::string_view part) { return has_part(line, part); };
    return has_only(line, "+-=|: \t\r") &&
           (has("==") || has("--|--") || (has_bars && (has("+--") || has("--+") || has("+-+"))));
}

/// "The English board" or "jump 1: d2 over d3 to d4"; but "oo.o start", "ooq" and "inf,1,0"
/// are damaged rows.
bool is_caption(std::string_view line, const std::vector<Mark>& marks, const Symbols& declared) {
    if (foreign_letters(line, declared) < 3 || is_one_of(trim(line)[0], ",;#")) {
        return false;
    }
    std::size_t words = 0;
    std::size_t numbers = 0;
    std::size_t symbols = 0;
    for (const Mark& word : joined_marks(marks)) {
        const std::vector<std::string> parts =
            each(line_marks(word.symbol, 0, declared), &Mark::symbol);
        const bool is_known =
            std::ranges::all_of(parts, [&](const auto& part) { return declared.knows(part); });
        if (is_digit(word.symbol[0])) {
            numbers += is_known ? 1U : 0U;
        } else if (!is_known) {
            ++words;
        } else if (!is_one_of(word.symbol[0], "-#")) {
            symbols += parts.size();
        }
    }
    return symbols < 2 && (numbers < 2 || words > 2);
}

/// Labels that go far enough not to be symbols.
bool are_plainly_labels(const std::vector<std::string>& words, const Symbols& declared) {
    return words.size() > 2 && are_labels(words) && !declared.knows(words.back());
}

void remove_row_labels(PictureRows& found, const Symbols& declared) {
    std::vector<std::string> labels;
    std::vector<PictureRow> rest = found.rows;
    bool has_digits = false;
    for (PictureRow& row : rest) {
        const Mark label = joined_marks(row.marks)[0];
        labels.push_back(label.symbol.substr(0, label.symbol.find(':')));
        const std::size_t end =
            std::min(label.span.offset + labels.back().size() + 1, label.span.end());
        std::erase_if(row.marks, [&](const Mark& mark) { return mark.span.offset < end; });
        if (row.marks.empty()) {
            return;
        }
        has_digits = has_digits || has_numbers(row.marks);
    }
    // A lone row has no labels to count, but a third symbol at its start is no hole.
    const bool is_lone =
        rest.size() == 1 && is_among(labels[0], "0 1 a") && !declared.roles.contains(labels[0]) &&
        std::ranges::adjacent_find(rest[0].marks, std::not_equal_to(), &Mark::symbol) !=
            rest[0].marks.end();
    found.is_labelled_upward = are_plainly_labels({labels.rbegin(), labels.rend()}, declared);
    if (found.is_labelled_upward || are_plainly_labels(labels, declared) ||
        (!has_digits && (is_lone || are_labels(labels)))) {
        found.rows = std::move(rest);
    }
}

} // namespace

std::size_t spacer_length(std::string_view text) {
    if (!is_wide(text[0])) {
        return is_one_of(text[0], " \t\r,;|()[]{}\"'/\\") ? 1 : 0;
    }
    const std::string_view character = first_character(text);
    const bool is_spacer = (character >= "─" && character <= "╿") || character == "\u00a0" ||
                           character == "\u3000" || character == "\ufe0f";
    return is_spacer ? character.size() : 0;
}

std::vector<Mark> line_marks(std::string_view line, std::size_t offset, const Symbols& declared) {
    std::vector<Mark> marks;
    marks.reserve(std::min(line.size(), max_marks));
    Coord field = 0;
    Coord column = 0;
    for (std::size_t at = 0; at < line.size() && marks.size() <= max_marks; ++column) {
        const std::string_view rest = line.substr(at);
        const std::string symbol(first_character(rest));
        if (declared.roles.contains(symbol) || spacer_length(rest) == 0) {
            marks.push_back({symbol, {offset + at, symbol.size()}, column, field});
        } else if (rest.starts_with("[ ]") || rest.starts_with("( )")) {
            marks.push_back({blank_symbol, {offset + at + 1, 1}, column + 1, field});
        }
        field += is_one_of(rest[0], ",;\t") ? 1 : 0;
        at += symbol.size();
    }
    return marks;
}

bool has_numbers(const std::vector<Mark>& marks) {
    return std::ranges::any_of(marks,
                               [](const Mark& mark) { return is_digit(mark.symbol.back()); });
}

bool is_picture_comment(std::string_view line, const Symbols& declared) {
    const std::string_view text = trim(line);
    if (!opens_comment(text, 0) || text.starts_with("/*")) {
        return false;
    }
    if (!is_one_of(text[0], "#%")) {
        return true;
    }
    // # and % may be symbols, so only words make them a comment, and a remark's do not count.
    const std::string_view marks = trim(before_remark(text, declared));
    const std::string_view row = has_only(marks, "# ") ? text : marks;
    const bool could_be_row = !row.starts_with("# ") || row.ends_with('#');
    return foreign_letters(row, declared) > (could_be_row ? 1 : 0);
}

PictureRows picture_rows(std::string_view picture, const Symbols& declared) {
    const std::string text = with_matrix_as_rows(std::string(picture));
    const bool has_bars = has_part(text, "|");
    PictureRows found;
    PictureRow row;
    std::size_t count = 0;
    std::optional<TableHeader> header;
    for (std::size_t at = 0; at < text.size() && count <= max_marks; at = line_end(text, at) + 1) {
        const std::string_view whole = rest_of_line(text, at);
        if (is_picture_comment(whole, declared) || is_frame(whole, has_bars)) {
            continue;
        }
        const std::string_view line = before_remark(before_notes(whole, header), declared);
        const std::vector<Mark> marks = line_marks(line, at, declared);
        if (marks.empty()) {
            const bool is_slanted =
                has_any_of(line, "/\\") || has_part(line, "╱") || has_part(line, "╲");
            row.follows_gap = row.follows_gap || trim(whole).empty();
            found.has_lines = found.has_lines || is_slanted || has_part(line, "|");
            found.has_slanted_lines = found.has_slanted_lines || is_slanted;
        } else if (are_plainly_labels(labels_in(each(joined_marks(marks), &Mark::symbol)),
                                      declared)) {
            continue;
        } else if (is_caption(line, marks, declared)) {
            row.follows_caption = true;
        } else {
            row.marks = with_whole_numbers(marks);
            count += marks.size();
            found.rows.push_back(std::exchange(row, {}));
        }
    }
    remove_row_labels(found, declared);
    return found;
}

} // namespace pagoda
