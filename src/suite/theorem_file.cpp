#include "suite/theorem_file.hpp"

#include "formula/decide.hpp"
#include "games/army/bound/answer.hpp"
#include "games/check.hpp"
#include "games/flags.hpp"
#include "games/reading_flags.hpp"
#include "suite/toml_tables.hpp"
#include "support/text.hpp"
#include "wording/markup.hpp"

#include <algorithm>
#include <filesystem>

namespace pagoda {
namespace {

/// Whatever sets a formula goes a call deeper for each bracket, or at worst for each character.
constexpr std::size_t most_open_braces = 50;
constexpr std::size_t longest_formula_in_prose = 1000;

/// What is wrong with a title, a source or a note, if anything.
std::optional<std::string> fault_in_prose(const std::string& words) {
    const std::vector<std::string> parts = split(words, '$');
    for (std::size_t i = 1; i < parts.size(); i += 2) {
        if (parts[i].size() > longest_formula_in_prose) {
            return "a formula between dollar signs has at most " +
                   counted(longest_formula_in_prose, "byte");
        }
    }
    std::size_t open = 0;
    for (const char letter : words) {
        open = letter == '{' ? open + 1 : letter == '}' && open > 0 ? open - 1 : open;
        if (open > most_open_braces) {
            return "braces nest at most " + std::to_string(most_open_braces) + " deep";
        }
    }
    return std::nullopt;
}

bool takes_several_values(const Flag& flag) {
    return flag.value_name.ends_with("|FILE") || flag.value_name.starts_with("CELLS");
}

/// The keys of one table. Each is taken at most once, and any that is left is unknown.
class Keys {
public:
    Keys(std::string file, TomlTable table) : file_(std::move(file)), table_(std::move(table)) {}

    [[noreturn]] void fail(const std::string& key, const std::string& cause) const {
        throw FileError(file_,
                        table_.entries.contains(key) ? table_.entries.at(key).place : table_.place,
                        cause);
    }

    std::string origin(const std::string& key) const {
        return file_ + ":" + std::to_string(table_.entries.at(key).place.line) + ": " + key;
    }

    const TomlTable::Entry& entry(const std::string& key) {
        static const TomlTable::Entry none;
        known_.push_back(key);
        return table_.entries.contains(key) ? table_.entries.at(key) : none;
    }

    std::vector<std::string> all(const std::string& key) {
        if (entry(key).values.empty() && table_.entries.contains(key)) {
            fail(key, in_quotes(key) + " needs a value");
        }
        return entry(key).values;
    }

    std::optional<std::string> text(const std::string& key) {
        const std::vector<std::string> values = all(key);
        if (values.size() > 1) {
            fail(key, in_quotes(key) + " takes one value");
        }
        return values.empty() ? std::nullopt : std::optional(values[0]);
    }

    /// For people. As in the built-in theorems, a formula may stand between dollar signs.
    std::string prose(const std::string& key, const std::string& otherwise) {
        const std::optional<std::string> words = text(key);
        if (words && key != "source" && std::ranges::count(*words, '$') % 2 != 0) {
            fail(key, "dollar signs come in pairs, round a formula");
        }
        if (const auto fault = fault_in_prose(words.value_or(""))) {
            fail(key, *fault);
        }
        return words.value_or(otherwise);
    }

    /// The keys that are named after these flags. Several cells or rules may be given as a list.
    void take(const std::vector<Flag>& flags, FlagValues& values) {
        for (const Flag& flag : flags) {
            const std::string key = flag.name.substr(2);
            std::vector<std::string> given = all(key);
            if (flag.value_name.empty() && !given.empty() && text(key) != "true") {
                fail(key, in_quotes(key) + " can only be true");
            }
            if (given.size() > 1 && !flag.is_repeatable) {
                given = {key == "rules"               ? join(given, ",")
                         : takes_several_values(flag) ? join(given, ";")
                                                      : text(key).value()};
            }
            if (!given.empty()) {
                values.typed[flag.name] = given;
            }
        }
    }

    std::string id() {
        const std::string id = text("id").value_or("");
        if (id.empty() || lower_case(id).find_first_not_of(
                              "abcdefghijklmnopqrstuvwxyz0123456789-_.") != std::string::npos) {
            fail("id", "an \"id\" is needed here, of letters, digits, dots and dashes");
        }
        return id;
    }

    bool has_only(const std::vector<std::string>& allowed) const {
        return std::ranges::all_of(table_.entries, [&](const auto& one) {
            return std::ranges::count(allowed, one.first) > 0;
        });
    }

    void expect_all_known() const {
        for (const auto& [key, value] : table_.entries) {
            if (std::ranges::count(known_, key) == 0) {
                fail(key, "unknown key " + in_quotes(key) + suggestion(key, known_));
            }
        }
    }

private:
    std::string file_;
    TomlTable table_;
    std::vector<std::string> known_;
};

struct FileClaim {
    std::optional<TypedFormula> formula;
    CheckRequest request;
    std::optional<Argument> weight;
    std::optional<std::string> certificate;
};

Fact prove_formula(const TypedFormula& formula) {
    const Decision decision = decide(formula);
    if (!decision.proof) {
        throw Refusal(decision.counterexample ? "it is false: " + decision.counterexample->text()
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
