#include "kernel/products.hpp"

#include "kernel/comparison.hpp"
#include "kernel/internal/term_mint.hpp"
#include "kernel/statements/weights.hpp"

namespace pagoda {
namespace {

/// Σ σ^j from `nearest` to `farthest`.
Term ray_weight(const Term& nearest, const std::optional<Term>& farthest) {
    const Term j = Term::variable("j", 0);
    const Term weight = pow(Term::sigma(), j);
    return farthest ? sum(j, nearest, *farthest, weight) : series(j, nearest, weight);
}

Term interval_weight(const Interval& side, const Term& centre) {
    const std::optional<Term> below =
        side.first ? std::optional(centre - *side.first) : std::nullopt;
    if (side.last && (centre - *side.last).is_nonnegative()) {
        return ray_weight(centre - *side.last, below);
    }
    return ray_weight(0, below) +
           ray_weight(1, side.last ? std::optional(*side.last - centre) : std::nullopt);
}

/// The sum over a region, resting on the fact that it is equal to `series`.
Term sum_over_cells(const Term& series, const Formula& region, Norm norm,
                    const std::vector<Term>& parts) {
    const Term whole = TermMint::shown(series, region, parts);
    return TermMint::resting_on(whole,
                                Mint::fact(SumOverCells{whole, series, norm}, whole.premises()));
}

/// Over the cells with xₙ ≤ 0, or just those with xₙ = 0.
Term layers_weight(bool is_layer, Norm norm, const Term& dimension, const Term& level) {
    require(dimension.form().is_integer_linear() && (dimension - 1).is_nonnegative(),
            "the dimension may not be a positive integer");
    require(level.is_nonnegative(), "the target may be below the line");
    const Formula region = SumOverCells::layers(is_layer, norm, dimension, level);
    const Term sigma = Term::sigma();
    if (norm == Norm::taxicab) {
        const Term column = ray_weight(level, is_layer ? std::optional(level) : std::nullopt);
        return sum_over_cells(pow(interval_weight({}, 0), dimension - 1) * column, region, norm,
                              {dimension, level});
    }
    const Term m = Term::variable("m");
    const Term square = pow(2 * m + 1, dimension.number() - 1);
    const Term cells = is_layer ? square : (m - level + 1) * square; // within distance m
    return sum_over_cells((1 - sigma) * series(m, level, cells * pow(sigma, m)), region, norm,
                          {dimension, level});
}

Integer binomial(std::size_t n, std::size_t k) {
    Integer result;
    mpz_bin_uiui(result.get_mpz_t(), n, k);
    return result;
}

/// How many cells behind the line are at most `depth` farther from the centre than the line is.
Integer ball_size(Norm norm, std::size_t dimension, std::size_t level, std::size_t depth) {
    if (norm == Norm::chebyshev) {
        return (depth + 1) * power(Integer((2 * (level + depth)) + 1), dimension - 1);
    }
    Integer size;
    for (std::size_t k = 0; k < dimension; ++k) { // k of the horizontal offsets are not zero
        size += power(Integer(2), k) * binomial(dimension - 1, k) * binomial(depth + 1, k + 1);
    }
    return size;
}

} // namespace

Term box_weight(const std::vector<Interval>& sides, const std::vector<Term>& centre) {
    require(!sides.empty() && sides.size() == centre.size(),
            "the box and its centre differ in dimension");
    std::optional<Term> product;
    for (std::size_t axis = 0; axis < sides.size(); ++axis) {
        require(centre[axis].form().is_integer_linear(), "the centre of a box is not a cell");
        const Term factor = interval_weight(sides[axis], centre[axis]);
        product = product ? *product * factor : factor;
    }
    return sum_over_cells(*product, SumOverCells::box(sides, centre), Norm::taxicab, centre);
}

Term half_space_weight(Norm norm, const Term& dimension, const Term& level) {
    return layers_weight(false, norm, dimension, level);
}

Term layer_weight(Norm norm, const Term& dimension, const Term& level) {
    return layers_weight(true, norm, dimension, level);
}

Fact jump_changes_weight(const Term& from, Coord step, const Term& aside, const Term& change) {
    require(step == 1 || step == -1, "a step has length 1");
    require(from.form().is_integer_linear() && aside.form().is_integer_linear(),
            "the jump does not start on a cell");
    const auto weight = [&](Coord steps) {
        return pow(Term::sigma(), abs(from + (steps * step)) + abs(aside));
    };
    const Fact balance = equal(weight(2) - weight(1) - weight(0), change);
    return Mint::fact(JumpChangesWeight{from, step, aside, change}, balance.premises());
}

// A sum of sizes falls by at most 1 for each coordinate that moves, and their maximum by at most 1.
Fact norm_is_pagoda(Norm norm, Board::Kind steps) {
    require(steps == Board::Kind::orthogonal || steps == Board::Kind::diagonal,
            "only the orthogonal and the diagonal boards have every dimension");
    const Term moving = steps == Board::Kind::orthogonal ? Term(1) : Term::variable("n", 1);
    const Term fall = norm == Norm::taxicab ? moving : Term(1);
    require((1 - fall).is_nonnegative(),
            "the weight is no pagoda: a step can lower the distance by $" + fall.written() + "$");
    return Mint::fact(PagodaInEveryDimension{norm, steps}, {pagoda_lemma(Term::sigma())});
}

Fact pagoda_in_every_dimension(Norm norm) {
    return norm_is_pagoda(norm,
                          norm == Norm::taxicab ? Board::Kind::orthogonal : Board::Kind::diagonal);
}

bool is_product(const Pagoda& pagoda) {
    const Weight& weight = pagoda.weight;
    return weight.distance && weight.distance->norm() && weight.centres.size() == 1 &&
           weight.centres[0].back() >= 0 && !weight.hollow && !pagoda.board.region() &&
           pagoda.board.kind() != Board::Kind::lattice;
}

FactOf<Total> total_by_products(const FactOf<Pagoda>& pagoda) {
    require(is_product(*pagoda), "the total is not a product");
    const Norm norm = *pagoda->weight.distance->norm();
    const std::size_t dimension = pagoda->board.dimension();
    const auto level = static_cast<std::size_t>(pagoda->weight.centres[0].back());
    sigma_to(static_cast<Coord>(level)); // within the budget
    const Term weight = half_space_weight(norm, dimension, level);
    Total statement{.pagoda = pagoda, .weight = weight.number(), .is_infinite = true};
    statement.shells = [=](std::size_t last) {
        std::vector<Integer> shells(last + 1);
        Integer inner;
        for (std::size_t m = level; m <= last; ++m) {
            shells[m] = ball_size(norm, dimension, level, m - level) - inner;
            inner += shells[m];
        }
        return shells;
    };
    return Mint::fact(std::move(statement), because::RegionIsHalfSpace{pagoda->weight.centres[0]},
                      {pagoda, weight.premises().back()});
}

} // namespace pagoda
