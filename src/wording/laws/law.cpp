// A typed statement in words, with its sides worked out case by case.
#include "kernel/laws/law.hpp"

#include "exact/size_limit.hpp"
#include "kernel/laws/evaluator.hpp"
#include "wording/core/boards.hpp"
#include "wording/core/exposition.hpp"
#include "wording/core/formula.hpp"

#include <algorithm>

namespace pagoda::algebra {
namespace {

using wording::operator*;
using wording::operator/;

constexpr std::size_t most_shown_cases = 16;
constexpr std::size_t most_shown_terms = 12;
constexpr std::size_t working_effort = 200'000;

bool uses_kind(const Formula& formula, std::initializer_list<Formula::Kind> kinds) {
    return std::ranges::count(kinds, formula.kind) > 0 ||
           std::ranges::any_of(formula.parts(),
                               [&](const Formula& part) { return uses_kind(part, kinds); });
}

bool uses_kind(const Proposition& law, std::initializer_list<Formula::Kind> kinds) {
    return uses_kind(law.body, kinds) || std::ranges::any_of(law.lets, [&](const Let& let) {
               return uses_kind(let.body, kinds);
           });
}

Prose letters_of(const std::set<std::string>& names) {
    std::vector<Prose> all;
    for (const std::string& name : names) {
        all.push_back(math(wording::letter(name)));
    }
    return wording::listed(all);
}

void define_conventions(const Proposition& law, Exposition& text) {
    using enum Formula::Kind;
    if (uses_kind(law, {sum}) && !law.variables.empty()) {
        text.define("A sum is 0 if its last value is below its first.");
    }
    if (uses_kind(law, {unbounded})) {
        text.define("For a polynomial $p$ with "
                    "the differences $Δp(k) = p(k + 1) - p(k)$, and $|r| < 1$, we have "
                    "$Σ_{j=k}^{∞} p(j)·r^{j} = r^{k}·(p(k)/(1 - r) + Δp(k)·r/(1 - r)^{2} + …)$.");
    }
    if (uses_kind(law, {fibonacci})) {
        text.define("By Binet's formula, $fib(n) = (φ^{n} - (-σ)^{n})/√5$.");
    }
    if (uses_kind(law, {binomial})) {
        text.define("For every $n$, $binom(n, k)$ is the product of the $k$ numbers from $n$ "
                    "down, over $k!$. It is 0 for $k < 0$.");
    }
}

/// Works out the sides of comparisons, in the statement's own letters.
class SideWorker {
public:
    SideWorker(const Proposition& law, const Prover& prover) : evaluator_(law, prover) {
        for (const auto& [name, variable] : evaluator_.variables) {
            names_[{variable.letter()}] = ClosedForm::variable(name);
        }
    }

    void show(const Formula& comparison, Exposition& text) {
        Exposition::Rows rows{{"where", "left side", "right side"}};
        std::vector<std::optional<Formula>> sides;
        for (const Conditions& whole : evaluator_.domain()) {
            for (const auto& [outer, left] : evaluator_.cases(comparison[0], whole)) {
                for (const auto& [cell, right] : evaluator_.cases(comparison[1], outer)) {
                    sides = {shown(pinned(left, cell)), shown(pinned(right, cell))};
                    if (!sides[0] || !sides[1] || rows.size() > most_shown_cases) {
                        return;
                    }
                    rows.push_back({place(cell), math(*sides[0]), math(*sides[1])});
                }
            }
        }
        if (rows.size() > 2) {
            text.table("", rows);
            return;
        }
        for (std::size_t i = 0; i < sides.size(); ++i) {
            text.equation({comparison[i], *sides[i]});
        }
    }

private:
    Formula named(const ClosedForm& form) const {
        return wording::closed(form.substituted(names_));
    }

    /// With each variable that has one value in the cell put in.
    Pieces pinned(Pieces pieces, const Conditions& cell) const {
        for (const auto& entry : names_) {
            if (const auto [first, last] = range_of(cell, entry.first[0]); first && first == last) {
                for (Piece& piece : pieces) {
                    piece = piece.at({{entry.first[0], *first}});
                }
            }
        }
        return combined({}, 1, pieces, cell);
    }

    /// Nothing unless it is a short quotient of closed forms.
    std::optional<Formula> shown(const Pieces& pieces) const {
        if (pieces.size() != 1) {
            return pieces.empty() ? std::optional(wording::number(0)) : std::nullopt;
        }
        std::optional<Formula> below;
        for (const Factor& factor : pieces[0].factors) {
            if (!factor.x.variables().empty() || !pieces[0].indices.empty()) {
                return std::nullopt;
            }
            const Formula divisor =
                wording::power_of(named(factor.base), wording::number(-factor.x.constant()));
            below = below ? *below * divisor : divisor;
        }
        if (!pieces[0].indices.empty() || pieces[0].scale.terms().size() > most_shown_terms) {
            return std::nullopt;
        }
        return below ? named(pieces[0].scale) / *below : named(pieces[0].scale);
    }

    /// Without the walls that the others imply.
    Prose place(Conditions cell) const {
        Prose text;
        for (Conditions kept; !cell.empty();) {
            const Condition wall = cell.front();
            cell.erase(cell.begin());
            if (!implies(concatenated(kept, cell), wall)) {
                const bool is_flat = std::erase(cell, Condition{-1 * wall.slack}) > 0;
                kept = concatenated(kept, {wall, {is_flat ? -1 * wall.slack : 0}});
                const Index lead = wall.slack - wall.slack.constant();
                const Coord sign = lead.coefficient(lead.variables().at(0)) > 0 ? 1 : -1;
                const Relation side = sign > 0 ? Relation::at_least : Relation::at_most;
                text += (text.empty() ? "" : ", ") +
                        math(Formula(named((sign * lead).form()), is_flat ? Relation::equal : side,
                                     wording::number(-sign * wall.slack.constant())));
            }
        }
        return text;
    }

    Evaluator evaluator_;
    std::map<std::string, ClosedForm> names_;
};

void for_comparisons(const Formula& statement, const std::function<void(const Formula&)>& visit) {
    if (statement.kind == Formula::Kind::comparison) {
        visit(statement);
        return;
    }
    for (const Formula& part : statement.parts()) {
        for_comparisons(part, visit);
    }
}

} // namespace

Prose Law::sentence() const { return wording::sentence_of(proposition); }

Prose SidesCompare::reason() const {
    using enum Formula::Kind;
    if (proposition.variables.empty()) {
        return "Exact arithmetic in $ℚ(√5)$.";
    }
    Prose text;
    if (!loops.empty()) {
        text += "Each value of " + letters_of(loops) + " is taken in turn. ";
    }
    if (!inductions.empty()) {
        text += "By induction on " + letters_of(inductions) + ". ";
    }
    if (loops.empty() && uses_kind(proposition, {absolute, max, min, indicator, binomial})) {
        text += "Linear conditions part the values into cases. ";
    }
    const bool is_identity =
        std::ranges::all_of(comparisons_of(proposition.body),
                            [](const Formula& one) { return one.relation == Relation::equal; });
    text += is_identity
                ? "Written out, the two sides agree."
                : "Written out, the difference of the two sides has the sign that is claimed.";
    if (cites_signs) {
        text += is_identity
                    ? " The steps cited give the signs that its divisors, series and cases need."
                    : " The steps cited give that sign, and any other that is needed.";
        text += " A variable in them may be shifted or reflected.";
    }
    return text;
}

// A side that has no short form, or none before the variables have values, is not shown.
void SidesCompare::expound(Exposition& text) const {
    define_conventions(proposition, text);
    for_comparisons(proposition.body, [&](const Formula& comparison) {
        try {
            const SizeLimit limit(working_effort);
            SideWorker(proposition, prover).show(comparison, text);
        } catch (const std::runtime_error&) {
            return;
        }
    });
}

} // namespace pagoda::algebra
