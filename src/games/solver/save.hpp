// Saves what a search found, without losing it or a better result that is there already.
#pragma once

#include "games/solver/answer.hpp"

namespace pagoda {

/// Writes the certificate to `path`. If that holds an answer to the same question which may be
/// better, it stays, and the new one goes beside it with a note in `found`.
void save_answer(const std::string& path, Answer& found, const Control& control);

/// Writes it to a new file. One that is there stays, and is `BadInput` unless it answers the same
/// question.
void keep_answer(const std::string& path, const Answer& found, const Control& control);

} // namespace pagoda
