// The trees of what sentences show: numbers, cells, closed forms and terms.
#pragma once

#include "kernel/distance.hpp"
#include "kernel/piecewise.hpp"
#include "kernel/term.hpp"
#include "support/lists.hpp"
#include "wording/core/exposition.hpp"
#include "wording/core/printer.hpp"

namespace pagoda {
namespace wording {

using Shape = Formula::Kind;

/// As a + b√5.
Formula number(const Q5& value);
inline Formula letter(std::string name) { return {Shape::name, {}, std::move(name)}; }
inline Formula symbol(std::string text) { return {Shape::symbol, {}, std::move(text)}; }

/// A formula, for which a whole number or a letter may stand.
struct Operand : Formula {
    Operand(Formula formula) : Formula(std::move(formula)) {}
    Operand(Shape constant) : Formula(constant) {}
    Operand(std::integral auto whole) : Formula(number(whole)) {}
    Operand(const char* name) : Formula(letter(name)) {}
};

// These regroup to the left and keep a sign on the first factor, so that few brackets are printed.
Formula operator+(const Operand& x, const Operand& y);
Formula operator-(const Operand& x);
Formula operator*(const Operand& x, const Operand& y);

inline Formula operator-(const Operand& x, const Operand& y) { return {Shape::minus, {x, y}}; }
inline Formula operator/(const Operand& x, const Operand& y) { return {Shape::over, {x, y}}; }
inline Formula operator<=(const Operand& x, const Operand& y) { return {x, Relation::at_most, y}; }
inline Formula operator>=(const Operand& x, const Operand& y) { return {x, Relation::at_least, y}; }
inline Formula equation(const Operand& x, const Operand& y) { return {x, Relation::equal, y}; }
inline Formula size_of(const Operand& x) { return {Shape::absolute, {x}}; }
inline Formula raised(const Operand& x, const Operand& y) { return {Shape::power, {x, y}}; }
inline Formula lowered(const Operand& x, const Operand& y) { return {Shape::subscript, {x, y}}; }
inline Formula any_integer(const Operand& x) { return {Shape::joined, {x, symbol("ℤ")}, "∈"}; }
inline Formula called(std::string function, std::vector<Formula> arguments) {
    return {Shape::call, std::move(arguments), std::move(function)};
}
inline Formula list_of(std::vector<Formula> items, std::string bracket = {}) {
    return {Shape::list, std::move(items), std::move(bracket)};
}

/// A comparison, or a chain of them, with one more side.
Formula chained(const Formula& chain, Relation by, const Formula& side);
/// `first` ≤ x ≤ `last`, or x ∈ ℤ if neither is set.
Formula between(const std::optional<Formula>& first, const Formula& x,
                const std::optional<Formula>& last);
/// With no factor 1.
Formula product(const Operand& x, const Operand& y);
/// With no first or zeroth power.
Formula power_of(const Operand& base, const Operand& exponent);

Formula added_up(const std::vector<Formula>& terms);
/// The same operation on other parts, regrouped as by the operators above.
Formula rebuilt(const Formula& node, std::vector<Formula> parts);

/// So many of each, added up.
Formula combination(const std::vector<std::pair<Rational, Formula>>& terms);
/// Such as 2a − b. Coefficients beyond the letters are constants.
Formula linear(CellView coefficients, const std::vector<Operand>& letters);
/// `count`·σ^`exponent`, with no 1 and no σ^0 left in it.
Formula sigma_multiple(const Integer& count, Coord exponent);
/// In powers of σ where that is shorter, such as "σ^{L - 5}" or "19σ^{7} + 4σ^{6}".
Formula closed(const ClosedForm& form);

/// x₁ for the axis 0.
inline Formula coordinate(std::size_t axis) { return lowered("x", axis + 1); }
inline Formula lattice(std::size_t dimension) { return raised(symbol("ℤ"), dimension); }
/// |x − `centre`|
Formula offset_size(const Formula& x, const ClosedForm& centre);
Formula norm_of(Norm norm, const std::vector<Formula>& sizes);
/// The distance from `centre`, such as "|x_{1}| + |x_{2} - 5|".
Formula distance_from(Norm norm, const std::vector<ClosedForm>& centre);

Formula formula_of(const Piecewise& function, std::size_t dimension);
/// As it was built.
Formula formula_of(const Term& term);
Formula formula_of(const std::vector<Term>& tuple);
Formula formula_of(const Cell& cell);
Formula formula_of(const std::vector<Cell>& cells);
/// As a + b√5 ≈ its decimals, unless it is whole.
Formula with_decimal(const Q5& value);
Formula rounded(const Q5& value, unsigned places = 6);

/// Of the tree of a term.
bool has_sum(const Formula& tree);
/// The stages of a calculation: with constants folded, with each sum done, with each factor
/// simplified, and as a closed form. Some may be the same.
std::vector<Formula> working(const Term& term);
/// Sums `series`, whose `term` runs from `first` on. False unless that is a polynomial times rʲ.
bool show_series(Exposition& text, const Formula& series, const ClosedForm& term,
                 const ClosedForm& first);
/// Sums each series in the term that is not just geometric.
void show_series(Exposition& text, const Term& term);

/// The bounds as they are shown, such as 1 ≤ n ≤ 5 and m ∈ ℤ.
std::vector<Formula> ranges_of(const std::vector<std::string>& variables,
                               const std::vector<Formula>& bounds);
/// "Let $w = 2$. ", for each.
Prose definitions_of(const std::vector<Let>& lets);
/// " for all integers $n ≥ 2$, $m ∈ ℤ$", or nothing if there is no variable.
Prose quantifier_of(const std::vector<std::string>& variables, const std::vector<Formula>& bounds);
/// "Let $w = 2$. $w^{n} > n$ for every integer $n ≥ 1$."
Prose sentence_of(const Proposition& proposition);

} // namespace wording

/// For a sentence: between dollar signs, and with its tree.
inline Prose math(const Formula& formula) { return {wording::markup(formula), formula}; }
Prose math(const auto& value) { return math(wording::formula_of(value)); }

} // namespace pagoda
