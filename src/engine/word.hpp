#pragma once

#include "engine/mixing.hpp"

#include <bit>
#include <cstddef>
#include <cstdint>

namespace pagoda::states {

/// A position is packed into one or more words, and passed as a pointer to the first.
using Word = std::uint64_t;
constexpr std::size_t word_bits = 64;

constexpr Word bit(std::size_t place) { return Word{1} << place; }
constexpr std::size_t ones(Word word) { return static_cast<std::size_t>(std::popcount(word)); }
constexpr std::size_t lowest(Word word) { return static_cast<std::size_t>(std::countr_zero(word)); }

/// All ones if `word` has an odd number of ones, else zero.
constexpr Word spread_parity(Word word) {
    return Word{0} - static_cast<Word>(__builtin_parityll(word));
}

[[gnu::always_inline]] constexpr Word hash_words(const Word* words, std::size_t count,
                                                 Word hash = 0) {
    for (std::size_t i = 0; i < count; ++i) {
        hash = mixed(hash ^ words[i]);
    }
    return hash;
}

/// For a word or two these loops beat the calls to memcmp and memmove that <algorithm> makes.
constexpr bool same_words(const Word* left, const Word* right, std::size_t count) {
    for (std::size_t i = 0; i < count; ++i) {
        if (left[i] != right[i]) {
            return false;
        }
    }
    return true;
}

constexpr void copy_words(const Word* from, std::size_t count, Word* to) {
    to[0] = from[0];
    for (std::size_t i = 1; i < count; ++i) {
        to[i] = from[i];
    }
}

} // namespace pagoda::states
