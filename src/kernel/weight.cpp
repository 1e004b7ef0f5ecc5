#include "kernel/weight.hpp"

#include "kernel/comparison.hpp"
#include "kernel/internal/mint.hpp"
#include "kernel/internal/polyhedra.hpp"
#include "kernel/logic.hpp"
#include "kernel/statements/weights.hpp"

#include <algorithm>
#include <deque>

namespace pagoda {
namespace {

constexpr Coord max_exponent = 1'000'000;

// Breadth first, so that neighbours differ by at most 1, and both have an exponent or neither.
std::map<Cell, Coord> edge_distances(const Board& board, const std::vector<Cell>& centres) {
    std::map<Cell, Coord> distances;
    for (const Cell& centre : centres) {
        distances[centre] = 0;
    }
    for (std::deque<Cell> queue(centres.begin(), centres.end()); !queue.empty();
         queue.pop_front()) {
        const Coord next = distances.at(queue.front()) + 1;
        for (const Cell& neighbour : board.neighbours(queue.front())) {
            if (distances.try_emplace(neighbour, next).second) {
                queue.push_back(neighbour);
            }
        }
    }
    return distances;
}

// d(x) ≤ d(x + s) + d(−s), so a step s lowers the distance by at most d(−s).
void require_short_steps(const Board& board, const Distance& distance) {
    if (board.kind() == Board::Kind::diagonal && distance.norm() == Norm::chebyshev) {
        return; // its steps are by definition the offsets of length 1, and may be too many to list
    }
    for (const Cell& step : board.steps()) {
        require(distance(scaled(step, -1)) <= 1, "the weight is no pagoda: the step " +
                                                     cell_text(step) +
                                                     " can lower the distance by more than 1");
    }
}

// The weight is a product over the axes, so a straight jump sees one factor, scaled. Only the
// first has changed: these are its jumps that leave or cross the zero, up to a reflection.
Fact hollow_jumps() {
    const Term sigma = Term::sigma();
    return all_of({at_most(pow(sigma, 2), 0 + sigma), at_most(sigma, sigma + 0)});
}

} // namespace

Q5 bounded_power(const Q5& base, Coord exponent) {
    const Integer size = base.a().get_den() * base.b().get_den(); // 4 for σ
    const auto limit = 3 * max_exponent / static_cast<Coord>(mpz_sizeinbase(size.get_mpz_t(), 2));
    if (exponent < -limit || exponent > limit) {
        throw OutOfBudget("a cell is too far from the target to weigh");
    }
    return power(base, exponent);
}

Q5 sigma_to(Coord exponent) { return bounded_power(Q5::sigma(), exponent); }

Q5 OwnWeight::at(const Cell& cell) const { return factor * bounded_power(base, exponent.at(cell)); }

std::optional<Coord> Pagoda::exponent(const Cell& cell) const {
    require(!own, "the weight is not σ to a distance");
    if (!weight.distance) {
        const auto found = exponents.find(cell);
        return found == exponents.end() ? std::nullopt : std::optional(found->second);
    }
    const Cell offset = minus(cell, weight.centres[0]);
    if (!in_lattice(basis, offset) || (weight.hollow && offset[0] == 0)) {
        return std::nullopt;
    }
    Coord least = (*weight.distance)(offset);
    for (const Cell& centre : weight.centres) {
        least = std::min(least, (*weight.distance)(minus(cell, centre)));
    }
    return least;
}

Q5 Pagoda::at(const Cell& cell) const {
    if (own) {
        return own->at(cell);
    }
    const std::optional<Coord> power = exponent(cell);
    return power ? sigma_to(*power) : Q5();
}

Q5 Pagoda::of(const std::vector<Cell>& cells) const {
    Q5 total;
    for (const Cell& cell : std::set<Cell>(cells.begin(), cells.end())) {
        total += at(cell);
    }
    return total;
}

Fact pagoda_lemma(const Term& base) {
    return Mint::fact(PagodaLemma{base},
                      {less(0, base), at_most(base, 1), at_most(1, base + pow(base, 2))});
}

FactOf<Pagoda> prove_pagoda(const Board& board, const Weight& weight) {
    require(!weight.centres.empty(), "the weight has no centre");
    for (const Cell& centre : weight.centres) {
        require(board.contains(centre), "the centre " + cell_text(centre) + " is off the board");
    }
    require(weight.distance.has_value() == board.has_levels(),
            "an army board needs a distance, and a finite board has its own");
    Pagoda statement{board, weight};
    std::vector<Fact> premises{pagoda_lemma(Term::sigma())};
    if (weight.distance) {
        require_short_steps(board, *weight.distance);
        const bool is_listed = board.kind() == Board::Kind::lattice;
        statement.basis =
            lattice_basis((is_listed ? board : Board::orthogonal(board.dimension())).steps());
    } else {
        statement.exponents = edge_distances(board, weight.centres);
    }
    if (weight.hollow) {
        require(board.kind() == Board::Kind::orthogonal && weight.centres.size() == 1 &&
                    weight.distance->norm() == Norm::taxicab,
                "only the taxicab weight of one centre on an orthogonal board may be hollow");
        statement.rules.sideways = false;
        premises.push_back(hollow_jumps());
    }
    return Mint::fact(std::move(statement), premises);
}

} // namespace pagoda
