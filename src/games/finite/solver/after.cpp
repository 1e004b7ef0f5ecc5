#include "games/finite/solver/after.hpp"

#include "games/check.hpp"
#include "problem/referee.hpp"
#include "support/source.hpp"

#include <set>
#include <utility>

namespace pagoda {
namespace {

/// A game that is not over has not met its goal, and that is no fault here.
bool is_legal(const Verdict& verdict) {
    return verdict.is_accepted() || verdict.error->fault == IllegalPlay::Fault::goal_missed;
}

Verdict only_game(const Source& source, const CheckRequest& request) {
    const std::vector<Verdict> verdicts = check_source(source, request);
    if (verdicts.size() != 1) {
        throw BadInput("--after: " + source.name() + " holds " + counted(verdicts.size(), "game") +
                       "; --solution N picks one");
    }
    if (verdicts[0].code() == ExitCode::undecided) {
        throw OutOfBudget(verdicts[0].error->message);
    }
    return verdicts[0];
}

void expect_legal(const Source& source, const Verdict& verdict) {
    if (!is_legal(verdict)) {
        throw FileError(source.name(), verdict.error->place, verdict.error->message);
    }
}

Verdict read_game_so_far(const std::string& path, CheckRequest request) {
    if (!request.asked.pegs || request.asked.pegs->board.has_levels()) {
        throw BadInput("--after is for pegs on a finite board");
    }
    const Source source = Source::open(path);
    const bool is_strict = std::exchange(request.is_strict, false);
    request.keeps_play = true;
    // Only without a goal must all the readings of the list agree on a legal play.
    const Named<Goal> goal = std::exchange(request.asked.pegs->goal, nullptr);
    Verdict verdict = only_game(source, request);
    if (request.conventions.notation && verdict.code() == ExitCode::not_judged) {
        request.conventions.notation.reset(); // then it is only the notation to write in
        verdict = only_game(source, request);
    }
    expect_legal(source, verdict);
    if (goal) {
        request.asked.pegs->goal = goal;
        verdict = only_game(source, request);
    }
    if (is_strict) {
        verdict.hold_strictly(false);
    }
    expect_legal(source, verdict);
    if (!verdict.record) {
        throw BadInput("--after: " + source.name() + " is not a list of moves");
    }
    return verdict;
}

} // namespace

GameSoFar::GameSoFar(const std::string& path, const CheckRequest& request)
    : GameSoFar(read_game_so_far(path, request), request.asked) {}

GameSoFar::GameSoFar(const Verdict& verdict, const Asked& asked)
    : record(*verdict.record), has_usual_goal(!verdict.has_goal), assumed(verdict.assumed) {
    if (has_usual_goal) {
        record.problem.goal = asked.pegs->usual_goal(record.play.army);
    }
}

Problem GameSoFar::after(std::size_t jumps) const {
    const std::multiset<Cell> pegs = pegs_after(record.play, jumps);
    Problem problem = record.problem;
    problem.army =
        other_cells(problem.board, other_cells(problem.board, {pegs.begin(), pegs.end()}));
    return problem;
}

// A lost game stays lost, so the first lost position is found by halving.
void GameSoFar::name_losing_jump(Solution& solution, const Control& control) const {
    std::size_t earliest = 0;
    std::size_t latest = record.play.jumps.size();
    while (earliest < latest) {
        const std::size_t middle = (earliest + latest) / 2;
        const ExitCode code = answer({.problem = after(middle)}, control).code();
        if (code == ExitCode::undecided) {
            solution.notes.push_back("It was lost after jump " + std::to_string(latest) +
                                     " at the latest; the position after jump " +
                                     std::to_string(middle) +
                                     " was not settled within the limits.");
            return;
        }
        if (code == ExitCode::holds) {
            earliest = middle + 1;
        } else {
            latest = middle;
        }
    }
    solution.fields.emplace_back("lost_after", latest);
    if (latest == 0) {
        solution.notes.emplace_back(
            "It was lost before the first jump. The checker confirmed that too.");
        return;
    }
    solution.notes.push_back("It was lost at jump " + std::to_string(latest) + ", " +
                             path_text(record.play.jumps[latest - 1], record.problem.name) +
                             ". The checker confirmed a win from just before that jump, and that "
                             "there is none after it.");
}

} // namespace pagoda
