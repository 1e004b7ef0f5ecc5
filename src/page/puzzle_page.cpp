// A goal other than a level, and the playable page of a finite board.
#include "games/check.hpp"
#include "games/evidence.hpp"
#include "games/solver/answer.hpp"
#include "page/playground.hpp"
#include "support/text.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace pagoda {
namespace {

constexpr double puzzle_search_seconds = 3;

std::optional<Play> shipped_solution(const Problem& puzzle) {
    for (const EmbeddedFile& file : embedded_certificates()) {
        if (!file.path.starts_with("solitaire/")) {
            continue;
        }
        const Verdict verdict =
            check_source(Evidence().read(std::string(file.path)), {.keeps_play = true}).at(0);
        const Problem* solved =
            verdict.is_accepted() && verdict.record ? &verdict.record->problem : nullptr;
        if (solved != nullptr && solved->board == puzzle.board && solved->rules == puzzle.rules &&
            are_same_goals(solved->goal, puzzle.goal) &&
            are_same_cells(verdict.record->play.army, *puzzle.army)) {
            return verdict.record->play;
        }
    }
    return std::nullopt;
}

void search_briefly(const Problem& puzzle, page::Challenge& challenge) {
    const Control control = Control().for_seconds(puzzle_search_seconds);
    const std::optional<Verdict> verdict = answer({.problem = puzzle}, control, true).verdict;
    if (verdict && verdict->is_refutation()) {
        challenge.refutation = verdict->fact();
    } else if (verdict) {
        challenge.solution = verdict->record->play;
    }
}

} // namespace

page::Challenge page::puzzle_challenge(const Problem& puzzle, bool is_still) {
    Challenge challenge{puzzle.goal, puzzle.goal.cells};
    if (is_still) {
        return challenge;
    }
    const bool is_army = puzzle.board.has_levels();
    challenge.solution = is_army ? std::nullopt : shipped_solution(puzzle);
    if (!challenge.solution) {
        search_briefly(puzzle, challenge);
    }
    // Each of these must stay true whatever the player does to the position.
    if (challenge.solution) {
        const std::string jumps = counted(challenge.solution->jumps.size(), "jump");
        challenge.verdict =
            is_army ? fmt::format("Solve it brings its own army, and wins with {} in {}.",
                                  counted(challenge.solution->army.size(), "soldier"), jumps)
                    : "Solve it starts from the opening position, and wins from there in " + jumps +
                          ".";
    } else if (challenge.refutation) {
        challenge.verdict = "As first set out, this game is impossible. The proof is below.";
    } else {
        challenge.verdict = "No solution is built in, and a short search settled nothing.";
    }
    return challenge;
}

std::string page::task_of(const Goal& goal) {
    const char* rings = goal.cells.size() > 1 ? "every ring" : "the ring";
    if (!goal.left) {
        return fmt::format("Can you reach {}{}?", rings, goal.cells.size() > 1 ? " at once" : "");
    }
    return goal.cells.empty() ? fmt::format("Can you leave just {}?", counted(*goal.left, "peg"))
                              : fmt::format("Can you leave a peg on {}, and no other?", rings);
}

page::Playground page::puzzle_playground(const Problem& puzzle, bool is_still) {
    return {.scene = Scene(puzzle.board, {}, 0),
            .problem = puzzle,
            .army = puzzle.army.value(),
            .challenges = {puzzle_challenge(puzzle, is_still)},
            .heading = "Peg solitaire",
            .task = task_of(puzzle.goal)};
}

} // namespace pagoda
