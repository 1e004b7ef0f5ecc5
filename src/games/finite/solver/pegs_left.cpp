#include "games/finite/solver/pegs_left.hpp"

#include "engine/solve.hpp"
#include "games/finite/certificate.hpp"
#include "games/solver/answer.hpp"
#include "kernel/games/exhaustion.hpp"
#include "problem/certificate.hpp"

namespace pagoda {
namespace {

/// The game to one peg anywhere. Each move must take one peg, so that a longer play leaves fewer.
FiniteProblem to_one_peg(Problem problem) {
    if (problem.rules.long_jumps || problem.army.value().empty()) {
        throw BadInput("--fewest-left and --most-left need a peg to start with, and no long jumps");
    }
    problem.goal = {{}, {}, 1};
    return FiniteProblem(problem);
}

Solution play_to_the_end(const FiniteProblem& problem, const std::vector<std::size_t>& moves) {
    Problem reached = problem.pegs.value();
    const std::vector<Cell> pegs = pegs_in(reached.board, position_after(problem.game, moves));
    reached.goal = exactly_on(pegs);
    return {write_certificate(reached, play_of(problem, moves)),
            {},
            {{"left", std::ssize(pegs)}, {"length", std::ssize(moves)}}};
}

} // namespace

Solution fewest_left(const Problem& problem, const Control& control) {
    const FiniteProblem game = to_one_peg(problem);
    const std::size_t pegs = problem.army->size();
    const Answer one =
        answer({.problem = game.pegs}, control.for_seconds(control.seconds_left() / 2));
    if (one.code() == ExitCode::holds) {
        return {one.solution.certificate,
                {"The fewest that can be left is 1 peg, since every move leaves one."},
                {{"left", 1}, {"length", std::ssize(*problem.army) - 1}, {"best", "certified"}}};
    }
    const states::SearchResult longest =
        states::longest_play(*game.game, pegs - std::min<std::size_t>(pegs, 2), control);
    if (!longest.moves) {
        throw Stopped(longest.stopped.value());
    }
    Solution solution = play_to_the_end(game, *longest.moves);
    const std::size_t left = pegs - longest.moves->size();
    const bool is_one_ruled_out = one.code() == ExitCode::fails;
    const bool is_certified = left == 1 || (left == 2 && is_one_ruled_out);
    solution.is_partial = !is_certified && (left == 2 || longest.stopped);
    solution.fields.emplace_back("best", is_certified          ? "certified"
                                         : solution.is_partial ? "unknown"
                                                               : "searched");
    solution.notes.push_back(
        solution.is_partial ? "The best play found leaves " + counted(left, "peg") +
                                  ", and a better one may exist: " +
                                  (longest.stopped ? describe(*longest.stopped)
                                                   : "one peg was not settled within the limits") +
                                  "."
                            : "The fewest that can be left is " + counted(left, "peg") + ".");
    if (is_one_ruled_out) {
        solution.notes.emplace_back(
            "The checker confirmed this play, and that one peg cannot be left; "
            "--finish any writes that proof.");
    }
    if (!is_certified && !solution.is_partial) {
        solution.notes.push_back("That no play leaves fewer than " + std::to_string(left) +
                                 " rests on the search; the certificate does not prove it.");
    }
    return solution;
}

Solution most_left(const Problem& problem, const Control& control) {
    const FiniteProblem game = to_one_peg(problem);
    const states::SearchResult shortest = states::shortest_dead_end(*game.game, control);
    if (!shortest.moves) {
        throw Stopped(shortest.stopped.value());
    }
    // The kernel refuses unless no move leads out of the last position. Nothing wins this game.
    const Position end = position_after(game.game, *shortest.moves);
    by_closed_set({"the last position", {end, game.game->moves, {{{0}, {-1}}}}}, {end});
    Solution solution = play_to_the_end(game, *shortest.moves);
    solution.fields.emplace_back("best", "searched");
    solution.notes = {"The most that can be left with no move to play is " +
                          counted(problem.army->size() - shortest.moves->size(), "peg") + ".",
                      "The checker confirmed this play, and that no move follows it. That no play "
                      "gets stuck sooner rests on the search; the certificate does not prove it."};
    return solution;
}

} // namespace pagoda
