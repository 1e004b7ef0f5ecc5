#include "formula/weights.hpp"

#include "formula/values.hpp"
#include "io/encoding.hpp"
#include "io/number_grid.hpp"
#include "io/region.hpp"
#include "support/text.hpp"

#include <algorithm>

namespace pagoda {
namespace {

TypedFormula weight_formula(const std::string& origin, std::string_view text) {
    TypedFormula formula = TypedFormula::parse(origin, std::string(trim(text)));
    formula.expect_bare(false);
    return formula;
}

/// What a flag's value stands for: a file's text, or itself.
Source weight_source(const Argument& argument) {
    const std::string& text = argument.text();
    if (!argument.is_file() && (text.ends_with(".txt") || text.ends_with(".csv"))) {
        throw BadInput("--weight: there is no file " + in_quotes(text));
    }
    if (!argument.is_file()) {
        return Source::of_text("--weight", text);
    }
    const Source file = argument.open();
    return Source::of_text(file.name(), std::string(decoded(file).text()));
}

[[noreturn]] void out_of_reach(const TypedFormula& formula, const Formula& part,
                               const std::string& cause) {
    throw OutOfBudget(formula.origin + ": " + formula.quoted(part) + " " + cause +
                      ". On an army board the rules take c * b^e, where c and b are positive "
                      "numbers and e is built "
                      "from whole multiples of the coordinates with +, -, |x|, max and min");
}

bool has_names(const Formula& part) { return !free_names(part).empty(); }

/// Multiplies `weight` by the part, or divides it. Its base is 1 until a power has set it.
void gather_factors(const TypedFormula& formula, const Formula& part, std::size_t dimension,
                    bool divides, OwnWeight& weight) {
    using Typed = Formula::Kind;
    if (has_names(part) && (part.kind == Typed::times || part.kind == Typed::over)) {
        gather_factors(formula, part[0], dimension, divides, weight);
        gather_factors(formula, part[1], dimension, divides != (part.kind == Typed::over), weight);
        return;
    }
    if (has_names(part) && (part.kind != Typed::power || has_names(part[0]))) {
        out_of_reach(formula, part, "is not a power of a number");
    }
    const Q5 number = value_of(formula, has_names(part) ? part[0] : part);
    if (number <= 0) {
        out_of_reach(formula, part, "is not always positive");
    }
    const Q5 base = divides ? 1 / number : number;
    if (!has_names(part) || base == 1) {
        weight.factor *= base;
        return;
    }
    std::optional<Piecewise> exponent = whole_piecewise(formula, part[1], dimension);
    if (!exponent) {
        out_of_reach(formula, part[1], "is not such an exponent");
    }
    const Q5 falling = base < 1 ? base : 1 / base;
    if (weight.base == 1) {
        weight.base = falling;
        weight.exponent =
            base < 1 ? *exponent : Piecewise{Piecewise::Kind::multiple, -1, {*exponent}};
    } else if (weight.base == falling) {
        weight.exponent = Piecewise::of(base < 1 ? Piecewise::Kind::plus : Piecewise::Kind::minus,
                                        weight.exponent, *exponent);
    } else {
        out_of_reach(formula, part, "has another base than the power before it");
    }
}

Q5 entry_value(const Source& source, const GridEntry& entry) {
    try {
        const TypedFormula formula = weight_formula(in_quotes(entry.text), entry.text);
        return value_of(formula, formula.body());
    } catch (const BadInput& error) {
        source.fail(entry.offset, error.what());
    }
}

} // namespace

OwnWeight read_own_weight(const Argument& argument, std::size_t dimension) {
    const Source source = weight_source(argument);
    const TypedFormula formula = weight_formula(source.name(), source.text());
    for (const Formula& name : free_names(formula.body())) {
        axis_named(formula, name, dimension);
    }
    OwnWeight weight{1, 1, Piecewise::constant(0)};
    gather_factors(formula, formula.body(), dimension, false, weight);
    weight.base = weight.base == 1 ? Q5::sigma() : weight.base;
    return weight;
}

std::vector<Q5> read_cell_weights(const Argument& argument, const Board& board) {
    const Source source = weight_source(argument);
    std::vector<Q5> weights;
    const std::optional<std::string> text = lone_formula(source);
    if (!text) {
        const NumberGrid grid = read_number_grid(source, board);
        for (const GridEntry& entry : grid.entries) {
            weights.push_back(entry_value(grid.source, entry));
        }
        return weights;
    }
    const TypedFormula formula = weight_formula(source.name(), *text);
    std::map<std::string, std::size_t> axes;
    for (const Formula& name : free_names(formula.body())) {
        axes[name.text] = axis_named(formula, name, board.dimension());
    }
    for (const Cell& cell : board.cells()) {
        Values coordinates;
        for (const auto& [name, axis] : axes) {
            coordinates.emplace_back(name, cell[axis]);
        }
        weights.push_back(value_of(formula, formula.body(), coordinates));
    }
    return weights;
}

} // namespace pagoda
