#include "cli/limit_options.hpp"
#include "cli/page_options.hpp"
#include "suite/reports.hpp"
#include "suite/selection.hpp"
#include "support/output.hpp"
#include "support/write_file.hpp"
#include "theorems/theorems.hpp"

namespace pagoda {
namespace {

struct ReportArguments {
    std::vector<std::string> ids;
    RunnerOptions runner;
    PageOptions page;
};

ExitCode run_report(const ReportArguments& arguments) {
    const std::string path = arguments.page.path();
    arguments.page.picture(false);
    const RunSettings settings = arguments.runner.settings();
    const RunResult run = run_theorems(
        arguments.ids.empty() ? all_theorems() : select_claims(all_theorems(), arguments.ids),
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
    const auto arguments = std::make_shared<ReportArguments>();
    Command command{
        "report",
        92,
        "Check every theorem, and write the proofs as a page",
        {"pagoda report -o report.html", "pagoda report half-plane hexagonal -o two.html"},
        {list_option("ID", "", "Only these theorems, claims or theorem files", arguments->ids),
         text_option("-o,--output", "PATH", "Write the page here", arguments->page.output)},
        [=] { return run_report(*arguments); }};
    command.add(arguments->runner.options());
    return command;
}

} // namespace pagoda
