// Rules that show a finite game unsolvable by going through its positions.
#pragma once

#include "kernel/games/finite_game.hpp"

#include <functional>

namespace pagoda {

/// The reason that both rules give.
struct NoPositionWins {
    std::size_t positions;
    bool is_searched;
    Prose reason() const;
};

/// The set holds the start, no move leads out of it, and nothing in it wins.
FactOf<Unsolvable> by_closed_set(const FiniteGame& game, const std::set<Position>& positions);

/// `by_exhaustion` packs a position into words of 64 bits, and reckons this much for each.
constexpr std::size_t exhaustion_bytes_per_word = 24;

/// Visits every reachable position, with no use of symmetry and no pruning. `OutOfBudget` if they
/// need more than `bytes`. `poll` is told the count now and then, and may throw.
FactOf<Unsolvable> by_exhaustion(const FiniteGame& game, std::size_t bytes,
                                 const std::function<void(std::size_t)>& poll);

} // namespace pagoda
