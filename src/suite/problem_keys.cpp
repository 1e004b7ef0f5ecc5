#include "suite/problem_keys.hpp"

#include "games/reading_flags.hpp"
#include "support/text.hpp"

#include <filesystem>

namespace pagoda {
namespace {

using Says = Posed::Says;

const std::vector<Flag>& flags_of_problems() {
    static const std::vector<Flag> all = problem_flags();
    return all;
}

const std::vector<Flag>& flags_of_lists() {
    static const std::vector<Flag> all = reading_flags();
    return all;
}

/// Beside the flags of a problem, these may have holes.
constexpr std::array evidence_keys{"certificate", "bound", "weight", "highest",
                                   "pegs",        "jumps", "moves",  "left"};

bool is_formula_key(const std::string& key) { return key == "region" || key == "weight"; }

/// "2{k}" would be 23 for k = 3, and "{m}{n}" the same for 1, 12 as for 11, 2.
bool has_run_on_hole(const Template& text) {
    for (std::size_t i = 0; i < text.holes.size(); ++i) {
        const std::string& before = text.texts[i];
        const std::string& after = text.texts[i + 1];
        if (before.empty() ? i > 0 : is_digit(before.back())) {
            return true;
        }
        if (!after.empty() && is_digit(after[0])) {
            return true;
        }
    }
    return false;
}

} // namespace

void ProblemKeys::take_all(Keys& keys) {
    FlagValues unused;
    keys.take(flags_of_problems(), unused);
    keys.take(flags_of_lists(), unused);
    for (const char* key : evidence_keys) {
        keys.text(key);
    }
    keys.truth("minimal");
    keys.truth("stuck");
}

ProblemKeys::ProblemKeys(Keys& keys, const Scope& scope, bool is_built_in)
    : keys_(keys), is_built_in_(is_built_in), ends_stuck_(keys.truth("stuck")) {
    FlagValues typed;
    keys.take(flags_of_problems(), typed);
    keys.take(flags_of_lists(), reading_);
    for (const auto& [flag, values] : typed.typed) {
        flag_keys_.push_back(flag.substr(2));
        for (const std::string& value : values) {
            add_template(scope, flag_keys_.back(), value);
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
                       ("`pagoda solve " + keys_.file() + "` finds it"));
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

// A built-in theorem has only the shipped certificates.
std::optional<std::string> ProblemKeys::folder() const {
    return is_built_in_ ? std::nullopt
                        : std::optional(std::filesystem::path(keys_.file()).parent_path().string());
}

std::string ProblemKeys::beside(const std::string& path) const {
    return std::filesystem::path(folder().value_or("")) / path;
}

// A path that names a file only from the current folder is a slip that is easily made.
void ProblemKeys::expect_beside(const std::string& key, const std::string& value) const {
    const bool is_path =
        value.find_first_of("/.") != std::string::npos && Argument(value).is_file();
    if (!is_built_in_ && (value == "-" || (is_path && !Argument(value, folder()).is_file()))) {
        keys_.fail(key, "there is no file " + in_quotes(beside(value)) +
                            "; paths are relative to the theorem's file");
    }
}

std::optional<std::string> ProblemKeys::text(const std::string& key, const Values& values) const {
    return texts_.contains(key) ? std::optional(texts_.at(key)[0].at(values)) : std::nullopt;
}

std::optional<CertificateFile> ProblemKeys::file(const std::string& key,
                                                 const Values& values) const {
    const std::optional<std::string> path = text(key, values);
    if (!path) {
        return std::nullopt;
    }
    if (is_built_in_) {
        constexpr std::string_view shipped = "certificates/";
        const std::size_t at = path->find(shipped);
        return CertificateFile{path->substr(at == std::string::npos ? 0 : at + shipped.size())};
    }
    if (path->empty() || *path == "-") {
        keys_.fail(key, "there is no file " + in_quotes(*path) +
                            "; paths are relative to the theorem's file");
    }
    return CertificateFile{beside(*path), keys_.file(), keys_.place(key)};
}

Figure ProblemKeys::figure(const std::string& key, const Values& values) const {
    const std::string typed = text(key, values).value();
    const auto count = [&](const std::string& digits) {
        return static_cast<std::size_t>(parse_bounded(trim(digits), 0, max_coordinate, key));
    };
    const std::size_t dots = typed.find("..");
    return dots == std::string::npos
               ? count(typed)
               : Figure(count(typed.substr(0, dots)), count(typed.substr(dots + 2)));
}

ProblemFlags ProblemKeys::flags(const Values& values) const {
    ProblemFlags all;
    all.folder = folder();
    all.region_origin = keys_.origin("region");
    for (const std::string& key : flag_keys_) {
        for (const Template& value : texts_.at(key)) {
            all.typed["--" + key].push_back(value.at(values, key == "region"));
        }
    }
    if (const std::optional<std::string> level = text("highest", values)) {
        all.typed["--level"] = {*level};
    }
    return all;
}

void ProblemKeys::resolve_problem(Posed& posed, const ProblemFlags& typed,
                                  const Values& values) const {
    posed.request = reading_request(reading_);
    posed.request.keeps_play = true;
    posed.request.asked =
        resolve(typed, says_ == Says::impossible ? Expect::impossible : Expect::reachable);
    for (const auto& [name, counter] : figure_names()) {
        if (texts_.contains(name)) {
            posed.figures.emplace(name, figure(name, values));
        }
    }
    std::optional<PartialProblem>& pegs = posed.request.asked.pegs;
    const bool has_levels = pegs && pegs->board.has_levels();
    if (says_ != Says::reachable && says_ != Says::impossible && !has_levels) {
        throw BadInput(R"("minimal" and "highest" are for army boards)");
    }
    if (ends_stuck_ && (!pegs || has_levels)) {
        throw BadInput(R"("stuck" is for pegs on a finite board)");
    }
    if (!pegs) {
        if (!keys_.has("certificate") && !is_question_) {
            throw BadInput(R"(a claim about this game takes a "certificate": name a file, and )" +
                           ("`pagoda solve " + keys_.file() + "` finds it"));
        }
        return;
    }
    if (!pegs->goal) {
        throw BadInput(R"(this claim needs a goal: a "level" or a "target")");
    }
    if (reading_.typed.empty()) { // otherwise its cells may be the list's own
        pegs->read();
    }
    if (pegs->has_usual_goal && (ends_stuck_ || posed.figures.contains("left"))) {
        pegs->goal = nullptr; // how the play ends is all that is asked
    }
}

Posed ProblemKeys::at(const Values& values) const {
    Posed posed{.says = says_, .ends_stuck = ends_stuck_, .values = values_text(values)};
    const bool refutes = says_ == Says::impossible;
    posed.play = refutes ? std::nullopt : file("certificate", values);
    posed.bound = file(refutes ? "certificate" : "bound", values);
    posed.advice = std::string(" Name a file as ") + (refutes ? "\"certificate\"" : "\"bound\"") +
                   ", and `pagoda solve " + keys_.file() + "` searches for the proof.";
    if (texts_.contains("weight")) {
        const std::string weight = texts_.at("weight")[0].at(values, true);
        expect_beside("weight", weight);
        std::string bare = weight; // as it would stand in a path
        std::erase_if(bare, [](char byte) { return is_one_of(byte, "{}"); });
        const Argument path(bare, folder());
        posed.weight = path.is_file() ? path : Argument(weight, folder());
    }
    const ProblemFlags typed = flags(values);
    for (const auto& [flag, texts] : typed.typed) {
        expect_beside(flag.substr(2), texts[0]);
    }
    const std::string which = values.empty() ? "" : "for " + posed.values + ": ";
    try {
        resolve_problem(posed, typed, values);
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
