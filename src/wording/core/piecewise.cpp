// Regions, and the exponents of weights that a user gives.
#include "wording/core/formula.hpp"

#include <map>

namespace pagoda {
namespace {

bool is_constant(const Piecewise& function) { return function.kind == Piecewise::Kind::number; }

bool is_sum(const Piecewise& function) {
    return function.kind == Piecewise::Kind::plus || function.kind == Piecewise::Kind::minus;
}

Piecewise folded_multiple(Coord factor, Piecewise part) {
    if (factor == 0) {
        return Piecewise::constant(0);
    }
    return factor == 1 ? part : Piecewise{Piecewise::Kind::multiple, factor, {std::move(part)}};
}

/// Of two parts that are folded: x + 1 + 2 is x + 3, x + 0 is x, and x + (−2y) is x − 2y.
Piecewise folded_sum(Piecewise sum) {
    using enum Piecewise::Kind;
    Piecewise& left = sum.parts.at(0);
    Piecewise& right = sum.parts.at(1);
    if (!is_constant(right) && right.kind != multiple) {
        return sum.kind == plus && left == Piecewise::constant(0) ? right : sum;
    }
    const auto added = [](const Piecewise& to) {
        return checked_multiply(to.kind == plus ? 1 : -1, to.parts.at(1).number);
    };
    Coord amount = added(sum);
    if (is_constant(right) && is_sum(left) && is_constant(left.parts.at(1))) {
        amount = checked_add(amount, added(left));
        left = Piecewise(left.parts.at(0));
    }
    const Coord size = checked_multiply(amount < 0 ? -1 : 1, amount);
    return amount == 0
               ? left
               : Piecewise::of(amount < 0 ? minus : plus, left,
                               is_constant(right) ? Piecewise::constant(size)
                                                  : folded_multiple(size, right.parts.at(0)));
}

/// With the arithmetic on constants done. The reader leaves it, so that what is stored stays as it
/// was typed.
Piecewise folded(Piecewise function) {
    using enum Piecewise::Kind;
    for (Piecewise& part : function.parts) {
        part = folded(std::move(part));
    }
    if (function.parts.empty() || function.kind == negation || function.kind >= less) {
        return function;
    }
    if (std::ranges::all_of(function.parts, is_constant)) {
        return Piecewise::constant(function.at({}));
    }
    if (function.kind == multiple) {
        return folded_multiple(function.number, function.parts.at(0));
    }
    return is_sum(function) ? folded_sum(std::move(function)) : function;
}

/// Without scripts, x₄ is x4.
Formula piecewise_tree(const Piecewise& function, std::size_t dimension, bool has_scripts) {
    using enum Piecewise::Kind;
    using wording::Shape;

    static const std::map<Piecewise::Kind, Relation> relations{
        {less, Relation::less},       {at_most, Relation::at_most},   {equal, Relation::equal},
        {unequal, Relation::unequal}, {at_least, Relation::at_least}, {greater, Relation::greater}};
    static const std::map<Piecewise::Kind, Shape> operations{
        {absolute, Shape::absolute}, {negation, Shape::negation}, {plus, Shape::plus},
        {minus, Shape::minus},       {max, Shape::max},           {min, Shape::min},
        {both, Shape::both},         {either, Shape::either}};
    const std::vector<Formula> parts = each(function.parts, [&](const Piecewise& part) {
        return piecewise_tree(part, dimension, has_scripts);
    });
    const Coord n = function.number;
    switch (function.kind) {
    case number:
        return wording::number(n);
    case coordinate:
        return {has_scripts ? Shape::name : Shape::symbol,
                {},
                dimension <= 3 && 0 <= n && n < 3 ? std::string(1, "xyz"[n])
                                                  : "x" + std::to_string(n + 1)};
    case multiple:
        return n == -1 ? Formula(Shape::negative, parts)
                       : Formula(Shape::times, {wording::number(n), parts.at(0)});
    default:
        return relations.contains(function.kind)
                   ? Formula(parts.at(0), relations.at(function.kind), parts.at(1))
                   : Formula(operations.at(function.kind), parts);
    }
}

} // namespace

Formula wording::formula_of(const Piecewise& function, std::size_t dimension) {
    return piecewise_tree(folded(function), dimension, true);
}

std::string Piecewise::text(std::size_t dimension, bool is_typed) const {
    return print(piecewise_tree(is_typed ? *this : folded(*this), dimension, false),
                 is_typed ? wording::Style::typed : wording::Style::markup)
        .text;
}

} // namespace pagoda
