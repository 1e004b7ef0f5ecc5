// Small steps over text, which all the readers share.
#pragma once

#include "support/text.hpp"

#include <algorithm>
#include <cstdint>

namespace pagoda {

constexpr bool is_upper(char byte) { return byte >= 'A' && byte <= 'Z'; }
constexpr bool is_wide(char byte) { return static_cast<unsigned char>(byte) >= 0x80; }
constexpr bool is_opener(char byte) { return byte == '(' || byte == '[' || byte == '{'; }
constexpr bool is_closer(char byte) { return byte == ')' || byte == ']' || byte == '}'; }
constexpr char closer_of(char opener) { return opener == '(' ? ')' : opener == '[' ? ']' : '}'; }
/// What the byte adds to the depth of brackets.
constexpr int nesting(char byte) { return (is_opener(byte) ? 1 : 0) - (is_closer(byte) ? 1 : 0); }

constexpr bool are_digits(std::string_view text) { return std::ranges::all_of(text, is_digit); }
constexpr bool has_digit(std::string_view text) { return std::ranges::any_of(text, is_digit); }
constexpr bool has_part(std::string_view text, std::string_view part) {
    return text.find(part) != std::string_view::npos;
}
constexpr bool has_any_of(std::string_view text, std::string_view bytes) {
    return text.find_first_of(bytes) != std::string_view::npos;
}
constexpr bool has_only(std::string_view text, std::string_view bytes) {
    return text.find_first_not_of(bytes) == std::string_view::npos;
}

/// `words` has a space between each two.
inline bool is_among(std::string_view word, std::string_view words) {
    return has_part(" " + std::string(words) + " ", " " + std::string(word) + " ");
}

/// One byte, if the text does not start with a character of UTF-8.
inline std::string_view first_character(std::string_view text) {
    return text.substr(0, std::max<std::size_t>(utf8_length(text), 1));
}

constexpr bool starts_character(char byte) { return (byte & 0xC0) != 0x80; }
constexpr std::size_t characters_in(std::string_view text) {
    return static_cast<std::size_t>(std::ranges::count_if(text, starts_character));
}

/// The end of the bytes from `at` that pass the test.
template <class Test>
[[gnu::always_inline]] inline std::size_t skip(std::string_view text, std::size_t at, Test test) {
    while (at < text.size() && test(text[at])) {
        ++at;
    }
    return at;
}

/// A line end stands on either side of the text; `at` may have wrapped below 0.
constexpr char byte_at(std::string_view text, std::size_t at) {
    return at < text.size() ? text[at] : '\n';
}

/// The start of the bytes before `end` that pass the test.
template <class Test>
[[gnu::always_inline]] inline std::size_t skip_back(std::string_view text, std::size_t end,
                                                    Test test) {
    while (end > 0 && test(text[end - 1])) {
        --end;
    }
    return end;
}

/// The runs of bytes that pass the test, in lower case.
template <class Test> std::vector<std::string> words_in(std::string_view text, Test is_in_word) {
    std::vector<std::string> words;
    for (std::size_t at = 0, end = 0; at < text.size(); at = end + 1) {
        if (end = skip(text, at, is_in_word); end > at) {
            words.push_back(lower_case(text.substr(at, end - at)));
        }
    }
    return words;
}

inline std::size_t line_start(std::string_view text, std::size_t at) {
    return skip_back(text, at, [](char byte) { return byte != '\n'; });
}
inline std::size_t line_end(std::string_view text, std::size_t at) {
    return std::min(text.find('\n', at), text.size());
}
inline std::string_view rest_of_line(std::string_view text, std::size_t at) {
    return text.substr(at, line_end(text, at) - at);
}

/// Whether only blanks stand before it on its line.
inline bool begins_its_line(std::string_view text, std::size_t at) {
    const auto is_indent = [](char byte) { return byte != '\n' && byte <= ' ' && !is_wide(byte); };
    return byte_at(text, skip_back(text, at, is_indent) - 1) == '\n';
}

/// Spaces in place of everything but line ends.
inline void blank(std::string& text, std::size_t start, std::size_t end) {
    for (; start < end; ++start) {
        text[start] = text[start] == '\n' ? '\n' : ' ';
    }
}

/// `scan_digits` may look at this many bytes.
constexpr std::size_t digits_lookahead = 16;

/// Reads up to 15 digits, so that the value is a coordinate, and returns how many there were.
/// 0 if there are none or more.
[[gnu::always_inline]] inline unsigned scan_digits(const char* text, std::int64_t& value) {
    std::int64_t sum = 0;
    // Neighbouring numbers are about as long, so these branches are predicted, and the processor
    // starts on the next number before this one is summed.
#pragma GCC unroll 16
    for (unsigned count = 0; count < digits_lookahead; ++count) {
        const unsigned digit = static_cast<unsigned char>(text[count]) - unsigned{'0'};
        if (digit > 9) {
            value = sum;
            return count;
        }
        sum = (sum * 10) + digit;
    }
    return 0;
}

} // namespace pagoda
