#include "cli/problem_options.hpp"
#include "games/finite/finite_problem.hpp"
#include "io/game_file.hpp"
#include "support/write_file.hpp"
#include "wording/markup.hpp"

namespace pagoda {
namespace {

struct ExportArguments {
    ProblemFlags problem;
    std::optional<std::string> output;
};

ExitCode run_export(const ExportArguments& arguments) {
    const Asked asked = resolve(arguments.problem, Expect::either);
    const FiniteGame game = finite_problem(asked).game;
    print_assumptions(asked);
    write_file(arguments.output.value_or("-"),
               game_json(*game, plain_text(game.name())).finished());
    return ExitCode::holds;
}

} // namespace

Command export_command() {
    const auto arguments = std::make_shared<ExportArguments>();
    Command command{"export",
                    85,
                    "Write a finite game as a game file, to edit and solve",
                    {"pagoda export --board triangle:5 --finish any -o triangle.json",
                     "pagoda export --board 8-puzzle --start \"8 6 7/2 5 4/3 0 1\""},
                    problem_options(arguments->problem, {"--level", "--region"}),
                    [=] { return run_export(*arguments); }};
    command.add({text_option("-o,--output", "PATH", "Write the game here, not to standard output",
                             arguments->output)});
    return command;
}

} // namespace pagoda
