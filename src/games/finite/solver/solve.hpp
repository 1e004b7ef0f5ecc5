// The solver of finite games, for those who choose its search themselves.
#pragma once

#include "engine/solve.hpp"
#include "games/solver/answer.hpp"

namespace pagoda {

struct FiniteSearch {
    states::SearchOptions options = {};
    bool refutes = true; ///< first look for a reason why it cannot be won
};

/// Like `answer`, for pegs on a finite board.
Answer answer_finite(const Problem& problem, const FiniteSearch& search, const Control& control);

} // namespace pagoda
