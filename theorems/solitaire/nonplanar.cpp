// The central game on the cube, on Rubik's cube and on tori.
#include "kernel/comparison.hpp"
#include "kernel/logic.hpp"
#include "theorems/solitaire/games.hpp"
#include "theorems/sources.hpp"
#include "theorems/theorems.hpp"

namespace pagoda {
namespace {

// A solid with faces of p = 2a sides, q at each vertex. Its dual is the same board on vertices.
Fact only_the_cube_is_playable() {
    const auto too_large = [](std::int64_t least_a, std::int64_t least_q) -> Fact {
        return at_most(4, ((2 * Term::variable("a", least_a)) - 2) *
                              (Term::variable("q", least_q) - 2));
    };
    return assuming("a solid is playable when each cell has an even number p of neighbours, and a "
                    "Platonic solid has p, q ≥ 3 with (p - 2)(q - 2) < 4",
                    "The only playable Platonic board has $p = 4$ and $q = 3$: the faces of the "
                    "cube, or the vertices of the octahedron.",
                    {too_large(3, 3), too_large(2, 4)});
}

} // namespace

Theorem nonplanar_theorem() {
    Theorem theorem("nonplanar", 135, "The central game is solvable on cubes and tori");
    const std::string solids = source::eriksen("Theorem 5.8");
    const std::string section = source::eriksen("§5.5");
    theorem.pose("cube", "Pegs on the faces of a cube is solvable", solids,
                 solitaire::central_solution("cube"));
    theorem.pose("cube-pennies", "Pennies on the faces of a cube is solvable", solids,
                 solitaire::central_solution("cube", "pennies"));
    theorem.claim("platonic", "No other Platonic solid is playable", solids,
                  only_the_cube_is_playable);
    theorem.pose("rubik", "Pegs on Rubik's cube is solvable", section,
                 solitaire::central_solution("rubik"));
    theorem.pose("rubik-pennies",
                 "Pennies on Rubik's cube, which the thesis leaves open, is solvable", section,
                 solitaire::central_solution("rubik", "pennies"));
    for (int side = 3; side <= 8; ++side) {
        const std::string size = std::to_string(side);
        theorem.pose("torus-" + size, "Pegs on the torus of side " + size + " is solvable", section,
                     solitaire::central_solution("torus:" + size + "x" + size));
    }
    theorem.open("larger-tori", "Is the torus of every side above 8 solvable?", section);
    return theorem;
}

} // namespace pagoda
