#include "suite/problem_keys.hpp"

#include "games/reading_flags.hpp"
#include "support/lists.hpp"
#include "support/text.hpp"

#include <algorithm>
#include <filesystem>

namespace pagoda {
namespace {

using Says = Posed::Says;

/// Beside the flags of a problem, these may have holes.
constexpr std::array evidence_keys{"certificate", "bound", "weight", "highest",
                                   "pegs",        "jumps", "moves",  "left"};

bool is_formula_key(const std::string& key) { return key == "region" || key == "weight"; }

/// "2{k}" would be 23 for k = 3, and "{m}{n}" the same for 1, 12 as for 11, 2.
bool has_run_on_hole(const Template& text) {
    for (std::size_t i = 0; i < text.holes.size(); ++i) {
        const std::string& before = text.texts[i];
        const std::string& after = text.texts[i + 1];
        const bool follows_digits = before.empty() ? i > 0 : is_digit(before.back());
        if (follows_digits || (!after.empty() && is_digit(after[0]))) {
            return true;
        }
    }
    return false;
}

Figure read_figure(const std::string& key, const std::string& typed) {
    const auto count = [&](const std::string& digits) {
        return static_cast<std::size_t>(parse_bounded(trim(digits), 0, max_coordinate, key));
    };
    const std::size_t dots = typed.find("..");
    return dots == std::string::npos
               ? count(typed)
               : Figure(count(typed.substr(0, dots)), count(typed.substr(dots + 2)));
}

} // namespace

std::vector<std::string> ProblemKeys::names() {
    auto all = each(algebra::concatenated(problem_flags(), reading_flags()),
                    [](const Flag& flag) { return flag.name.substr(2); });
    append(all, evidence_keys);
    return algebra::concatenated(all, {"minimal", "stuck"});
}

ProblemKeys::ProblemKeys(const Keys& keys, const Scope& scope, bool is_built_in)
    : keys_(keys), reading_(keys.as_flags(reading_flags())) {
    static const Flags flags = problem_flags();
    if (!is_built_in) {
        folder_ = std::filesystem::path(keys.file).parent_path().string();
    }
    for (const auto& [flag, values] : keys.as_flags(flags).typed) {
        for (const std::string& value : values) {
            add_template(scope, flag.substr(2), value);
        }
    }
    for (const char* key : evidence_keys) {
        if (keys.has(key)) {
            add_template(scope, key, keys.text(key).value());
        }
    }
    if (!keys.has("board")) {
        keys.fail("board", R"(a claim needs a "formula" or a "board")");
    }
    const auto has_holes = [](const auto& entry) {
        return std::ranges::any_of(entry.second,
                                   [](const Template& text) { return !text.holes.empty(); });
    };
    if (scope.quantifier() && std::ranges::none_of(texts_, has_holes)) {
        keys.fail("for", "no key uses these variables; there they stand between braces, as in {" +
                             scope.quantifier()->proposition.variables[0] + "}");
    }
    read_expectation();
    expect_evidence();
}

void ProblemKeys::add_template(const Scope& scope, const std::string& key,
                               const std::string& text) {
    const Template& added =
        texts_[key].emplace_back(scope.template_of(keys_.origin(key), text, is_formula_key(key)));
    if (!is_formula_key(key) && key != "certificate" && key != "bound" && has_run_on_hole(added)) {
        keys_.fail(key, "the digits would run together; put the whole number between the braces, "
                        "as in {2k}");
    }
}

void ProblemKeys::read_expectation() {
    const std::optional<std::string> expected = keys_.text("expect");
    const bool is_minimal = keys_.truth("minimal");
    is_question_ = expected == "open";
    if (keys_.has("highest")) {
        for (const char* key : {"level", "target", "finish", "goal", "minimal", "expect"}) {
            if (keys_.has(key) && (key != std::string("expect") || !is_question_)) {
                keys_.fail(key,
                           R"("highest" is a claim of its own, and takes no )" + in_quotes(key));
            }
        }
        says_ = Says::highest;
    } else if (expected == "impossible") {
        says_ = Says::impossible;
    } else if (expected == "reachable" || is_question_ || (is_minimal && !expected)) {
        says_ = is_minimal ? Says::minimal : Says::reachable;
    } else {
        keys_.fail("expect", R"(this claim needs expect = "reachable", "impossible" or "open")");
    }
}

void ProblemKeys::expect_evidence() const {
    const auto refuse = [&](const std::vector<std::string>& keys, const std::string& cause) {
        for (const std::string& key : keys) {
            if (keys_.has(key)) {
                keys_.fail(key, cause);
            }
        }
    };
    const bool has_certificate = keys_.has("certificate");
    if (is_question_) {
        refuse({"certificate", "bound", "weight"}, "an open question has no evidence to check");
    } else if (says_ != Says::impossible && !has_certificate) {
        keys_.fail("expect",
                   R"(that a goal is reachable takes a "certificate": name a file, and )" +
                       ("`pagoda solve " + keys_.file + "` finds it"));
    }
    if (says_ == Says::impossible) {
        refuse({"pegs", "jumps", "moves", "left", "minimal", "stuck"},
               "this is said of a play, and the claim is that there is none");
    }
    if (says_ == Says::reachable || says_ == Says::impossible) {
        refuse({"bound"}, R"("bound" goes with "minimal" or "highest")");
    }
    if (says_ == Says::highest ? keys_.has("bound") : has_certificate) {
        refuse({"weight"}, R"(give a "weight" or a "certificate", not both)");
    }
    if (!has_certificate && !reading_.typed.empty()) {
        keys_.fail(reading_.typed.begin()->first.substr(2),
                   R"(this says how to read a "certificate", and there is none)");
    }
}

std::string ProblemKeys::beside(const std::string& path) const {
    return std::filesystem::path(folder_.value()) / path;
}

void ProblemKeys::fail_missing(const std::string& key, const std::string& path) const {
    keys_.fail(key, "there is no file " + in_quotes(path) +
                        "; paths are relative to the theorem's file");
}

// A path that names a file only from the current folder is a slip that is easily made.
void ProblemKeys::expect_beside(const std::string& key, const std::string& value) const {
    const bool is_path =
        value.find_first_of("/.") != std::string::npos && Argument(value).is_file();
    if (folder_ && (value == "-" || (is_path && !Argument(value, folder_).is_file()))) {
        fail_missing(key, beside(value));
    }
}

std::optional<CertificateFile> ProblemKeys::file(const std::string& key,
                                                 const Values& values) const {
    if (!keys_.has(key)) {
        return std::nullopt;
    }
    const std::string path = texts_.at(key)[0].at(values);
    if (!folder_) {
        constexpr std::string_view shipped = "certificates/";
        const std::size_t at = path.find(shipped);
        return CertificateFile{path.substr(at == std::string::npos ? 0 : at + shipped.size())};
    }
    if (path.empty() || path == "-") {
        fail_missing(key, path);
    }
    return CertificateFile{beside(path), keys_.file, keys_.place(key)};
}

void ProblemKeys::resolve_problem(Posed& posed, const ProblemFlags& typed,
                                  const Values& values) const {
    posed.request = reading_request(reading_);
    posed.request.keeps_play = true;
    posed.request.asked =
        resolve(typed, says_ == Says::impossible ? Expect::impossible : Expect::reachable);
    for (const auto& [name, counter] : figure_names()) {
        if (texts_.contains(name)) {
            posed.figures.emplace(name, read_figure(name, texts_.at(name)[0].at(values)));
        }
    }
    std::optional<PartialProblem>& pegs = posed.request.asked.pegs;
    const bool has_levels = pegs && pegs->board.has_levels();
    if (says_ != Says::reachable && says_ != Says::impossible && !has_levels) {
        throw BadInput(R"("minimal" and "highest" are for army boards)");
    }
    if (posed.ends_stuck && (!pegs || has_levels)) {
        throw BadInput(R"("stuck" is for pegs on a finite board)");
    }
    if (!pegs) {
        if (!keys_.has("certificate") && !is_question_) {
            throw BadInput(R"(a claim about this game takes a "certificate": name a file, and )" +
                           ("`pagoda solve " + keys_.file + "` finds it"));
        }
        return;
    }
    if (!pegs->goal) {
        throw BadInput(R"(this claim needs a goal: a "level" or a "target")");
    }
    if (reading_.typed.empty()) { // otherwise its cells may be the list's own
        pegs->read();
    }
    if (pegs->has_usual_goal && (posed.ends_stuck || posed.figures.contains("left"))) {
        pegs->goal = nullptr; // how the play ends is all that is asked
    }
}

Posed ProblemKeys::at(const Values& values) const {
    Posed posed{.says = says_, .ends_stuck = keys_.truth("stuck"), .values = values_text(values)};
    const bool refutes = says_ == Says::impossible;
    posed.play = refutes ? std::nullopt : file("certificate", values);
    posed.bound = file(refutes ? "certificate" : "bound", values);
    posed.advice = std::string(" Name a file as ") + (refutes ? "\"certificate\"" : "\"bound\"") +
                   ", and `pagoda solve " + keys_.file + "` searches for the proof.";
    if (texts_.contains("weight")) {
        const std::string weight = texts_.at("weight")[0].at(values, true);
        expect_beside("weight", weight);
        std::string bare = weight; // as it would stand in a path
        std::erase_if(bare, [](char byte) { return is_one_of(byte, "{}"); });
        const Argument path(bare, folder_);
        posed.weight = path.is_file() ? path : Argument(weight, folder_);
    }
    ProblemFlags flags{{.typed = {}, .folder = folder_}, keys_.origin("region")};
    for (const auto& [key, texts] : texts_) {
        if (key == "highest" || std::ranges::count(evidence_keys, key) == 0) {
            std::vector<std::string>& typed =
                flags.typed[key == "highest" ? "--level" : "--" + key];
            for (const Template& text : texts) {
                typed.push_back(text.at(values, key == "region"));
            }
            expect_beside(key, typed[0]);
        }
    }
    const std::string which = values.empty() ? "" : "for " + posed.values + ": ";
    try {
        resolve_problem(posed, flags, values);
    } catch (const FormulaError&) {
        throw;
    } catch (const ShownError& error) {
        keys_.fail("", which + error.what(), error.excerpt);
    } catch (const BadInput& error) {
        keys_.fail("", which + error.what());
    }
    return posed;
}

} // namespace pagoda
