#include "kernel/laws/law.hpp"

#include "kernel/internal/mint.hpp"
#include "kernel/laws/evaluator.hpp"
#include "kernel/logic.hpp"

#include <algorithm>

namespace pagoda::algebra {
namespace {

using Binding = std::map<std::string, Index>;

Binding with_value(Binding binding, char letter, const Index& value) {
    for (auto& entry : binding) {
        entry.second = entry.second.at({{letter, value}});
    }
    return binding;
}

/// With each index moved, and perhaps reflected, so that a base that holds it is in a normal form.
Piece reindexed(Piece piece) {
    for (const char letter : piece.indices) {
        const Index j = Index::variable(letter);
        for (const Factor& factor : piece.factors) {
            const Index base = index_of(factor.base).value_or(0);
            if (const Coord slope = base.coefficient(letter); slope != 0) {
                const Index rest = base - (slope * j);
                const Coord size = std::abs(slope);
                const Index shift = size == 1 ? rest : divide_up(rest.constant(), size);
                piece = piece.at({{letter, (slope / size) * (j - shift)}});
                break;
            }
        }
    }
    return piece;
}

Pieces left_over(const Pieces& pieces, const Conditions& cell) {
    Pieces left = remainder(pieces, cell);
    std::ranges::transform(left, left.begin(), reindexed);
    return remainder(left, cell);
}

/// Shows that the gap of one comparison, its greater side less the other, is 0 or has a sign.
class GapProver {
public:
    GapProver(Evaluator& evaluator, const Formula& comparison, SidesCompare& work)
        : evaluator_(evaluator), work_(work), comparison_(comparison),
          gap_(Formula::Kind::minus, {comparison[0], comparison[1]}) {
        using enum Relation;
        static const std::map<Relation, std::optional<Sign>> signs{{equal, {}},
                                                                   {unequal, Sign::nonzero},
                                                                   {less, Sign::positive},
                                                                   {greater, Sign::positive},
                                                                   {at_most, Sign::nonnegative},
                                                                   {at_least, Sign::nonnegative}};
        sign_ = signs.at(comparison.relation);
        if (comparison.relation == less || comparison.relation == at_most) {
            gap_ = {Formula::Kind::minus, {comparison[1], comparison[0]}};
        }
        gap_.from = comparison.from;
        gap_.to = comparison.to;
    }

    void prove(const Binding& binding, const Conditions& cell) {
        try {
            require_sign(sign_, gap(binding, cell));
        } catch (const Refusal&) {
            if (!by_values(binding, cell) && !by_induction(binding, cell)) {
                throw;
            }
        }
    }

private:
    Cases gap(const Binding& binding, const Conditions& cell) {
        evaluator_.variables = binding;
        return evaluator_.cases(gap_, cell);
    }

    /// Of each term of a collected piece, whose divisors are not zero and whose factorials exist.
    bool has_sign(Sign sign, const Piece& piece, const Conditions& cell) {
        ClosedForm product = piece.scale;
        for (const auto& [kind, x, base, is_unit] : piece.factors) {
            if (x.variables().empty()) {
                product = x.constant() % 2 == 0 ? product : product * base;
            } else if (kind == Factor::Kind::power && !evaluator_.signs.shows(sign, base, cell)) {
                return false;
            }
        }
        return evaluator_.signs.shows(sign, product, cell);
    }

    /// Whether no term is negative and, if need be, at each point some term is positive.
    bool is_above_zero(const Pieces& pieces, const Conditions& cell, bool is_strict) {
        Pieces witnesses;
        for (const Piece& piece : left_over(pieces, cell)) {
            if (!is_strict || !has_sign(Sign::positive, piece, piece.conditions)) {
                if (!has_sign(Sign::nonnegative, piece, piece.conditions)) {
                    return false;
                }
                continue;
            }
            Piece term{Q5(1), {}, piece.conditions};
            for (const char index : piece.indices) { // any value will do: take one on a wall
                const auto wall = std::ranges::find_if(term.conditions, [&](const Condition& c) {
                    return std::abs(c.slack.coefficient(index)) == 1;
                });
                const Index value =
                    wall == term.conditions.end() ? 0 : wall->slack.solved_for(index);
                term = term.at({{index, value}});
            }
            witnesses.push_back(term);
        }
        return !is_strict || std::ranges::all_of(cut(witnesses, cell), [](const Case& one) {
            return !one.pieces.empty() || is_empty(one.cell);
        });
    }

    void require_sign(std::optional<Sign> sign, const Cases& cases) {
        for (const auto& [cell, pieces] : cases) {
            if (!sign) {
                require(left_over(pieces, cell).empty(), "the two sides do not cancel");
            } else if (sign != Sign::nonzero) {
                require(is_above_zero(pieces, cell, sign == Sign::positive), "no rule proves it");
            } else {
                require(pieces.size() == 1 && pieces[0].indices.empty()
                            ? has_sign(Sign::nonzero, pieces[0], cell)
                            : is_above_zero(pieces, cell, true) ||
                                  is_above_zero(combined({}, -1, pieces, cell), cell, true),
                        "no rule proves it");
            }
        }
    }

    bool by_values(const Binding& binding, const Conditions& cell) {
        for (std::size_t i = 0; i < binding.size(); ++i) {
            const char letter = variable_letter(i);
            const auto [first, last] = range_of(cell, letter);
            if (first && last && checked_add(*last, -*first) < max_looped_values) {
                for (Coord value = *first; value <= *last; ++value) {
                    if (const Conditions slice = substituted(cell, {{letter, value}});
                        !is_empty(slice)) {
                        prove(with_value(binding, letter, value), slice);
                    }
                }
                work_.loops.insert(work_.proposition.variables[i]);
                return true;
            }
        }
        return false;
    }

    /// The c for which gap(n + 1) − c·gap(n) has the sign: 1, or a positive base of n in the gap.
    Q5 step_factor(const Binding& binding, const Conditions& cell, char letter) {
        const Cases next = gap(with_value(binding, letter, Index::variable(letter) + 1), cell);
        std::set<Q5> factors{1};
        for (const Piece& piece : next[0].pieces) {
            for (const auto& term : piece.scale.terms()) {
                factors.insert(ClosedForm::factor_of(term.first, {letter}).base);
            }
        }
        const auto step = [&](const Q5& factor) {
            for (const auto& [outer, after] : next) {
                for (const auto& [part, before] : gap(binding, outer)) {
                    require_sign(sign_ ? std::optional(Sign::nonnegative) : sign_,
                                 {{part, combined(after, -factor, before, part)}});
                }
            }
        };
        const auto found = std::ranges::find_if(factors, [&](const Q5& factor) {
            return factor > 0 && attempt([&] { step(factor); });
        });
        require(found != factors.end(), "the step fails");
        return *found;
    }

    /// On a variable that only one wall bounds, from that wall upward.
    bool by_induction(const Binding& binding, const Conditions& cell) {
        for (std::size_t i = 0; i < binding.size() && sign_ != Sign::nonzero; ++i) {
            const char letter = variable_letter(i);
            Conditions walls = cell;
            std::erase_if(walls,
                          [&](const Condition& c) { return c.slack.coefficient(letter) == 0; });
            const auto induct = [&] {
                const Index least = walls[0].slack.solved_for(letter);
                const Q5 factor = step_factor(binding, cell, letter);
                prove(with_value(binding, letter, least), substituted(cell, {{letter, least}}));
                work_.inductions.push_back(
                    {comparison_, binding, cell, work_.proposition.variables[i], least, factor});
            };
            if (walls.size() == 1 && walls[0].slack.coefficient(letter) == 1 && attempt(induct)) {
                return true;
            }
        }
        return false;
    }

    /// One that fails leaves no premise behind.
    bool attempt(const std::function<void()>& work) {
        std::vector<Fact>& premises = evaluator_.signs.premises;
        const std::ptrdiff_t known = std::ssize(premises);
        try {
            work();
            return true;
        } catch (const Refusal&) {
            premises.erase(premises.begin() + known, premises.end());
            return false;
        }
    }

    Evaluator& evaluator_;
    SidesCompare& work_;
    Formula comparison_;
    Formula gap_;
    std::optional<Sign> sign_; ///< none for an equation
};

/// Half a unit in the last place of a decimal, which may have a sign.
std::optional<Formula> tolerance_of(const Formula& side) {
    const Formula& digits = side.kind == Formula::Kind::negative ? side[0] : side;
    const std::size_t point = std::min(digits.text.find('.'), digits.text.size() - 1);
    if (digits.kind != Formula::Kind::number) {
        return std::nullopt;
    }
    return Formula(digits.kind, {}, "0." + std::string(digits.text.size() - 1 - point, '0') + "5");
}

} // namespace

std::vector<Formula> comparisons_of(const Formula& statement) {
    using Tree = Formula::Kind;
    if (statement.kind == Tree::both) {
        return concatenated(comparisons_of(statement[0]), comparisons_of(statement[1]));
    }
    if (statement.kind != Tree::comparison) {
        throw Meaningless(statement, R"(a statement is comparisons joined by "and")");
    }
    if (statement.relation != Relation::about) {
        return {statement};
    }
    const std::size_t rounded = tolerance_of(statement[1]) ? 1 : 0;
    const std::optional<Formula> tolerance = tolerance_of(statement[rounded]);
    if (!tolerance) {
        throw Meaningless(statement, "one side of ≈ must be a decimal, such as 0.618");
    }
    const Formula& exact = statement[1 - rounded];
    return {{exact, Relation::at_least, {Tree::minus, {statement[rounded], *tolerance}}},
            {exact, Relation::at_most, {Tree::plus, {statement[rounded], *tolerance}}}};
}

FactOf<Law> prove_law(const Proposition& proposition, const Prover& prover) {
    SidesCompare work{proposition, prover};
    Evaluator evaluator(proposition, prover);
    const Binding binding = evaluator.variables;
    Caveats caveats;
    for (const Conditions& cell : evaluator.domain()) {
        for (const Formula& comparison : comparisons_of(proposition.body)) {
            GapProver(evaluator, comparison, work).prove(binding, cell);
        }
        for (const auto& [name, variable] : binding) {
            if (const auto [first, last] = range_of(cell, variable.letter()); first && last) {
                caveats.add_range(interval(name, *first, *last));
            }
        }
    }
    work.cites_signs = !evaluator.signs.premises.empty();
    return Mint::fact(Law{proposition}, work, evaluator.signs.premises, caveats);
}

} // namespace pagoda::algebra
