// Solves finite games: builds a known play, or tries to refute them, or searches their positions.
#include "games/finite/solver/solve.hpp"

#include "engine/count.hpp"
#include "games/finite/proof.hpp"
#include "games/finite/solver/pegs_left.hpp"
#include "games/finite/solver/refute.hpp"
#include "games/finite/solver/strips.hpp"
#include "games/game.hpp"
#include "kernel/games/exhaustion.hpp"
#include "problem/certificate.hpp"
#include "support/lists.hpp"

namespace pagoda {
namespace {

/// A refutation lists the reachable positions if that takes at most this many values, and its
/// check this many tries of a move.
constexpr std::size_t max_closed_set_values = 50'000;
constexpr std::size_t max_closed_set_tries = 20'000'000;

/// In the order of `states::Method`.
std::vector<std::string> method_names() { return {"auto", "dfs", "bfs", "ida", "beam", "bitmap"}; }

states::SearchOptions search_options_of(const FlagValues& flags, const FiniteProblem& problem) {
    const std::vector<std::string> names = method_names();
    states::SearchOptions options;
    options.method = static_cast<states::Method>(
        std::ranges::find(names, flags.text("--method").value_or("auto")) - names.begin());
    options.shortest = flags.has("--shortest");
    options.fewest_moves = flags.has("--fewest-moves");
    if (options.fewest_moves &&
        (!problem.pegs || problem.pegs->rules.pennies || problem.pegs->rules.long_jumps)) {
        throw BadInput("--fewest-moves counts runs of jumps by one peg; use --shortest here");
    }
    return options;
}

Solution refuted_by(const GameCertificate& certificate) {
    const auto types =
        each(std::get<GameCertificate::Obstacles>(certificate.proof), &Obstacle::type_name);
    return {write_game_certificate(certificate),
            refutation_lines(certificate, prove_game(certificate)),
            {{"method", std::string("refutation")}, {"reasons", types}}};
}

/// The engine counts far faster than the checker searches, so a hopeless check is not begun.
Solution exhaustion_claim(const FiniteProblem& problem, const Control& control) {
    const auto positions =
        states::count(*problem.game, {.classes = false, .solutions = false}, control).positions;
    const std::string finding = "no play wins " + problem.game.name();
    if (positions && *positions > control.memory_limit / exhaustion_bytes_per_word) {
        const std::size_t megabytes = (*positions * exhaustion_bytes_per_word) >> 20U;
        return {"",
                {"the search found that " + finding + ", but that is not checked",
                 "The checker needs a --memory-limit above " + std::to_string(megabytes) +
                     "M to visit its " + counted(*positions, "position") + "."}};
    }
    return {
        .certificate = write_game_certificate({problem, GameCertificate::Exhaustion{}}),
        .notes = {"No reachable position wins. The checker confirms this by a search of its own."},
        .fields = {{"reasons", std::vector<std::string>{"exhaustion"}}},
        .finding = finding};
}

Solution exhausted_solution(const FiniteProblem& problem, const Control& control) {
    const auto positions = states::reachable_positions(
        *problem.game,
        std::min(max_closed_set_values / problem.game->start.size(),
                 max_closed_set_tries / (problem.game->moves.size() + 1)),
        control);
    if (!positions) {
        return exhaustion_claim(problem, control);
    }
    return {write_game_certificate({problem, std::set(positions->begin(), positions->end())}),
            {dead_end_line(problem).value_or(
                "No reachable position wins. The certificate lists " +
                (positions->size() == 1 ? "the only one: no move changes the start."
                                        : "all " + std::to_string(positions->size()) + "."))},
            {{"reasons", std::vector<std::string>{"closed_set"}}}};
}

Solution found_solution(const FiniteProblem& problem, const states::SearchResult& result,
                        const states::SearchOptions& options) {
    Solution solution{write_game_certificate({problem, *result.moves}),
                      {},
                      {{"length", static_cast<std::int64_t>(result.moves->size())},
                       {"shortest", result.shortest}}};
    if (result.moves->empty()) {
        solution.notes.emplace_back("The start wins already; --start gives another.");
        return solution;
    }
    if (options.fewest_moves) {
        solution.notes.push_back(
            "It takes " + counted(moves_of(play_of(problem, *result.moves).jumps).size(), "move") +
            ", each a run of jumps by one peg. The search found that none has fewer; the "
            "certificate does not prove that.");
    } else if (result.shortest && (options.shortest || !problem.pegs)) {
        solution.notes.emplace_back(
            "The search found that none is shorter; the certificate does not prove that.");
    }
    return solution;
}

FiniteProblem game_in_time(const Problem& problem, const Control& control) {
    const Polling polling = control.polling();
    return FiniteProblem(problem);
}

Solution game_solution(const FiniteProblem& problem, const FiniteSearch& search,
                       const Control& control) {
    if (search.refutes) {
        if (auto obstacles = refute::find_obstacles(problem.game, control)) {
            return refuted_by({problem, std::move(*obstacles)});
        }
    }
    const states::SearchResult result = states::solve(*problem.game, search.options, control);
    Solution solution = result.stopped
                            ? Solution{"",
                                       {"the search did not settle " + problem.game.name() + ": " +
                                        describe(*result.stopped)}}
                        : result.moves ? found_solution(problem, result, search.options)
                                       : exhausted_solution(problem, control);
    solution.fields.emplace_back("method",
                                 method_names().at(static_cast<std::size_t>(result.method)));
    return solution;
}

std::optional<Solution> solve_finite(const Question& question, const Control& control) {
    const auto* other = std::any_cast<AskedPuzzle>(&question.other);
    if (other == nullptr && (!question.problem || question.problem->board.has_levels())) {
        return std::nullopt;
    }
    if (other == nullptr && question.options.typed.empty()) {
        if (const auto play = built_from_strips(*question.problem)) {
            control.check();
            return Solution{write_certificate(*question.problem, *play),
                            {},
                            {{"length", std::ssize(play->jumps)},
                             {"shortest", true},
                             {"method", std::string("construction")}}};
        }
    }
    for (const auto& [flag, find] :
         {std::pair{"--fewest-left", &fewest_left}, {"--most-left", &most_left}}) {
        if (question.options.has(flag)) {
            if (other != nullptr || question.options.typed.size() > 1) {
                throw BadInput(
                    flag +
                    std::string(" is for pegs on a board, and goes with no other way to search"));
            }
            return find(*question.problem, control);
        }
    }
    const FiniteProblem problem =
        other != nullptr ? other->problem : game_in_time(*question.problem, control);
    return game_solution(
        problem,
        {search_options_of(question.options, problem), !question.options.has("--no-refute")},
        control);
}

} // namespace

Answer answer_finite(const Problem& problem, const FiniteSearch& search, const Control& control) {
    return answer_by([&] { return game_solution(game_in_time(problem, control), search, control); },
                     {.problem = problem}, control);
}

Solver finite_solver() {
    return {50,
            {Flag::choice("--method", "How to search", method_names()),
             {"--shortest", "", "Find a solution that is as short as can be"},
             {"--fewest-moves", "", "The same, counting a run of jumps by one peg as one move"},
             {"--fewest-left", "", "End with as few pegs as can be"},
             {"--most-left", "", "Get stuck with as many pegs as can be"},
             {"--no-refute", "", "Search without first trying to refute the problem"}},
            {"pagoda solve --board english -o central.json",
             "pagoda solve --board french --vacate c1 --finish any",
             "pagoda solve --board english --after game.txt --notation algebraic",
             "pagoda solve --board triangle:5 --vacate b3 --most-left",
             "pagoda solve --board torus:4x4 --rules pennies",
             "pagoda solve --board 8-puzzle --start \"8 6 7/2 5 4/3 0 1\" --shortest"},
            solve_finite,
            finite_heading};
}

} // namespace pagoda
