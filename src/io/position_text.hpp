// Positions as people draw them. Each function takes the drawing, with "/" or a line break
// between rows, or the name of a file that holds it.
#pragma once

#include "boards/sliding_puzzle.hpp"
#include "io/position_picture.hpp"
#include "kernel/board.hpp"
#include "kernel/game.hpp"
#include "support/argument.hpp"

namespace pagoda {

/// The occupied cells in a picture such as "xxx/x.x/xxx", which has a mark for each cell.
DrawnPosition load_drawn_pegs(const Argument& drawing, const Board& board, const Symbols& declared);

/// Numbers such as "1 2 3/4 5 6/7 8 0"; "_" and "." stand for 0.
Position load_drawn_values(const Argument& drawing);

/// The same, in the rows of the puzzle or in one line. Single digits may touch: "123/456/780".
Position load_drawn_tiles(const Argument& drawing, const SlidingPuzzle& puzzle);

} // namespace pagoda
