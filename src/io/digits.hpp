// The inner loop of the quick readers: a whole number.
#pragma once

#include <cstddef>
#include <cstdint>

namespace pagoda {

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
