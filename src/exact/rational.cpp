#include "exact/rational.hpp"

#include "exact/errors.hpp"

#include <string>

namespace pagoda {

Rational ratio(const Integer& numerator, const Integer& denominator) {
    require(denominator != 0, "division by zero");
    Rational result(numerator, denominator);
    result.canonicalize();
    return result;
}

Integer parse_integer(std::string_view text) {
    const std::string_view digits = text.substr(text.starts_with('-') ? 1 : 0);
    if (digits.empty() || digits.find_first_not_of("0123456789") != std::string_view::npos) {
        throw BadInput("\"" + std::string(text) + "\" is not a decimal integer");
    }
    return Integer(std::string(text), 10);
}

Rational parse_decimal(std::string_view text) {
    const std::size_t point = std::min(text.find('.'), text.size());
    const std::string places(text.substr(std::min(point + 1, text.size())));
    return ratio(parse_integer(std::string(text.substr(0, point)) + places),
                 power(Integer(10), places.size()));
}

Integer floor(const Rational& value) {
    Integer result;
    mpz_fdiv_q(result.get_mpz_t(), value.get_num_mpz_t(), value.get_den_mpz_t());
    return result;
}

Integer power(const Integer& base, unsigned long exponent) {
    Integer result;
    mpz_pow_ui(result.get_mpz_t(), base.get_mpz_t(), exponent);
    return result;
}

std::int64_t to_int64(const Integer& value) {
    require(value.fits_slong_p(), "an integer does not fit in 64 bits");
    return value.get_si();
}

} // namespace pagoda
