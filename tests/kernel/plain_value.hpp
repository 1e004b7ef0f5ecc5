// A second evaluator of formulas, by the definitions alone, to hold the kernel's against.
#pragma once

#include "exact/errors.hpp"
#include "exact/q5.hpp"
#include "kernel/formula.hpp"

#include <array>
#include <map>
#include <utility>

namespace pagoda::plain {

using Point = std::map<std::string, Q5>;

/// An infinite sum is cut off this far from 0.
constexpr std::int64_t horizon = 150;

inline std::int64_t as_integer(const Q5& x) {
    require(x.is_integer(), "not whole");
    return to_int64(x.a().get_num());
}

inline bool compares(const Q5& x, Relation by, const Q5& y) {
    return std::array{x == y, x != y, x<y, x <= y, x> y, x >= y}.at(std::size_t(by));
}

inline Q5 falling(const Q5& top, std::int64_t count) {
    return count == 0 ? 1 : top * falling(top - 1, count - 1);
}

inline Q5 fibonacci(std::int64_t n) {
    Q5 x = 0;
    Q5 next = 1;
    for (std::int64_t i = 0; i < std::abs(n); ++i) {
        x = std::exchange(next, x + next);
    }
    return n < 0 && n % 2 == 0 ? -x : x;
}

/// Refuses where there is no value. A statement is 1 or 0.
inline Q5 value(const Formula& formula, Point point) {
    using enum Formula::Kind;
    const auto part = [&](std::size_t i) { return plain::value(formula[i], point); };
    if (formula.kind == sum) {
        const std::int64_t first = formula[0].kind == unbounded ? -horizon : as_integer(part(0));
        const std::int64_t last = formula[1].kind == unbounded ? horizon : as_integer(part(1));
        Q5 total;
        for (std::int64_t j = first; j <= last; ++j) {
            point[formula.text] = j;
            total += part(2);
        }
        return total;
    }
    Q5 x = formula.parts().empty() ? 0 : part(0);
    const Q5 y = formula.parts().size() < 2 ? 0 : part(1);
    switch (formula.kind) {
    case number:
        return parse_decimal(formula.text);
    case sigma:
        return Q5::sigma();
    case phi:
        return Q5::phi();
    case name:
        return point.at(formula.text);
    case negative:
        return -x;
    case absolute:
        return std::max(x, -x);
    case factorial:
        require(x >= 0, "negative");
        return falling(x, as_integer(x));
    case Formula::Kind::fibonacci:
        return plain::fibonacci(as_integer(x));
    case plus:
        return x + y;
    case minus:
        return x - y;
    case times:
        return x * y;
    case over:
        return x / y;
    case Formula::Kind::power:
        return pagoda::power(x, as_integer(y));
    case binomial:
        return y < 0 ? 0 : falling(x, as_integer(y)) / falling(y, as_integer(y));
    case max:
        return std::max(x, y);
    case min:
        return std::min(x, y);
    case indicator:
        return x;
    case comparison:
        return compares(x, formula.relation, y) ? 1 : 0;
    default:
        throw std::logic_error("the plain evaluator lacks this kind");
    }
}

} // namespace pagoda::plain
