// Small steps over cleaned text, beyond those that every reader takes.
#pragma once

#include "support/bytes.hpp"

#include <algorithm>
#include <array>
#include <bit>
#include <cstring>
#include <utility>

namespace pagoda::notation {

/// Cleaning keeps every offset, so a character that shrinks is padded with this.
constexpr char padding = '\x01';

using pagoda::is_one_of;

/// For a literal, with no call into the C library.
template <std::size_t size> constexpr bool is_one_of(char byte, const char (&bytes)[size]) {
    return [&]<std::size_t... at>(std::index_sequence<at...>) {
        return (0 | ... | (byte == bytes[at] ? 1 : 0)) != 0;
    }(std::make_index_sequence<size - 1>());
}

constexpr bool is_blank(char byte) {
    return byte == ' ' || byte == '\t' || byte == '\r' || byte == padding;
}
constexpr bool is_alphanumeric(char byte) { return is_letter(byte) || is_digit(byte); }
constexpr bool is_quote(char byte) { return byte == '"' || byte == '\''; }

/// The end of a word, which in "pegsLeft" comes before the capital.
inline std::size_t word_end(std::string_view text, std::size_t at) {
    return skip(text, skip(text, at, is_upper), [](char c) { return c >= 'a' && c <= 'z'; });
}

/// The start of the same.
inline std::size_t word_start(std::string_view text, std::size_t end) {
    return skip_back(text, skip_back(text, end, [](char c) { return c >= 'a' && c <= 'z'; }),
                     is_upper);
}

inline std::string_view word_at(std::string_view text, std::size_t at) {
    return text.substr(at, word_end(text, at) - at);
}
inline std::string_view word_up_to(std::string_view text, std::size_t end) {
    return text.substr(0, end).substr(word_start(text, end));
}

/// Sixteen bytes, on which operators work side by side. Those that are not ASCII are negative.
using Bytes [[gnu::vector_size(16)]] = signed char;

/// The first byte from `at` for which `test(byte, next byte)` holds, or else `limit`. It is called
/// with sixteen at a time.
template <class Test>
std::size_t find_byte(std::string_view text, std::size_t at, std::size_t limit, Test test) {
    for (; at < limit; at += sizeof(Bytes)) {
        std::array<char, sizeof(Bytes) + 1> last;
        const char* start = text.data() + at;
        if (text.size() - at < last.size()) {
            last.fill(0);
            start = std::copy(start, text.data() + text.size(), last.data()) - (text.size() - at);
        }
        Bytes bytes;
        Bytes next;
        std::memcpy(&bytes, start, sizeof(Bytes));
        std::memcpy(&next, start + 1, sizeof(Bytes));
        const auto halves = std::bit_cast<std::array<std::uint64_t, 2>>(test(bytes, next));
        if ((halves[0] | halves[1]) != 0) {
            const std::uint64_t half = halves[halves[0] != 0 ? 0 : 1];
            const int bits = std::endian::native == std::endian::little ? std::countr_zero(half)
                                                                        : std::countl_zero(half);
            return std::min(limit,
                            at + (halves[0] != 0 ? 0 : 8) + static_cast<std::size_t>(bits / 8));
        }
    }
    return limit;
}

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
