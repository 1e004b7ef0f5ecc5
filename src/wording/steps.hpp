// A proof as numbered steps, read off the facts that it rests on.
#pragma once

#include "kernel/fact.hpp"
#include "wording/board_titles.hpp"
#include "wording/core/exposition.hpp"

#include <map>

namespace pagoda {

struct ProofStep {
    std::size_t number = 0; ///< from 1
    Prose sentence;
    Prose reason;
    std::vector<std::size_t> from; ///< earlier steps
    std::optional<Q5> value;
    bool repeats_value = false; ///< of a step that it is from
    std::vector<Exposition::Figure> figures;
    Fact fact;

    /// The reason, with the value in decimals.
    Prose argument() const;
    /// The same, after the steps that it uses.
    Prose justification() const;
};

/// What one fact adds to a document.
struct ProofPart {
    std::vector<Prose> setting;        ///< the definitions that are new
    std::vector<ProofStep> steps;      ///< those that are new, premises first
    std::set<std::size_t> conclusions; ///< the steps, new or not, that together state the fact
    BoardTitles titles;                ///< those defined so far; the steps are shortened by them

    /// Whether the steps are just the fact, so that stating it first would say it twice.
    bool is_immediate() const;
};

/// Numbers the steps of many proofs in one sequence, so that a shared lemma is stated once.
class ProofDocument {
public:
    ProofPart add(const Fact& fact);

private:
    struct Said {
        std::string sentence;
        std::optional<Q5> value;
    };

    std::set<std::size_t> state(const Fact& fact, ProofPart& part);
    std::set<std::size_t> state_anew(const Fact& fact, ProofPart& part);

    std::vector<Fact> kept_; // so that no statement's address is used again
    std::map<const Statement*, std::set<std::size_t>> visited_;
    std::map<std::string, std::size_t> numbers_;
    std::vector<Said> stated_; // by each step
    std::set<std::string> defined_;
    BoardTitles titles_;
};

std::vector<ProofStep> proof_steps(const Fact& fact);

/// The facts, with the parts of each conjunction in its place.
std::vector<Fact> conjuncts(const std::vector<Fact>& facts);

/// For a terminal. The first gives a whole proof, with its setting.
std::string text_steps(const Fact& fact);
std::string text_steps(const ProofPart& part);
std::string text_setting(const ProofPart& part);

std::string latex_figure(const Exposition::Figure& figure);

} // namespace pagoda
