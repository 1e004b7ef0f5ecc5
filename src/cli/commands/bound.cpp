#include "cli/limit_flags.hpp"
#include "cli/peg_problem.hpp"
#include "games/army/bound/answer.hpp"
#include "io/json.hpp"
#include "support/output.hpp"
#include "support/text.hpp"
#include "wording/core/boards.hpp"
#include "wording/markup.hpp"
#include "wording/steps.hpp"

namespace pagoda {
namespace {

ExitCode run_bound(const FlagValues& given) {
    const Control control = start_limits(given); // Ctrl-C ends the program at once
    const Asked asked = resolve_pegs(given);
    const BoundAnswer answer = answer_bound(pegs_of(asked), given.argument("--weight"), control);
    print_assumptions(asked);
    std::string text;
    for (const std::string& line : answer.lines) {
        text += printable(plain_text(line)) + "\n";
    }
    for (const std::string& warning : wording::name_warnings(pegs_of(asked).board)) {
        text += warning + "\n";
    }
    if (given.has("--explain") && answer.last_step) {
        for (const std::string& line : answer.legend) {
            text += line + "\n";
        }
        text += "\n" + text_steps(*answer.last_step);
    }
    print(format_of(given) == "json" ? json_line(answer.fields) : text);
    return answer.is_pagoda ? ExitCode::holds : ExitCode::fails;
}

} // namespace

Command bound_command() {
    return {"bound",
            60,
            "Prove what a weight rules out, such as the lowest level that no army reaches",
            {"pagoda bound --board diagonal:3", "pagoda bound --board conway --level 4",
             "pagoda bound --board knight.json --explain",
             "pagoda bound --board graph.json --army 0,1,2 --target 5",
             "pagoda bound --board conway --region 'x <= -2 and y <= -2' --target 0,0",
             "pagoda bound --board conway --weight 's^(|x| + |y-5|)' --target 0,5",
             "pagoda bound --board english --weight grid.txt --vacate d4 --finish d4"},
            {peg_flags(),
             {{"--weight", "FORMULA|FILE",
               "A weight of your own; on a finite board also a grid of numbers"},
              {"--explain", "", "Show the proof step by step"},
              format_flag()},
             limit_flags()},
            run_bound};
}

} // namespace pagoda
