#include "io/matrix_text.hpp"

#include "support/bytes.hpp"

#include <algorithm>
#include <utility>

namespace pagoda {
namespace {

void blank_code(std::string& text) {
    for (const std::string_view line : lines_in(text)) {
        const std::size_t name_end = std::min(line.find('='), line.find("array("));
        const std::size_t bracket = line.find_first_of("[{", name_end);
        if (bracket != std::string_view::npos && is_letter(trim(line)[0]) &&
            !has_digit(line.substr(name_end, bracket - name_end))) {
            blank(text, offset_in(text, line), offset_in(text, line) + bracket);
            return;
        }
    }
}

} // namespace

std::string with_matrix_as_rows(std::string text) {
    blank_code(text);
    std::string outline = text;
    std::erase_if(outline, [](char byte) { return is_one_of(byte, " \t\r\n"); });
    if (!has_part(outline, "[[") && !has_part(outline, "{{") && !has_part(outline, "],[")) {
        return text;
    }
    // A row runs from the last opening bracket to the next closing one.
    std::size_t opened = std::string::npos;
    for (std::size_t at = 0; at < text.size(); ++at) {
        if (is_one_of(text[at], "[{")) {
            opened = at;
            text[at] = ' ';
        } else if (is_one_of(text[at], "]}")) {
            std::replace(&text[std::min(opened, at)], &text[at], '\n', ' ');
            blank(text, at, skip(text, at + 1, [](char byte) { return is_one_of(byte, ",;) "); }));
            text[at] = '\n';
            opened = std::string::npos;
        }
    }
    return text;
}

std::string with_value_as_rows(std::string text) {
    const std::string_view row_ends = std::ranges::count(text, '[') > 1 ? "" : "/\"'";
    std::ranges::replace_if(text, [&](char byte) { return is_one_of(byte, row_ends); }, '\n');
    return with_matrix_as_rows(std::move(text));
}

} // namespace pagoda
