// Holds the arithmetic of one thread to the sizes that a typed formula may reach, wherever the
// numbers come from. A check can only throw, so it never makes a rule accept.
#pragma once

#include "exact/errors.hpp"
#include "exact/q5.hpp"

namespace pagoda {

struct TooLarge : BadInput {
    using BadInput::BadInput;
};

struct EffortSpent : OutOfBudget {
    using OutOfBudget::OutOfBudget;
};

/// The checks do nothing unless one of these lives.
class SizeLimit {
public:
    static constexpr std::int64_t max_exponent = 10'000;
    static constexpr std::size_t max_bits = 200'000;
    static constexpr std::size_t max_terms = 2'000;
    static constexpr unsigned max_degree = 50;

    /// One operation on small numbers is about one unit of `effort`.
    explicit SizeLimit(std::size_t effort);
    SizeLimit(const SizeLimit&) = delete;
    SizeLimit& operator=(const SizeLimit&) = delete;
    ~SizeLimit();

    static void spend(std::size_t effort);
    static void check_bits(std::size_t bits);
    static void check_number(const Q5& number);
    static void check_exponent(const Integer& exponent);
    static void check_form(std::size_t terms, unsigned degree);

private:
    std::size_t effort_;
    SizeLimit* outer_;
};

} // namespace pagoda
