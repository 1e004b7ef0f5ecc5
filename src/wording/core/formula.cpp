#include "wording/core/formula.hpp"

#include <numeric>

namespace pagoda::wording {
namespace {

bool is_terms(const Formula& x) { return x.is(Shape::plus, Shape::minus); }
bool is_factors(const Formula& x) { return x.is(Shape::times, Shape::over); }
bool is_digit(const Formula& x, const char* digit) {
    return x.is(Shape::number) && x.text == digit;
}

bool opens_with_sign(const Formula& x) {
    const bool goes_left = is_terms(x) || (is_factors(x) && !is_terms(x[0]));
    return goes_left ? opens_with_sign(x[0]) : x.is(Shape::negative);
}

/// With any sign apart from the digits.
Formula numeral(const std::string& text) {
    return text.starts_with('-') ? -numeral(text.substr(1)) : Formula(Shape::number, {}, text);
}

} // namespace

Formula operator+(const Operand& x, const Operand& y) {
    const bool regroups = is_terms(y) && !opens_with_sign(y);
    return regroups ? Formula(y.kind, {x + y[0], y[1]}) : Formula(Shape::plus, {x, y});
}

Formula operator-(const Operand& x) {
    const bool goes_in = is_factors(x) && !opens_with_sign(x);
    return goes_in ? Formula(x.kind, {-x[0], x[1]}) : Formula(Shape::negative, {x});
}

Formula operator*(const Operand& x, const Operand& y) {
    const bool regroups = y.is(Shape::times) && !opens_with_sign(y);
    return regroups ? Formula(Shape::times, {x * y[0], y[1]}) : Formula(Shape::times, {x, y});
}

Formula chained(const Formula& chain, Relation by, const Formula& side) {
    const Formula& link = chain.is(Shape::both) ? chain[1] : chain;
    return chain.is_statement() ? Formula(Shape::both, {chain, {link[1], by, side}})
                                : Formula(chain, by, side);
}

Formula between(const std::optional<Formula>& first, const Formula& x,
                const std::optional<Formula>& last) {
    const Formula lower = first ? *first <= x : x;
    return last ? chained(lower, Relation::at_most, *last) : (first ? lower : any_integer(x));
}

Formula product(const Operand& x, const Operand& y) {
    return is_digit(x, "1") ? Formula(y) : (is_digit(y, "1") ? Formula(x) : x * y);
}

Formula power_of(const Operand& base, const Operand& exponent) {
    const bool is_idle = is_digit(exponent, "1") || is_digit(base, "1");
    return is_digit(exponent, "0") ? number(1) : (is_idle ? Formula(base) : raised(base, exponent));
}

Formula added_up(const std::vector<Formula>& terms) {
    return terms.empty()
               ? number(0)
               : std::accumulate(terms.begin() + 1, terms.end(), terms[0],
                                 [](const Formula& x, const Formula& y) { return x + y; });
}

Formula rebuilt(const Formula& node, std::vector<Formula> parts) {
    if (node.is(Shape::plus, Shape::times)) {
        return node.is(Shape::plus) ? parts[0] + parts[1] : parts[0] * parts[1];
    }
    Formula same(node.kind, std::move(parts), node.text);
    same.relation = node.relation;
    return node.is(Shape::negative) ? -same[0] : same;
}

Formula number(const Q5& value) {
    if (value.is_integer()) {
        return numeral(value.a().get_str());
    }
    const Integer denominator = lcm(value.a().get_den(), value.b().get_den());
    const Formula above = combination(
        {{value.a() * denominator, number(1)}, {value.b() * denominator, Shape::root5}});
    return denominator == 1 ? above : above / number(denominator);
}

Formula rounded(const Q5& value, unsigned places) { return numeral(decimal(value, places)); }

Formula with_decimal(const Q5& value) {
    return value.is_integer() ? number(value)
                              : Formula(number(value), Relation::about, rounded(value));
}

Formula combination(const std::vector<std::pair<Rational, Formula>>& terms) {
    std::optional<Formula> all;
    for (const auto& [count, thing] : terms) {
        const Formula above = product(number(Integer(abs(count.get_num()))), thing);
        const Formula size = count.get_den() == 1 ? above : above / number(count.get_den());
        if (count != 0) {
            all = count > 0 ? (all ? *all + size : size) : (all ? *all - size : -size);
        }
    }
    return all.value_or(number(0));
}

Formula linear(CellView coefficients, const std::vector<Operand>& letters) {
    std::vector<std::pair<Rational, Formula>> terms;
    for (const Coord count : coefficients) {
        terms.emplace_back(to_integer(count),
                           terms.size() < letters.size() ? letters[terms.size()] : 1);
    }
    return combination(terms);
}

Formula offset_size(const Formula& x, const ClosedForm& centre) {
    if (centre == ClosedForm()) {
        return size_of(x);
    }
    const Formula place = closed(centre);
    return size_of(opens_with_sign(place) ? x + closed(centre * Q5(-1)) : x - place);
}

Formula norm_of(Norm norm, const std::vector<Formula>& sizes) {
    return norm == Norm::taxicab ? added_up(sizes) : called("max", sizes);
}

Formula distance_from(Norm norm, const std::vector<ClosedForm>& centre) {
    std::vector<Formula> sizes;
    for (const ClosedForm& place : centre) {
        sizes.push_back(offset_size(coordinate(sizes.size()), place));
    }
    return norm_of(norm, sizes);
}

Formula formula_of(const std::vector<Term>& tuple) {
    return list_of(each(tuple, [](const Term& term) { return formula_of(term); }), "(");
}

Formula formula_of(const Cell& cell) {
    return cell.size() == 1 ? number(cell[0]) : list_of(each(cell, number), "(");
}

Formula formula_of(const std::vector<Cell>& cells) {
    return list_of(each(cells, [](const Cell& cell) { return formula_of(cell); }));
}

} // namespace pagoda::wording
