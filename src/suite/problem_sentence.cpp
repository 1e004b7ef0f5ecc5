// A claim about a board in words, with its formulas where the keys have holes. The kernel words
// each case, but only this can say what they have in common, or what a failed claim said.
#include "suite/problem_keys.hpp"
#include "wording/core/boards.hpp"

namespace pagoda {
namespace {

/// Hands out each key's text once, so that what is left over can be said too.
class KeyWords {
public:
    KeyWords(const ProblemKeys& problem, const Scope& scope)
        : texts_(problem.texts()), scope_(scope) {
        for (const char* key : {"certificate", "bound", "weight", "symbols"}) {
            texts_.erase(key);
        }
    }

    /// Nothing if there is no such key.
    Prose take(const std::string& key, const std::string& before, const std::string& after = "") {
        const auto found = texts_.extract(key);
        if (found.empty()) {
            return {};
        }
        const auto values = each(found.mapped(), [&](const Template& text) {
            const std::optional<Formula> formula = formula_in(key, text);
            return formula ? math(*formula) : text.shown();
        });
        return before + wording::listed(values) + after;
    }

    /// Nothing if no key gives one.
    Prose goal() {
        if (texts_.contains("finish") && texts_.at("finish")[0].texts[0] == "any") {
            texts_.erase("finish");
            return "a position of one peg";
        }
        return take("level", "level ") + take("target", "a peg on ") +
               take("finish", "a position with pegs only on ") + take("goal", "the position ");
    }

    Prose rest() {
        Prose text;
        while (!texts_.empty()) {
            const std::string key = texts_.begin()->first;
            text += take(key, ", with " + key + " ");
        }
        return text;
    }

private:
    std::optional<Formula> formula_in(const std::string& key, const Template& text) const {
        if (key == "region") {
            return scope_.formula(key, text.bracketed()).body();
        }
        const bool is_cell = key == "target" && text.bracketed().find(',') != std::string::npos;
        return is_cell ? shown_formula(text.bracketed()) : std::nullopt;
    }

    std::map<std::string, std::vector<Template>> texts_;
    const Scope& scope_;
};

Prose play_words(KeyWords& words, bool ends_stuck) {
    std::vector<Prose> parts{
        words.take("pegs", "starts with ", " pegs"), words.take("jumps", "makes ", " jumps"),
        words.take("moves", "takes ", " moves"), words.take("left", "leaves ", " of its pegs"),
        ends_stuck ? "ends with no move possible" : ""};
    std::erase(parts, "");
    return parts.empty() ? Prose() : "a play that " + wording::listed(parts);
}

std::vector<Let> lets_in(const ProblemKeys& problem, const Scope& scope) {
    std::vector<Let> lets;
    const auto add = [&](const TypedFormula& formula) {
        std::ranges::copy_if(formula.proposition.lets, std::back_inserter(lets),
                             [&](const Let& let) { return std::ranges::count(lets, let) == 0; });
    };
    if (scope.quantifier()) {
        add(*scope.quantifier());
    }
    for (const auto& [key, texts] : problem.texts()) {
        for (const Template& text : texts) {
            std::ranges::for_each(text.holes, add);
        }
    }
    return lets;
}

} // namespace

Prose problem_sentence(const ProblemKeys& problem, const Scope& scope, const Posed& first) {
    using enum Posed::Says;
    KeyWords words(problem, scope);
    const Prose named = words.goal();
    const Prose goal = named.empty() ? "the game's goal" : named;
    const Prose least = first.says == minimal ? words.take("pegs", "has ", " pegs") : Prose();
    const Prose play = play_words(words, first.ends_stuck);
    const Prose by_play = play.empty() ? play : ", by " + play;
    Prose claimed;
    if (first.says == highest) {
        claimed = words.take("highest", "the highest level that an army reaches is ") + by_play;
    } else if (first.says == impossible) {
        claimed = "no play reaches " + goal;
    } else if (first.says == minimal) {
        claimed = "the smallest army that reaches " + goal + " " +
                  (least.empty() ? "is known" : least) + by_play;
    } else if (named.empty() && (first.figures.contains("left") || first.ends_stuck)) {
        claimed = "there is " + play;
    } else {
        claimed = goal + " can be reached" + by_play;
    }
    Prose opening = "On ";
    if (scope.quantifier()) {
        const Proposition& whole = scope.quantifier()->proposition;
        const auto ranges = wording::each_math(wording::ranges_of(whole.variables, whole.bounds));
        opening = wording::prose("For {} {}: on ",
                                 whole.variables.size() == 1 ? "every integer" : "all integers",
                                 wording::separated(ranges, ", "));
    }
    Prose setting = words.take("board", "");
    const std::optional<PartialProblem>& pegs = first.request.asked.pegs;
    if (pegs && problem.texts().at("board")[0].holes.empty()) { // it may be the path of a file
        setting = wording::full_name(pegs->board.without_region());
    }
    setting += words.take("rules", ", under the rules ");
    setting += words.take("region", ", where soldiers start on the cells with ");
    setting += words.take("army", ", from pegs on ");
    setting += words.take("vacate", ", from all holes full but ");
    setting += words.take("start", ", from the start ");
    setting += words.rest();
    return wording::definitions_of(lets_in(problem, scope)) + opening + setting + ", " + claimed +
           ".";
}

} // namespace pagoda
