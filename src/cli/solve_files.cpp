#include "cli/solve_files.hpp"

#include "games/solver/answer.hpp"
#include "kernel/case_tree.hpp"
#include "suite/reports.hpp"
#include "suite/selection.hpp"
#include "support/output.hpp"
#include "support/text.hpp"
#include "support/write_file.hpp"
#include "wording/markup.hpp"

#include <filesystem>

namespace pagoda {
namespace {

/// A file that is missing, and the claim that needs it.
struct Wanted {
    const Claim* claim;
    const Posed* posed;
    bool is_play;

    const CertificateFile& file() const { return is_play ? *posed->play : *posed->bound; }
    std::string name() const {
        return claim->id + (posed->values.empty() ? "" : " for " + posed->values);
    }
};

std::vector<Wanted> missing_files(const std::vector<Theorem>& theorems) {
    std::vector<Wanted> all;
    for (const Theorem& theorem : theorems) {
        for (const Claim& claim : theorem.claims) {
            for (const Posed& posed : *claim.cases) {
                if (posed.play && posed.play->is_missing()) {
                    all.push_back({&claim, &posed, true});
                }
                if (posed.bound && posed.bound->is_missing()) {
                    all.push_back({&claim, &posed, false});
                }
            }
        }
    }
    return all;
}

/// The search that aims at what the claim says.
Question question_for(const Wanted& wanted) {
    const Posed& posed = *wanted.posed;
    Question question =
        Question::of(wanted.is_play ? posed.request.asked : posed.bound_request().asked);
    auto& options = question.options.typed;
    const bool has_levels = question.problem && question.problem->board.has_levels();
    if (posed.says == Posed::Says::minimal && (!wanted.is_play || !posed.bound)) {
        options["--minimal"] = {"true"};
    } else if (!wanted.is_play) {
        return question;
    } else if (has_levels && posed.figures.contains("pegs") && !question.problem->army) {
        options["--pegs"] = {std::to_string(posed.figures.at("pegs").most)};
    } else if (question.problem && !question.problem->goal.is_set()) {
        options[posed.ends_stuck ? "--most-left" : "--fewest-left"] = {"true"};
    } else if (!has_levels && posed.figures.contains("moves")) {
        options[question.problem ? "--fewest-moves" : "--shortest"] = {"true"};
    }
    return question;
}

struct SearchOutcome {
    ExitCode code;
    std::string reason = {}; ///< why nothing was written

    const char* word() const {
        return code == ExitCode::holds ? "found" : code == ExitCode::fails ? "false" : "undecided";
    }
};

/// No other play can mend that.
bool is_other_minimum(const Fact& found, const Posed& posed) {
    const auto* smallest = found.as<SmallestArmy>();
    const auto pegs = posed.figures.find("pegs");
    return smallest != nullptr && pegs != posed.figures.end() &&
           (smallest->most < pegs->second.least || smallest->least.pegs > pegs->second.most);
}

SearchOutcome find_and_write(const Wanted& wanted, const Control& control) {
    const std::filesystem::path path = wanted.file().path;
    std::error_code ignored; // `check_writable` says what is wrong
    std::filesystem::create_directories(path.parent_path(), ignored);
    check_writable(path);
    Answer found;
    try {
        found = answer(question_for(wanted), control);
    } catch (const BadInput& refusal) {
        return {ExitCode::undecided, refusal.what()};
    }
    if (found.code() == ExitCode::undecided) {
        return {ExitCode::undecided, join(found.solution.notes, "; ")};
    }
    const bool wants_refutation = !wanted.is_play && wanted.posed->says != Posed::Says::minimal;
    if (found.verdict->is_refutation() != wants_refutation) {
        return {ExitCode::fails, found.verdict->sentence()};
    }
    const std::string& certificate = found.solution.certificate;
    try {
        if (wanted.is_play) {
            wanted.posed->play_verdict(Source::of_view("what was found", certificate));
        }
    } catch (const Refusal& refusal) {
        if (is_other_minimum(found.verdict->fact(), *wanted.posed)) {
            return {ExitCode::fails, refusal.what()};
        }
        return {ExitCode::undecided,
                refusal.what() + std::string(R"(. Another play may do: supply your own, or give )"
                                             R"(the figure limits, as in "1..20")")};
    }
    if (!write_new_file(path, certificate)) {
        throw FileError(path, {}, "something of this name is there already, and is not replaced");
    }
    return {ExitCode::holds};
}

/// The claims that have all of their files, checked as `verify` would.
RunResult verified(std::vector<Theorem> theorems, const Control& control) {
    std::set<std::string> lacking;
    for (const Wanted& wanted : missing_files(theorems)) {
        lacking.insert(wanted.claim->id);
    }
    for (Theorem& theorem : theorems) {
        std::erase_if(theorem.claims, [&](const Claim& claim) {
            return lacking.contains(claim.id) || lacking.contains(claim.correction);
        });
    }
    std::erase_if(theorems, [](const Theorem& theorem) { return theorem.claims.empty(); });
    return run_theorems(theorems, {Evidence(), control.jobs});
}

} // namespace

ExitCode solve_theorem_files(const std::vector<std::string>& arguments, const Control& control,
                             bool as_json) {
    const std::vector<Theorem> theorems = select_claims({}, arguments);
    const std::vector<Wanted> missing = missing_files(theorems);
    std::vector<Fields> outcomes;
    std::map<ExitCode, std::size_t> counts;
    for (const Wanted& wanted : missing) {
        if (control.should_stop() || !wanted.file().is_missing()) { // claims may share a file
            continue;
        }
        control.progress(counted(outcomes.size(), "certificate") + " of " +
                         std::to_string(missing.size()) + " tried; now " + wanted.name());
        const SearchOutcome outcome = find_and_write(wanted, control);
        const std::string reason = plain_text(outcome.reason);
        ++counts[outcome.code];
        outcomes.push_back({{"file", wanted.file().path},
                            {"claim", wanted.claim->id},
                            {"case", wanted.posed->values},
                            {"result", outcome.word()},
                            {"reason", reason}});
        control.clear_progress();
        if (!as_json) {
            print(printable(outcome.word() + (": " + wanted.file().path) + " (" + wanted.name() +
                            ")" + (reason.empty() ? "" : ": " + reason)) +
                  "\n");
        }
    }
    const std::size_t left = missing_files(theorems).size();
    const std::optional<Stop> stop = control.stopped();
    const RunResult run = stop ? RunResult() : verified(theorems, control);
    const bool is_false = counts[ExitCode::fails] + run.count(Status::failed) > 0;
    const bool is_done = left == 0 && !stop;
    if (as_json) {
        print(json_line({{"result", is_false ? "false" : (is_done ? "solved" : "undecided")},
                         {"certificates", outcomes},
                         {"missing", left},
                         {"failed", run.count(Status::failed)}}));
    } else {
        print("Wrote " + counted(counts[ExitCode::holds], "certificate") + "; " +
              (left == 0 ? "none is" : std::to_string(left) + " still") + " missing" +
              (stop ? ", and " + describe(*stop) : "") + ".\n" +
              (run.theorems.empty() ? "" : failures_report(run)));
    }
    if (run.count(Status::failed) > 0) {
        print_note("pagoda: no file is replaced; to have a certificate found again, remove it");
    }
    return is_false ? ExitCode::fails : (is_done ? ExitCode::holds : ExitCode::undecided);
}

} // namespace pagoda
