#include "cli/page_flags.hpp"
#include "cli/peg_problem.hpp"
#include "support/text.hpp"
#include "support/write_file.hpp"

#include <algorithm>

namespace pagoda {
namespace {

/// The usual start may have no jump, as on a star. The first hole that gives one then takes the
/// place of the centre.
void give_first_jump(Problem& problem, Asked& asked) {
    const Board board = lined_board(problem.board, problem.rules);
    const auto has_jump = [&](const Cell& hole) {
        return !board.jumps_onto(hole, problem.rules.jumps()).empty();
    };
    if (has_jump(central_cell(problem.board))) {
        return;
    }
    if (const auto hole = std::ranges::find_if(board.cells(), has_jump);
        hole != board.cells().end()) {
        problem.army = other_cells(board, {*hole});
        problem.goal =
            asked.pegs->has_usual_goal ? asked.pegs->usual_goal(*problem.army) : problem.goal;
        asked.assumed.push_back("--vacate " + problem.name(*hole) +
                                ", as the usual start has no jump");
    }
}

ExitCode run_play(const FlagValues& given) {
    const std::string path = page_path(given);
    const Picture picture = picture_of(given);
    Asked asked = resolve_pegs(given, Expect::either);
    if (!asked.pegs) {
        throw BadInput(in_quotes(asked.board) + " is not a peg board, so it has no page");
    }
    Problem problem = asked.pegs->read();
    problem.name = board_names(problem.board); // as the page labels them
    if (asked.pegs->has_usual_start && !picture.is_still()) {
        give_first_jump(problem, asked);
    }
    print_assumptions(asked);
    write_file(path, play_page(problem, picture));
    return ExitCode::holds;
}

} // namespace

Command play_command() {
    Flags problem = peg_flags();
    std::ranges::find(problem, "--board", &Flag::name)->is_required = true;
    return {"play",
            91,
            "Write a page on which a board can be played, with its weight in view",
            {"pagoda play --board conway -o conway.html",
             "pagoda play --board triangle:5 --vacate a1 -o triangle.html",
             "pagoda play --board conway --region 'max(|x|,|y|) > 2' --target 0,0 -o desert.html",
             "pagoda play --board hexagonal --level 5 --weights -o weights.svg"},
            {problem, page_flags()},
            run_play};
}

} // namespace pagoda
