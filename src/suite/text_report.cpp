#include "suite/reports.hpp"
#include "support/output.hpp"
#include "support/text.hpp"
#include "wording/core/boards.hpp"
#include "wording/core/verbatim.hpp"
#include "wording/markup.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace pagoda {
namespace {

Colour colour_of(Status status) {
    if (status == Status::failed) {
        return Colour::red;
    }
    return status == Status::proved || status == Status::checked ? Colour::green : Colour::yellow;
}

std::string claim_lines(const ClaimResult& result) {
    std::string text = fmt::format(
        "  {} {}  {}\n",
        coloured(fmt::format("{:<8}", status_name(result.status)), colour_of(result.status)),
        result.claim.id, coloured("(" + printable(result.claim.source) + ")", Colour::dim));
    std::vector<Prose> lines = remarks(result);
    lines.insert(lines.begin(), lead(result));
    for (const std::string& line : lines) {
        text += fmt::format("{:11}{}\n", "", printable(plain_text(line)));
    }
    return text;
}

std::string coq_remark(const ClaimResult& result) {
    if (result.rests_on_coq()) {
        return "Proved in Coq, for all values. The kernel only checks it.";
    }
    if (result.in_coq != InCoq::nothing) {
        return result.in_coq == InCoq::all ? "Coq confirms this." : "Coq confirms part of this.";
    }
    return result.status == Status::checked && result.claim.library
               ? "Coq proves this in full: run verify with --coq."
               : "";
}

std::string coq_totals(const RunResult& run) {
    const auto confirmed = run.count_if(
        [](const ClaimResult& one) { return !one.is_repeat && one.in_coq != InCoq::nothing; });
    const auto alone =
        run.count_if([](const ClaimResult& one) { return !one.is_repeat && one.rests_on_coq(); });
    return fmt::format("Coq confirmed {}, and proved {} that the kernel only checks.\n",
                       counted(confirmed, "claim"), alone);
}

/// Of a `RunResult` or a `TheoremResult`.
std::string status_counts(const auto& run, bool always_has_failed) {
    std::vector<std::string> parts;
    for (const Status status : all_statuses) {
        if (run.count(status) > 0 || (status == Status::failed && always_has_failed)) {
            parts.push_back(status_count(status, run.count(status)));
        }
    }
    return join(parts, ", ");
}

std::string totals(const RunResult& run) {
    const std::string repeats =
        run.repeats() == 0 ? "" : " Not counted: " + counted(run.repeats(), "repeat") + ".";
    return counted(run.theorems.size(), "theorem") + ": " + status_counts(run, true) + "." +
           repeats;
}

/// A built-in theorem's title is given as its answer, if all of it was run and nothing failed.
std::string table_row(const TheoremResult& theorem, std::size_t width) {
    std::string answer =
        theorem.is_users ? status_counts(theorem, false) : printable(plain_text(theorem.title));
    if (const std::string lack = shortfall(theorem); !lack.empty()) {
        answer = theorem.count(Status::failed) > 0 ? coloured(lack, Colour::red) : "(" + lack + ")";
    }
    const std::size_t proved = theorem.count(Status::proved);
    const auto others = static_cast<std::size_t>(
                            std::ranges::count(theorem.claims, false, &ClaimResult::is_repeat)) -
                        proved;
    return fmt::format("{:<{}}  {:>6}  {:>5}  {}\n", printable(theorem.id), width, proved, others,
                       answer);
}

std::string closing_table(const RunResult& run) {
    std::size_t width = std::string_view("theorem").size();
    for (const TheoremResult& theorem : run.theorems) {
        width = std::max(width, theorem.id.size());
    }
    std::string text =
        coloured(fmt::format("{:<{}}  proved  other  answer", "theorem", width), Colour::bold) +
        "\n";
    for (const TheoremResult& theorem : run.theorems) {
        text += table_row(theorem, width);
    }
    return text;
}

} // namespace

std::string shortfall(const TheoremResult& theorem) {
    if (const std::size_t failed = theorem.count(Status::failed); failed > 0) {
        return "FAILED: " + counted(failed, "claim");
    }
    if (!theorem.is_whole) {
        return "only " + counted(theorem.claims.size(), "claim") + " of it";
    }
    const std::size_t holding = theorem.count(Status::proved) + theorem.count(Status::checked) +
                                theorem.count(Status::erratum);
    return holding > 0 || std::ranges::any_of(theorem.claims, &ClaimResult::is_repeat)
               ? ""
               : "undecided";
}

std::string heading_of(const TheoremResult& theorem) {
    return shortfall(theorem).empty() ? theorem.title : theorem.id;
}

std::string status_count(Status status, std::size_t count) {
    const bool are_errata = status == Status::erratum && count > 1;
    return fmt::format("{} {}", count, are_errata ? "errata" : status_name(status));
}

Prose lead(const ClaimResult& result) {
    if (result.status == Status::erratum) {
        return "Printed: " + result.claim.said();
    }
    const bool asks = result.status == Status::open || result.status == Status::cited;
    return asks ? result.claim.said() : result.sentence();
}

std::vector<Prose> remarks(const ClaimResult& result, bool with_fact) {
    const Claim& claim = result.claim;
    std::vector<Prose> lines;
    const auto add_any = [&](const char* before, const Prose& words, const char* after) {
        if (!words.empty()) {
            lines.push_back(before + words + after);
        }
    };
    if (result.status == Status::erratum && !claim.correction.empty()) {
        lines.push_back("Should be: " + claim.should_be + " (See " + claim.correction + ".)");
        if (claim.may_be_transcription) {
            lines.emplace_back("The slip may be the transcription's, and not the author's.");
        }
    }
    if (result.status == Status::cited) {
        lines.push_back("Settled elsewhere, and not checked here: " + claim.answer);
    }
    add_any("Repeats ", claim.original, ".");
    add_any("Note: ", claim.note, "");
    for (const Posed& posed : *claim.cases) {
        if (const auto& pegs = posed.request.asked.pegs) {
            for (const std::string& warning : wording::name_warnings(pegs->board)) {
                add_once(lines, Prose("Note: " + warning));
            }
        }
    }
    if (result.fact && result.status != Status::failed && claim.kind != Claim::Kind::holds) {
        lines.push_back((result.status == Status::erratum ? "Counterexample:" : "Shown here:") +
                        (with_fact ? " " + result.sentence() : ""));
    }
    add_any("Range: ", result.range(), ".");
    if (result.fact && !claim.ranges.empty() && with_fact) {
        lines.push_back("The first of " + counted(claim.cases->size(), "case") + ": " +
                        result.fact->premises().at(0).statement().sentence());
    } else if (result.fact && !claim.statement.empty() && claim.cases->size() == 1) {
        // The kernel's sentence does not always give these.
        add_any("", claim.cases->front().ending(), "");
    }
    add_any("Assumes: ", result.assumes(), ".");
    add_any("", coq_remark(result), "");
    if (result.status == Status::skipped) {
        lines.emplace_back("Slow: run it with --deep.");
    }
    if (result.status == Status::failed) {
        lines.push_back("Error: " + wording::verbatim(result.error));
    }
    return lines;
}

std::string text_report(const RunResult& run, Detail detail) {
    const bool is_full = detail == Detail::every_claim;
    std::string text;
    std::vector<std::string> failed;
    for (const TheoremResult& theorem : run.theorems) {
        std::string lines;
        for (const ClaimResult& result : theorem.claims) {
            lines += is_full || result.status == Status::failed ? claim_lines(result) : "";
            if (result.status == Status::failed) {
                failed.push_back(result.claim.id);
            }
        }
        for (const std::string& headline : theorem.summary()) {
            lines += is_full ? "  " + coloured(printable(plain_text(headline)), Colour::bold) + "\n"
                             : "";
        }
        if (!lines.empty()) {
            text += coloured(theorem.id, Colour::bold) + ": " +
                    printable(plain_text(theorem.title)) + "\n" + lines + "\n";
        }
    }
    text += closing_table(run);
    if (!failed.empty()) {
        text += coloured("Failed: " + join(failed, ", "), Colour::red) + "\n";
    }
    return text + (run.has_run_coq ? coq_totals(run) : "") + totals(run) + "\n";
}

std::string failures_report(const RunResult& run) {
    std::string text;
    for (const ClaimResult& result : run.claims()) {
        text += result.status == Status::failed ? claim_lines(result) : "";
    }
    return text + totals(run) + "\n";
}

std::string text_listing(const std::vector<Theorem>& theorems) {
    std::string text;
    for (const Theorem& theorem : theorems) {
        text +=
            coloured(theorem.id, Colour::bold) + ": " + printable(plain_text(theorem.title)) + "\n";
        for (const Claim& claim : theorem.claims) {
            text +=
                fmt::format("  {:<42} {}{}{}{}\n", claim.id,
                            claim.kind == Claim::Kind::erratum ? "Erratum: " : "",
                            printable(plain_text(claim.title)), claim.is_deep ? " (--deep)" : "",
                            claim.coq.empty() ? "" : " (Coq: " + claim.coq + ")");
        }
    }
    return text;
}

} // namespace pagoda
