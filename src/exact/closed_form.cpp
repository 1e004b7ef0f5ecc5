#include "exact/closed_form.hpp"

#include "exact/errors.hpp"
#include "exact/size_limit.hpp"

#include <algorithm>
#include <tuple>

namespace pagoda {
namespace {

constexpr unsigned max_degree = 1'000'000; // so that degrees never wrap

} // namespace

bool ClosedForm::Factor::operator<(const Factor& other) const {
    return std::tie(degree, base.a(), base.b()) <
           std::tie(other.degree, other.base.a(), other.base.b());
}

ClosedForm::ClosedForm(const Q5& constant) { add({}, constant); }

ClosedForm ClosedForm::variable(const std::string& name) {
    ClosedForm result;
    result.add({{name, {1, 1}}}, 1);
    return result;
}

ClosedForm ClosedForm::exponential(const Q5& base, const ClosedForm& exponent) {
    require(base != 0, "the base of a power is zero");
    require(exponent.is_integer_linear(), "an exponent is not linear with integer coefficients");
    Monomial product;
    Q5 scale = 1;
    for (const auto& [monomial, coefficient] : exponent.terms_) {
        Q5& slot = monomial.empty() ? scale : product[monomial.begin()->first].base;
        slot = power(base, to_int64(coefficient.a().get_num()));
    }
    ClosedForm result;
    result.add(product, scale);
    return result;
}

void ClosedForm::add(Monomial monomial, const Q5& coefficient) {
    std::erase_if(monomial, [](const auto& entry) { return entry.second == Factor{}; });
    const auto term = terms_.try_emplace(std::move(monomial)).first;
    term->second += coefficient;
    SizeLimit::check_number(term->second);
    SizeLimit::check_form(terms_.size(), 0);
    if (term->second == 0) {
        terms_.erase(term);
    }
}

ClosedForm& ClosedForm::operator+=(const ClosedForm& other) {
    for (const auto& [monomial, coefficient] : other.terms_) {
        add(monomial, coefficient);
    }
    return *this;
}

ClosedForm ClosedForm::times(const ClosedForm& other) const {
    ClosedForm result;
    for (const auto& [left, left_coefficient] : terms_) {
        for (const auto& [right, right_coefficient] : other.terms_) {
            Monomial product = left;
            for (const auto& [name, factor] : right) {
                product[name].degree += factor.degree;
                require(product[name].degree <= max_degree, "a degree is over a million");
                product[name].base *= factor.base;
                SizeLimit::check_number(product[name].base);
                SizeLimit::check_form(0, product[name].degree);
            }
            result.add(std::move(product), left_coefficient * right_coefficient);
        }
    }
    return result;
}

ClosedForm ClosedForm::raised(unsigned exponent) const {
    ClosedForm result(1);
    for (unsigned i = 0; i < exponent; ++i) {
        result = result * *this;
    }
    return result;
}

std::optional<Q5> ClosedForm::constant() const {
    if (terms_.empty()) {
        return Q5();
    }
    const auto& [monomial, coefficient] = *terms_.rbegin(); // the constant term sorts first
    return monomial.empty() ? std::optional(coefficient) : std::nullopt;
}

bool ClosedForm::mentions(const std::string& name) const {
    return std::ranges::any_of(terms_, [&](const auto& term) { return term.first.contains(name); });
}

std::set<std::string> ClosedForm::variables() const {
    std::set<std::string> names;
    for (const auto& term : terms_) {
        for (const auto& factor : term.first) {
            names.insert(factor.first);
        }
    }
    return names;
}

bool ClosedForm::is_integer_linear() const {
    return std::ranges::all_of(terms_, [](const auto& term) {
        const Monomial& monomial = term.first;
        return term.second.is_integer() &&
               (monomial.empty() ||
                (monomial.size() == 1 && monomial.begin()->second == Factor{1, 1}));
    });
}

bool ClosedForm::is_integer_polynomial() const {
    return std::ranges::all_of(terms_, [](const auto& term) {
        return term.second.is_integer() && std::ranges::all_of(term.first, [](const auto& entry) {
                   return entry.second.base == 1;
               });
    });
}

bool ClosedForm::has_positive_terms() const {
    return std::ranges::all_of(terms_, [](const auto& term) {
        return term.second > 0 && std::ranges::all_of(term.first, [](const auto& entry) {
                   return entry.second.base > 0;
               });
    });
}

ClosedForm::Factor ClosedForm::factor_of(const Monomial& monomial, const std::string& name) {
    const auto found = monomial.find(name);
    return found == monomial.end() ? Factor{} : found->second;
}

ClosedForm ClosedForm::substituted(const std::string& name, const ClosedForm& value) const {
    return substituted({{name, value}});
}

// One variable at a time is taken out, and its value comes in only once the others have theirs.
ClosedForm ClosedForm::substituted(const std::map<std::string, ClosedForm>& values) const {
    const auto first =
        std::ranges::find_if(values, [&](const auto& entry) { return mentions(entry.first); });
    if (first == values.end()) {
        return *this;
    }
    const auto& [name, value] = *first;
    std::map<Factor, ClosedForm> cofactors;
    for (const auto& [monomial, coefficient] : terms_) {
        Monomial rest = monomial;
        rest.erase(name);
        cofactors[factor_of(monomial, name)].add(std::move(rest), coefficient);
    }
    ClosedForm result;
    ClosedForm value_power(1);
    unsigned degree = 0;
    for (const auto& [factor, cofactor] : cofactors) { // by rising degree
        value_power = value_power * value.raised(factor.degree - degree);
        degree = factor.degree;
        result += cofactor.substituted(values) * value_power * exponential(factor.base, value);
    }
    return result;
}

// Each round removes a term of the highest degree from what is left, and the loop ends only when
// nothing is left, so a wrong guess could not give a wrong answer.
ClosedForm ClosedForm::antidifference(const std::string& name) const {
    const ClosedForm next = variable(name) + Q5(1);
    ClosedForm result;
    ClosedForm left = *this;
    while (!left.terms_.empty()) {
        auto [monomial, coefficient] = std::pair<Monomial, Q5>(*std::ranges::max_element(
            left.terms_, {}, [&](const auto& term) { return factor_of(term.first, name).degree; }));
        Factor& factor = monomial[name];
        coefficient /= factor.base == 1 ? Q5(++factor.degree) : factor.base - 1;
        ClosedForm guess;
        guess.add(monomial, coefficient);
        result += guess;
        left += guess - guess.substituted(name, next);
    }
    return result;
}

ClosedForm ClosedForm::series(const std::string& name, const ClosedForm& first) const {
    for (const auto& term : terms_) {
        const Q5 base = factor_of(term.first, name).base;
        require(base * base < 1, "the sum over " + name + " diverges");
    }
    return ClosedForm() - antidifference(name).substituted(name, first);
}

} // namespace pagoda
