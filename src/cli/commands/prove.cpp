#include "cli/command.hpp"
#include "cli/limit_flags.hpp"
#include "formula/decide.hpp"
#include "io/encoding.hpp"
#include "io/json.hpp"
#include "support/output.hpp"
#include "support/text.hpp"
#include "wording/markup.hpp"
#include "wording/steps.hpp"

#include <limits>

namespace pagoda {
namespace {

const char* result_of(const Fact& proof) { return proof.is_proved() ? "proved" : "checked"; }

Fields decision_fields(const Decision& decision) {
    if (decision.proof) {
        return {{"result", result_of(*decision.proof)},
                {"statement", plain_text(decision.proof->statement().sentence())}};
    }
    if (!decision.counterexample) {
        return {{"result", "undecided"}, {"reason", decision.obstacle}};
    }
    const auto& [values, left, right, opposite] = *decision.counterexample;
    Fields fields{{"result", "false"}, {"left", left}, {"right", right}};
    if (!values.empty()) {
        fields.emplace_back("counterexample", Fields(values.begin(), values.end()));
    }
    if (!decision.hint.empty()) {
        fields.emplace_back("hint", decision.hint);
    }
    return fields;
}

std::string decision_text(const Decision& decision) {
    if (decision.proof) {
        return coloured(result_of(*decision.proof), Colour::green) + ": " +
               plain_text(decision.proof->statement().sentence()) + "\n";
    }
    return decision.counterexample
               ? coloured("false", Colour::red) + ": " + decision.counterexample->text() + ".\n" +
                     (decision.hint.empty() ? "" : decision.hint + "\n")
               : "undecided: " + printable(plain_text(decision.obstacle)) + ".\n";
}

TypedFormula typed_formula(const std::string& argument) {
    if (argument != "-") {
        return TypedFormula::parse("the formula", std::string(trim(argument)));
    }
    const Source input = Source::open(argument);
    return TypedFormula::parse("standard input", std::string(trim(decoded(input).text())));
}

Decision decide_within(const TypedStatement& formula, const FlagValues& given) {
    const Control control = start_limits(given);
    const Polling polling = control.polling();
    Decision decision;
    const std::optional<Stop> stop = run_within_budget([&] {
        decision =
            decide(formula); // first, so that a long proof cannot hide a small counterexample
        if (control.deadline && !decision.proof && !decision.counterexample) {
            decision = decide(formula, std::numeric_limits<std::size_t>::max());
        }
    });
    if (stop || decision.lacked_effort) {
        decision.obstacle = describe(stop.value_or(Stop::out_of_effort));
    }
    return decision;
}

ExitCode run_prove(const FlagValues& given) {
    const Decision decision = decide_within(typed_formula(given.text("FORMULA").value()), given);
    const std::optional<Fact> shown =
        decision.counterexample ? decision.counterexample->opposite : decision.proof;
    const bool has_steps = given.has("--explain") && shown;
    if (format_of(given) == "json") {
        Fields fields = decision_fields(decision);
        if (has_steps) {
            fields.emplace_back(
                "steps",
                Json::list(proof_steps(*shown), Json::Layout::tight, [](const ProofStep& step) {
                    return Fields{{"statement", plain_text(step.sentence)},
                                  {"reason", plain_text(step.reason)},
                                  {"from", step.from}};
                }));
        }
        print(json_line(fields));
    } else {
        print(decision_text(decision) + (has_steps ? "\n" + text_steps(*shown) : ""));
    }
    return decision.proof            ? ExitCode::holds
           : decision.counterexample ? ExitCode::fails
                                     : ExitCode::undecided;
}

} // namespace

Command prove_command() {
    return {"prove",
            45,
            "Decide an identity or an inequality in Q(√5)",
            {"pagoda prove 's + s^2 = 1'", "pagoda prove 'for n: s^n = s^(n+1) + s^(n+2)'",
             "pagoda prove 'for L >= 0: sum(j >= L, s^j) = s^(L-2)' --explain",
             "pagoda prove 'let t(n) = n(n + 1)/2; for n: t(n) + t(n - 1) = n^2'",
             R"(pagoda prove '\sum_{k=3}^{\infty} \sigma^{k} = \frac{\sigma^3}{1-\sigma}')"},
            {{Flag{"FORMULA", "", "s is σ = (√5 − 1)/2, and phi is 1/σ; - reads standard input"}
                  .required(),
              {"--explain", "", "Show the proof step by step"},
              format_flag()},
             limit_flags()},
            run_prove};
}

} // namespace pagoda
