// Repulsion, in words.
#include "kernel/games/repulsion.hpp"
#include "wording/games/figures.hpp"

namespace pagoda::repulsion {

Prose Length::sentence() const {
    return wording::prose("In {}, some play with {} has {}.", wording::lattice(dimension),
                          counted(pegs, "peg"), counted(moves, "move"));
}

void Length::expound(Exposition& text) {
    text.define("In a move of repulsion, two neighbouring pegs each step away from the other, onto "
                "empty cells.");
}

Prose PlayIsReplayed::reason() { return "Each move was made on the board."; }

void PlayIsReplayed::expound(Exposition& text) const {
    wording::show_cells(text, "The start:", wording::marked({play.pegs.begin(), play.pegs.end()}),
                        "·", true);
}

} // namespace pagoda::repulsion
