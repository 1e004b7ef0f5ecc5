#include "suite/theorem_file.hpp"

#include "formula/decide.hpp"
#include "formula/names.hpp"
#include "suite/every_value.hpp"
#include "support/text.hpp"
#include "syntax/tokens.hpp"
#include "wording/core/formula.hpp"

#include <algorithm>
#include <filesystem>

namespace pagoda {
namespace {

/// The keys that any claim may have, and these.
std::vector<std::string> common_keys_and(const std::vector<std::string>& more) {
    return algebra::concatenated({"id", "title", "source", "note", "expect"}, more);
}

Fact prove_formula(const TypedFormula& formula) {
    const Decision decision = decide(formula);
    if (!decision.proof) {
        throw Refusal(decision.counterexample
                          ? "it is false: " + decision.counterexample->text() +
                                (decision.hint.empty() ? "" : ". " + decision.hint)
                          : "it is undecided: " + decision.obstacle);
    }
    return *decision.proof;
}

Fact refute_formula(const TypedFormula& formula) {
    const Decision decision = decide(formula);
    require(decision.counterexample.has_value(),
            decision.proof ? "it is true" : "it is undecided: " + decision.obstacle);
    return decision.counterexample->opposite;
}

void read_formula_claim(Keys& keys, const Scope& scope, Claim& claim) {
    if (const auto key =
            keys.other_than(common_keys_and({"formula", "for", "let", "correction"}))) {
        keys.fail("formula", "a claim is a formula or a problem on a board, not both; " +
                                 in_quotes(*key) + " is for a problem");
    }
    const std::string text = keys.text("formula").value();
    if (keys.has("for") &&
        std::ranges::count(syntax::tokens_of(text), "for", &syntax::Token::text) > 0) {
        keys.fail("for", R"(the formula has a "for" of its own)");
    }
    const TypedFormula formula = scope.formula(keys.origin("formula"), text);
    expect_statement(formula);
    claim.statement = wording::sentence_of(formula.proposition);
    const std::string expected = keys.text("expect").value_or("true");
    if (expected == "true") {
        claim.proof = [=] { return prove_formula(formula); };
    } else if (expected == "false") {
        claim.kind = Claim::Kind::erratum;
        claim.proof = [=] { return refute_formula(formula); };
    } else if (expected != "open") {
        keys.fail("expect", R"(a formula is expected to be "true", "false" or "open")");
    }
}

void read_problem_claim(Keys& keys, const Scope& scope, bool is_built_in, Claim& claim) {
    const ProblemKeys problem(keys, scope, is_built_in);
    const ListedValues listed =
        scope.quantifier() ? listed_values(*scope.quantifier()) : ListedValues{{Values()}};
    claim.statement = problem_sentence(problem, scope, problem.at(listed.all.at(0)));
    if (problem.is_question()) {
        return;
    }
    if (!listed.is_whole) {
        pose_for_every_value(claim, keys, problem, scope, listed.all);
        return;
    }
    std::vector<Posed> cases;
    for (const Values& values : listed.all) {
        cases.push_back(problem.at(values));
    }
    claim.cases = std::make_shared<std::vector<Posed>>(std::move(cases));
    if (scope.quantifier()) {
        const Proposition& whole = scope.quantifier()->proposition;
        claim.ranges = wording::ranges_of(whole.variables, whole.bounds);
    }
}

Claim read_claim_keys(Keys& keys, const Scope& outer, const std::string& source, bool is_built_in) {
    ProblemKeys::take_all(keys);
    for (const std::string& key : common_keys_and({"formula", "for", "correction"})) {
        keys.text(key);
    }
    keys.all("let");
    keys.expect_all_known();
    Claim claim{keys.id(), keys.prose("title", keys.id()), keys.prose("source", source)};
    claim.note = keys.prose("note", "");
    const Scope scope = outer.with(keys);
    const bool is_question = keys.text("expect") == "open";
    if (keys.has("formula")) {
        read_formula_claim(keys, scope, claim);
    } else if (!is_question || !keys.has("title") || keys.other_than(common_keys_and({}))) {
        read_problem_claim(keys, scope, is_built_in, claim);
    }
    if (is_question) {
        claim.kind = Claim::Kind::open;
        claim.statement = claim.statement.empty() ? "" : "Is this true? " + claim.statement;
    }
    return claim;
}

/// Once all of its claims are there.
void link_correction(Keys& keys, Claim& claim, const Theorem& theorem) {
    if (claim.kind != Claim::Kind::erratum) {
        keys.fail("correction", R"("correction" goes with expect = "false")");
    }
    claim.correction = theorem.id + "/" + keys.text("correction").value();
    const auto found = std::ranges::find(theorem.claims, claim.correction, &Claim::id);
    if (found == theorem.claims.end() || found->kind != Claim::Kind::holds) {
        keys.fail("correction", "this must be the id of a claim in this file that is to hold");
    }
}

Theorem read_theorem(const Source& file, bool is_built_in, int order) {
    Keys keys(file.name(), read_toml(file));
    const std::string title = keys.prose("title", "");
    const std::string source = keys.prose("source", std::filesystem::path(file.name()).filename());
    const std::vector<TomlTable> tables = keys.entry("claim").tables;
    keys.text("id");
    keys.all("let");
    keys.expect_all_known();
    Theorem theorem(keys.id(), order, title.empty() ? keys.id() : title);
    theorem.is_users = !is_built_in;
    if (tables.empty()) {
        keys.fail("claim", "the theorem has no [[claim]], so there is nothing to check");
    }
    const Scope scope = Scope().with(keys);
    std::set<std::string> ids;
    for (const TomlTable& table : tables) {
        Keys own(file.name(), table);
        if (!ids.insert(theorem.add(read_claim_keys(own, scope, source, is_built_in)).id).second) {
            own.fail("id", "another claim is called " + in_quotes(own.id()) + " too");
        }
    }
    for (std::size_t i = 0; i < tables.size(); ++i) {
        if (tables[i].entries.contains("correction")) {
            Keys own(file.name(), tables[i]);
            link_correction(own, theorem.claims[i], theorem);
        }
    }
    return theorem;
}

} // namespace

Theorem read_theorem_file(const std::string& path) {
    return read_theorem(Source::open(path), false, 0);
}

Theorem read_built_in_theorem(const Source& source, int order) {
    return read_theorem(source, true, order);
}

} // namespace pagoda
