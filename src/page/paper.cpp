#include "page/paper.hpp"

#include "page/paper_proofs.hpp"
#include "suite/reports.hpp"
#include "support/text.hpp"
#include "wording/latex_letters.hpp"
#include "wording/markup.hpp"

#include <fmt/core.h>

#include <algorithm>

namespace pagoda {
namespace {

struct Environment {
    const char* name;
    const char* heading;
};

/// Only what is proved is called a theorem.
Environment environment_of(Status status) {
    switch (status) {
    case Status::proved:
        return {"theorem", "Theorem"};
    case Status::checked:
        return {"checkedclaim", "Checked claim"};
    case Status::erratum:
        return {"erratum", "Erratum"};
    case Status::open:
    case Status::cited:
        return {"question", "Question"};
    case Status::skipped:
        return {"uncheckedclaim", "Unchecked claim"};
    default:
        return {"failedclaim", "Failed claim"};
    }
}

/// No id has a colon, so the labels of a claim's steps and figures are apart from all others.
std::string label_of(const Claim& claim) {
    std::string label = claim.id;
    std::ranges::replace(label, '/', ':');
    return label;
}

std::string reference_to(const ClaimResult& result) {
    return fmt::format("{}~\\ref{{{}}}", environment_of(result.status).heading,
                       label_of(result.claim));
}

/// The title, unless it is the statement, and the source. Neither if it is only a file's default.
std::string optional_name(const ClaimResult& result) {
    const Claim& claim = result.claim;
    std::vector<std::string> parts;
    if (claim.kind == Claim::Kind::holds && result.fact && !claim.id.ends_with("/" + claim.title)) {
        const bool has_stop = claim.title.ends_with('.') && !claim.title.ends_with("..");
        parts.push_back(latex_text(claim.title.substr(0, claim.title.size() - (has_stop ? 1 : 0))));
    }
    if (!claim.source.ends_with(".toml")) {
        parts.push_back(latex_text(claim.source));
    }
    std::erase(parts, "");
    const std::string name = join(parts, "; ");
    if (name.find(']') != std::string::npos) {
        return "[{{" + name + "}}]"; // amsthm takes off one pair of braces, and reads it again
    }
    return name.empty() ? name : "[" + name + "]";
}

/// With a full stop, and safe after \begin, which would take a bracket for its argument.
std::string paragraph_of(const Prose& markup) {
    std::string text(trim(latex_paragraph(markup)));
    const std::string_view words = trim(markup);
    const bool is_closed = words.empty() || is_one_of(words.back(), ".?!:") ||
                           words.ends_with(".)") || words.ends_with("…") || text.ends_with("\\]") ||
                           text.ends_with("\\end{center}");
    if (text.starts_with("\\[") || text.starts_with("\\begin")) {
        text.insert(0, "\\leavevmode\n");
    }
    return (text.starts_with('[') ? "{}" : "") + text + (is_closed ? "\n" : ".\n");
}

class PaperWriter {
public:
    PaperWriter(const RunResult& run, bool has_headings) {
        for (const TheoremResult& theorem : run.theorems) {
            for (const ClaimResult& result : theorem.claims) {
                references_[result.claim.id] = reference_to(result);
            }
        }
        for (const TheoremResult& theorem : run.theorems) {
            // A title reads as a result, so it heads only a whole theorem of which nothing failed.
            const bool is_sound = theorem.is_whole && theorem.count(Status::failed) == 0;
            claims_ +=
                has_headings
                    ? "\\section*{" + latex_text(is_sound ? theorem.title : theorem.id) + "}\n\n"
                    : "";
            proofs_.begin_theorem();
            for (const ClaimResult& result : theorem.claims) {
                add_claim(result);
            }
        }
    }

    bool has_diagrams() const { return has_diagrams_; }

    /// The lines that the preamble may have, each after `prefix`.
    std::string declarations(const std::string& prefix) const {
        std::string text;
        for (const auto& [name, declaration] : declarations_) {
            text += prefix + declaration + "\n";
        }
        return text;
    }

    std::string body() const {
        std::string text;
        for (const auto& [name, declaration] : declarations_) {
            text += fmt::format("\\ifcsname {}\\endcsname\\else{}\\fi\n", name, declaration);
        }
        return text + wording::latex_definitions(claims_) +
               "\\begingroup\\allowdisplaybreaks\\setlength{\\emergencystretch}{6em}\n\n" +
               claims_ + "\\endgroup\n";
    }

private:
    /// With a reference in place of the id of a claim that is in the paper.
    std::string remark_of(const Prose& remark, const Claim& claim) const {
        std::string text = paragraph_of(remark);
        for (const std::string& id : {claim.correction, claim.original}) {
            const std::string printed = latex_text(id);
            if (const std::size_t at = text.rfind(printed + ".");
                at != std::string::npos && references_.contains(id)) {
                text.replace(at, printed.size(), references_.at(id));
            }
        }
        return text;
    }

    void add_claim(const ClaimResult& result) {
        const auto [name, heading] = environment_of(result.status);
        declarations_[name] = fmt::format("\\newtheorem{{{}}}{{{}}}", name, heading);
        const std::string label = label_of(result.claim);
        const page::PaperProof proof = result.fact && result.status != Status::failed
                                           ? proofs_.add(result, label, reference_to(result))
                                           : page::PaperProof();
        std::string notes;
        for (const Prose& remark : remarks(result)) {
            notes += "\n" + remark_of(remark, result.claim);
        }
        // No rule has checked a note, so it stays outside a theorem. A caveat is part of its claim.
        const bool is_theorem = result.status == Status::proved;
        claims_ += proof.setting.empty() ? "" : proof.setting + "\n\n";
        claims_ += fmt::format("\\begin{{{0}}}{1}\\label{{{2}}}\n{3}{4}\\end{{{0}}}\n", name,
                               optional_name(result), label, paragraph_of(lead(result)),
                               is_theorem ? "" : notes);
        claims_ += proof.text.empty() ? "" : proof_environment(result, proof.text);
        claims_ += (is_theorem ? notes : "") + "\n" + proof.figures;
        has_diagrams_ = has_diagrams_ || !proof.figures.empty();
    }

    static std::string proof_environment(const ClaimResult& result, std::string text) {
        if (!result.fact->is_proved()) {
            return "\\begin{proof}[What was checked]\\def\\qedsymbol{}\n" + text + "\\end{proof}\n";
        }
        // The box goes on the last line, and not on one of its own.
        const std::string_view list_end = "\\end{enumerate}\n";
        const std::size_t end = text.size() - (text.ends_with(list_end) ? list_end.size() : 0);
        const std::string_view before(text.data(), end);
        for (const std::string_view last : {"\\]\n", "\n\\end{align*}\n", "\n"}) {
            if (before.ends_with(last)) {
                const bool is_needed = end < text.size() || last != "\n";
                text.insert(end - last.size(), is_needed ? "\\qedhere" : "");
                break;
            }
        }
        const char* name = result.status == Status::proved    ? ""
                           : result.status == Status::erratum ? "[Proof of the counterexample]"
                                                              : "[Proof of what is shown]";
        return fmt::format("\\begin{{proof}}{}\n{}\\end{{proof}}\n", name, text);
    }

    std::map<std::string, std::string> references_;   // by the claims' ids
    std::map<std::string, std::string> declarations_; // by the environments' names
    page::PaperProofs proofs_;
    std::string claims_;
    bool has_diagrams_ = false;
};

} // namespace

std::string latex_fragment(const RunResult& run) {
    const PaperWriter writer(run, false);
    return fmt::format(
        "% Written by pagoda explain. To \\input it, the preamble needs:\n"
        "%   \\usepackage{{amsmath,amssymb,amsthm{}}}\n"
        "% It uses these environments, and defines any that the paper has not:\n{}{}",
        writer.has_diagrams() ? ",tikz" : "", writer.declarations("%   "), writer.body());
}

std::string latex_document(const RunResult& run) {
    const PaperWriter writer(run, true);
    const std::string body = writer.body();
    std::string preamble = R"(\documentclass{article}
\usepackage{amsmath,amssymb,amsthm}
\usepackage[margin=3cm]{geometry}
)";
    if (writer.has_diagrams()) {
        preamble += R"(\IfFileExists{tikz.sty}{\usepackage{tikz}}{\usepackage{verbatim}
  \newenvironment{tikzpicture}{\fbox{This diagram needs TikZ.}\comment}{\endcomment}}
)";
    }
    if (body.find("\\pagodachar{T2A}") != std::string::npos) {
        preamble += "\\IfFileExists{t2aenc.def}{\\usepackage[T2A,OT1]{fontenc}}{}\n";
    }
    return preamble + "\\begin{document}\n" + body + "\\end{document}\n";
}

} // namespace pagoda
