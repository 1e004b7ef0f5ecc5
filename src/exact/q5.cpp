#include "exact/q5.hpp"

#include "exact/errors.hpp"
#include "exact/polling.hpp"
#include "exact/size_limit.hpp"

namespace pagoda {

Q5::Q5(const Rational& a, const Rational& b)
    : a_(ratio(a.get_num(), a.get_den())), b_(ratio(b.get_num(), b.get_den())) {}

Q5 Q5::root5() { return {Rational(0), Rational(1)}; }
Q5 Q5::sigma() { return (root5() - 1) / 2; }
Q5 Q5::phi() { return (root5() + 1) / 2; }

// t·|t| increases with t, so a > −b√5 exactly when a·|a| > −5b·|b|.
int Q5::sign() const { return sgn(Rational(a_ * abs(a_) + 5 * b_ * abs(b_))); }

Q5 Q5::operator-() const { return Q5() - *this; }

Q5& Q5::operator+=(const Q5& other) {
    poll_limits();
    a_ += other.a_;
    b_ += other.b_;
    return *this;
}

Q5& Q5::operator-=(const Q5& other) {
    a_ -= other.a_;
    b_ -= other.b_;
    return *this;
}

Q5& Q5::operator*=(const Q5& other) {
    poll_limits();
    Rational a = a_ * other.a_ + 5 * b_ * other.b_;
    Rational b = a_ * other.b_ + b_ * other.a_;
    a_.swap(a);
    b_.swap(b);
    return *this;
}

Q5& Q5::operator/=(const Q5& other) {
    const Rational norm = other.a_ * other.a_ - 5 * other.b_ * other.b_;
    require(norm != 0, "division by zero");
    return *this *= Q5(Rational(other.a_ / norm), Rational(-other.b_ / norm));
}

Q5 power(Q5 base, std::int64_t exponent) {
    if (base != 1 && base != -1) {
        SizeLimit::check_exponent(to_integer(exponent));
    }
    if (exponent < 0) {
        base = 1 / base;
    }
    Q5 result = 1;
    for (; exponent != 0; exponent /= 2) {
        if (exponent % 2 != 0) {
            result *= base;
        }
        if (exponent / 2 != 0) {
            base *= base;
            SizeLimit::check_number(base);
        }
    }
    return result;
}

Integer floor(const Q5& value) {
    // The integer square root gives b√5 to within 1; exact comparisons settle the rest.
    const Integer root = sqrt(floor(Rational(5 * value.b() * value.b())));
    Integer result = floor(value.a()) + sgn(value.b()) * root - 1;
    while (Q5(result) + 1 <= value) {
        ++result;
    }
    return result;
}

std::string decimal(const Q5& value, unsigned places) {
    const Q5 scaled = value * value.sign() * power(Integer(10), places);
    const Integer rounded = floor(scaled + ratio(1, 2));
    std::string digits = rounded.get_str();
    if (digits.size() <= places) {
        digits.insert(0, places + 1 - digits.size(), '0');
    }
    if (places > 0) {
        digits.insert(digits.size() - places, 1, '.');
    }
    return (value.sign() < 0 && rounded != 0 ? "-" : "") + digits;
}

std::string to_string(const Q5& value) {
    if (value.b() == 0) {
        return value.a().get_str();
    }
    const Integer denominator = lcm(value.a().get_den(), value.b().get_den());
    const Rational a = value.a() * denominator;
    const Rational b = abs(value.b()) * denominator;
    const bool negative = value.b() < 0;
    std::string text = (b == 1 ? "" : b.get_str()) + "√5";
    if (a == 0) {
        text = (negative ? "-" : "") + text;
    } else {
        text = a.get_str() + (negative ? " - " : " + ") + text;
    }
    if (denominator == 1) {
        return text;
    }
    return (a == 0 ? text : "(" + text + ")") + "/" + denominator.get_str();
}

} // namespace pagoda
