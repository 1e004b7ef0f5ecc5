// A problem of pegs as it is asked, with any part left out. A file may supply such a part (see
// request.hpp), or else it takes its default.
#pragma once

#include "io/cell_names.hpp"
#include "problem/problem.hpp"

namespace pagoda {

/// Cells that the user named. Beside a list of moves, "16" means what it means in that list.
template <class Part> using Named = std::function<Part(const CellNames&)>;

template <class Part> Named<Part> whatever_the_names(Part part) {
    return [part = std::move(part)](const CellNames&) { return part; };
}

struct PartialProblem {
    /// One that leaves nothing out.
    static PartialProblem of(const Problem& problem);

    /// With the defaults of `solve`: plain rules, and any army or else the central game.
    PartialProblem completed() const;
    /// The goal on a finite board, from these pegs, when none is given.
    Goal usual_goal(const std::vector<Cell>& pegs) const;
    bool has_start() const { return is_whole || army || reserves != Reserves::none; }

    /// Its cells are read by these names. What is left out stays unset, and such rules plain.
    Problem read(const CellNames& names) const;
    /// The same, with the names of the board.
    Problem read() const;

    Board board;
    bool has_region = true; ///< that of `board`, which may be all behind the line
    std::optional<MoveRules> rules = {};
    Named<std::vector<Cell>> army = {};
    Reserves reserves = Reserves::none;
    Named<Goal> goal = {};
    CellNamer name = board_names(board);

    bool is_whole = false;        ///< so that no army means any army
    bool has_usual_start = false; ///< which `completed` filled in
    bool has_usual_goal = false;
    bool is_army_listed = false; ///< peg by peg, and not as a picture or by its holes
    bool ends_in_centre = false; ///< by custom, as the classic figures do
};

} // namespace pagoda
