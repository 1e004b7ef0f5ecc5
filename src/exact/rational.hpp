// The door to GMP's rationals. gmpxx reads "010" as 8, leaves 2/4 unreduced and aborts on a
// zero denominator, so text and quotients become rationals only through these functions.
#pragma once

#include <gmpxx.h>

#include <concepts>
#include <cstdint>
#include <string_view>
#include <type_traits>

namespace pagoda {

using Integer = mpz_class;
using Rational = mpq_class;

/// gmpxx takes a `long` but no `long long`, which is what `std::int64_t` is on macOS.
template <std::integral Whole> Integer to_integer(Whole whole) {
    static_assert(sizeof(Whole) <= sizeof(long), "pagoda needs a long of 64 bits");
    using Long = std::conditional_t<std::is_signed_v<Whole>, long, unsigned long>;
    return Integer(static_cast<Long>(whole));
}

/// In lowest terms. Refuses a zero denominator.
Rational ratio(const Integer& numerator, const Integer& denominator);

/// Decimal digits after an optional minus sign; anything else is `BadInput`.
Integer parse_integer(std::string_view text);

/// Such as "7", "0.25" or ".5".
Rational parse_decimal(std::string_view text);

Integer floor(const Rational& value);
Integer power(const Integer& base, unsigned long exponent);

/// Refuses a value that does not fit.
std::int64_t to_int64(const Integer& value);

} // namespace pagoda
