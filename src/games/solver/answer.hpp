// Answers a question with the first solver that takes it, and has the result checked.
#pragma once

#include "games/game.hpp"

namespace pagoda {

struct Answer {
    Solution solution;
    Question question;
    /// The checker's acceptance of the certificate, as an answer to this very question.
    std::optional<Verdict> verdict = {};

    /// `holds` for a solution, `fails` for a refutation, `undecided` for neither.
    ExitCode code() const;
    /// "solved", "impossible" or "undecided".
    std::string result() const;
};

/// `BadInput` if no solver takes the question.
Answer answer(const Question& question, const Control& control, bool keeps_play = false);

/// The same, by this search.
Answer answer_by(const std::function<Solution()>& search, const Question& question,
                 const Control& control, bool keeps_play = false);

} // namespace pagoda
