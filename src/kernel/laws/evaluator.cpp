#include "kernel/laws/evaluator.hpp"

#include "exact/size_limit.hpp"

#include <algorithm>
#include <utility>

namespace pagoda::algebra {
namespace {

using Tree = Formula::Kind;

/// Sums are left as they are, since their conditions tell them apart.
Pieces tidied(Pieces pieces, const Conditions& cell) {
    const auto sums = std::stable_partition(pieces.begin(), pieces.end(),
                                            [](const Piece& p) { return p.indices.empty(); });
    return concatenated(collected({pieces.begin(), sums}, cell), {sums, pieces.end()});
}

// The indices of a piece are the last letters of the alphabet, so those of y move down.
Pieces product(const Pieces& x, const Pieces& y, const Conditions& cell) {
    Pieces all;
    for (const Piece& left : x) {
        for (Piece right : y) {
            Index::Values moved;
            for (char& letter : right.indices) {
                const auto lower = static_cast<char>(letter - std::ssize(left.indices));
                require(lower > last_open_letter, "too many sums are multiplied");
                moved[std::exchange(letter, lower)] = Index::variable(lower);
            }
            all.push_back(left * (moved.empty() ? right : right.at(moved)));
        }
    }
    return tidied(std::move(all), cell);
}

std::optional<Q5> number_of(const Pieces& pieces) {
    const std::optional<ClosedForm> form = closed_form_of(pieces);
    return form ? form->constant() : std::nullopt;
}

Index whole(const Formula& part, const Pieces& pieces) {
    if (!number_of(pieces).value_or(0).is_integer()) {
        throw Meaningless(part, "this must be a whole number");
    }
    const std::optional<ClosedForm> form = closed_form_of(pieces);
    const std::optional<Index> index = form ? index_of(*form) : std::nullopt;
    require(index.has_value(), "limits, and the arguments of !, binom and fib, must be linear with "
                               "whole coefficients of at most 15 digits");
    return *index;
}

/// A limit that is not linear is taken as the origin from which the index counts.
SumRange range_of_sum(const Formula& sum, const std::vector<Pieces>& limits,
                      const Conditions& cell) {
    SumRange range;
    for (const Pieces& limit : limits) {
        const ClosedForm form = closed_form_of(limit).value_or(ClosedForm());
        range.origin = form.is_integer_polynomial() && !index_of(form) ? form : range.origin;
    }
    for (std::size_t i = 0; i < 2; ++i) {
        if (sum[i].kind != Tree::unbounded) {
            (i == 0 ? range.first : range.last) =
                whole(sum[i], combined(limits[i], -1, constant(range.origin), cell));
        }
    }
    return range;
}

/// For pieces with conditions and no sums.
Cases cases_of(const Pieces& pieces, const Conditions& cell) {
    return Evaluator::each(cut(pieces, cell), [](const Conditions& part, const Pieces& present) {
        return Cases{{part, collected(present, part)}};
    });
}

Cases truth(Relation relation, const Pieces& gap, const Conditions& cell) {
    const std::optional<ClosedForm> form = closed_form_of(gap);
    const auto above = form ? where_nonnegative(*form) : std::nullopt;
    const auto below = form ? where_nonnegative(*form * Q5(-1)) : std::nullopt;
    require(above && below && relation != Relation::about, "a condition must be linear");
    const std::map<Relation, std::vector<Conditions>> places{
        {Relation::equal, {{*above, *below}}},
        {Relation::unequal, {{above->negated()}, {below->negated()}}},
        {Relation::less, {{above->negated()}}},
        {Relation::at_most, {{*below}}},
        {Relation::greater, {{below->negated()}}},
        {Relation::at_least, {{*above}}}};
    Pieces ones;
    for (const Conditions& place : places.at(relation)) {
        ones.push_back({Q5(1), {}, place});
    }
    return cases_of(ones, cell);
}

// It is n(n − 1)…(n − k + 1)/k!, for a negative n too, and 0 if k is negative.
Cases binomial(const Formula& part, const Pieces& top, const Index& k, const Conditions& cell) {
    const std::optional<Q5> number = number_of(top);
    if (k.variables().empty() && k.constant() >= 0 && number && number->is_integer()) {
        SizeLimit::check_exponent(to_integer(k.constant()));
        SizeLimit::check_bits(mpz_sizeinbase(number->a().get_num_mpz_t(), 2) *
                              static_cast<std::size_t>(k.constant()));
        Integer value;
        mpz_bin_ui(value.get_mpz_t(), number->a().get_num_mpz_t(),
                   static_cast<unsigned long>(k.constant()));
        return {{cell, constant(Q5(value))}};
    }
    if (k.variables().empty()) {
        Pieces falling = constant(Q5(k.constant() < 0 ? 0 : 1));
        for (Coord i = 0; i < k.constant(); ++i) {
            const Pieces next = product(falling, combined(top, -i, constant(Q5(1)), cell), cell);
            falling = combined({}, Q5(1) / (i + 1), next, cell);
        }
        return {{cell, falling}};
    }
    const auto quotient = [&](const ClosedForm& sign, const Index& n) -> Piece {
        using enum Factor::Kind;
        return {sign,
                {{factorial, n}, {inverse_factorial, k}, {inverse_factorial, n - k}},
                {k >= 0, n >= k}};
    };
    const Index n = whole(part[0], top);
    return cases_of(
        {quotient(Q5(1), n), quotient(ClosedForm::exponential(-1, k.form()), k - n - 1)}, cell);
}

/// For an exponent of degree at most 2, with whole coefficients.
Piece exponential(const Q5& base, const ClosedForm& exponent) {
    Piece result;
    for (const auto& [monomial, coefficient] : exponent.terms()) {
        std::string letters;
        for (const auto& [name, factor] : monomial) {
            letters.append(factor.base == 1 ? factor.degree : 3, name[0]);
        }
        require(letters.size() <= 2 && coefficient.is_integer(),
                "an exponent must have whole coefficients, and degree at most 2");
        const ClosedForm inner = letters.empty() ? Q5(1) : ClosedForm::variable({letters[0]});
        result.factors.push_back(
            Factor::power(ClosedForm::exponential(base, inner * coefficient),
                          letters.size() == 2 ? Index::variable(letters[1]) : 1, true));
    }
    return result;
}

} // namespace

Pieces constant(const ClosedForm& form) { return form == ClosedForm() ? Pieces() : Pieces{{form}}; }

Pieces combined(const Pieces& x, const Q5& factor, const Pieces& y, const Conditions& cell) {
    Pieces all = x;
    for (const Piece& piece : y) {
        all.push_back(Piece{factor} * piece);
    }
    return tidied(std::move(all), cell);
}

Evaluator::Evaluator(const Proposition& proposition, Prover prover)
    : signs(std::move(prover)), proposition_(proposition) {
    std::set<std::string> names;
    for (const std::string& name : proposition.variables) {
        const char letter = variable_letter(names.size());
        require(letter <= last_open_letter, "there are too many variables: at most " +
                                                std::to_string(last_open_letter - 'a' + 1));
        require(names.insert(name).second, "a variable is repeated");
        variables[name] = Index::variable(letter);
        signs.names[letter] = name;
    }
    for (const Let& let : proposition.lets) {
        require(names.insert(let.head.text).second, "a name has two meanings");
    }
}

Cases Evaluator::cases(const Formula& formula, const Conditions& cell) {
    return value(formula,
                 {{}, proposition_.lets.size(), variable_letter(proposition_.variables.size())},
                 cell);
}

std::vector<Conditions> Evaluator::domain() {
    std::vector<Conditions> cells{{}};
    for (const Formula& bound : proposition_.bounds) {
        for (const Conditions& cell : std::exchange(cells, {})) {
            for (const auto& [part, holds] : cases(bound, cell)) {
                cells.insert(cells.end(), holds.size(), part);
            }
        }
    }
    return cells;
}

// Each operand is worked out in each case of those before it.
Cases Evaluator::value(const Formula& formula, const Scope& scope, const Conditions& cell) {
    const std::size_t count = formula.kind == Tree::sum ? 2 : formula.parts().size();
    std::vector<Pieces> operands;
    const std::function<Cases(const Conditions&)> go_on = [&](const Conditions& part) {
        if (operands.size() == count) {
            return applied(formula, scope, part, operands);
        }
        const Formula& next = formula[operands.size()];
        const bool is_infinite = formula.kind == Tree::sum && next.kind == Tree::unbounded;
        return each(is_infinite ? Cases{{part, {}}} : value(next, scope, part),
                    [&](const Conditions& inner, const Pieces& operand) {
                        operands.push_back(operand);
                        Cases results = go_on(inner);
                        operands.pop_back();
                        return results;
                    });
    };
    try {
        SizeLimit::spend(4);
        return go_on(cell);
    } catch (const TooLarge& limit) {
        throw Meaningless(formula, limit.what(), true);
    }
}

Cases Evaluator::applied(const Formula& formula, const Scope& scope, const Conditions& cell,
                         const std::vector<Pieces>& operands) {
    const auto x = [&]() -> const Pieces& { return operands.at(0); };
    const auto y = [&]() -> const Pieces& { return operands.at(1); };
    const auto minus = [&](const Pieces& from, const Pieces& taken) {
        return combined(from, -1, taken, cell);
    };
    const auto only = [&](Pieces pieces) { return Cases{{cell, std::move(pieces)}}; };
    switch (formula.kind) {
    case Tree::number:
        return only(constant(Q5(parse_decimal(formula.text))));
    case Tree::sigma:
        return only(constant(Q5::sigma()));
    case Tree::phi:
        return only(constant(Q5::phi()));
    case Tree::root5:
        return only(constant(Q5::root5()));
    case Tree::name:
    case Tree::call:
        return named(formula, scope, cell, operands);
    case Tree::negative:
        return only(minus({}, x()));
    case Tree::absolute:
        return larger(x(), minus({}, x()), cell);
    case Tree::factorial:
        if (number_of(x()).value_or(0) < 0) {
            throw Meaningless(formula, "a negative number has no factorial");
        }
        return only(
            collected({{Q5(1), {{Factor::Kind::factorial, whole(formula[0], x())}}}}, cell));
    case Tree::fibonacci: {
        const ClosedForm n = whole(formula[0], x()).form();
        return only(constant(
            (ClosedForm::exponential(Q5::phi(), n) - ClosedForm::exponential(-Q5::sigma(), n)) *
            (1 / Q5::root5())));
    }
    case Tree::plus:
        return only(combined(x(), 1, y(), cell));
    case Tree::minus:
        return only(minus(x(), y()));
    case Tree::times:
    case Tree::both:
        return only(product(x(), y(), cell));
    case Tree::over:
        return only(product(x(), reciprocal(formula[1], y(), cell), cell));
    case Tree::power:
        return only(raised(formula, x(), y(), cell));
    case Tree::binomial:
        return binomial(formula, x(), whole(formula[1], y()), cell);
    case Tree::max:
    case Tree::either:
        return larger(x(), y(), cell);
    case Tree::min:
        return each(larger(x(), y(), cell), [&](const Conditions& part, const Pieces& most) {
            return Cases{{part, most == x() ? y() : x()}};
        });
    case Tree::sum:
        return sum(formula, scope, cell, range_of_sum(formula, operands, cell));
    case Tree::indicator:
        return only(x());
    case Tree::comparison:
        return truth(formula.relation, minus(x(), y()), cell);
    case Tree::negation:
        return only(minus(constant(Q5(1)), x()));
    default:
        throw Meaningless(formula, "this has no value");
    }
}

Cases Evaluator::named(const Formula& name, const Scope& scope, const Conditions& cell,
                       const std::vector<Pieces>& arguments) {
    if (arguments.empty() && scope.locals.contains(name.text)) {
        return {{cell, scope.locals.at(name.text)}};
    }
    if (arguments.empty() && variables.contains(name.text)) {
        return {{cell, constant(variables.at(name.text).form())}};
    }
    for (std::size_t i = 0; i < scope.lets; ++i) {
        const auto& [head, body] = proposition_.lets[i];
        if (head.text == name.text && head.parts().size() == arguments.size()) {
            Scope inner{{}, i, scope.free_letter};
            for (std::size_t place = 0; place < arguments.size(); ++place) {
                require(inner.locals.emplace(head[place].text, arguments[place]).second,
                        "a parameter is repeated");
            }
            return value(body, inner, cell);
        }
    }
    throw Meaningless(name, "this is not defined");
}

// A difference that is not linear may yet have a sign wherever its variables have theirs.
Cases Evaluator::larger(const Pieces& x, const Pieces& y, const Conditions& cell) {
    const std::optional<ClosedForm> gap = closed_form_of(combined(x, -1, y, cell));
    require(gap.has_value(), "what stands in bars, max and min must have a closed form");
    for (const int side : {1, -1}) {
        if (signs.shows(Sign::nonnegative, *gap * Q5(side), cell)) {
            return {{cell, side == 1 ? x : y}};
        }
    }
    Conditions walls{where_nonnegative(*gap).value_or(Condition{0})};
    for (const std::string& name : gap->variables()) {
        const Index letter = Index::variable(name[0]);
        walls.insert(walls.end(),
                     {letter >= 0, letter >= Index::variable(gap->variables().begin()->at(0))});
    }
    for (const Condition& wall : walls) {
        if (const Cases sides = cut({{Q5(1), {}, {wall}}}, cell); sides.size() == 2) {
            return concatenated(larger(x, y, sides[0].cell), larger(x, y, sides[1].cell));
        }
    }
    throw Refusal("the sign of what stands in bars, max or min is not known");
}

Pieces Evaluator::reciprocal(const Formula& part, const Pieces& x, const Conditions& cell) {
    if (x.empty()) {
        throw Meaningless(part, "this divides by zero");
    }
    require(x.size() == 1 && x[0].indices.empty(), "a divisor is a sum with no closed form");
    Piece inverse{Q5(1), x[0].factors};
    inverse.factors.push_back(Factor::power(x[0].scale, 1));
    for (Factor& factor : inverse.factors) {
        using enum Factor::Kind;
        if (factor.kind == power) {
            require(factor.is_unit || signs.shows(Sign::nonzero, factor.base, cell),
                    "a divisor may be zero");
            factor = Factor::power(factor.base, -1 * factor.x, true);
        } else {
            factor.kind = factor.kind == factorial ? inverse_factorial : factorial;
        }
    }
    return collected({inverse}, cell);
}

Pieces Evaluator::raised(const Formula& part, const Pieces& base, const Pieces& exponent,
                         const Conditions& cell) {
    const std::optional<Q5> count = number_of(exponent);
    const std::optional<ClosedForm> form = closed_form_of(exponent);
    if (!count.value_or(0).is_integer()) {
        throw Meaningless(part[1], "an exponent must be a whole number");
    }
    SizeLimit::check_exponent(count.value_or(0).a().get_num());
    require(form.has_value(), "an exponent must have a closed form");
    if (const Q5 number = number_of(base).value_or(0); number != 0) {
        return collected({exponential(number, *form)}, cell);
    }
    if (count) {
        const Pieces factor = *count < 0 ? reciprocal(part, base, cell) : base;
        Pieces result = constant(Q5(1));
        for (Integer left = abs(count->a().get_num()); left > 0; --left) {
            result = product(result, factor, cell);
        }
        return result;
    }
    const std::optional<Index> x = index_of(*form);
    require(x && base.size() == 1 && base[0].indices.empty(), "a power is beyond the rules");
    const ClosedForm& scale = base[0].scale;
    Piece result{Q5(1), {Factor::power(scale, *x, signs.shows(Sign::nonzero, scale, cell))}};
    for (const Factor& divisor : base[0].factors) {
        require(divisor.x.variables().empty(), "a power is beyond the rules");
        result.factors.push_back(Factor::power(divisor.base, divisor.x.constant() * *x, true));
    }
    return collected({result}, cell);
}

} // namespace pagoda::algebra
