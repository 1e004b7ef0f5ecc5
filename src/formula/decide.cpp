#include "formula/decide.hpp"

#include "exact/size_limit.hpp"
#include "formula/inequality.hpp"
#include "formula/instances.hpp"
#include "kernel/laws/evaluator.hpp"
#include "kernel/laws/law.hpp"
#include "support/control.hpp"
#include "support/lists.hpp"

#include <algorithm>

namespace pagoda {
namespace {

using algebra::Meaningless;

/// If the statement is false here, the relation that holds in its place.
std::optional<Relation> opposite_of(Relation relation, const Q5& left, const Q5& right) {
    using enum Relation;
    const std::map<Relation, std::pair<bool, Relation>> table{
        {equal, {left == right, unequal}},  {unequal, {left != right, equal}},
        {less, {left < right, at_least}},   {at_most, {left <= right, greater}},
        {greater, {left > right, at_most}}, {at_least, {left >= right, less}}};
    const auto [holds, opposite] = table.at(relation);
    return holds ? std::nullopt : std::optional(opposite);
}

/// The claim, with a definition in place of each variable.
Proposition at_instance(const Proposition& whole, const Values& values, const Formula& claim) {
    Proposition instance{{}, {}, {}, claim};
    for (const auto& [name, value] : values) {
        const Formula size(Formula::Kind::number, {}, std::to_string(std::abs(value)));
        instance.lets.push_back({{Formula::Kind::name, {}, name},
                                 value < 0 ? Formula(Formula::Kind::negative, {size}) : size});
    }
    instance.lets = algebra::concatenated(instance.lets, whole.lets);
    return instance;
}

std::optional<Counterexample> refute(const Proposition& whole, const Formula& claim,
                                     const Values& values) {
    if (claim.kind == Formula::Kind::both) {
        const std::optional<Counterexample> first = refute(whole, claim[0], values);
        return first ? first : refute(whole, claim[1], values);
    }
    const auto value = [&](const Formula& side) { return find_value(whole.lets, side, values); };
    for (const Formula& exact : algebra::comparisons_of(claim)) {
        const std::optional<Q5> left = value(exact[0]);
        const std::optional<Q5> right = value(exact[1]);
        if (const auto by =
                left && right ? opposite_of(exact.relation, *left, *right) : std::nullopt) {
            const bool is_rounded = claim.relation == Relation::about; // so the sides are others
            return Counterexample{
                values, (is_rounded ? value(claim[0]) : left).value(),
                (is_rounded ? value(claim[1]) : right).value(),
                algebra::prove_law(at_instance(whole, values, {exact[0], *by, exact[1]}),
                                   prove_positive)};
        }
    }
    return std::nullopt;
}

std::vector<algebra::Conditions> domain_of(const TypedFormula& formula) {
    const Proposition& whole = formula.proposition;
    try {
        std::vector<algebra::Conditions> cells = algebra::Evaluator(whole, prove_positive).domain();
        if (cells.empty()) {
            formula.fail_at_bounds("no values meet these bounds");
        }
        return cells;
    } catch (const Meaningless& slip) {
        formula.fail(slip.part, slip.what());
    } catch (const Refusal& refusal) {
        formula.fail(whole.bounds.empty() ? formula.body() : whole.bounds.back(), refusal.what());
    }
}

/// An instance at which a side has no value is an error. One that is past a limit is passed over.
std::optional<Counterexample> find_counterexample(const TypedFormula& formula,
                                                  const std::vector<algebra::Conditions>& domain) {
    for (const Values& values : instances(formula.proposition, domain)) {
        try {
            if (auto found = refute(formula.proposition, formula.body(), values)) {
                return found;
            }
        } catch (const Meaningless& slip) {
            if (!slip.is_too_large) {
                formula.fail(slip.part,
                             slip.what() + (values.empty() ? "" : " for " + values_text(values)));
            }
        } catch (const TooLarge&) {
            continue;
        } catch (const Refusal&) {
            continue;
        }
    }
    return std::nullopt;
}

using Slip = void (*)(Formula&);

Formula mended(const Formula& formula, Slip mend) {
    const auto parts = each(formula.parts(), [&](const Formula& x) { return mended(x, mend); });
    Formula changed(formula.kind, parts, formula.text);
    changed.relation = formula.relation;
    mend(changed);
    return changed;
}

void take_other_phi(Formula& node) {
    node.kind = node.kind == Formula::Kind::phi ? Formula::Kind::sigma : node.kind;
}

void take_decimal_as_rounded(Formula& node) {
    if (node.kind == Formula::Kind::comparison && node.relation == Relation::equal &&
        node[1].text.find('.') != std::string::npos) {
        node.relation = Relation::about;
    }
}

/// For a false statement that would be true in another common notation.
std::string hint_for(const Proposition& typed) {
    const std::vector<std::pair<Slip, std::string>> slips{
        {take_other_phi, "Here φ is 1.618…, and the statement is true if φ is 0.618…. To mean "
                         "that, write s, or begin with \"let phi = (sqrt5 - 1)/2;\"."},
        {take_decimal_as_rounded, "The decimal is right to its last digit. To say that, write ≈ "
                                  "or ~= for =."}};
    for (const auto& [mend, hint] : slips) {
        Proposition meant = typed;
        meant.body = mended(typed.body, mend);
        for (Let& let : meant.lets) {
            let.body = mended(let.body, mend);
        }
        try {
            const SizeLimit limit(default_formula_effort);
            if (meant != typed) {
                algebra::prove_law(meant, prove_positive);
                return hint;
            }
        } catch (const std::runtime_error&) {
            continue;
        }
    }
    return "";
}

std::string value_text(const Q5& value) {
    constexpr std::size_t longest = 120;
    const std::string exact = to_string(value);
    const std::string rounded = decimal(value);
    if (exact.size() > longest && rounded.size() < longest) {
        return "about " + rounded;
    }
    return exact + (value.is_integer() ? "" : " ≈ " + rounded);
}

} // namespace

std::string Counterexample::text() const {
    return (values.empty() ? "" : "for " + values_text(values) + ", ") + "the left side is " +
           value_text(left) + " and the right side is " + value_text(right);
}

Decision decide(const TypedStatement& formula, std::size_t effort) {
    Decision decision;
    std::vector<algebra::Conditions> domain;
    std::optional<Meaningless> excess;
    const auto attempt = [&](const std::function<void()>& work) {
        try {
            const SizeLimit limit(effort);
            work();
        } catch (const Meaningless& slip) {
            excess = slip.is_too_large ? std::optional(slip) : std::nullopt;
            decision.obstacle = "a part may have no value";
        } catch (const TooLarge& limit) {
            excess = Meaningless(formula.body(), limit.what(), true);
        } catch (const Refusal& refusal) {
            decision.obstacle = refusal.what();
        } catch (const Stopped&) {
            throw;
        } catch (const EffortSpent& spent) {
            decision.lacked_effort = decision.obstacle.empty() || decision.lacked_effort;
            decision.obstacle = decision.lacked_effort ? spent.what() : decision.obstacle;
        } catch (const OutOfBudget& budget) {
            decision.obstacle = budget.what();
        }
    };
    attempt([&] {
        domain = domain_of(formula);
        decision.proof = algebra::prove_law(formula.proposition, prove_positive);
    });
    if (decision.proof) {
        return decision;
    }
    attempt([&] { decision.counterexample = find_counterexample(formula, domain); });
    if (decision.counterexample) {
        decision.hint = hint_for(formula.proposition);
    } else if (excess) {
        formula.fail(excess->part, excess->what());
    } else if (!formula.proposition.variables.empty()) {
        decision.obstacle += "; no counterexample was found";
    }
    return decision;
}

} // namespace pagoda
