#include "formula/values.hpp"

#include "exact/size_limit.hpp"
#include "formula/inequality.hpp"
#include "kernel/laws/evaluator.hpp"
#include "support/text.hpp"

namespace pagoda {

std::string values_text(const Values& values) {
    std::vector<std::string> settings;
    for (const auto& [name, value] : values) {
        settings.push_back(name + " = " + std::to_string(value));
    }
    return join(settings, ", ");
}

std::optional<Q5> find_value(const std::vector<Let>& lets, const Formula& part,
                             const Values& values) {
    const Proposition setting{lets, {}, {}, part};
    algebra::Evaluator evaluator(setting, prove_positive);
    evaluator.variables = {values.begin(), values.end()};
    try {
        const auto form = algebra::closed_form_of(evaluator.cases(part, {}).at(0).pieces);
        return form ? form->constant() : std::nullopt;
    } catch (const algebra::Meaningless&) {
        throw;
    } catch (const Refusal&) {
        return std::nullopt;
    }
}

Q5 value_of(const TypedFormula& formula, const Formula& part, const Values& values) {
    const SizeLimit limit(default_formula_effort);
    const std::string where = values.empty() ? "" : " for " + values_text(values);
    try {
        if (const std::optional<Q5> value = find_value(formula.proposition.lets, part, values)) {
            return *value;
        }
    } catch (const algebra::Meaningless& slip) {
        formula.fail(slip.part, slip.what() + where);
    } catch (const EffortSpent&) {
        formula.fail(part, "this takes too long to work out" + where);
    }
    formula.fail(part, "no rule finds the value of this" + where);
}

} // namespace pagoda
