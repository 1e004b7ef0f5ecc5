#include "suite/reports.hpp"
#include "support/output.hpp"
#include "support/text.hpp"
#include "wording/markup.hpp"
#include "wording/steps.hpp"

#include <fmt/format.h>

namespace pagoda {
namespace {

std::string claim_heading(const ClaimResult& result) {
    return fmt::format("{} ({}; {})", result.claim.id, status_name(result.status),
                       result.claim.source);
}

/// What stands between a claim's heading and its steps.
std::vector<Prose> preamble(const ClaimResult& result, const ProofPart& proof) {
    std::vector<Prose> lines = remarks(result, !proof.is_immediate());
    if (!result.fact || result.claim.kind != Claim::Kind::holds) {
        lines.insert(lines.begin(), lead(result));
    } else if (!proof.is_immediate() && proof.conclusions.size() <= 2) {
        // A conjunction of many parts is easier to read as its steps.
        lines.insert(lines.begin(), "Claim. " + proof.titles.shortened(result.sentence()));
    }
    if (const std::string& title = result.claim.title; result.has_label()) {
        lines.insert(lines.begin(), title + (title.ends_with('.') ? "" : "."));
    }
    return lines;
}

std::string text_claim(const ClaimResult& result, const ProofPart& proof) {
    std::string text = text_setting(proof);
    text += (text.empty() ? "" : "\n") + coloured(printable(claim_heading(result)), Colour::bold) +
            "\n";
    for (const Prose& line : preamble(result, proof)) {
        text += printable(readable_text(line)) + "\n";
    }
    return text + text_steps(proof);
}

} // namespace

std::string text_explanation(const RunResult& run) {
    ProofDocument document;
    std::vector<std::string> sections;
    for (const TheoremResult& theorem : run.theorems) {
        if (theorem.is_whole) {
            sections.push_back(coloured(printable(theorem.id + ": " + readable_text(theorem.title)),
                                        Colour::bold) +
                               "\n");
        }
        for (const ClaimResult& result : theorem.claims) {
            sections.push_back(
                text_claim(result, result.fact ? document.add(*result.fact) : ProofPart()));
        }
    }
    return join(sections, "\n");
}

} // namespace pagoda
