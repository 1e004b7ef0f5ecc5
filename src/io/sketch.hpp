// Shows the user how a picture was read.
#pragma once

#include "kernel/board.hpp"

#include <string>
#include <vector>

namespace pagoda {

/// Lines with o for a peg and . for an empty hole, which can be read back as a picture. On a flat
/// army board they show the pegs under their line. What is too large gets one line of words.
std::vector<std::string> sketch(const Board& board, const std::vector<Cell>& pegs);

} // namespace pagoda
