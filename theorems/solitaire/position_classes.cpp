// What no jump changes: the parities of the colour counts, which split the positions into 16
// classes. A pagoda function rules out a problem that the classes allow.
#include "kernel/logic.hpp"
#include "theorems/solitaire/games.hpp"
#include "theorems/sources.hpp"
#include "theorems/theorems.hpp"

namespace pagoda {
namespace {

Fact french_central_is_unsolvable() {
    const FactOf<Colouring> colouring = solitaire::square_colouring();
    const FiniteGame game = solitaire::central_game("french");
    const CellWeights two_colours =
        solitaire::peg_weights(named_board("french"), [&](const Cell& cell) {
            return colouring->colour(cell) == 2 ? 0 : 1;
        });
    return unsolvable(game, {by_invariant(game, two_colours, 2)});
}

/// Along both diagonals.
Fact english_colours_are_equal() {
    const auto along = [](const Cell& form) {
        const FactOf<CellCounts> colours = count_cells(named_board("english"), form, 3);
        const std::map<Coord, std::size_t> printed{{0, 11}, {1, 11}, {2, 11}};
        require(colours->counts == printed, colours->sentence());
        return colours;
    };
    return all_of({along({1, 1}), along({1, -1})});
}

// The figure of the problem was not available to us. Its holes are the only four cells that weigh
// 10, which the text gives as the weight of the goal.
Fact four_hole_reversal_is_unsolvable() {
    // clang-format off
    const CellWeights printed{{1, {     3, 0,  3,
                                        2, 0,  2,
                                  0, 1, 1, 0,  1, 1, 0,
                                  0, 1, 1, 0,  1, 1, 0,
                                  0, 0, 0, 0,  0, 0, 0,
                                        1, 0,  1,
                                       -1, 0, -1}}};
    // clang-format on
    const FiniteGame game =
        Problem::reversal(named_board("english"), {}, {{2, 0}, {4, 0}, {2, 1}, {4, 1}}).game();
    return all_of({unsolvable(game, {by_pagoda(game, printed)}), english_colours_are_equal()});
}

} // namespace

Theorem position_classes_theorem() {
    Theorem theorem("position-classes", 115, "Colours and weights rule out finite games");
    theorem
        .claim("french-central", "The central game on the continental board is unsolvable",
               source::eriksen("Theorem 4.1"), french_central_is_unsolvable)
        .about(named_board("french"));
    theorem.claim("reversal", "A reversal game needs three colour counts of one parity",
                  source::eriksen("Theorem 4.2"), [] {
                      return all_of({solitaire::square_colouring(),
                                     three_colours(square_directions(), {1, -1})});
                  });
    theorem.claim("french-reversals", "The continental board has no solvable reversal game",
                  source::eriksen("§4.1"),
                  [] { return no_reversal(solitaire::square_colouring(), named_board("french")); });
    theorem
        .claim("english-colours", "The English board has equally many cells of each colour",
               source::eriksen("§4.1"), english_colours_are_equal)
        .about(named_board("english"));
    for (const std::string board : {"english", "french"}) {
        theorem.claim(board + "-classes", "There are exactly 16 classes modulo 2 on " + board,
                      source::eriksen("§4.1"), [=] { return solitaire::classes_on(board, 16); });
    }
    theorem.claim("pagoda", "A pagoda function rules out a reversal that the colours allow",
                  source::eriksen("Figures 8 and 9"), four_hole_reversal_is_unsolvable);
    return theorem;
}

} // namespace pagoda
