#include "cli/limit_flags.hpp"
#include "page/paper.hpp"
#include "suite/reports.hpp"
#include "suite/selection.hpp"
#include "support/output.hpp"
#include "support/text.hpp"
#include "support/write_file.hpp"
#include "theorems/theorems.hpp"

namespace pagoda {
namespace {

std::string explain_format(const FlagValues& given) {
    const bool is_fragment = given.has("--fragment");
    const bool names_tex = lower_case(given.text("--output").value_or("")).ends_with(".tex");
    const std::string format =
        given.text("--format").value_or(is_fragment || names_tex ? "latex" : "text");
    if (is_fragment && format != "latex") {
        throw BadInput("--fragment is LaTeX, so it does not go with --format " + format);
    }
    return format;
}

ExitCode run_explain(const FlagValues& given) {
    const std::string format = explain_format(given);
    const std::string path = output_path(given);
    const RunResult run =
        run_theorems(select_claims(all_theorems(), given.all("ID")), run_settings(given));
    if (format == "text") {
        const std::string text = text_explanation(run);
        write_file(path, path == "-" ? text : uncoloured(text));
    } else if (format == "json") {
        write_file(path, json_report(run, true));
    } else {
        write_file(path, given.has("--fragment") ? latex_fragment(run) : latex_document(run));
    }
    if (path != "-" && run.count(Status::failed) > 0) {
        print_notes(failures_report(run));
    }
    return run.exit_code();
}

} // namespace

Command explain_command() {
    return {"explain",
            40,
            "Show a proof step by step, with exact values",
            {"pagoda explain half-plane/unreachable",
             "pagoda explain diagonal --format latex -o proof.tex",
             "pagoda explain half-plane/unreachable --format latex --fragment -o five.tex"},
            {{arguments_flag("ID", "Theorems or claims").required(),
              format_flag({"text", "json", "latex"}),
              {"--fragment", "", "LaTeX to \\input into a paper, with no preamble"},
              output_flag("Write the proofs to this file")},
             runner_flags()},
            run_explain};
}

} // namespace pagoda
