// How a term is worked out, read off the closed forms that its nodes mean.

#include "wording/core/sentence.hpp"

#include <algorithm>
#include <set>
#include <span>

namespace pagoda::wording {
namespace {

/// Each stage includes those before it.
enum class Stage : std::uint8_t { as_built, folded, summed };

Formula at_stage(const Formula& node, Stage stage);

bool has_form(const Formula& node) { return node.means<ClosedForm>() != nullptr; }
const ClosedForm& form_of(const Formula& node) { return *node.means<ClosedForm>(); }

/// Its parts are only shown, and mean nothing.
bool is_opaque(const Formula& node) { return node.is(Shape::value, Shape::sum_over); }
bool is_summed(const Formula& node) { return node.is(Shape::sum, Shape::sum_over, Shape::at); }
bool is_series(const Formula& x) { return x.is(Shape::sum) && x[1].is(Shape::unbounded); }

bool is_whole_arithmetic(const Formula& node) {
    const bool is_plain = node.is(Shape::name, Shape::plus, Shape::minus, Shape::negative,
                                  Shape::times, Shape::absolute) ||
                          (node.is(Shape::value) && node.parts().empty());
    return is_plain && (!has_form(node) || form_of(node).is_integer_linear()) &&
           std::ranges::all_of(node.parts(), is_whole_arithmetic);
}

/// The base b, if this is Σ bʲ or several such sums added up.
const Formula* geometric_base(const Formula& node) {
    if (node.is(Shape::plus)) {
        const Formula* last = geometric_base(node[1]);
        const Formula* first = last == nullptr ? nullptr : geometric_base(node[0]);
        return first != nullptr && form_of(*first) == form_of(*last) ? first : nullptr;
    }
    if (!node.is(Shape::sum) || !node[2].is(Shape::power)) {
        return nullptr;
    }
    const Formula& base = node[2][0];
    const bool is_geometric = form_of(node[2][1]) == ClosedForm::variable(node.text) &&
                              form_of(base).constant().value_or(1) != 1;
    return is_geometric ? &base : nullptr;
}

/// What stands over 1 − b in the sum of a geometric series.
Formula geometric_numerator(const Formula& node, const Formula& base) {
    if (node.is(Shape::plus)) {
        return geometric_numerator(node[0], base) + geometric_numerator(node[1], base);
    }
    const Formula first = power_of(base, closed(form_of(node[0])));
    return is_series(node) ? first : first - power_of(base, closed(form_of(node[1]) + Q5(1)));
}

std::optional<Formula> done_sum(const Formula& node) {
    const Formula* base = geometric_base(node);
    if (base == nullptr) {
        return is_summed(node) ? std::optional(closed(form_of(node))) : std::nullopt;
    }
    const Formula& last = node.is(Shape::plus) ? node[1] : node;
    if (last.is(Shape::sum) && !is_series(last) &&
        (form_of(last[1]) - form_of(last[0])).constant().value_or(1) < 1) {
        return closed(form_of(node));
    }
    const Formula ratio = at_stage(*base, Stage::folded);
    return geometric_numerator(node, ratio) / (1 - ratio);
}

Formula at_stage(const Formula& node, Stage stage) {
    const bool folds = stage != Stage::as_built && has_form(node);
    if (const auto sum = folds && stage == Stage::summed ? done_sum(node) : std::nullopt) {
        return *sum;
    }
    const auto exponent = node.is(Shape::power) ? form_of(node[1]).constant() : std::nullopt;
    if (folds && (is_whole_arithmetic(node) || exponent == Q5(0))) {
        return closed(form_of(node));
    }
    if (folds && exponent == Q5(1)) {
        return at_stage(node[0], stage);
    }
    if (is_opaque(node)) {
        const bool is_number = node.parts().empty();
        return is_number ? number(*form_of(node).constant())
                         : (node.is(Shape::value) ? node[0] : node);
    }
    std::vector<Formula> parts =
        each(node.parts(), [&](const Formula& part) { return at_stage(part, stage); });
    return folds && node.is(Shape::times) ? product(parts[0], parts[1])
                                          : rebuilt(node, std::move(parts));
}

Formula simplified_factors(const Formula& node) {
    return node.is(Shape::times) ? product(simplified_factors(node[0]), simplified_factors(node[1]))
                                 : closed(form_of(node));
}

/// The r, if the term is a polynomial in `index` times r to that power, and its series converges.
std::optional<Q5> common_ratio(const ClosedForm& term, const std::string& index) {
    std::set<Q5> bases;
    for (const auto& [monomial, coefficient] : term.terms()) {
        bases.insert(ClosedForm::factor_of(monomial, index).base);
    }
    const Q5 ratio = bases.size() == 1 ? *bases.begin() : 1;
    return ratio * ratio < 1 ? std::optional(ratio) : std::nullopt;
}

void define_differences(Exposition& text, const Q5& ratio) {
    text.define("Let $P$ be a polynomial, with the differences $ΔP(k) = P(k + 1) - P(k)$, and let "
                "$|ρ| < 1$. Multiplying by $1 - ρ$ turns the terms of a series into their "
                "differences, so $Σ_{j=k}^{∞} P(j)·ρ^{j}$ is the finite sum "
                "$P(k)·ρ^{k}/(1 - ρ) + ΔP(k)·ρ^{k + 1}/(1 - ρ)^{2} + …$.");
    if (ratio == Q5::sigma()) {
        text.define(
            "As $1 - σ = σ^{2}$, for $ρ = σ$ that is $P(k)·σ^{k - 2} + ΔP(k)·σ^{k - 3} + …$. "
            "By $σ^{k} = σ^{k + 1} + σ^{k + 2}$, any such sum comes down to two powers.");
    }
}

void show_inner_series(Exposition& text, const Formula& node) {
    if (is_opaque(node)) {
        return;
    }
    for (const Formula& part : node.parts()) {
        show_inner_series(text, part);
    }
    const auto has_factor = [&](const auto& term) {
        return ClosedForm::factor_of(term.first, node.text).degree > 0;
    };
    if (is_series(node) && std::ranges::any_of(form_of(node[2]).terms(), has_factor)) {
        const Formula term =
            has_sum(node[2]) ? closed(form_of(node[2])) : at_stage(node[2], Stage::folded);
        show_series(text, rebuilt(node, {closed(form_of(node[0])), node[1], term}),
                    form_of(node[2]), form_of(node[0]));
    }
}

} // namespace

Formula formula_of(const Term& term) { return at_stage(term.tree(), Stage::as_built); }

bool has_sum(const Formula& tree) {
    return is_summed(tree) || (!is_opaque(tree) && std::ranges::any_of(tree.parts(), has_sum));
}

std::vector<Formula> working(const Term& term) {
    const Formula& tree = term.tree();
    std::vector<Formula> stages{at_stage(tree, Stage::folded), at_stage(tree, Stage::summed),
                                simplified_factors(tree), closed(term.form())};
    if (tree.is(Shape::sum) && has_sum(tree[2])) { // the inner sums first
        const Formula last = is_series(tree) ? tree[1] : closed(form_of(tree[1]));
        stages.insert(stages.begin() + 1,
                      rebuilt(tree, {closed(form_of(tree[0])), last, closed(form_of(tree[2]))}));
    }
    return stages;
}

bool show_series(Exposition& text, const Formula& series, const ClosedForm& term,
                 const ClosedForm& first) {
    const std::string& index = series.text;
    const std::optional<Q5> ratio = common_ratio(term, index);
    if (!ratio || text.has_equation_for(series)) {
        return ratio.has_value();
    }
    const ClosedForm j = ClosedForm::variable(index);
    std::vector<ClosedForm> values;
    for (ClosedForm p = term * ClosedForm::exponential(1 / *ratio, j); p != ClosedForm();
         p = p.substituted(index, j + Q5(1)) - p) {
        values.push_back(p.substituted(index, first));
    }
    const Formula r = closed(*ratio);
    std::vector<std::pair<Rational, Formula>> terms;
    for (Coord i = 0; const ClosedForm& value : values) {
        const bool is_negative = (value * Q5(-1)).has_positive_terms();
        const Formula size = closed(value * Q5(is_negative ? -1 : 1));
        const Formula share =
            *ratio == Q5::sigma() && values.size() > 1
                ? product(size, power_of(r, closed(first - Q5(i + 2))))
                : product(size, power_of(r, closed(first + Q5(i)))) / power_of(1 - r, i + 1);
        terms.emplace_back(value == ClosedForm() ? 0 : (is_negative ? -1 : 1), share);
        ++i;
    }
    Prose caption;
    if (values.size() > 1) {
        define_differences(text, *ratio);
        caption = prose("At {}, the factor of {} has the value {} and the {} {}, so",
                        equation(letter(index), closed(first)), raised(r, letter(index)),
                        closed(values[0]), values.size() == 2 ? "difference" : "differences",
                        listed(each_math(each(std::span(values).subspan(1), closed))));
    }
    text.equation({series, combination(terms), closed(term.series(index, first))}, caption);
    return true;
}

void show_series(Exposition& text, const Term& term) { show_inner_series(text, term.tree()); }

} // namespace pagoda::wording

std::string pagoda::Term::written() const { return wording::markup(wording::formula_of(*this)); }
