#include "cli/limit_flags.hpp"
#include "coq/checker.hpp"
#include "suite/reports.hpp"
#include "suite/selection.hpp"
#include "support/output.hpp"
#include "support/write_file.hpp"
#include "theorems/theorems.hpp"

#include <unistd.h>

#include <algorithm>

namespace pagoda {
namespace {

/// A terminal gets one screen, unless single claims were asked for.
Detail detail_for(const FlagValues& given, const std::vector<Theorem>& theorems) {
    if (given.has("--quiet") && given.has("--verbose")) {
        throw BadInput("give --quiet or --verbose, not both");
    }
    const bool is_watched =
        given.text("--output").value_or("-") == "-" && isatty(STDOUT_FILENO) != 0;
    const bool is_quiet =
        given.has("--quiet") || (!given.has("--verbose") && is_watched &&
                                 std::ranges::all_of(theorems, &Theorem::is_whole));
    return is_quiet ? Detail::failures : Detail::every_claim;
}

/// The largest certificates take over a gigabyte each.
constexpr unsigned default_coq_jobs = 2;

/// Progress is one line on a terminal, and a line for each file in a log.
SecondChecker coq_checker(const FlagValues& given, const RunSettings& settings) {
    Control terminal;
    terminal.shows_progress = is_decorated(STDERR_FILENO);
    const SecondChecker check = coq::checker(
        {settings.evidence,
         given.has("--jobs") ? settings.jobs : std::min(settings.jobs, default_coq_jobs),
         given.text("--coq-project"), [=, quiet = given.has("--quiet")](const std::string& line) {
             terminal.progress(line);
             if (!terminal.shows_progress && !quiet) {
                 print_note(line);
             }
         }});
    return [=](const std::vector<ClaimResult*>& results) {
        catch_interrupts(); // so that Coq is ended too, and its folder removed
        check(results);
        terminal.clear_progress();
    };
}

ExitCode run_verify(const FlagValues& given) {
    std::vector<Theorem> theorems = all_theorems();
    if (given.has("ID")) {
        theorems = select_claims(std::move(theorems), given.all("ID"));
    }
    if (const auto shard = given.text("--shard")) {
        theorems = select_shard(std::move(theorems), *shard);
    }
    const Detail detail = detail_for(given, theorems);
    const std::string path = output_path(given);
    RunSettings settings = run_settings(given);
    if (const auto project = given.text("--coq-project");
        project && (!given.has("--coq") || project->empty())) {
        throw BadInput("--coq-project needs --coq, and the name of a folder");
    }
    if (given.has("--coq")) {
        settings.coq = coq_checker(given, settings);
    }
    const RunResult run = run_theorems(theorems, settings);
    if (format_of(given) == "text") {
        const std::string text = text_report(run, detail);
        write_file(path, path == "-" ? text : uncoloured(text));
    } else {
        write_file(path, format_of(given) == "json" ? json_report(run) : junit_report(run));
    }
    if (path != "-" && run.exit_code() != ExitCode::holds) {
        print_notes(failures_report(run));
    }
    return run.exit_code();
}

} // namespace

Command verify_command() {
    return {"verify",
            20,
            "Check some theorems or single claims",
            {"pagoda verify half-plane", "pagoda verify half-plane/total --format json"},
            {{arguments_flag("ID", "Theorems, or claims such as half-plane/total").required()},
             runner_flags(),
             {{"--coq", "", "Have Coq check each claim's counterpart too"},
              {"--coq-project", "DIR", "With --coq: leave the project in this folder"},
              {"--shard", "I/N", "Check only part I of N of the theorems"},
              output_flag("Write the results to this file"),
              {"-q,--quiet", "",
               "Show only failures and the closing table (the default on a terminal)"},
              {"-v,--verbose", "", "Show every claim (the default otherwise)"},
              format_flag({"text", "json", "junit"})}},
            run_verify};
}

} // namespace pagoda
