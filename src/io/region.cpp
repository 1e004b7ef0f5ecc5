#include "io/region.hpp"

#include "exact/rational.hpp"

#include <algorithm>
#include <map>
#include <numeric>

namespace pagoda {
namespace {

constexpr Coord max_region_number = 1'000'000;

/// Fractions are kept apart, and cleared where two sides are compared.
struct Fraction {
    Piecewise numerator;
    Coord denominator = 1;

    bool is_number() const { return numerator.kind == Piecewise::Kind::number; }
};

/// Arithmetic on numbers alone, as in 1½, gives one number in its lowest terms.
Fraction worked_out(const Fraction& fraction) {
    const Piecewise& formula = fraction.numerator;
    const auto is_number = [](const Piecewise& part) {
        return part.kind == Piecewise::Kind::number;
    };
    if (formula.kind == Piecewise::Kind::coordinate ||
        !std::ranges::all_of(formula.parts, is_number)) {
        return fraction;
    }
    const Coord value = formula.at({});
    const Coord common = std::gcd(value, fraction.denominator);
    return std::abs(value / common) > max_region_number
               ? fraction
               : Fraction{Piecewise::constant(value / common), fraction.denominator / common};
}

class PiecewiseReader {
public:
    PiecewiseReader(const TypedFormula& formula, std::size_t dimension)
        : formula_(formula), dimension_(dimension) {}

    /// Nothing if it is not piecewise linear; `unlinear` is then the part that is not.
    std::optional<Fraction> read(const Formula& part) {
        std::vector<Fraction> operands;
        for (const Formula& operand : part.parts()) {
            std::optional<Fraction> found =
                part.kind == Formula::Kind::sum ? std::nullopt : read(operand);
            if (!found) {
                unlinear = unlinear.value_or(span_of(part));
                return std::nullopt;
            }
            operands.push_back(std::move(*found));
        }
        std::optional<Fraction> whole = combine(part, std::move(operands));
        unlinear = whole ? unlinear : span_of(part);
        return whole && !part.is_statement() ? worked_out(*whole) : whole;
    }

    std::optional<Span> unlinear;

private:
    Coord bounded(const Integer& number, const Formula& part) const {
        if (abs(number) > to_integer(max_region_number)) {
            formula_.fail(part,
                          "the numbers here are at most " + std::to_string(max_region_number));
        }
        return to_int64(number);
    }

    Piecewise times(Piecewise formula, Coord factor, const Formula& part) const {
        if (formula.kind == Piecewise::Kind::number || formula.kind == Piecewise::Kind::multiple) {
            formula.number = bounded(
                Integer(static_cast<long>(formula.number)) * static_cast<long>(factor), part);
            return formula;
        }
        return factor == 1 ? formula
                           : Piecewise{Piecewise::Kind::multiple, factor, {std::move(formula)}};
    }

    std::optional<Fraction> product(const Formula& part, Fraction left, Fraction right) const {
        if (part.kind == Formula::Kind::over && right.is_number()) {
            const Coord divisor = right.numerator.number;
            if (divisor == 0) {
                formula_.fail(part[1], "this divides by zero");
            }
            right = {Piecewise::constant(divisor < 0 ? -right.denominator : right.denominator),
                     std::abs(divisor)};
        } else if (part.kind == Formula::Kind::times && left.is_number()) {
            std::swap(left, right);
        }
        if (!right.is_number()) {
            return std::nullopt;
        }
        return Fraction{times(std::move(left.numerator), right.numerator.number, part),
                        bounded(static_cast<long>(left.denominator * right.denominator), part)};
    }

    std::optional<Fraction> combine(const Formula& part, std::vector<Fraction> operands) const {
        using Typed = Formula::Kind;
        using enum Piecewise::Kind;
        static const std::map<Relation, Piecewise::Kind> relations{
            {Relation::less, less},         {Relation::at_most, at_most},
            {Relation::equal, equal},       {Relation::unequal, unequal},
            {Relation::at_least, at_least}, {Relation::greater, greater}};
        static const std::map<Typed, Piecewise::Kind> operations{
            {Typed::plus, plus}, {Typed::minus, minus}, {Typed::max, max},
            {Typed::min, min},   {Typed::both, both},   {Typed::either, either}};
        switch (part.kind) {
        case Typed::number: {
            const Rational value = parse_decimal(part.text);
            return Fraction{Piecewise::constant(bounded(value.get_num(), part)),
                            bounded(value.get_den(), part)};
        }
        case Typed::name:
            return Fraction{
                {coordinate, static_cast<Coord>(axis_named(formula_, part, dimension_)), {}}};
        case Typed::negative:
            return Fraction{times(std::move(operands[0].numerator), -1, part),
                            operands[0].denominator};
        case Typed::absolute:
        case Typed::negation:
            return Fraction{
                {part.is_statement() ? negation : absolute, 0, {std::move(operands[0].numerator)}},
                operands[0].denominator};
        case Typed::times:
        case Typed::over:
            return product(part, std::move(operands[0]), std::move(operands[1]));
        default:
            break;
        }
        if (part.kind == Typed::comparison ? !relations.contains(part.relation)
                                           : !operations.contains(part.kind)) {
            return std::nullopt;
        }
        const Coord common = bounded(
            static_cast<long>(std::lcm(operands[0].denominator, operands[1].denominator)), part);
        const auto side = [&](std::size_t i) {
            return times(std::move(operands[i].numerator), common / operands[i].denominator, part);
        };
        const Piecewise::Kind kind =
            part.kind == Typed::comparison ? relations.at(part.relation) : operations.at(part.kind);
        return Fraction{Piecewise::of(kind, side(0), side(1)), part.is_statement() ? 1 : common};
    }

    const TypedFormula& formula_;
    std::size_t dimension_;
};

} // namespace

std::size_t axis_named(const TypedFormula& formula, const Formula& name, std::size_t dimension) {
    for (std::size_t axis = 0; axis < dimension && name.kind != Formula::Kind::call; ++axis) {
        if (name.text == "x" + std::to_string(axis + 1) ||
            (dimension <= 3 && name.text == std::string(1, "xyz"[axis]))) {
            return axis;
        }
    }
    constexpr std::array few{"coordinate of this board is x",
                             "coordinates of this board are x and y",
                             "coordinates of this board are x, y and z"};
    formula.fail(name, formula.quoted(name) + " means nothing here; the " +
                           (dimension <= 3 ? few.at(dimension - 1)
                                           : "coordinates of this board are x1 to x" +
                                                 std::to_string(dimension)));
}

std::optional<Piecewise> whole_piecewise(const TypedFormula& formula, const Formula& part,
                                         std::size_t dimension) {
    const std::optional<Fraction> found = PiecewiseReader(formula, dimension).read(part);
    return found && found->denominator == 1 ? std::optional(found->numerator) : std::nullopt;
}

Board with_typed_region(const Board& board, const std::string& origin, const std::string& text) {
    if (!board.has_levels()) {
        throw BadInput(origin + " is for army boards; on " + board.name() + ", give the pegs");
    }
    const TypedFormula formula = TypedFormula::parse(origin, text);
    formula.expect_bare(true);
    PiecewiseReader reader(formula, board.dimension());
    const std::optional<Fraction> region = reader.read(formula.body());
    if (!region) {
        formula.fail(*reader.unlinear,
                     "a region has straight sides: it is built from multiples of the "
                     "coordinates with +, -, |x|, max and min");
    }
    return board.with_region(region->numerator);
}

bool have_same_region(const Board& one, const Board& other) {
    const Piecewise differ =
        Piecewise::of(Piecewise::Kind::unequal, one.army_condition(), other.army_condition());
    return one.region() == other.region() || !differ.example(one.dimension(), one.walls());
}

} // namespace pagoda
