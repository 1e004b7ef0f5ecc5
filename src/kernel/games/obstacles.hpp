// Rules that show a finite game unsolvable without playing it: something that no move changes,
// or that no move raises, differs between the start and a terminal pattern.
#pragma once

#include "kernel/games/finite_game.hpp"

#include <map>
#include <variant>

namespace pagoda {

/// For a value, what it weighs on each cell. A value that is not listed weighs nothing.
using CellWeights = std::map<int, std::vector<Q5>>;

/// No move changes the total weight modulo `modulus`, or at all if that is 0.
struct InvariantLaw {
    CellWeights weights;
    Integer modulus;
};
struct PagodaLaw {
    CellWeights weights;
};
struct ParityLaw {
    int gap;
    std::set<std::size_t> dark;
};

/// A total, or the least that it may be.
struct WeightReading {
    Q5 least;
    bool is_exact = true;
};

/// Every move obeys the law, so no play matches these terminal patterns, which may be none.
struct RulesOut {
    FiniteGame game;
    std::variant<InvariantLaw, PagodaLaw, ParityLaw> law;
    Q5 start;
    std::vector<WeightReading> ends = {}; ///< one for each terminal pattern of the game
    std::set<std::size_t> terminals = {}; ///< by index

    Prose sentence() const;
    /// The sentence without the game and the weights.
    Prose summary() const;
    static Prose reason();
    void expound(Exposition& text) const;
};

/// Why an obstacle was refused: one move does not obey it.
class DisobedientMove : public Refusal {
public:
    DisobedientMove(std::size_t move, const std::string& fault)
        : Refusal("rewrite rule " + std::to_string(move) + " " + fault), move(move), fault(fault) {}

    std::size_t move;  ///< its index in the game
    std::string fault; ///< such as "may raise the total weight"
};

FactOf<RulesOut> by_invariant(const FiniteGame& game, const CellWeights& weights,
                              const Integer& modulus);

/// No move raises the total weight.
FactOf<RulesOut> by_pagoda(const FiniteGame& game, const CellWeights& weights);

/// Every move swaps the value `gap` with another, between a cell in `dark` and one outside it.
FactOf<RulesOut> by_parity(const FiniteGame& game, int gap, const std::set<std::size_t>& dark);

struct GoalsAreRuledOut {
    bool are_all_possible; ///< whether no goal asks for a value that its cell never has
    Prose reason() const;
};

/// Each terminal pattern is ruled out by a premise, or asks for a value that its cell never has.
FactOf<Unsolvable> unsolvable(const FiniteGame& game, const std::vector<FactOf<RulesOut>>& reasons);

} // namespace pagoda
