// How a term is worked out, read off the closed forms that its nodes mean.
#include "wording/core/formula.hpp"

#include <algorithm>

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

bool has_polynomial_series(const Formula& node) {
    const auto is_such = [&](const auto& term) {
        const auto factor = term.first.find(node.text);
        return factor != term.first.end() && factor->second.degree > 0 &&
               factor->second.base == Q5::sigma();
    };
    return (is_series(node) && std::ranges::any_of(form_of(node[2]).terms(), is_such)) ||
           (!is_opaque(node) && std::ranges::any_of(node.parts(), has_polynomial_series));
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

void define_series(Exposition& text, const Term& term) {
    if (has_polynomial_series(term.tree())) {
        text.define("For a polynomial $p$ with the differences $Δp(k) = p(k + 1) - p(k)$, we have "
                    "$Σ_{j=k}^{∞} p(j)·σ^{j} = p(k)·σ^{k - 2} + Δp(k)·σ^{k - 3} + "
                    "Δ^{2}p(k)·σ^{k - 4} + …$, which is a finite sum.");
    }
}

} // namespace pagoda::wording

std::string pagoda::Term::written() const { return wording::markup(wording::formula_of(*this)); }
