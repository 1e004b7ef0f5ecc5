#pragma once

#include "kernel/games/finite_game.hpp"
#include "wording/core/cells.hpp"

namespace pagoda::wording {

/// The `FiniteGame::Places` of a game of pegs. A game holds only its moves, so its words find the
/// board here.
struct PlacesOnBoard {
    Board board;
    CellNamer name;

    FiniteGame::Place operator()(std::size_t place) const {
        const Cell& cell = board.cells().at(place);
        return {name(cell), cell};
    }
};

} // namespace pagoda::wording
