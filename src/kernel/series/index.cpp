#include "kernel/series/index.hpp"

#include "exact/errors.hpp"
#include "exact/size_limit.hpp"

#include <algorithm>

namespace pagoda::algebra {
namespace {

constexpr Coord max_coefficient = 1'000'000'000'000'000;

} // namespace

Index Index::variable(char letter) {
    require('a' <= letter && letter <= 'z', "a variable is a letter from a to z");
    Index result;
    result.terms[std::size_t(letter - 'a')] = 1;
    return result;
}

std::string Index::variables() const {
    std::string found;
    for (char letter = 'a'; letter <= 'z'; ++letter) {
        found.append(coefficient(letter) == 0 ? 0 : 1, letter);
    }
    return found;
}

char Index::letter() const {
    const std::string letters = variables();
    if (letters.empty() || *this != variable(letters.front())) {
        throw Refusal("$" + written() + "$ is not a variable");
    }
    return letters.front();
}

bool Index::mentions(const std::string& some_letters) const {
    return std::ranges::any_of(some_letters, [&](char letter) { return coefficient(letter) != 0; });
}

Index Index::solved_for(char letter) const {
    return variable(letter) - coefficient(letter) * *this;
}

Index Index::at(const Values& values) const {
    Index result = *this;
    for (const auto& [letter, value] : values) {
        result = result + coefficient(letter) * (value - variable(letter));
    }
    return result;
}

ClosedForm Index::form() const {
    ClosedForm result{Q5(constant())};
    for (const char letter : variables()) {
        result += ClosedForm({{{letter}, {1, 1}}}, coefficient(letter));
    }
    return result;
}

Index operator+(Index x, const Index& y) {
    std::ranges::transform(x.terms, y.terms, x.terms.begin(), checked_add);
    return x;
}

Index operator*(Coord factor, Index x) {
    for (Coord& term : x.terms) {
        term = checked_multiply(factor, term);
    }
    return x;
}

Conditions substituted(Conditions conditions, const Index::Values& values) {
    for (Condition& condition : conditions) {
        condition.slack = condition.slack.at(values);
    }
    return conditions;
}

Conditions projected(Conditions conditions, const std::string& kept) {
    for (char letter = 'a'; letter <= 'z'; ++letter) {
        const auto slope = [&](const Condition& c) { return c.slack.coefficient(letter); };
        if (kept.find(letter) != std::string::npos || std::ranges::none_of(conditions, slope)) {
            continue;
        }
        Conditions next;
        for (const Condition& lower : conditions) {
            SizeLimit::spend(1 + (conditions.size() * next.size() / 256));
            if (slope(lower) == 0) {
                next.push_back(lower);
            }
            for (const Condition& upper : conditions) {
                if (slope(lower) > 0 && slope(upper) < 0) {
                    next.push_back({slope(lower) * upper.slack - slope(upper) * lower.slack});
                }
            }
        }
        conditions = std::move(next);
    }
    return conditions;
}

bool is_empty(const Conditions& conditions) {
    return std::ranges::any_of(projected(conditions, ""),
                               [](const Condition& left) { return left.slack.constant() < 0; });
}

bool implies(Conditions conditions, const Condition& conclusion) {
    conditions.push_back(conclusion.negated());
    return is_empty(conditions);
}

Endpoints range_of(const Conditions& conditions, char letter) {
    return endpoints_of(polyhedron_of(projected(conditions, {letter}), {letter}));
}

Polyhedron polyhedron_of(const Conditions& conditions, const std::string& letters) {
    Polyhedron sides;
    for (const Condition& wall : conditions) {
        sides.push_back({{}, wall.slack.constant()});
        for (const char letter : letters) {
            sides.back().normal.push_back(wall.slack.coefficient(letter));
        }
    }
    return sides;
}

std::optional<Index> index_of(const ClosedForm& form) {
    Index result;
    for (const auto& [monomial, coefficient] : form.terms()) {
        if (!form.is_integer_linear() || abs(coefficient.a()) > to_integer(max_coefficient)) {
            return std::nullopt;
        }
        result = result + to_int64(coefficient.a().get_num()) *
                              (monomial.empty() ? 1 : Index::variable(monomial.begin()->first[0]));
    }
    return result;
}

// Scaled so that its slopes are coprime integers, the form may have its constant rounded down.
std::optional<Condition> where_nonnegative(const ClosedForm& form) {
    if (const std::optional<Q5> number = form.constant()) {
        return Condition{number->sign()};
    }
    const Q5 lead = form.terms().rbegin()->second;
    ClosedForm scaled = form * (lead.sign() / lead);
    Integer denominator = 1;
    for (const auto& [monomial, coefficient] : scaled.terms()) {
        denominator = lcm(denominator, monomial.empty() ? 1 : coefficient.a().get_den());
    }
    scaled = scaled * Q5(denominator);
    const Q5 rest = scaled.terms().contains({}) ? scaled.terms().at({}) : 0;
    const std::optional<Index> slack = index_of(scaled + (floor(rest) - rest));
    return slack ? std::optional(Condition{*slack}) : std::nullopt;
}

} // namespace pagoda::algebra
