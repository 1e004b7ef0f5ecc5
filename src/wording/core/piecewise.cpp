// Regions, and the exponents of weights that a user gives.
#include "wording/core/formula.hpp"

#include <map>

namespace pagoda {

Formula wording::formula_of(const Piecewise& function, std::size_t dimension) {
    using enum Piecewise::Kind;

    static const std::map<Piecewise::Kind, Relation> relations{
        {less, Relation::less},       {at_most, Relation::at_most},   {equal, Relation::equal},
        {unequal, Relation::unequal}, {at_least, Relation::at_least}, {greater, Relation::greater}};
    static const std::map<Piecewise::Kind, Shape> operations{
        {absolute, Shape::absolute}, {negation, Shape::negation}, {plus, Shape::plus},
        {minus, Shape::minus},       {max, Shape::max},           {min, Shape::min},
        {both, Shape::both},         {either, Shape::either}};
    const std::vector<Formula> parts =
        each(function.parts, [&](const Piecewise& part) { return formula_of(part, dimension); });
    const Coord n = function.number;
    switch (function.kind) {
    case number:
        return wording::number(n);
    case coordinate: // as it is typed, since the name of a board has no scripts
        return symbol(dimension <= 3 && 0 <= n && n < 3 ? std::string(1, "xyz"[n])
                                                        : "x" + std::to_string(n + 1));
    case multiple:
        return n == -1 ? Formula(Shape::negative, parts)
                       : Formula(Shape::times, {wording::number(n), parts.at(0)});
    default:
        return relations.contains(function.kind)
                   ? Formula(parts.at(0), relations.at(function.kind), parts.at(1))
                   : Formula(operations.at(function.kind), parts);
    }
}

std::string Piecewise::text(std::size_t dimension, bool is_typed) const {
    return print(wording::formula_of(*this, dimension),
                 is_typed ? wording::Style::typed : wording::Style::markup)
        .text;
}

} // namespace pagoda
