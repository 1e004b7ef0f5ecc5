#include "kernel/series/labelling.hpp"

#include "kernel/board.hpp"
#include "kernel/comparison.hpp"
#include "kernel/distance.hpp"
#include "kernel/internal/mint.hpp"

#include <algorithm>
#include <cstdlib>
#include <numeric>

namespace pagoda::labelling {
namespace {

Term inverse_label(const InversePower& label, const Term& distance, Coord further) {
    require(label.offset >= 1 && label.degree >= 1, "the label does not fall with distance");
    return pow(distance + checked_add(further, label.offset), label.degree);
}

/// The steps from the cell, or null if it is not on the board.
const std::vector<Cell>* steps_from(const Root& label, const Cell& cell) {
    require(cell.size() == 2, "the board is not planar");
    const auto found = label.steps.find(residue(cell, label.period));
    return found == label.steps.end() ? nullptr : &found->second;
}

void require_well_formed(const Root& label) {
    constexpr Coord longest_period = 16;
    const auto is_period = [](Coord side) { return side >= 1 && side <= longest_period; };
    require(label.low >= 1 && label.high >= label.low, "the exponents are not positive and sorted");
    require(label.period.size() == 2 && std::ranges::all_of(label.period, is_period),
            "the period is not a pair of numbers from 1 to 16");
    for (const auto& [cell, steps] : label.steps) {
        require(steps_from(label, cell) == &steps, "a cell is not reduced modulo the period");
    }
}

} // namespace

// The army holds whole rows and half of each column, and one of the terms is constant on those.
FactOf<Diverges> diverges(const std::vector<Cell>& arguments) {
    bool has_constant_term = false;
    for (const Cell& argument : arguments) {
        require(argument.size() == 2, "the labelling is not planar");
        has_constant_term = has_constant_term || std::ranges::count(argument, 0) > 0;
    }
    require(has_constant_term, "no term is constant along a row or a column");
    return Mint::fact(Diverges{arguments});
}

FactOf<JumpGains> gains(const Power& label, const Jump& jump) {
    require(Board::orthogonal(2).is_jump(jump, {}), "the cells do not make a jump");
    const auto weight = [&](const Cell& cell) {
        const auto here = [&](const Term& term) -> Term {
            const Term in_column = at(term, Term::variable("i"), std::abs(cell[0]));
            const Q5 number = at(in_column, Term::variable("j"), std::abs(cell[1])).number();
            return term.domain().empty() ? term : number;
        };
        require(here(label.base).number() > 0, "the label of " + cell_text(cell) + " is undefined");
        return pow(here(label.base), here(label.exponent));
    };
    std::vector<Fact> premises = (label.base + label.exponent).premises();
    premises.push_back(less(weight(jump[0]) + weight(jump[1]), weight(jump[2])));
    return Mint::fact(JumpGains{label, jump}, premises);
}

// A jump that lands at distance d lifts pegs from at most d + 1 and d + 2, and labels fall.
FactOf<NoJumpGains> never_gains(const InversePower& label) {
    const auto inverse = [&](Coord further) {
        return inverse_label(label, Term::variable("d", 0), further);
    };
    return Mint::fact(NoJumpGains{label},
                      {at_most(inverse(1) * inverse(2), inverse(0) * (inverse(1) + inverse(2)))});
}

// A peg is no farther from the origin than the landing plus its own distance from the landing.
FactOf<NoJumpGains> never_gains(const Root& label) {
    require_well_formed(label);
    const Distance length(Norm::taxicab);
    for (const auto& [from, steps] : label.steps) {
        for (const Cell& first : steps) {
            const std::vector<Cell>* onward = steps_from(label, plus(from, first));
            if (onward == nullptr) {
                throw Refusal("a step leaves the board");
            }
            for (const Cell& second : *onward) {
                const Coord over = length(second);
                const Coord start = length(plus(first, second));
                require(std::min(over, start) <= label.low && std::max(over, start) <= label.high,
                        "a jump by " + cells_text({first, second}) + " may gain");
            }
        }
    }
    return Mint::fact(NoJumpGains{label});
}

// At distance level + t the army has one cell on the axis and two in each of t nearer rows.
FactOf<Weighed> weighed(const InversePower& label, Coord level, bool is_lighter,
                        const Quotient& tail) {
    require(level >= 0, "the target is inside the army");
    const Term t = Term::variable("t", 0);
    const Quotient shell{2 * t + 1, inverse_label(label, t, level)};
    const Term target = 1 / pow(Term(label.offset), label.degree);
    return Mint::fact(Weighed{label, level, is_lighter}, ShellsAreSummed{level},
                      {(is_lighter ? series_below : series_above)(t, shell, tail, target)});
}

// The army is cut into quadrants {tip + stride·(±a, b) : a, b ≥ 0}, each on the board or off it.
// Both the total and ω^high + ω^low rise with ω, so an estimate on the proper side decides.
FactOf<Weighed> weighed(const Root& label, Coord level, bool is_lighter, const Rational& estimate) {
    require_well_formed(label);
    require(level >= 0, "the target is inside the army");
    require(steps_from(label, {0, 0}) != nullptr, "the target is not on the board");
    require(sgn(estimate) > 0 && estimate < 1, "the estimate is not between 0 and 1");
    const auto raised = [&](Coord exponent) { return pow(Term(Q5(estimate)), exponent).number(); };
    require((raised(label.high) + raised(label.low) >= 1) == is_lighter,
            "the estimate is on the wrong side of the root");
    QuadrantsAreSummed sum{level, {}, std::lcm(label.period[0], label.period[1]), estimate, 0};
    for (Coord i = -sum.stride; i < sum.stride; ++i) {
        for (Coord j = 0; j < sum.stride; ++j) {
            if (steps_from(label, {i, checked_add(level, j)}) != nullptr) {
                ++sum.tips[std::abs(i) + j];
            }
        }
    }
    const Q5 gap = 1 - raised(sum.stride);
    for (const auto& [distance, count] : sum.tips) {
        sum.total += count * raised(level) * raised(distance) / (gap * gap);
    }
    require(is_lighter ? sum.total < 1 : sum.total > 1, "the total is on the wrong side of 1");
    return Mint::fact(Weighed{label, level, is_lighter}, sum);
}

} // namespace pagoda::labelling
