#include "cli/check_flags.hpp"
#include "coq/certificate.hpp"
#include "coq/claims.hpp"
#include "suite/reports.hpp"
#include "suite/selection.hpp"
#include "support/output.hpp"
#include "support/shown_error.hpp"
#include "support/text.hpp"
#include "theorems/theorems.hpp"

#include <algorithm>
#include <filesystem>

namespace pagoda {
namespace {

/// The project, and a line for each theorem in it.
struct CoqExport {
    coq::Project project;
    std::vector<std::string> lines;
    std::vector<std::string> left_out; ///< each claim that Coq cannot take, and why
};

bool names_claims(const Argument& argument) {
    const std::string& input = argument.text();
    if (is_theorem_file(input)) {
        return true;
    }
    if (argument.is_file()) {
        argument.expect_one_meaning(
            [](const Argument& id) { select_claims(all_theorems(), {id.text()}); });
        return false;
    }
    const std::string theorem = input.substr(0, input.find('/'));
    const std::vector<Theorem> theorems = all_theorems();
    // A word that is nothing at all is more likely a misspelt theorem than a file.
    return std::ranges::find(theorems, theorem, &Theorem::id) != theorems.end() ||
           (input.find_first_of("./") == std::string::npos && !std::filesystem::exists(input));
}

/// Puts `name` before the message of an error that does not say where it is.
template <class Work> auto blaming(const std::string& name, const Work& work) {
    try {
        return work();
    } catch (const FileError&) {
        throw;
    } catch (const BadInput& error) {
        throw BadInput(name + ": " + error.what());
    } catch (const Refusal& error) {
        throw Refusal(name + ": " + error.what());
    }
}

void export_claims(const std::vector<Theorem>& theorems, CoqExport& result) {
    for (const Theorem& theorem : theorems) {
        for (const Claim& claim : theorem.claims) {
            blaming(claim.id, [&] {
                try {
                    for (const std::string& name : coq::add_claim(result.project, claim)) {
                        result.lines.push_back(claim.id + ": " + name);
                    }
                } catch (const coq::Unsupported& reason) {
                    result.left_out.push_back(claim.id + ": " + reason.what());
                }
            });
        }
    }
}

/// A theorem file must hold as a whole, in the claims that Coq cannot take too.
void require_files_hold(std::vector<Theorem> theorems) {
    std::erase_if(theorems, std::not_fn(&Theorem::is_users));
    const RunResult run = run_theorems(theorems, {Evidence(), available_cores()});
    if (const std::size_t failed = run.count(Status::failed); failed > 0) {
        print_notes(failures_report(run));
        throw Refusal("nothing was written, as " + counted(failed, "claim") + " failed");
    }
}

ExitCode export_file(const FlagValues& given, FileChecker& checker, const std::string& path,
                     CoqExport& result) {
    const Source source = Source::open(path);
    const auto state = [&](const auto& theorem_of) {
        const std::string stem = "file " + std::filesystem::path(path).stem().string();
        result.lines.push_back(path + ": " + blaming(path, [&] {
                                   return result.project.state(coq::identifier(stem), theorem_of());
                               }));
    };
    if (given.has("--unchecked")) {
        state([&] { return coq::certificate_theorem(result.project, source); });
        return ExitCode::holds;
    }
    const std::vector<Verdict> verdicts = checker.verdicts([&] { return Source(source); }, true);
    for (const Verdict& verdict : verdicts) {
        if (verdict.is_accepted()) {
            state([&] { return coq::accepted_theorem(result.project, source, verdict); });
        }
    }
    return note_faults(path, verdicts);
}

ExitCode run_coq(const FlagValues& given) {
    const std::string folder = given.text("--output").value();
    if (folder.empty() || folder == "-") {
        throw BadInput("-o must name the folder for the project");
    }
    std::vector<std::string> ids;
    std::vector<std::string> files;
    for (const Argument input : given.all("INPUT")) {
        (names_claims(input) ? ids : files).push_back(input.text());
    }
    if (!given.only(check_flags()).typed.empty() && (files.empty() || given.has("--unchecked"))) {
        throw BadInput("the flags of `check` apply only to files, and not with --unchecked");
    }
    CoqExport result;
    FileChecker checker(given);
    const std::vector<Theorem> theorems =
        given.has("INPUT") ? select_claims(all_theorems(), ids) : all_theorems();
    require_files_hold(theorems);
    export_claims(theorems, result);
    ExitCode worst = ExitCode::holds;
    for (const std::string& file : files) {
        worst = std::max(worst, export_file(given, checker, file, result));
    }
    if (worst != ExitCode::holds) {
        print_note("pagoda: " + folder + " was not written, as not every file was accepted");
        return worst;
    }
    if (result.lines.empty()) {
        throw ShownError("nothing is left to state", result.left_out);
    }
    result.project.write(folder);
    for (const std::string& line : result.lines) {
        print(printable(line) + "\n");
    }
    if (!result.left_out.empty()) {
        print("Left out " + counted(result.left_out.size(), "claim") +
              " with no counterpart in Coq:\n");
    }
    for (const std::string& line : result.left_out) {
        print("  " + printable(line) + "\n");
    }
    print(printable("Stated " + counted(result.lines.size(), "theorem") + " in " + folder +
                    "/Statements.v. To have Coq prove " +
                    (result.lines.size() == 1 ? "it" : "them") + ", run: make -C " + folder) +
          "\n");
    return ExitCode::holds;
}

} // namespace

Command coq_command() {
    return {
        "coq",
        55,
        "Write a Coq project that proves certificates or claims",
        {"pagoda coq certificates/armies/conway/level-4.json -o proof",
         "pagoda coq moves.txt --board conway --level 4 -o proof",
         "pagoda coq half-plane minimal-armies/diagonal-level-8 -o proof"},
        {{arguments_flag("INPUT",
                         "Files, theorems or claims; with none, every claim that Coq proves")},
         check_flags(),
         {{"--unchecked", "", "State native certificates without checking them, for Coq to judge"},
          Flag{"-o,--output", "DIR", "The folder for the project"}.required()}},
        run_coq};
}

} // namespace pagoda
