#include "io/table.hpp"

#include "io/damaged_text.hpp"
#include "io/table_header.hpp"
#include "support/bytes.hpp"
#include "support/lists.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <tuple>
#include <utility>

namespace pagoda {
namespace {

/// A number, an edge such as "0-1" or a name such as "d4"; but not a date or "x1".
bool could_be_data(const std::string& word) {
    const std::size_t letters = word.find_first_not_of("abcdefghijklmnopqrstuvwxyz");
    const bool is_date = word.size() == 10 && word[4] == '-' && word[7] == '-';
    if (plain_number(word) != word) {
        return true;
    }
    return letters <= 2 && has_digit(word) && !is_date &&
           has_only(word.substr(letters), "0123456789+-.<>") &&
           !is_among(word, "x1 x2 x3 x4 x5 x6 x7 x8 v1 v2");
}

/// Too long to be a slip for a number, and not what a program or a person writes for one.
bool is_real_word(const std::string& word) {
    constexpr std::string_view full_width = "\xEF\xBC"; // as in "１"
    const auto is_wordy = [](char byte) { return is_letter(byte) || is_wide(byte); };
    return std::ranges::count_if(word, is_wordy) > 2 && !is_one_of(word[0], "#0123456789") &&
           !word.starts_with(full_width) && !word.starts_with("−") &&
           !is_among(word, "nan inf null none zero one two three four five six seven eight nine");
}

/// "x,y" above numbers, "source target", "Graph 7: 10 vertices". Not "O 1", "NaN,1" or "pegs 3,3".
bool is_heading(std::string_view line, std::string_view next) {
    const std::vector<std::string> words = heading_words(line);
    // A row of errors, LibreOffice's or another spreadsheet's, has lost its numbers.
    if (has_part(line, "Err:5") || is_error_value(line, std::min(line.find('#'), line.size()))) {
        return false;
    }
    const auto real = std::ranges::count_if(words, is_real_word);
    const auto data = std::ranges::count_if(words, could_be_data);
    if (data == 0) {
        const auto is_slip = [](const std::string& word) { return is_among(word, "o l nan n/a"); };
        const std::vector<std::string> below = heading_words(next);
        return real > 0 ||
               (words.size() > 1 && std::ranges::none_of(words, is_slip) &&
                std::ranges::any_of(line, is_letter) && std::ranges::any_of(below, could_be_data));
    }
    const auto is_odd = [](const std::string& word) {
        return could_be_data(word) && !are_digits(word);
    };
    const auto are_both_data = [](const std::string& one, const std::string& other) {
        return could_be_data(one) && could_be_data(other);
    };
    const std::size_t before_last = line.find_last_not_of("0123456789\" ");
    const bool ends_in_field = could_be_data(words.back()) &&
                               before_last != std::string_view::npos &&
                               is_one_of(line[before_last], ",;\t");
    return real >= data && !could_be_data(words[0]) && !ends_in_field &&
           std::ranges::none_of(words, is_odd) &&
           std::ranges::adjacent_find(words, are_both_data) == words.end() &&
           heading_words(next).size() > 1;
}

bool holds_nothing(std::string_view line) { return has_only(line, " \t\r,;\""); }

bool is_total(std::string_view row) {
    const std::vector<std::string> words = heading_words(row);
    return words.size() > 1 && is_among(words[0], total_words) && could_be_data(words[1]);
}

/// The header that stands among the headings, and where they end. One that is not plainly a
/// header must be the last.
std::pair<TableHeader, std::size_t> headings_of(std::string_view text) {
    std::vector<std::string_view> lines = lines_in(text);
    std::erase_if(lines, holds_nothing);
    const auto body = std::ranges::adjacent_find(lines, std::not_fn(is_heading));
    const auto first_row = body == lines.end() && !lines.empty() ? body - 1 : body;
    if (first_row == lines.begin()) {
        return {};
    }
    const std::size_t end = offset_in(text, first_row[-1]) + first_row[-1].size();
    const TableHeader plain = TableHeader::find(text.substr(0, end));
    return {plain.names.empty() ? TableHeader(first_row[-1]) : plain, end};
}

} // namespace

RowFields fields_of(std::string_view line, char separator, std::string_view openers) {
    RowFields fields;
    std::size_t start = 0;
    int depth = 0;
    bool is_quoted = false;
    for (std::size_t at = 0; at < line.size(); ++at) {
        is_quoted = is_quoted != (line[at] == '"');
        for (const char opener : openers) {
            depth += line[at] == opener || line[at] == closer_of(opener) ? nesting(line[at]) : 0;
        }
        if (line[at] == separator && !is_quoted && depth <= 0) {
            fields.push_back(trim(line.substr(start, at - start)));
            start = at + 1;
        }
    }
    fields.push_back(trim(line.substr(start)));
    if (separator == ' ') {
        std::erase(fields, "");
    }
    return fields;
}

std::string_view unwrapped(std::string_view field, std::string_view marks) {
    const auto wraps = [&](char byte) { return byte == ' ' || is_one_of(byte, marks); };
    field.remove_prefix(skip(field, 0, wraps));
    return field.substr(0, skip_back(field, field.size(), wraps));
}

std::string_view without_empty_end(std::string_view line) {
    return line.substr(0, line.find_last_not_of(" \t\r,;") + 1);
}

char separator_of(const std::vector<std::string_view>& lines, std::string_view separators,
                  std::string_view openers) {
    for (const char separator : separators) {
        for (const std::string_view line : lines) {
            if (fields_of(trim(without_empty_end(line)), separator, openers).size() > 1) {
                return separator;
            }
        }
    }
    return ' ';
}

bool are_labels(const std::vector<std::string>& words) {
    const auto count_from = [&](char first) {
        for (std::size_t i = 0; i < words.size(); ++i) {
            const std::string label = first == 'a' ? std::string(1, static_cast<char>('a' + i))
                                                   : std::to_string(i + (first == '1' ? 1 : 0));
            if (lower_case(words[i]) != label) {
                return false;
            }
        }
        return true;
    };
    return words.size() > 1 && std::ranges::any_of(std::string_view("a01"), count_from);
}

std::vector<std::string> labels_in(const std::vector<std::string>& words) {
    const auto bytes = each(join(words, ""), [](char byte) { return std::string{byte}; });
    return are_labels(words) ? words : are_labels(bytes) ? bytes : std::vector<std::string>();
}

ListBody without_headings(const Source& source, const IsData& is_data) {
    // A mark is a part of its field within quotes, and where it would cut a row short, as in
    // "peg #1,2,3". Until the header is known, that is wherever fields with numbers follow.
    const auto uncommented = [&](const auto& cuts_row) {
        return without_comments(source.text(), [&](std::string_view before, std::string_view rest) {
            return std::ranges::count(before, '"') % 2 == 1 || (is_data && is_data(before, rest)) ||
                   (rest[0] == '#' && !trim(before).empty() && cuts_row(before, rest));
        });
    };
    TableHeader header;
    std::size_t start = 0;
    std::tie(header, start) = headings_of(uncommented([](std::string_view, std::string_view rest) {
        return has_digit(rest) && has_any_of(rest, usual_separators);
    }));
    std::string rows = uncommented([&](std::string_view before, std::string_view rest) {
        const std::size_t more = fields_of(rest, header.separator).size() - 1;
        return header.separator != ' ' && more > 0 &&
               fields_of(before, header.separator).size() + more == header.names.size();
    });
    blank(rows, 0, start);
    const std::size_t width = header.names.size();
    const std::vector<std::size_t> columns = header.data_columns();
    const bool is_reordered = !std::ranges::is_sorted(columns);
    const std::vector<std::string_view> lines = lines_in(rows);
    const auto first = std::ranges::find_if_not(lines, holds_nothing);
    // A title has as many words as a row only by chance.
    const bool is_header = width > 1 && !columns.empty() &&
                           (is_reordered || (first != lines.end() &&
                                             fields_of(*first, header.separator).size() == width));
    const bool is_rewritten = is_reordered || (is_header && columns.size() < width);
    std::string text;
    for (const std::string_view row : lines) {
        if (holds_nothing(row)) {
            text += '\n';
        } else if (!is_rewritten || is_total(row)) { // its word stays, for the reader to refuse
            text.append(row) += '\n';
        } else if (const RowFields fields = fields_of(row, header.separator);
                   fields.size() != width) {
            const FileError misfit(source.name(), source.place(offset_in(rows, row)),
                                   fmt::format("the header names {} columns, and this row has {}",
                                               width, fields.size()));
            return {.source = source, .misfit = misfit};
        } else {
            for (const std::size_t column : columns) {
                text.append(fields[column]) += column == columns.back() ? '\n' : header.separator;
            }
        }
    }
    text.pop_back();
    ListBody body{Source::of_text(source.name(), std::move(text))};
    if (is_header) {
        body.columns = each(columns, [&](std::size_t column) { return header.names[column]; });
        body.is_reordered = is_reordered;
        body.names_edge = header.names_edge();
        body.has_weights = columns.size() > 1 && header.has_weights_in(columns.back());
        body.separator = header.span.length > 0 ? header.separator : ' ';
    }
    return body;
}

} // namespace pagoda
