// What a problem is about, as --board or a file names it.
#pragma once

#include "games/certificate_parts.hpp"
#include "games/finite/finite_problem.hpp"
#include "io/board_picture.hpp"
#include "support/argument.hpp"

#include <variant>

namespace pagoda {

/// A board for pegs; a sliding puzzle or a game file; or a game with a folder of its own.
using Subject = std::variant<BoardPicture, FiniteProblem, GameBoard>;

Subject subject_named(const Argument& value, const Symbols& symbols = {});
/// That of a native certificate.
Subject subject_of(const JsonView& root);

} // namespace pagoda
