// Moves along one axis, in words.
#include "kernel/games/line_move.hpp"
#include "wording/games/figures.hpp"

namespace pagoda {
namespace {

using namespace wording;

Prose line_move_phrase(const LineMove& move) {
    return prose(
        "In every dimension, a move along an axis that takes a piece from {}, and puts one on {},",
        numbers_text(move.takes), numbers_text(move.gives));
}

} // namespace

Prose SpreadGrows::sentence() const {
    return prose("{} adds at least {} to the sum of the taxicab distances between all the pieces.",
                 line_move_phrase(move), gain.get_str());
}

Prose SpreadGrows::reason() {
    return "The pieces that move gain that much among themselves. For any other piece only its "
           "coordinate $t$ along the line matters. The change in its distances to them is linear "
           "between the move's places and constant beyond them, and it is never negative.";
}

void SpreadGrows::expound(Exposition& text) const {
    std::set<Coord> places(move.takes.begin(), move.takes.end());
    places.insert(move.gives.begin(), move.gives.end());
    Exposition::Rows rows{{"$t$"}, {"before"}, {"after"}};
    for (const Coord place : places) {
        rows[0].push_back(math(place));
        rows[1].push_back(distance_sum(move.takes, place).get_str());
        rows[2].push_back(distance_sum(move.gives, place).get_str());
    }
    text.table("The distances from $t$ to the pieces that move, added up:", rows);
}

Prose CubeKeepsPieces::sentence() const {
    return prose(
        "{} never lowers the number of pieces in the cube of cells whose coordinates are among {}, "
        "or in any translate of it. So a cube that holds a piece is never emptied.",
        line_move_phrase(move), numbers_text({side.begin(), side.end()}));
}

Prose CubeKeepsPieces::reason() {
    return "The move's line meets the cube along one whole side, or not at all. Each position of "
           "the move against that side is tried, and none takes more from it than it gives.";
}

} // namespace pagoda
