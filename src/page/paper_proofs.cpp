#include "page/paper_proofs.hpp"

#include "support/text.hpp"
#include "wording/core/sentence.hpp"
#include "wording/markup.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace pagoda::page {
namespace {

using StepFigure = Exposition::Figure;

std::string latex_sentence(const Prose& sentence) {
    const std::string text = latex_paragraph(sentence);
    const char* opening = text.starts_with('\n') ? "We have\n" : ""; // before a display
    return opening + std::string(trim(text)) + "\n";
}

std::string latex_list(const char* kind, const std::string& items) {
    return fmt::format("\\begin{{{0}}}\n{1}\\end{{{0}}}\n", kind, items);
}

/// What was only checked does not follow from the cases or the assumptions under it.
const char* verb_for(const Fact& fact) {
    return fact.is_proved() ? " follows from " : " rests on ";
}

bool adds_nothing(const StepFigure& figure, const ProofStep& step) {
    return figure.kind == StepFigure::Kind::equation && figure.caption.empty() &&
           step.sentence.starts_with(math(chain_of(figure.rows[0])));
}

} // namespace

std::string Citation::text() const {
    return (label.empty() ? noun : noun + "~\\ref{" + label + "}") + within;
}

/// Such as "Theorems 2 and 4, Step 1 in the proof of Theorem 3 and Step 1 above".
std::string PaperProofs::cited(const std::vector<std::size_t>& steps) const {
    std::vector<std::string> phrases;
    for (const std::size_t step : steps) {
        const Citation& one = citations_.at(step);
        std::vector<std::string> alike;
        for (const std::size_t other : steps) {
            const auto& [noun, label, within] = citations_.at(other);
            if (noun == one.noun && within == one.within) {
                add_once(alike, "\\ref{" + label + "}");
            }
        }
        const bool needs_place =
            one.noun == "Step" && one.within.empty() && alike.size() < steps.size();
        const std::string phrase =
            alike.size() == 1 ? one.text()
                              : one.noun + "s~" + wording::listed(alike, " and~") + one.within;
        add_once(phrases, phrase + (needs_place ? " above" : ""));
    }
    return wording::listed(phrases);
}

/// The label of its diagram, if it has one.
std::string PaperProofs::figure_for(const Fact& fact) {
    std::optional<FactDiagram> diagram = army_diagram(fact);
    diagram = diagram ? diagram : region_diagram(fact);
    diagram = diagram ? diagram : weights_.next(fact);
    if (!diagram) {
        return "";
    }
    std::string picture;
    try {
        picture = tikz_picture(diagram->scene, diagram->still);
    } catch (const BadInput&) {
        return ""; // it has too many lines
    }
    const auto [known, is_new] = figure_labels_.try_emplace(
        picture, fmt::format("{}:figure-{}", claim_.label, figures_.size() + 1));
    if (is_new) {
        figures_.push_back(fmt::format(
            "\\begin{{figure}}[htbp]\n\\centering\n{}\\caption{{For {}. {}}}\n"
            "\\label{{{}}}\n\\end{{figure}}\n\n",
            picture, claim_.text(), latex_text(diagram->described(titles_)), known->second));
    }
    return known->second;
}

std::string PaperProofs::argument(const ProofStep& step, const std::string& subject) {
    std::string text =
        step.from.empty() ? "" : subject + verb_for(step.fact) + cited(step.from) + ". ";
    text += trim(latex_text(step.argument()));
    const std::string drawn = figure_for(step.fact);
    text += drawn.empty() ? "" : " See Figure~\\ref{" + drawn + "}.";
    for (const StepFigure& figure : step.figures) {
        if ((drawn.empty() || figure.kind != StepFigure::Kind::picture) &&
            !adds_nothing(figure, step)) {
            text += latex_figure(figure);
        }
    }
    return std::string(trim(text)) + "\n";
}

/// One step alone needs no number.
std::string PaperProofs::listed_steps(std::span<const ProofStep> steps, bool are_stated) {
    std::string items;
    std::size_t count = 0;
    for (const ProofStep& step : steps) {
        const std::string sentence = are_stated ? "" : latex_sentence(step.sentence);
        if (steps.size() == 1) {
            citations_[step.number] = {"this", ""};
            return sentence + argument(step) + "\n";
        }
        const std::string label = fmt::format("{}:{}", claim_.label, ++count);
        citations_[step.number] = {"Step", label};
        const char* gap = sentence.ends_with(".\n") ? "\n" : ""; // a display makes its own
        items += fmt::format("\\item\\label{{{}}} {}{}{}", label, sentence, gap, argument(step));
    }
    const char* opening = are_stated ? "We take the parts in turn.\n" : "We proceed in steps.\n";
    return items.empty() ? items : opening + latex_list("enumerate", items);
}

/// Later proofs cite the claim for what it states, and its proof for the rest.
void PaperProofs::cite_from_afar(const ProofPart& part, const ClaimResult& result) {
    const std::string proof =
        (result.fact->is_proved() ? "the proof of " : "the check of ") + claim_.text();
    for (const ProofStep& step : part.steps) {
        Citation& citation = citations_[step.number];
        citation = citation.label.empty() ? Citation{proof, ""}
                                          : Citation{"Step", citation.label, " in " + proof};
    }
    for (const std::size_t step : part.conclusions) {
        if (result.claim.kind == Claim::Kind::holds && claimed_.insert(step).second) {
            citations_[step] = claim_;
        }
    }
}

PaperProof PaperProofs::add(const ClaimResult& result, const Citation& claim) {
    claim_ = claim;
    figures_.clear();
    const ProofPart part = document_.add(result.fact.value());
    titles_ = part.titles;
    const auto sentences = each(conjuncts({*result.fact}), [&](const Fact& fact) {
        return titles_.shortened(fact.statement().sentence());
    });
    const Prose whole = titles_.shortened(result.sentence());
    const std::span steps(part.steps);
    PaperProof proof;
    proof.setting = latex_text(wording::separated(part.setting, " "));
    const bool is_claimed = result.claim.kind == Claim::Kind::holds;
    const std::string subject = is_claimed ? "The claim" : "That";
    // What the claim has just stated needs only its argument.
    const bool are_stated =
        is_claimed && std::ranges::equal(steps, sentences, {}, &ProofStep::sentence);
    if (!steps.empty() && steps.back().sentence == whole) {
        proof.text = listed_steps(steps.first(steps.size() - 1), false);
        proof.text += argument(steps.back(), subject);
    } else {
        proof.text = listed_steps(steps, are_stated);
        if (!part.is_immediate()) {
            proof.text += subject + verb_for(*result.fact) +
                          cited({part.conclusions.begin(), part.conclusions.end()}) + ".\n";
        }
    }
    std::string items;
    for (const Prose& sentence : sentences) {
        items += "\\item{} " + latex_sentence(sentence);
    }
    proof.statement =
        sentences.size() < 2
            ? latex_sentence(whole)
            : "The following hold.\n" + latex_list(are_stated ? "enumerate" : "itemize", items);
    proof.text = std::string(trim(proof.text)) + "\n";
    proof.figures = join(figures_, "");
    cite_from_afar(part, result);
    return proof;
}

} // namespace pagoda::page
