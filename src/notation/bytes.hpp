// Small steps over cleaned text.
#pragma once

#include "support/text.hpp"

#include <algorithm>
#include <array>

namespace pagoda::notation {

/// Cleaning keeps every offset, so a character that shrinks is padded with this.
constexpr char padding = '\x01';

constexpr bool is_blank(char byte) {
    return byte == ' ' || byte == '\t' || byte == '\r' || byte == padding;
}
constexpr bool is_upper(char byte) { return byte >= 'A' && byte <= 'Z'; }
constexpr bool is_alphanumeric(char byte) { return is_letter(byte) || is_digit(byte); }
constexpr bool is_wide(char byte) { return static_cast<unsigned char>(byte) >= 0x80; }
constexpr bool is_opener(char byte) { return byte == '(' || byte == '[' || byte == '{'; }
constexpr bool is_closer(char byte) { return byte == ')' || byte == ']' || byte == '}'; }
constexpr bool is_quote(char byte) { return byte == '"' || byte == '\''; }

/// A line end stands on either side of the text; `at` may have wrapped below 0.
constexpr char byte_at(std::string_view text, std::size_t at) {
    return at < text.size() ? text[at] : '\n';
}

/// The end of the bytes from `at` that pass the test.
template <class Test> std::size_t skip(std::string_view text, std::size_t at, Test test) {
    while (at < text.size() && test(text[at])) {
        ++at;
    }
    return at;
}

/// The start of the bytes before `end` that pass the test.
template <class Test> std::size_t skip_back(std::string_view text, std::size_t end, Test test) {
    while (end > 0 && test(text[end - 1])) {
        --end;
    }
    return end;
}

/// The end of a word, which in "pegsLeft" comes before the capital.
inline std::size_t word_end(std::string_view text, std::size_t at) {
    return skip(text, skip(text, at, is_upper), [](char c) { return c >= 'a' && c <= 'z'; });
}

/// The start of the same.
inline std::size_t word_start(std::string_view text, std::size_t end) {
    return skip_back(text, skip_back(text, end, [](char c) { return c >= 'a' && c <= 'z'; }),
                     is_upper);
}

inline std::size_t line_end(std::string_view text, std::size_t at) {
    return std::min(text.find('\n', at), text.size());
}

/// Spaces in place of everything but line ends.
inline void blank(std::string& text, std::size_t start, std::size_t end) {
    for (; start < end; ++start) {
        text[start] = text[start] == '\n' ? '\n' : ' ';
    }
}

/// The bytes at which a stage has work to do. It passes over the rest eight at a time.
class ByteSet {
public:
    template <class Test> explicit constexpr ByteSet(Test test) {
        for (std::size_t byte = 0; byte < members_.size(); ++byte) {
            members_[byte] = test(static_cast<char>(byte)) ? 1 : 0;
        }
    }

    /// The first member from `at`, or the end of the text.
    std::size_t find(std::string_view text, std::size_t at) const {
        const auto has = [&](std::size_t i) {
            return members_[static_cast<unsigned char>(text[at + i])];
        };
        while (at + 8 <= text.size() &&
               (has(0) | has(1) | has(2) | has(3) | has(4) | has(5) | has(6) | has(7)) == 0) {
            at += 8;
        }
        while (at < text.size() && has(0) == 0) {
            ++at;
        }
        return at;
    }

private:
    std::array<std::uint8_t, 256> members_{};
};

/// Whether at most one item is dropped, added, changed, or swapped with the next.
template <class Sequence> bool is_one_slip_from(const Sequence& one, const Sequence& other) {
    const auto [a, b] = std::ranges::mismatch(one, other);
    const auto agree_after = [&, a = a, b = b](std::ptrdiff_t i, std::ptrdiff_t j) {
        return one.end() - a >= i && other.end() - b >= j &&
               std::equal(a + i, one.end(), b + j, other.end());
    };
    return agree_after(0, 0) || agree_after(0, 1) || agree_after(1, 0) || agree_after(1, 1) ||
           (agree_after(2, 2) && a[0] == b[1] && a[1] == b[0]);
}

} // namespace pagoda::notation
