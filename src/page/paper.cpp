#include "page/paper.hpp"

#include "page/paper_proofs.hpp"
#include "suite/reports.hpp"
#include "support/text.hpp"
#include "wording/latex_letters.hpp"
#include "wording/markup.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace pagoda {
namespace {

struct Environment {
    const char* name;
    const char* heading;
};

/// Only what is proved is called a theorem.
Environment environment_of(Status status) {
    static const std::map<Status, Environment> environments{
        {Status::proved, {"theorem", "Theorem"}},
        {Status::checked, {"checkedclaim", "Checked claim"}},
        {Status::erratum, {"erratum", "Erratum"}},
        {Status::open, {"question", "Question"}},
        {Status::cited, {"question", "Question"}},
        {Status::skipped, {"uncheckedclaim", "Unchecked claim"}},
        {Status::failed, {"failedclaim", "Failed claim"}}};
    return environments.at(status);
}

/// No id has a colon, so the labels of a claim's steps and figures are apart from all others.
page::Citation citation_of(const ClaimResult& result) {
    std::string label = result.claim.id;
    std::ranges::replace(label, '/', ':');
    return {environment_of(result.status).heading, label};
}

/// The title, unless it is the statement, and the source. Neither if it is only a file's default.
std::string optional_name(const ClaimResult& result) {
    const Claim& claim = result.claim;
    std::vector<std::string> parts;
    if (result.has_label() && !claim.id.ends_with("/" + claim.title)) {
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

/// With a full stop, if it has none.
std::string paragraph_of(const Prose& markup) {
    const std::string_view words = trim(markup);
    const bool is_closed = words.empty() || is_one_of(words.back(), ".?!:") ||
                           words.ends_with(".)") || words.ends_with("…");
    return std::string(trim(latex_paragraph(markup + (is_closed ? "" : ".")))) + "\n";
}

/// With the box that ends a proof on the last line, where it would else take one of its own.
std::string with_box(std::string text) {
    for (const std::string_view ending :
         {"\\]\n", "\n\\end{align*}\n", "\\]\n\\end{enumerate}\n",
          "\n\\end{align*}\n\\end{enumerate}\n", ".\n\\end{enumerate}\n"}) {
        if (text.ends_with(ending)) {
            return text.insert(text.size() - ending.size() + (ending[0] == '.' ? 1 : 0),
                               "\\qedhere");
        }
    }
    return text;
}

std::string proof_environment(const ClaimResult& result, const std::string& text) {
    if (!result.fact->is_proved()) {
        return "\\begin{proof}[What was checked]\\def\\qedsymbol{}\n" + text + "\\end{proof}\n";
    }
    const char* name = result.status == Status::erratum ? "[Proof of the counterexample]"
                                                        : "[Proof of what is shown]";
    return fmt::format("\\begin{{proof}}{}\n{}{}\\end{{proof}}\n",
                       result.status == Status::proved ? "" : name,
                       text.starts_with('[') ? "{}" : "", with_box(text));
}

class PaperWriter {
public:
    PaperWriter(const RunResult& run, bool has_headings) {
        for (const ClaimResult& result : run.claims()) {
            references_[result.claim.id] = citation_of(result).text();
        }
        for (const TheoremResult& theorem : run.theorems) {
            claims_ +=
                has_headings ? "\\section*{" + latex_text(heading_of(theorem)) + "}\n\n" : "";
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
               "\\begingroup\\allowdisplaybreaks\\sloppy\\providecommand{\\qedhere}{}"
               "\\def\\arraystretch{1.2}\n\n" +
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
        const page::Citation citation = citation_of(result);
        const page::PaperProof proof = result.fact && result.status != Status::failed
                                           ? proofs_.add(result, citation)
                                           : page::PaperProof();
        const bool states_fact =
            !proof.statement.empty() && result.claim.kind == Claim::Kind::holds;
        const std::string statement = states_fact ? proof.statement : paragraph_of(lead(result));
        std::string notes;
        for (const Prose& remark : remarks(result, !states_fact)) {
            notes += "\n" + remark_of(remark, result.claim);
        }
        // No rule has checked a note, so it stays outside a theorem. A caveat is part of its claim.
        const bool is_theorem = result.status == Status::proved;
        claims_ += proof.setting.empty() ? "" : proof.setting + "\n\n";
        claims_ +=
            fmt::format("\\begin{{{0}}}{1}\\label{{{2}}}\n{3}{4}\\end{{{0}}}\n", name,
                        optional_name(result), citation.label, statement, is_theorem ? "" : notes);
        claims_ += proof.text.empty() ? "" : proof_environment(result, proof.text);
        claims_ += (is_theorem ? notes : "") + "\n" + proof.figures;
        has_diagrams_ = has_diagrams_ || !proof.figures.empty();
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
