// Sideways jumps turn by a right angle at the peg that they take. No straight jump is used here.
#include "theorems/solitaire/games.hpp"
#include "theorems/sources.hpp"
#include "theorems/theorems.hpp"

namespace pagoda {

Theorem sideways_theorem() {
    Theorem theorem("sideways", 125, "Central solitaire is solvable with sideways jumps alone");
    theorem
        .pose("french", "The continental board is solvable", source::eriksen("Theorem 5.4"),
              solitaire::central_solution("french", "sideways-only"))
        .noting("A sideways jump turns by a right angle at the peg that it takes.");
    theorem.pose("english", "The English board is solvable", source::eriksen("§5.2"),
                 solitaire::central_solution("english", "sideways-only"));
    theorem.pose("english-left",
                 "Left turns alone solve the English board, which the thesis leaves unsolved",
                 source::eriksen("§5.2"), solitaire::central_solution("english", "left-sideways"));
    theorem.claim("one-class", "On the continental board no invariant modulo 2 survives",
                  source::eriksen("§5.2"),
                  [] { return solitaire::classes_on("french", 1, "sideways-only"); });
    theorem.claim("one-class-left", "On the English board none survives left turns alone",
                  source::eriksen("§5.2"),
                  [] { return solitaire::classes_on("english", 1, "left-sideways"); });
    return theorem;
}

} // namespace pagoda
