// A finite game together with where it came from: a board, a sliding puzzle or a game file.
#pragma once

#include "boards/sliding_puzzle.hpp"
#include "problem/request.hpp"

namespace pagoda {

struct FiniteProblem {
    explicit FiniteProblem(const Problem& problem) : game(problem.game()), pegs(problem) {}
    explicit FiniteProblem(const SlidingPuzzle& puzzle);
    explicit FiniteProblem(const Game& rewrites);

    std::string board_name() const;
    /// "d4", or "position 7".
    std::string place_name(std::size_t position) const;
    /// "the jump from d2 over d3 to d4", or in a game file "rewrite rule 7".
    std::string move_name(std::size_t move) const;
    /// This sliding puzzle or game file, with another start or goal where one is given.
    FiniteProblem redrawn(const std::optional<Position>& start,
                          const std::optional<Position>& goal) const;

    FiniteGame game; ///< `*game` is the plain `Game`
    std::optional<Problem> pegs;
    std::optional<SlidingPuzzle> tiles;
};

/// What is asked of a sliding puzzle or a game file. A certificate may give a part that is not.
struct AskedPuzzle {
    FiniteProblem problem;
    bool has_start = true;
    bool has_goal = true;
};

/// The game of a whole problem. `BadInput` unless it is finite.
FiniteProblem finite_problem(const Asked& whole);

} // namespace pagoda
