#include "suite/theorem_file.hpp"

#include "formula/decide.hpp"
#include "formula/names.hpp"
#include "games/army/bound/answer.hpp"
#include "games/check.hpp"
#include "games/flags.hpp"
#include "games/reading_flags.hpp"
#include "suite/keys.hpp"
#include "support/text.hpp"
#include "wording/markup.hpp"

#include <algorithm>
#include <filesystem>

namespace pagoda {
namespace {

struct FileClaim {
    std::optional<TypedFormula> formula;
    CheckRequest request;
    std::optional<Argument> weight;
    std::optional<std::string> certificate;
};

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

Fact prove_by_weighing(const FileClaim& claim) {
    const BoundAnswer answer = answer_bound(pegs_of(claim.request.asked), claim.weight);
    require(answer.rules_out,
            join(answer.lines, " ") +
                (answer.is_pagoda ? " `pagoda solve` may find a certificate." : ""));
    return *answer.fact;
}

Fact prove_by_certificate(const Source& source, const CheckRequest& request) {
    const std::vector<Verdict> verdicts = check_source(source, request);
    for (const Verdict& verdict : verdicts) {
        if (!verdict.is_accepted()) {
            throw Refusal(
                FileError(source.name(), verdict.error->place, verdict.error->message).what());
        }
    }
    return verdicts.at(0).fact();
}

class TheoremReader {
public:
    TheoremReader(const Source& source, bool is_built_in)
        : source_(source), is_built_in_(is_built_in) {}

    Theorem read(int order) {
        Keys keys(source_.name(), read_toml(source_));
        const std::string title = keys.prose("title", "");
        const std::string source =
            keys.prose("source", std::filesystem::path(source_.name()).filename());
        const std::vector<TomlTable> claims = keys.entry("claim").tables;
        keys.text("id");
        keys.expect_all_known();
        Theorem theorem(keys.id(), order, title.empty() ? keys.id() : title);
        if (claims.empty()) {
            keys.fail("claim", "the theorem has no [[claim]], so there is nothing to check");
        }
        for (const TomlTable& table : claims) {
            Keys claim(source_.name(), table);
            add_claim(claim, source, theorem);
        }
        return theorem;
    }

private:
    /// Where the files that it names are. A built-in theorem has only the shipped certificates.
    std::optional<std::string> folder() const {
        return is_built_in_
                   ? std::nullopt
                   : std::optional(std::filesystem::path(source_.name()).parent_path().string());
    }

    /// A path that names a file only from the current folder is a slip that is easily made.
    void expect_beside(const Keys& keys, const std::string& key, const std::string& value) const {
        const bool is_path =
            key == "certificate" ||
            (value.find_first_of("/.") != std::string::npos && Argument(value).is_file());
        if (!is_built_in_ && (value == "-" || (is_path && !Argument(value, folder()).is_file()))) {
            keys.fail(key, "there is no file " + in_quotes(beside(value)) +
                               "; paths are relative to the theorem's file");
        }
    }

    std::string beside(const std::string& path) const {
        return std::filesystem::path(folder().value_or("")) / path;
    }

    FileClaim problem_claim(Keys& keys, ProblemFlags flags, const FlagValues& reading) const {
        const std::string expected = keys.text("expect").value_or("");
        const std::optional<std::string> weight = keys.text("weight");
        const std::optional<std::string> certificate = keys.text("certificate");
        for (const auto& [flag, values] : flags.typed) {
            expect_beside(keys, flag.substr(2), values[0]);
        }
        expect_beside(keys, certificate ? "certificate" : "weight",
                      certificate.value_or(weight.value_or("")));
        if (!flags.has("--board")) {
            keys.fail("board", R"(a claim needs a "formula" or a "board")");
        }
        if (expected != "reachable" && expected != "impossible") {
            keys.fail("expect",
                      R"(this claim needs expect = "reachable" or expect = "impossible")");
        }
        if (certificate && weight) {
            keys.fail("weight", R"(give a "weight" or a "certificate", not both)");
        }
        if (!certificate && expected == "reachable") {
            keys.fail(
                "expect",
                R"(that a goal is reachable takes a "certificate"; `pagoda solve` can find one)");
        }
        if (!certificate && !reading.typed.empty()) {
            keys.fail(reading.typed.begin()->first.substr(2),
                      R"(this says how to read a "certificate", and there is none)");
        }
        flags.folder = folder();
        flags.region_origin = flags.has("--region") ? keys.origin("region") : "";
        // One by one: g++ 12 destroys a nested aggregate twice if a later initialiser throws.
        FileClaim claim;
        claim.weight = weight ? std::optional(Argument(*weight, folder())) : std::nullopt;
        claim.certificate = certificate ? std::optional(beside(*certificate)) : std::nullopt;
        try {
            claim.request = reading_request(reading);
            claim.request.asked =
                resolve(flags, expected == "reachable" ? Expect::reachable : Expect::impossible);
            const std::optional<PartialProblem>& pegs = claim.request.asked.pegs;
            if (pegs && !pegs->goal) {
                throw BadInput(R"(this claim needs a goal: a "level" or a "target")");
            }
            if (pegs && reading.typed.empty()) { // otherwise its cells may be the list's own
                pegs->read();
            } else if (!pegs && !certificate) {
                throw BadInput(R"(a claim about this game takes a "certificate")");
            }
        } catch (const FormulaError&) {
            throw;
        } catch (const ShownError& error) {
            keys.fail("", error.what(), error.excerpt);
        } catch (const BadInput& error) {
            keys.fail("", error.what());
        }
        claim.request.keeps_play = true;
        return claim;
    }

    void add_claim(Keys& keys, const std::string& default_source, Theorem& theorem) {
        ProblemFlags flags;
        FlagValues reading;
        keys.take(problem_flags_, flags);
        keys.take(reading_flags_, reading);
        for (const char* key :
             {"id", "title", "source", "note", "formula", "expect", "weight", "certificate"}) {
            keys.text(key);
        }
        keys.expect_all_known();
        const std::string id = keys.id();
        if (!ids_.insert(id).second) {
            keys.fail("id", "another claim is called " + in_quotes(id) + " too");
        }
        FileClaim claim;
        if (const auto formula = keys.text("formula")) {
            if (!keys.has_only({"id", "title", "source", "note", "formula"})) {
                keys.fail("formula", "a claim is a formula or a problem on a board, not both");
            }
            claim.formula = TypedFormula::parse(keys.origin("formula"), *formula);
            expect_statement(*claim.formula);
        } else {
            claim = problem_claim(keys, flags, reading);
        }
        Claim& added = theorem
                           .claim(id, keys.prose("title", id), keys.prose("source", default_source),
                                  proof_of(claim))
                           .noting(keys.prose("note", ""));
        if (!claim.formula && !claim.weight) {
            added.posed = std::make_shared<PosedClaim>(PosedClaim{claim.request, opener_of(claim)});
        }
    }

    std::function<Source(const Evidence&)> opener_of(const FileClaim& claim) const {
        if (!claim.certificate) {
            return {};
        }
        return [path = *claim.certificate, is_built_in = is_built_in_](const Evidence& evidence) {
            constexpr std::string_view shipped = "certificates/";
            return is_built_in ? evidence.read(path.substr(path.find(shipped) + shipped.size()))
                               : Source::open(path);
        };
    }

    Proof proof_of(const FileClaim& claim) const {
        return [claim, open = opener_of(claim)](const Evidence& evidence) {
            if (open) {
                return prove_by_certificate(open(evidence), claim.request);
            }
            return claim.formula ? prove_formula(*claim.formula) : prove_by_weighing(claim);
        };
    }

    const Source& source_;
    bool is_built_in_;
    std::vector<Flag> problem_flags_ = problem_flags();
    std::vector<Flag> reading_flags_ = reading_flags();
    std::set<std::string> ids_;
};

} // namespace

Theorem read_theorem_file(const std::string& path) {
    return TheoremReader(Source::open(path), false).read(0);
}

Theorem read_built_in_theorem(const Source& source, int order) {
    return TheoremReader(source, true).read(order);
}

} // namespace pagoda
