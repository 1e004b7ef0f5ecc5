#include "kernel/statements/arithmetic.hpp"

#include "kernel/induction.hpp"
#include "wording/core/sentence.hpp"

#include <algorithm>

namespace pagoda {
namespace {

using namespace wording;

constexpr std::size_t longest_closed_form = 200; // in bytes; a longer one helps no reader

bool is_long(const Formula& formula) { return markup(formula).size() > longest_closed_form; }

void work_out(const Term& side, const Term& other, Exposition& text) {
    if (side.tree().kind == Shape::sum_over) {
        return; // a sum over cells is worked out in a step of its own
    }
    std::vector<Formula> stages = working(side);
    stages.insert(stages.begin(), formula_of(side));
    std::erase_if(stages, is_long);
    const auto is_news = [&](const Formula& stage) {
        return math(stage) != math(side) && math(stage) != math(other);
    };
    if (std::ranges::any_of(stages, is_news)) {
        if (side.form() == other.form() && !has_sum(other.tree())) {
            stages.push_back(formula_of(other));
        }
        text.equation(stages);
    }
}

/// Shows that no term is negative, if that is seen only once the variables start at 0.
void count_from_least(const Term& difference, Exposition& text) {
    ClosedForm form = difference.form();
    bool is_evident = form.has_positive_terms();
    Prose shifts;
    for (const auto& [name, least] : difference.domain()) {
        if (least.value_or(0) != 0 && form.mentions(name)) {
            const ClosedForm moved = ClosedForm::variable(name) + Q5(*least);
            form = form.substituted(name, moved);
            is_evident = is_evident && *least > 0;
            shifts += prose("{} for {}, ", closed(moved), letter(name));
        }
    }
    if (!is_evident && difference.is_nonnegative() && !is_long(closed(form))) {
        text.equation({closed(form)}, "With " + shifts + "the difference is");
    }
}

Formula gap_at(const Formula& place) { return called("gap", {place}); }

} // namespace

void Exposition::equation(const std::vector<Formula>& sides, Prose caption) {
    std::vector<Prose> distinct;
    for (const Formula& side : sides) {
        add_once(distinct, math(side));
    }
    if (distinct.size() > 1 || !caption.empty()) {
        figures.push_back({Figure::Kind::equation, std::move(caption), {distinct}});
    }
}

bool Exposition::has_equation_for(const Formula& first_side) const {
    return std::ranges::any_of(figures, [&](const Figure& figure) {
        return figure.kind == Figure::Kind::equation && figure.rows[0][0] == math(first_side);
    });
}

Prose quantifier(const Term::Domain& domain) {
    std::vector<std::string> variables;
    std::vector<Formula> bounds;
    for (const auto& [name, least] : domain) {
        variables.push_back(name);
        if (least) {
            bounds.push_back(letter(name) >= *least);
        }
    }
    return quantifier_of(variables, bounds);
}

Prose Comparison::sentence() const {
    return prose("{}{}.", Formula(formula_of(left), relation, formula_of(right)),
                 quantifier((left - right).domain()));
}

void Comparison::expound(Exposition& text) const {
    const Term difference = right - left;
    show_series(text, difference);
    const bool varies = !difference.domain().empty();
    if (varies && relation != Relation::equal) {
        const Formula form = closed(difference.form());
        if (left.form() != ClosedForm() && !is_long(form)) {
            text.equation({formula_of(difference), form});
        }
        count_from_least(difference, text);
        return;
    }
    if (varies || has_sum(left.tree())) {
        work_out(left, right, text);
    }
    if (has_sum(right.tree()) || (varies && left.tree().is(Shape::sum_over))) {
        work_out(right, left, text);
    }
}

Prose Conjunction::sentence() const {
    return separated(each(parts, [](const Fact& x) { return x.statement().sentence(); }), " ");
}

Prose Valued::sentence() const {
    return fact.statement().sentence() + " Here " + agreement->sentence();
}

Prose Digits::sentence() const {
    return prose("{} {} {}{}.", number, is_rounded ? "rounds to" : "begins",
                 Formula(Shape::number, {}, printed), quantifier(number.domain()));
}

Prose Digits::reason() { return "Exact comparison with the two bounds."; }

Prose because::ClosedFormsCompare::reason() const {
    if (is_constant) {
        return "Exact arithmetic in $ℚ(√5)$.";
    }
    return is_equation ? "Both sides have the same closed form."
                       : "With each variable counted from its least value, no term of the "
                         "difference is negative.";
}

Prose because::EachCaseIsChecked::reason() const {
    return prose("Each case {} is checked like the first.", separated(each_math(ranges), ", "));
}

Prose because::Assumed::reason() const { return "Assumed: " + step + "."; }

Prose because::Induction::reason() const {
    const Formula n = letter(index);
    if (factor == 0) {
        return prose("One premise is the case {}, and the other is the claim for {}.",
                     equation(n, least), n + 1);
    }
    return prose("By induction on {}. With {} for the right side less the left, one premise is the "
                 "case {}, and the other says {}.",
                 n, gap_at(n), equation(n, least),
                 gap_at(n + 1) >= product(closed(factor), gap_at(n)));
}

void because::Induction::expound(Exposition& text) const {
    const Formula n = letter(index);
    if (factor != 0 && !is_long(closed(gap)) && !is_long(closed(rise))) {
        text.equation({gap_at(number(least)), closed(gap.substituted(index, Q5(least)))});
        text.equation({gap_at(n + 1) - product(closed(factor), gap_at(n)), closed(rise)});
    }
}

} // namespace pagoda
