// What a playable page holds, whatever the kind of board.
#pragma once

#include "page/pages.hpp"
#include "page/scene.hpp"

namespace pagoda::page {

struct Challenge {
    Goal goal;
    std::vector<Cell> targets; ///< what the meter weighs against
    std::optional<Play> solution = {};
    std::optional<Fact> refutation = {};
    std::string verdict = {}; ///< in markup: what "Solve it" does, or why it is off
    Prose detail = {};        ///< more on that, for the text below the board
};

struct Playground {
    Scene scene;
    Problem problem;
    std::vector<Cell> army;
    std::vector<Challenge> challenges;
    std::size_t chosen = 0;
    std::string heading = {};
    std::string task = {}; ///< the question put to the player
};

/// A shipped solution, or what a short search finds. For a still, nothing is solved.
Challenge puzzle_challenge(const Problem& puzzle, bool is_still);
std::string task_of(const Goal& goal);

Playground army_playground(const Problem& problem, bool is_still);
Playground puzzle_playground(const Problem& puzzle, bool is_still);

} // namespace pagoda::page
