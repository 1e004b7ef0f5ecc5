#include "io/damaged_text.hpp"

#include "support/bytes.hpp"

namespace pagoda {

bool is_error_value(std::string_view text, std::size_t at) {
    const std::string_view rest = text.substr(at, 64);
    const auto is_in_name = [](char c) { return is_upper(c) || is_wide(c) || is_one_of(c, "_#"); };
    const std::size_t end = skip(rest, 1, is_in_name);
    // Without one of the usual marks it may be a comment such as #TODO, unless data follows.
    const bool begins_row = end > 2 && is_one_of(byte_at(rest, end), ",;\t") &&
                            is_one_of(byte_at(rest, end + 1), "0123456789-#");
    const bool is_drawn = byte_at(rest, end) == '/' && has_only(rest.substr(0, end), "#OPX●○•·");
    return rest.starts_with('#') && end > 1 && !is_drawn &&
           (is_one_of(byte_at(rest, end), "/!?") || begins_row ||
            (!is_digit(byte_at(rest, end)) &&
             is_among(rest.substr(1, end - 1),
                      "NV YOK HIÁNYZIK NEDOSTUPNÝ NENÍ_K_DISPOZICI GETTING_DATA")));
}

void refuse_damage(const Source& source, Span part) {
    constexpr std::string_view signs = "\x96\x97\xa0\xad\xbb\xd7"; // – — » × and spaces, on Windows
    const std::string_view text = source.text();
    const auto is_plain = [](char byte) { return byte != '#' && !is_wide(byte); };
    for (std::size_t at = part.offset;
         (at = skip(text.substr(0, part.end()), at, is_plain)) < part.end();
         at += first_character(text.substr(at)).size()) {
        if (is_error_value(text, at)) {
            source.fail(at, in_quotes(text.substr(at, text.find_first_of(" \t\r\n,;\"", at) - at)) +
                                " is no whole number or cell, but a spreadsheet's error: mend it "
                                "or, if this is a comment, put a space after #");
        }
        const std::string beside{byte_at(text, at - 1), byte_at(text, at + 1)};
        if (is_wide(text[at]) && utf8_length(text.substr(at)) == 0 &&
            (is_one_of(text[at], signs) || has_digit(beside) ||
             std::ranges::none_of(beside, is_letter))) {
            source.fail(at, "this character is not in UTF-8: save the file in that encoding");
        }
    }
}

std::string decimal_comma_advice(std::string_view line) {
    for (const std::string& word : words_in(line, [](char c) { return !is_one_of(c, " \t\r;"); })) {
        const std::vector<std::string> parts = split(word, ',');
        const auto is_number = [](const std::string& part) {
            return has_digit(part) && has_only(part, "-0123456789");
        };
        if (parts.size() == 2 && std::ranges::all_of(parts, is_number) && are_digits(parts[1])) {
            return "; if " + in_quotes(word) + " has a decimal comma, write " + join(parts, ".");
        }
    }
    return {};
}

} // namespace pagoda
