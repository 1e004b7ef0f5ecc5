// What `bound` answers: how far the weight argument goes on a problem.
#pragma once

#include "io/json.hpp"
#include "problem/partial_problem.hpp"
#include "support/argument.hpp"
#include "support/control.hpp"

namespace pagoda {

struct BoundAnswer {
    Fields fields;
    std::vector<std::string> lines; ///< for people, in markup
    /// The strongest thing proved, if anything was. `last_step` is that, or else what led to it.
    std::optional<Fact> fact = {};
    std::optional<Fact> last_step = {};
    bool rules_out = false;
    bool is_pagoda = true;
    /// Names of cells that those steps give by their coordinates.
    std::vector<std::string> legend = {};
};

/// With the weight σ^distance, or else with the user's own. Without a goal, the former finds the
/// lowest level that it rules out.
BoundAnswer answer_bound(const PartialProblem& asked, const std::optional<Argument>& own_weight,
                         const Control& control = {});

std::string with_decimal(const Q5& value);
/// "The cells behind the line weigh 1, and a finite army less; the goal needs 1."
std::string weighing_line(const Problem& problem, const Q5& total, bool is_infinite,
                          const std::optional<Q5>& needed);

} // namespace pagoda
