// The pagoda rules: a weight that no jump can increase, given by a distance or by a formula.
#pragma once

#include "kernel/board.hpp"
#include "kernel/distance.hpp"
#include "kernel/term.hpp"

namespace pagoda {

/// σ to the distance from the nearest centre, and 0 where no steps lead to the first centre.
struct Weight {
    std::vector<Cell> centres;
    /// On a finite board there is none, and distance is counted along the edges.
    std::optional<Distance> distance;
    /// Also 0 wherever the first coordinate is the centre's.
    bool hollow = false;
};

/// factor·base^exponent on an army board, with a positive factor and 0 < base < 1.
struct OwnWeight {
    Q5 factor = 1;
    Q5 base;
    Piecewise exponent;

    Q5 at(const Cell& cell) const;
};

/// The weight is nowhere negative, and no jump under `rules` increases the sum over the pegs.
struct Pagoda {
    Board board;
    Weight weight;
    /// In place of `weight`, which then has no centre or distance.
    std::optional<OwnWeight> own = {};
    Rules rules = Rules::loosest();
    std::vector<Cell> basis = {};         ///< of the steps' lattice, on an army board
    std::map<Cell, Coord> exponents = {}; ///< on a finite board

    Prose sentence() const;
    Prose reason() const;
    void expound(Exposition& text) const;

    /// Of σ, so it refuses an `own` weight. Nothing where the weight is 0.
    std::optional<Coord> exponent(const Cell& cell) const;
    Q5 at(const Cell& cell) const;
    /// The sum over the distinct cells.
    Q5 of(const std::vector<Cell>& cells) const;
};

/// Why a weight is no pagoda.
struct GainingJump : Refusal {
    GainingJump(const std::string& message, Jump jump) : Refusal(message), jump(std::move(jump)) {}

    Jump jump;
};

/// `OutOfBudget` if the number would be too long to hold.
Q5 sigma_to(Coord exponent);

/// On every graph, base^e is a pagoda if e falls by at most 1 along each step.
Fact pagoda_lemma(const Term& base);

FactOf<Pagoda> prove_pagoda(const Board& board, const Weight& weight);
FactOf<Pagoda> prove_pagoda(const Board& board, const Rules& rules, const OwnWeight& weight);

} // namespace pagoda
