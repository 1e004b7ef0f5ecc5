#include "cli/limit_options.hpp"
#include "page/paper.hpp"
#include "suite/reports.hpp"
#include "suite/selection.hpp"
#include "support/output.hpp"
#include "support/text.hpp"
#include "support/write_file.hpp"
#include "theorems/theorems.hpp"

namespace pagoda {
namespace {

struct ExplainArguments {
    std::vector<std::string> ids;
    RunnerOptions runner;
    std::string format;
    std::optional<std::string> output;
    bool is_fragment = false;
};

std::string explain_format(const ExplainArguments& arguments) {
    if (arguments.format.empty()) {
        const bool names_tex = lower_case(arguments.output.value_or("")).ends_with(".tex");
        return arguments.is_fragment || names_tex ? "latex" : "text";
    }
    if (arguments.is_fragment && arguments.format != "latex") {
        throw BadInput("--fragment is LaTeX, so it does not go with --format " + arguments.format);
    }
    return arguments.format;
}

ExitCode run_explain(const ExplainArguments& arguments) {
    const std::string format = explain_format(arguments);
    const std::string path = arguments.output.value_or("-");
    check_writable(path);
    const RunResult run =
        run_theorems(select_claims(all_theorems(), arguments.ids), arguments.runner.settings());
    if (format == "text") {
        const std::string text = text_explanation(run);
        write_file(path, path == "-" ? text : uncoloured(text));
    } else if (format == "json") {
        write_file(path, json_report(run, true));
    } else {
        write_file(path, arguments.is_fragment ? latex_fragment(run) : latex_document(run));
    }
    if (path != "-" && run.count(Status::failed) > 0) {
        print_notes(failures_report(run));
    }
    return run.exit_code();
}

} // namespace

Command explain_command() {
    const auto arguments = std::make_shared<ExplainArguments>();
    Command command{
        "explain",
        40,
        "Show a proof step by step, with exact values",
        {"pagoda explain half-plane/unreachable",
         "pagoda explain diagonal --format latex -o proof.tex",
         "pagoda explain half-plane/unreachable --format latex --fragment -o five.tex"},
        {list_option("ID", "", "Theorems or claims", arguments->ids).required(),
         format_option(arguments->format, {"text", "json", "latex"}),
         flag_option("--fragment", "LaTeX to \\input into a paper, with no preamble",
                     arguments->is_fragment),
         text_option("-o,--output", "PATH", "Write the proofs to this file", arguments->output)},
        [=] { return run_explain(*arguments); }};
    arguments->format.clear(); // its default depends on the other flags
    command.add(arguments->runner.options());
    return command;
}

} // namespace pagoda
