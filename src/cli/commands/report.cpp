#include "cli/limit_flags.hpp"
#include "cli/page_flags.hpp"
#include "suite/reports.hpp"
#include "suite/selection.hpp"
#include "support/output.hpp"
#include "support/write_file.hpp"
#include "theorems/theorems.hpp"

namespace pagoda {
namespace {

ExitCode run_report(const FlagValues& given) {
    const std::string path = page_path(given);
    picture_of(given, false);
    const RunSettings settings = run_settings(given);
    const RunResult run = run_theorems(
        given.has("ID") ? select_claims(all_theorems(), given.all("ID")) : all_theorems(),
        settings);
    write_file(path, report_page(run));
    if (const std::size_t failed = run.count(Status::failed); failed > 0) {
        print_notes(failures_report(run));
        print_note("pagoda: " + counted(failed, "claim") + " failed; see the top of the report");
    }
    return run.exit_code();
}

} // namespace

Command report_command() {
    return {"report",
            92,
            "Check every theorem, and write the proofs as a page",
            {"pagoda report -o report.html", "pagoda report half-plane hexagonal -o two.html"},
            {{arguments_flag("ID", "Only these theorems, claims or theorem files"),
              output_flag("Write the page here")},
             runner_flags()},
            run_report};
}

} // namespace pagoda
