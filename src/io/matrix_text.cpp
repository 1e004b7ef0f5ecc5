#include "io/matrix_text.hpp"

#include "support/text.hpp"

#include <algorithm>

namespace pagoda {
namespace {

void blank_code(std::string& text) {
    for (const std::string_view line : lines_in(text)) {
        const std::size_t name_end = std::min(line.find('='), line.find("array("));
        const std::size_t bracket = line.find_first_of("[{", name_end);
        if (bracket != std::string_view::npos && is_letter(trim(line)[0]) &&
            std::ranges::none_of(line.substr(name_end, bracket - name_end), is_digit)) {
            text.replace(offset_in(text, line), bracket, bracket, ' ');
            return;
        }
    }
}

} // namespace

std::string with_matrix_as_rows(std::string text) {
    blank_code(text);
    std::string outline = text;
    std::erase_if(outline, [](char byte) { return is_one_of(byte, " \t\r\n"); });
    const auto has = [&](const char* part) { return outline.find(part) != std::string::npos; };
    if (!has("[[") && !has("{{") && !has("],[")) {
        return text;
    }
    // A row runs from the last opening bracket to the next closing one.
    std::size_t opened = std::string::npos;
    for (std::size_t at = 0; at < text.size(); ++at) {
        if (is_one_of(text[at], "[{")) {
            opened = at;
            text[at] = ' ';
        } else if (is_one_of(text[at], "]}")) {
            for (; opened < at; ++opened) {
                text[opened] = text[opened] == '\n' ? ' ' : text[opened];
            }
            const std::size_t end = std::min(text.find_first_not_of(",;) ", at + 1), text.size());
            text.replace(at, end - at, end - at, ' ');
            text[at] = '\n';
            opened = std::string::npos;
        }
    }
    return text;
}

} // namespace pagoda
