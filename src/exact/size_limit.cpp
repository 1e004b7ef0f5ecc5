#include "exact/size_limit.hpp"

#include "exact/polling.hpp"

#include <algorithm>
#include <utility>

namespace pagoda {
namespace {

constexpr std::size_t bits_to_a_unit = 128;

thread_local SizeLimit* size_limit = nullptr;

void expect_at_most(bool holds, const char* before, std::size_t most, const char* after) {
    if (!holds && size_limit != nullptr) {
        throw TooLarge(before + std::to_string(most) + after);
    }
}

} // namespace

SizeLimit::SizeLimit(std::size_t effort)
    : effort_(effort), outer_(std::exchange(size_limit, this)) {}

SizeLimit::~SizeLimit() { size_limit = outer_; }

void SizeLimit::spend(std::size_t effort) {
    poll_limits();
    if (size_limit != nullptr) {
        if (effort > size_limit->effort_) {
            throw EffortSpent("the default effort is spent");
        }
        size_limit->effort_ -= effort;
    }
}

void SizeLimit::check_bits(std::size_t bits) {
    expect_at_most(bits <= max_bits, "a number has at most ", max_bits, " bits");
    spend(1 + (bits / bits_to_a_unit));
}

void SizeLimit::check_number(const Q5& number) {
    if (size_limit == nullptr) {
        return;
    }
    std::size_t bits = 0;
    for (const Rational* part : {&number.a(), &number.b()}) {
        bits = std::max(bits, mpz_sizeinbase(part->get_num_mpz_t(), 2));
        bits = std::max(bits, mpz_sizeinbase(part->get_den_mpz_t(), 2));
    }
    check_bits(bits);
}

void SizeLimit::check_exponent(const Integer& exponent) {
    expect_at_most(abs(exponent) <= to_integer(max_exponent),
                   "an exponent, or the number under a factorial, is at most ", max_exponent, "");
}

void SizeLimit::check_form(std::size_t terms, unsigned degree) {
    expect_at_most(terms <= max_terms, "multiplied out, a formula has at most ", max_terms,
                   " terms");
    expect_at_most(degree <= max_degree, "the degree of a formula is at most ", max_degree, "");
}

} // namespace pagoda
