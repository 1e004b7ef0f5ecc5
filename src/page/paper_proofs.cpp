#include "page/paper_proofs.hpp"

#include "page/tikz.hpp"
#include "support/text.hpp"
#include "wording/core/boards.hpp"
#include "wording/markup.hpp"

#include <fmt/core.h>

#include <algorithm>

namespace pagoda::page {

/// Such as "Theorem 2, Step 1 in the proof of Theorem 3 and Steps 1 and 2".
std::string PaperProofs::cited(const std::vector<std::size_t>& steps) const {
    std::vector<std::string> phrases;
    const auto add = [&](const std::string& phrase) {
        if (std::ranges::count(phrases, phrase) == 0) {
            phrases.push_back(phrase);
        }
    };
    for (const std::size_t step : steps) {
        const Place& place = places_.at(step);
        if (place.is_stated || place.label.empty()) {
            add((place.is_stated ? "" : "the argument for ") + place.claim);
            continue;
        }
        std::vector<std::string> items;
        for (const std::size_t other : steps) {
            const Place& near = places_.at(other);
            if (near.claim == place.claim && !near.is_stated && !near.label.empty()) {
                items.push_back("\\ref{" + near.label + "}");
            }
        }
        add((items.size() == 1 ? "Step~" : "Steps~") + wording::listed(items, " and~") +
            (place.claim == reference_ ? "" : " under " + place.claim));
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
        picture, fmt::format("{}:figure-{}", label_, figures_.size() + 1));
    if (is_new) {
        figures_.push_back(fmt::format("\\begin{{figure}}[htbp]\n\\centering\n{}\\caption{{{}}}\n"
                                       "\\label{{{}}}\n\\end{{figure}}\n\n",
                                       picture, latex_text(diagram->caption), known->second));
    }
    return known->second;
}

std::string PaperProofs::argument(const ProofStep& step) {
    std::string text = step.from.empty() ? "" : "This follows from " + cited(step.from) + ". ";
    text += trim(latex_text(step.argument()));
    const std::string drawn = figure_for(step.fact);
    text += drawn.empty() ? "" : " See Figure~\\ref{" + drawn + "}.";
    for (const Exposition::Figure& figure : step.figures) {
        if (drawn.empty() || figure.kind != Exposition::Figure::Kind::picture) {
            text += latex_figure(figure);
        }
    }
    return std::string(trim(text)) + "\n";
}

PaperProof PaperProofs::add(const ClaimResult& result, const std::string& label,
                            const std::string& reference) {
    label_ = label;
    reference_ = reference;
    figures_.clear();
    const ProofPart part = document_.add(result.fact.value());
    std::string items;
    std::string closing;
    std::size_t count = 0;
    for (const ProofStep& step : part.steps) {
        // The claim has just been stated, so its own step needs only the argument.
        if (&step == &part.steps.back() && part.conclusions == std::set{step.number} &&
            step.sentence == result.sentence()) {
            closing = argument(step);
            closing = items.empty() || !closing.starts_with("This follows")
                          ? closing
                          : "The claim" + closing.substr(4);
            places_[step.number] = {reference, "", false};
            break;
        }
        places_[step.number] = {reference, fmt::format("{}:{}", label, ++count), false};
        const std::string sentence = latex_paragraph(step.sentence);
        const bool ends_in_display = sentence.ends_with('\n');
        items += fmt::format("\\item\\label{{{}}} {}{}\n{}{}", places_[step.number].label,
                             sentence.starts_with('\n') ? "We have\n" : "", trim(sentence),
                             ends_in_display ? "" : "\n", argument(step));
    }
    if (closing.empty() && !part.is_immediate()) {
        closing = "The claim follows from " +
                  cited({part.conclusions.begin(), part.conclusions.end()}) + ".\n";
    }
    for (const std::size_t step : part.conclusions) {
        if (result.claim.kind == Claim::Kind::holds && !places_.at(step).is_stated) {
            places_[step] = {reference, "", true};
        }
    }
    const std::string list = "\\leavevmode\n\\begin{enumerate}\n" + items + "\\end{enumerate}\n";
    return {latex_text(wording::listed(part.setting, " ", " ")),
            (items.empty() ? "" : list) + closing, join(figures_, "")};
}

} // namespace pagoda::page
