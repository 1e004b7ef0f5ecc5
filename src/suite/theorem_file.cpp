#include "suite/theorem_file.hpp"

#include "formula/decide.hpp"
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

/// Its proof or, if it is to be false, what holds in its place.
Fact decided_as(const TypedStatement& formula, bool is_true) {
    const auto [proof, counterexample, obstacle, hint, lacked_effort] = decide(formula);
    require(proof || counterexample, "it is undecided: " + obstacle);
    if (is_true && counterexample) {
        throw Refusal("it is false: " + counterexample->text() + (hint.empty() ? "" : ". " + hint));
    }
    require(is_true || counterexample, "it is true");
    return is_true ? *proof : counterexample->opposite;
}

void read_formula_claim(const Keys& keys, const Scope& scope, Claim& claim) {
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
    const TypedStatement formula = scope.formula(keys.origin("formula"), text);
    claim.statement = wording::sentence_of(formula.proposition);
    const std::string expected = keys.text("expect").value_or("true");
    if (expected == "true") {
        claim.proof = [=] { return decided_as(formula, true); };
    } else if (expected == "false") {
        claim.kind = Claim::Kind::erratum;
        claim.proof = [=] { return decided_as(formula, false); };
    } else if (expected != "open") {
        keys.fail("expect", R"(a formula is expected to be "true", "false" or "open")");
    }
}

void read_problem_claim(const Keys& keys, const Scope& scope, bool is_built_in, Claim& claim) {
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
    claim.cases = std::make_shared<std::vector<Posed>>(
        each(listed.all, [&](const Values& values) { return problem.at(values); }));
    if (scope.quantifier()) {
        const Proposition& whole = scope.quantifier()->proposition;
        claim.ranges = wording::ranges_of(whole.variables, whole.bounds);
    }
}

Claim read_claim_keys(const Keys& keys, const Scope& outer, const std::string& source,
                      bool is_built_in) {
    static const std::vector<std::string> known = algebra::concatenated(
        ProblemKeys::names(), common_keys_and({"formula", "for", "correction", "let"}));
    keys.expect_only(known);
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
void link_correction(const Keys& keys, Claim& claim, const Theorem& theorem) {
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
    const Keys keys = read_toml(file);
    const std::string title = keys.prose("title", "");
    const std::string source = keys.prose("source", std::filesystem::path(file.name()).filename());
    keys.expect_only({"title", "source", "claim", "id", "let"});
    Theorem theorem(keys.id(), order, title.empty() ? keys.id() : title);
    theorem.is_users = !is_built_in;
    if (!keys.has("claim") || keys.entries.at("claim").tables.empty()) {
        keys.fail("claim", "the theorem has no [[claim]], so there is nothing to check");
    }
    const std::vector<Keys>& tables = keys.entries.at("claim").tables;
    const Scope scope = Scope().with(keys);
    std::set<std::string> ids;
    for (const Keys& own : tables) {
        if (!ids.insert(theorem.add(read_claim_keys(own, scope, source, is_built_in)).id).second) {
            own.fail("id", "another claim is called " + in_quotes(own.id()) + " too");
        }
    }
    for (std::size_t i = 0; i < tables.size(); ++i) {
        if (tables[i].has("correction")) {
            link_correction(tables[i], theorem.claims[i], theorem);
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
