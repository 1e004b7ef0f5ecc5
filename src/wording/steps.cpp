#include "wording/steps.hpp"

#include "kernel/logic.hpp"
#include "kernel/statements/arithmetic.hpp"
#include "support/text.hpp"
#include "wording/core/sentence.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>

namespace pagoda {
namespace {

constexpr std::size_t longest_aside = 40; // in bytes

/// The relation, if the fact is small arithmetic that a reader takes in without a step for it.
std::optional<Prose> aside(const Fact& fact) {
    const auto* small = fact.as<Comparison>();
    if (small == nullptr || !fact.premises().empty() || wording::has_sum(small->left.tree()) ||
        wording::has_sum(small->right.tree()) || !(small->left - small->right).domain().empty()) {
        return std::nullopt;
    }
    const Prose text = math(Formula(wording::formula_of(small->left), small->relation,
                                    wording::formula_of(small->right)));
    return text.size() <= longest_aside ? std::optional(text) : std::nullopt;
}

/// Two facts are one step if a reader could not tell their statements apart.
std::string appearance(const ProofStep& step) {
    std::string text = step.sentence;
    for (const Exposition::Figure& figure : step.figures) {
        text += figure.caption;
        for (const std::vector<Prose>& row : figure.rows) {
            text += join({row.begin(), row.end()}, "\t") + "\n";
        }
    }
    return text;
}

/// Puts the definition of a constant before the first that uses it, unless no step does, or one
/// takes the letter for something else.
void define_constant(const std::string& letter, const Prose& definition, ProofPart& part) {
    const auto has_it = [&](const std::string& text) {
        return text.find(letter) != std::string::npos;
    };
    const auto uses = [&](const ProofStep& step) { return has_it(appearance(step) + step.reason); };
    const auto takes_over = [&](const ProofStep& step) {
        return step.sentence.find("Let $" + letter + " =") != std::string::npos;
    };
    if (std::ranges::any_of(part.steps, uses) && std::ranges::none_of(part.steps, takes_over)) {
        part.setting.insert(std::ranges::find_if(part.setting, has_it), definition);
    }
}

} // namespace

std::vector<Fact> conjuncts(const std::vector<Fact>& facts) {
    std::vector<Fact> all;
    for (const Fact& fact : facts) {
        const auto* whole = fact.as<Conjunction>();
        append(all, whole != nullptr ? conjuncts(whole->parts) : std::vector{fact});
    }
    return all;
}

Prose ProofStep::argument() const {
    return value && !value->is_integer() && !repeats_value
               ? wording::prose("{} Value: {}.", reason, wording::with_decimal(*value))
               : reason;
}

Prose ProofStep::justification() const {
    return from.empty() ? argument() : fmt::format("From {}. ", fmt::join(from, ", ")) + argument();
}

bool ProofPart::is_immediate() const {
    return steps.size() == conclusions.size() &&
           std::ranges::equal(steps, conclusions, {}, &ProofStep::number);
}

ProofPart ProofDocument::add(const Fact& fact) {
    ProofPart part;
    part.conclusions = state(kept_.emplace_back(fact), part);
    define_constant("σ",
                    "The number $σ = (√5 - 1)/2 ≈ 0.618$ is the positive root of $σ + σ^{2} = 1$. "
                    "So $1 - σ = σ^{2}$ and $1 + σ = σ^{-1}$.",
                    part);
    define_constant("φ", "The golden ratio is $φ = (1 + √5)/2 ≈ 1.618$.", part);
    std::vector<Prose> setting = titles_.definitions();
    append(setting, each(part.setting, [&](const Prose& x) { return titles_.shortened(x); }));
    part.setting = filtered(setting, [&](const Prose& x) { return defined_.insert(x).second; });
    for (ProofStep& step : part.steps) {
        step.sentence = titles_.shortened(step.sentence);
    }
    part.titles = titles_;
    return part;
}

std::set<std::size_t> ProofDocument::state(const Fact& fact, ProofPart& part) {
    const auto known = visited_.find(&fact.statement());
    return known != visited_.end() ? known->second
                                   : visited_[&fact.statement()] = state_anew(fact, part);
}

std::set<std::size_t> ProofDocument::state_anew(const Fact& fact, ProofPart& part) {
    std::set<std::size_t> from;
    const Prose reason = fact.reason();
    if (reason.empty() && !fact.premises().empty()) { // it says no more than they do
        for (const Fact& premise : fact.premises()) {
            from.merge(state(premise, part));
        }
        return from;
    }
    Exposition text;
    fact.expound(text);
    ProofStep step{0,     fact.statement().sentence(), reason, {}, fact.statement().value(),
                   false, std::move(text.figures),     fact};
    std::string key = appearance(step) + (fact.is_proved() ? "" : "?");
    for (const Board& board : text.boards) { // two boards may have one title and one description
        key.append(titles_.add(board), '\'');
    }
    if (const auto known = numbers_.find(key); known != numbers_.end()) {
        return {known->second};
    }
    append(part.setting, text.setting);
    std::vector<Prose> asides;
    for (const Fact& premise : conjuncts(fact.premises())) {
        if (const auto relation =
                fact.as<Comparison>() == nullptr ? aside(premise) : std::nullopt) {
            if (fact.as<Sentence>() == nullptr) { // the bare counts of a loop tell nothing
                asides.push_back(*relation);
            }
        } else {
            from.merge(state(premise, part));
        }
    }
    if (from.size() == 1 && stated_[*from.begin() - 1].sentence == step.sentence) {
        return from;
    }
    if (!asides.empty()) {
        step.reason += " Exact arithmetic gives " + wording::listed(asides) + ".";
    }
    step.from.assign(from.begin(), from.end());
    step.repeats_value = std::ranges::any_of(
        from, [&](std::size_t number) { return stated_[number - 1].value == step.value; });
    stated_.push_back({step.sentence, step.value});
    step.number = numbers_[key] = stated_.size();
    part.steps.push_back(std::move(step));
    return {stated_.size()};
}

std::vector<ProofStep> proof_steps(const Fact& fact) { return ProofDocument().add(fact).steps; }

} // namespace pagoda
