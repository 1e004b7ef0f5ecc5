#include "formula/names.hpp"

#include "formula/values.hpp"
#include "kernel/laws/evaluator.hpp"
#include "kernel/laws/law.hpp"
#include "support/text.hpp"

#include <algorithm>

namespace pagoda {
namespace {

using Typed = Formula::Kind;

void visit(const Formula& formula, const std::function<void(const Formula&)>& look) {
    look(formula);
    for (const Formula& part : formula.parts()) {
        visit(part, look);
    }
}

std::string cure_for(const Formula& name) {
    if (name.kind == Typed::call) {
        const std::size_t count = name.parts().size();
        const std::string head = name.text + (count == 1 ? "(n)" : "(n, k)");
        const char* own = count == 1 ? "; the Fibonacci numbers are fib(n)"
                                     : "; the binomial coefficients are binom(n, k)";
        const std::string close =
            suggestion(name.text, {"sum", "max", "min", "abs", "binom", "fib"});
        return name.text.size() > 2 && !close.empty()
                   ? close
                   : "; to define it, begin with \"let " + head + " = …;\"" +
                         (name.text == (count == 1 ? "F" : "C") ? own : "");
    }
    if (name.text.size() == utf8_length(name.text)) {
        return "; to say it of every integer, begin with \"for " + name.text +
               ":\", and to give it a value, with \"let " + name.text + " = …;\"";
    }
    return suggestion(name.text, {"sigma", "phi", "sqrt5", "sum", "max", "min"});
}

/// `letters` and the first `lets` definitions are in view.
void expect_known_names(const TypedFormula& formula, const Formula& part,
                        const std::vector<std::string>& letters, std::size_t lets) {
    const std::vector<Let>& all = formula.proposition.lets;
    for (const Formula& name : free_names(part)) {
        if (name.kind == Typed::name && std::ranges::count(letters, name.text) > 0) {
            continue;
        }
        const auto let =
            std::ranges::find(all, name.text, [](const Let& one) { return one.head.text; });
        if (let == all.end()) {
            formula.fail(name, in_quotes(name.text) + " means nothing here" + cure_for(name));
        }
        if (let - all.begin() >= static_cast<std::ptrdiff_t>(lets)) {
            formula.fail(name, "a definition may use only those before it");
        }
        if (let->head.parts().size() != name.parts().size()) {
            formula.fail(name, "this does not fit its definition, " + formula.quoted(let->head));
        }
    }
}

/// The definitions, the bounds and the body.
void visit(const Proposition& whole, const std::function<void(const Formula&)>& look) {
    for (const Let& let : whole.lets) {
        visit(let.body, look);
    }
    for (const Formula& part : algebra::concatenated(whole.bounds, {whole.body})) {
        visit(part, look);
    }
}

/// A variable that stands only before brackets, as in "F(n + 2) > 0", may be meant as a function.
void expect_number(const TypedFormula& formula, const std::string& variable) {
    std::vector<Formula> uses;
    Proposition said = formula.proposition;
    said.bounds.clear(); // "for a, n >= 1" bounds a without a word about it
    visit(said, [&](const Formula& part) {
        if (part.kind == Typed::name && part.text == variable) {
            uses.push_back(part);
        }
    });
    const auto is_called = [&](const Formula& use) {
        const std::string_view rest = trim(std::string_view(formula.text).substr(use.to));
        return rest.starts_with('(') || rest.starts_with("\\left(");
    };
    if (!uses.empty() && std::ranges::all_of(uses, is_called)) {
        formula.fail(uses[0], "this may be a function or a factor: define it with \"let " +
                                  variable + "(n) = …;\" or write " + variable + "*(…)");
    }
}

/// A definition stands before the "for", and may use its variables.
void expect_constant(const TypedFormula& formula, const Formula& part) {
    if (part.kind == Typed::sigma && std::ranges::count(formula.proposition.variables, "s") > 0 &&
        formula.quoted(part).find_first_not_of("\"(){} s") == std::string::npos) {
        formula.fail(part, "this may be σ or the variable s: write sigma, or give the variable "
                           "another letter");
    }
}

/// With variables in its limits, a sum that would run backwards is empty.
void expect_forwards(const TypedFormula& formula, const Formula& sum) {
    const auto is_number = [](const Formula& limit) {
        return limit.kind != Typed::unbounded && free_names(limit).empty();
    };
    if (sum.kind == Typed::sum && is_number(sum[0]) && is_number(sum[1]) &&
        value_of(formula, sum[1]) < value_of(formula, sum[0]) - 1) {
        formula.fail(sum, "the sum runs backwards");
    }
}

} // namespace

void expect_names(const TypedFormula& formula) {
    const auto& [lets, variables, bounds, body] = formula.proposition;
    for (std::size_t i = 0; i < lets.size(); ++i) {
        std::vector<std::string> letters = variables;
        for (const Formula& parameter : lets[i].head.parts()) {
            letters.push_back(parameter.text);
        }
        expect_known_names(formula, lets[i].body, letters, i);
        visit(lets[i].body, [&](const Formula& part) { expect_constant(formula, part); });
    }
    for (const Formula& part : algebra::concatenated(bounds, {body})) {
        expect_known_names(formula, part, variables, lets.size());
    }
    for (const std::string& variable : variables) {
        expect_number(formula, variable);
    }
    visit(formula.proposition, [&](const Formula& part) { expect_forwards(formula, part); });
}

TypedStatement::TypedStatement(TypedFormula formula) : TypedFormula(std::move(formula)) {
    expect_names(*this);
    if (!body().is_statement()) {
        fail(body(), "expected a comparison, with one of = != < <= > >= ~=");
    }
    try {
        algebra::comparisons_of(body());
    } catch (const algebra::Meaningless& slip) {
        const bool is_connective = slip.part.kind != Typed::comparison;
        fail(slip.part,
             std::string(is_connective ? R"("or" and "not" are for regions; )" : "") + slip.what());
    }
}

} // namespace pagoda
