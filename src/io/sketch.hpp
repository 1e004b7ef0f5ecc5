// Shows the user how a picture was read.
#pragma once

#include "io/symbols.hpp"
#include "kernel/board.hpp"

#include <string>
#include <vector>

namespace pagoda {

/// Lines with o for a peg and . for an empty hole, which can be read back as a picture. On a flat
/// army board they show the pegs under their line. What is too large gets one line of words.
std::vector<std::string> sketch(const Board& board, const std::vector<Cell>& pegs);
/// The same, under the flag that reads a doubtful picture so.
std::vector<std::string> sketch_with(const Symbols& symbols, const Board& board,
                                     const std::vector<Cell>& pegs);

} // namespace pagoda
