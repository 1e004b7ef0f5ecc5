// The proofs of a paper, in LaTeX. What an earlier proof has shown is cited, and not shown again.
#pragma once

#include "page/fact_diagrams.hpp"
#include "suite/runner.hpp"
#include "wording/steps.hpp"

namespace pagoda::page {

struct PaperProof {
    std::string setting; ///< the definitions that must come before the claim
    std::string text;
    std::string figures; ///< floats, which the text refers to
};

class PaperProofs {
public:
    void begin_theorem() { weights_ = {}; }

    /// The claim must have a fact. `reference` is how to cite it, such as "Theorem~\ref{…}".
    PaperProof add(const ClaimResult& result, const std::string& label,
                   const std::string& reference);

private:
    /// Where a step was shown.
    struct Place {
        std::string claim; ///< a reference
        std::string label; ///< of the step, if it is an item of a list
        bool is_stated;    ///< the claim itself says it
    };

    std::string cited(const std::vector<std::size_t>& steps) const;
    std::string argument(const ProofStep& step);
    std::string figure_for(const Fact& fact);

    ProofDocument document_;
    std::map<std::size_t, Place> places_;
    WeightDiagrams weights_;
    std::map<std::string, std::string> figure_labels_; // by their pictures

    // Of the proof in hand.
    std::string label_;
    std::string reference_;
    std::vector<std::string> figures_;
};

} // namespace pagoda::page
