#include "cli/peg_problem.hpp"
#include "games/finite/finite_problem.hpp"
#include "io/game_file.hpp"
#include "support/write_file.hpp"
#include "wording/markup.hpp"

namespace pagoda {
namespace {

ExitCode run_export(const FlagValues& given) {
    const Asked asked = resolve_pegs(given, Expect::either);
    const FiniteGame game = finite_problem(asked).game;
    print_assumptions(asked);
    write_file(output_path(given), game_json(*game, plain_text(game.name())).finished());
    return ExitCode::holds;
}

} // namespace

Command export_command() {
    return {"export",
            85,
            "Write a finite game as a game file, to edit and solve",
            {"pagoda export --board triangle:5 --finish any -o triangle.json",
             "pagoda export --board 8-puzzle --start \"8 6 7/2 5 4/3 0 1\""},
            {without(peg_flags(), {"--level", "--region"}),
             {output_flag("Write the game here, not to standard output")}},
            run_export};
}

} // namespace pagoda
