#include "games/army/solver/solve_minimal.hpp"

#include "games/army/solver/minimal/minimise.hpp"
#include "games/army/solver/search/find_army.hpp"
#include "io/native.hpp"
#include "problem/certificate.hpp"
#include "support/inputs.hpp"
#include "support/text.hpp"

#include <algorithm>
#include <filesystem>

namespace pagoda {
namespace {

/// Each needs a tree and a linear program of its own.
constexpr std::size_t most_minimal_targets = 200;

void expect_minimisable(const Problem& problem, const FlagValues& options) {
    if (!options.has("--minimal")) {
        throw BadInput("--at-least, --resume and --part need --minimal");
    }
    if (options.has("--pegs") || options.has("--attempts")) {
        throw BadInput("--pegs and --attempts cannot be used with --minimal");
    }
    if (!can_bound_below(problem.goal) || problem.reserves == Reserves::full) {
        throw BadInput("--minimal needs --level or one --target, and chooses its own start");
    }
    if (problem.goal.level && problem.board.region()) {
        throw BadInput("with --region, --minimal needs --target");
    }
    if (problem.goal.level &&
        level_targets(problem.board, *problem.goal.level).size() > most_minimal_targets) {
        throw BadInput("--minimal takes a level of at most " +
                       counted(most_minimal_targets, "cell") +
                       "; for a triangle this wide, use --board six-way");
    }
}

void offer_army(minimal::Task& task, const Play& play) {
    replay(task.problem.board, task.problem.rules.jumps(), task.problem.goal, play);
    if (task.army.army.empty() || play.army.size() < task.army.army.size()) {
        task.army = play;
    }
}

/// A folder stands for its .json files, in an order that every process agrees on.
std::vector<std::string> files_to_resume(const std::string& path) {
    std::error_code error;
    if (!std::filesystem::is_directory(path, error)) {
        return {path};
    }
    std::vector<std::string> files;
    for (const auto& entry : std::filesystem::directory_iterator(path, error)) {
        if (entry.path().extension() == ".json") {
            files.push_back(entry.path().string());
        }
    }
    if (files.empty()) {
        throw BadInput("cannot resume from " + path + ": " +
                       (error ? error.message() : "it holds no .json file"));
    }
    std::ranges::sort(files);
    return files;
}

/// Takes the army and the trees of a file, once the kernel has accepted them for this task.
void resume_from(const std::string& path, minimal::Task& task) {
    const Source source = Source::open(path);
    allow_replacing(path);
    const JsonView root = JsonView::parse(source);
    const auto require_board = [&](const Board& board) {
        require(board == task.problem.board,
                "it is for " + board.name() + ", not " + task.problem.board.name());
    };
    try {
        if (read_kind(root) == "jumps") {
            const Certificate certificate = read_certificate(root);
            require_board(certificate.problem.board);
            offer_army(task, certificate.play);
            return;
        }
        LowerBound bound = read_lower_bound(root);
        require_board(bound.problem.board);
        require(bound.problem.goal == task.problem.goal,
                "it is for " + bound.problem.goal.phrase());
        prove_lower_bound(task.problem, bound);
        if (bound.play) {
            offer_army(task, *bound.play);
        }
        task.earlier.push_back(std::move(bound.trees));
    } catch (const Refusal& refusal) {
        throw BadInput("cannot resume from " + source.name() + ": " + refusal.what());
    }
}

std::string why_minimising_ended(const minimal::Task& task, const minimal::Outcome& outcome) {
    if (outcome.stopped) {
        return describe(*outcome.stopped) + (outcome.stopped == Stop::out_of_memory
                                                 ? "; --part shares the tree between processes"
                                                 : "; --resume goes on from the certificate");
    }
    return task.part.count > 1 ? "this part is done; give all the parts to --resume"
                               : "the search cannot split the open cases any further";
}

Solution minimal_solution(const minimal::Task& task, const minimal::Outcome& outcome) {
    const LowerBound& bound = outcome.certificate;
    const std::int64_t pegs = std::ssize(bound.play->army);
    const bool is_done = outcome.open_cases == 0;
    Solution solution{write_lower_bound(bound),
                      {"The proof of the lower bound has " + counted(outcome.cases, "case")},
                      {{"pegs", pegs},
                       {"at_least", bound.at_least},
                       {"cases", static_cast<std::int64_t>(outcome.cases)},
                       {"open_cases", static_cast<std::int64_t>(outcome.open_cases)}}};
    if (pegs == bound.at_least) {
        solution.fields.emplace_back("minimal", true);
    }
    solution.is_partial = !is_done || task.at_least > pegs;
    if (!is_done) {
        solution.notes.back() += ", " + std::to_string(outcome.open_cases) + " open";
        solution.notes.push_back(why_minimising_ended(task, outcome));
    }
    if (task.at_least > pegs) {
        solution.notes.push_back("--at-least " + std::to_string(*task.at_least) +
                                 " cannot be proved: this army is smaller");
    }
    return solution;
}

} // namespace

Solution solve_minimal(const Problem& problem, const FlagValues& options, const Control& control) {
    expect_minimisable(problem, options);
    const std::optional<std::string> part = options.text("--part");
    minimal::Task task{.problem = problem,
                       .at_least = options.count("--at-least", max_tree_number),
                       .part = part ? Part::parse(*part, "--part", 1000) : Part{}};
    for (const std::string& path : options.all("--resume")) {
        for (const std::string& file : files_to_resume(path)) {
            resume_from(file, task);
        }
    }
    if (task.army.army.empty()) {
        FoundArmy found = find_army({problem}, control);
        if (!found.play) {
            throw OutOfBudget("no army was found to start from" +
                              (found.stopped && found.stopped != Stop::out_of_effort
                                   ? ": " + describe(*found.stopped)
                                   : "") +
                              "; --resume takes one of your own");
        }
        task.army = std::move(*found.play);
    }
    return minimal_solution(task, minimal::minimise(task, control));
}

} // namespace pagoda
