// Identities, definitions and values of sums, in words.
#include "kernel/series/definition.hpp"
#include "kernel/series/summands.hpp"
#include "kernel/series/telescope.hpp"
#include "wording/core/sentence.hpp"
#include "wording/series/sums.hpp"

#include <algorithm>

namespace pagoda::algebra {

using namespace wording;
using wording::operator*; // which those of sums would hide
using wording::operator+;
using wording::operator>=;

namespace {

std::vector<Prose> ranges(const Conditions& domain) {
    return each(domain, [](const Condition& condition) { return math(formula_of(condition)); });
}

/// The conditions, then the variables that they leave unnamed, and any convention.
Prose closing(const Sum& formula, const Conditions& domain) {
    std::vector<Prose> parts = ranges(domain);
    const std::string letters = formula.variables();
    for (const char letter : letters) {
        const auto names_it = [&](const Condition& c) { return c.slack.coefficient(letter) != 0; };
        if (std::ranges::none_of(domain, names_it)) {
            const Formula name = wording::letter({letter});
            parts.push_back(math(letters.size() == 1 && domain.empty() ? name : any_integer(name)));
        }
    }
    const char* opening =
        letters.size() == 1 && parts.size() == 1 ? " for every integer " : " for all integers ";
    return (parts.empty() ? "" : opening + listed(parts)) + factorial_convention(formula) + ".";
}

Formula fraction(const Quotient& x) { return formula_of(x.numerator) / formula_of(x.denominator); }

/// "n = 1, 2, …"
Formula counting(const Index& index) {
    return list_of({equation(formula_of(index), 1), number(2), symbol("…")});
}

} // namespace

Prose Identity::sentence() const {
    return math(equation(left.shown(), right.shown())) + closing(left - right, domain);
}

Prose NeverNegative::sentence() const {
    return math(formula.shown() >= 0) + closing(formula, domain);
}

Prose NeverNegative::reason() { return "No factor of any term on the right is negative."; }

void Identity::expound(Exposition& text) const { define_notation(left - right, text); }

Prose Meaning::sentence() const {
    const auto at = [&](const Index::Values& values) {
        return called({letter},
                      each(parameters, [&](const Index& x) { return formula_of(x.at(values)); }));
    };
    Formula right = rule.start.shown();
    Sum in_view = rule.start;
    for (const auto& [factor, values] : rule.earlier) {
        right = right + factor.shown() * at(values);
        in_view = in_view + factor;
    }
    const Prose where = prose(" for {}, and 0 otherwise", listed(ranges(rule.domain)));
    return prose("Let {}{}{}.", equation(at({}), right), rule.domain.empty() ? "" : where,
                 factorial_convention(in_view));
}

Prose Meaning::reason() { return "A definition."; }

void Meaning::expound(Exposition& text) const { define_notation(rule.start, text); }

Prose DefinitionIsMet::reason() const {
    return is_recursive ? "Both sides obey the same recurrence, and by induction it has only one "
                          "solution."
                        : "By the definition.";
}

Prose Evaluation::sentence() const {
    return math(equation(formula.shown(), wording::number(number))) +
           factorial_convention(formula) + ".";
}

Prose Evaluation::reason() { return "It is worked out exactly."; }

void Evaluation::expound(Exposition& text) const {
    define_notation(formula, text);
    std::vector<Formula> stages = working(formula, text);
    if (stages[0] != stages[1]) {
        stages.insert(stages.end(), {closed(number), wording::number(number)});
        text.equation(stages, text.figures.empty() ? "" : "Hence");
    }
}

Prose Tabulation::sentence() const {
    return prose("In the rows {}, for {}, the values of {} are {}{}.", counting(row),
                 counting(column), entry.shown(), separated(each_math(rows), "; "),
                 factorial_convention(entry));
}

Prose Tabulation::reason() { return "Each entry is added up exactly."; }

void Tabulation::expound(Exposition& text) const {
    Exposition::Rows table{{""}};
    for (const Cell& values : rows) {
        table.push_back({math(equation(formula_of(row), table.size()))});
        append(table.back(), each_math(values));
        while (table[0].size() < table.back().size()) {
            table[0].push_back(math(equation(formula_of(column), table[0].size())));
        }
    }
    text.table("", table);
}

} // namespace pagoda::algebra

namespace pagoda {

using namespace wording;

namespace {

/// With `index` + 1 for `index`.
Formula following(const Formula& x, const Formula& index) {
    const auto moved = [&](const Formula& part) { return following(part, index); };
    return x == index ? index + 1 : rebuilt(x, each(x.parts(), moved));
}

} // namespace

Prose SeriesBound::sentence() const {
    const Formula series(Shape::sum, {number(0), Shape::unbounded, algebra::fraction(term)},
                         index.written());
    const Relation by = is_below ? Relation::less : Relation::greater;
    return math(Formula(series, by, formula_of(bound))) + ".";
}

Prose SeriesBound::reason() const {
    const Formula t = formula_of(index);
    const auto at = [](const Formula& place) { return called("G", {place}); };
    const Formula steps = is_below ? at(number(0)) : at(number(0)) - at(raised(10, 9));
    const char* extreme = is_below ? "most" : "least";
    return prose("Let {}. Each term is at {} {}, as the difference below shows. These steps "
                 "telescope, so the sum is at {} {}, against {}.",
                 equation(at(t), algebra::fraction(tail)), extreme, at(t) - at(t + 1), extreme,
                 Formula(steps, Relation::about, rounded(estimate)), rounded(bound.number()));
}

void SeriesBound::expound(Exposition& text) const {
    const Formula t = formula_of(index);
    const Formula step = called("G", {t}) - called("G", {t + 1});
    const Formula cleared = formula_of(term.denominator) * formula_of(tail.denominator) *
                            following(formula_of(tail.denominator), t);
    const Formula one = algebra::fraction(term);
    text.equation({(is_below ? step - one : one - step) * cleared, closed(margin)});
}

} // namespace pagoda
