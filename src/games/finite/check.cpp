// Certificates of finite games: a list of moves, or a proof that none wins.
#include "games/finite/proof.hpp"
#include "games/game.hpp"
#include "kernel/games/items.hpp"
#include "problem/native_jumps.hpp"
#include "support/text.hpp"

namespace pagoda {
namespace {

/// For a sliding puzzle or a game file.
void expect_asked_puzzle(const FiniteProblem& stated, const Asked& asked) {
    const std::string board = stated.tiles ? stated.board_name() : "another game";
    const auto* puzzle = asked.other_as<AskedPuzzle>(board);
    if (puzzle == nullptr) {
        return;
    }
    const Game& game = *puzzle->problem.game;
    if (stated.game->moves != game.moves || (puzzle->problem.tiles && !stated.tiles)) {
        asked.refuse_board(board);
    }
    if ((puzzle->has_start && stated.game->start != game.start) ||
        (puzzle->has_goal && stated.game->terminal != game.terminal)) {
        throw BadInput("the file is for another game: its start or its goal is not the one that "
                       "was asked for");
    }
}

/// What is wrong with the move at `index`, when those before it are legal.
std::string move_fault(const FiniteProblem& problem, const GameCertificate::Moves& moves,
                       std::size_t index) {
    if (moves[index] >= problem.game->moves.size()) {
        return "the game has no such move";
    }
    if (problem.tiles) {
        return "the tile is not next to the gap";
    }
    const Position position = position_after(problem.game, std::span(moves).first(index));
    const auto& [cells, values] = problem.game->moves[moves[index]].match;
    std::size_t i = 0;
    while (position[cells.at(i)] == values.at(i)) {
        ++i;
    }
    return problem.place_name(cells[i]) + " holds " + std::to_string(position[cells[i]]) +
           ", not " + std::to_string(values[i]);
}

Verdict play_verdict(const JsonView& root, const FiniteProblem& problem,
                     const GameCertificate::Moves& moves) {
    try {
        Verdict verdict = Verdict::accepted(replay(problem.game, moves), Proves::reachable);
        verdict.fields = {{"moves", std::ssize(moves)}};
        return verdict;
    } catch (const WrongItem& wrong) {
        return Verdict::rejected(
            {wrong.what() + (": " + move_fault(problem, moves, wrong.index)),
             root.source().place(root.at("moves").items()[wrong.index].offset()), wrong.index + 1});
    } catch (const Refusal& refusal) {
        return Verdict::rejected({refusal.what()});
    }
}

Verdict refutation_verdict(const GameCertificate& certificate, const Control& control) {
    const Fact fact = prove_game(certificate, control);
    control.clear_progress();
    Verdict verdict = Verdict::accepted(fact, Proves::impossible);
    verdict.notes = refutation_lines(certificate, fact);
    return verdict;
}

Verdict check_pegs(const JsonView& root, GameCertificate certificate, CheckRequest request) {
    const Problem stated = *certificate.problem.pegs;
    // A game file made by `export` stands for the game on its board.
    if (const auto* exported = std::any_cast<AskedPuzzle>(&request.asked.other);
        exported != nullptr && *exported->problem.game == *certificate.problem.game) {
        request.asked.other.reset();
    }
    if (std::holds_alternative<GameCertificate::Moves>(certificate.proof)) {
        return check_native_play(root, "moves", stated, request);
    }
    const Problem problem = problem_to_refute(stated, request.asked);
    require(problem.rules == stated.rules,
            "the refutation does not cover --rules " + join(problem.rules.names(), ","));
    if (const Cell& cell = stated.board.cells()[0];
        problem.name(cell) != stated.name(cell) || problem.board.title() != stated.board.title()) {
        certificate.problem = FiniteProblem(problem); // the same game, in the user's names
    }
    Verdict verdict = refutation_verdict(certificate, request.control);
    verdict.set_setting(problem);
    return verdict;
}

Verdict check_game(const JsonView& root, const CheckRequest& request) {
    GameCertificate certificate = read_game_certificate(root);
    if (certificate.problem.pegs) {
        return check_pegs(root, std::move(certificate), request);
    }
    expect_asked_puzzle(certificate.problem, request.asked);
    const auto* moves = std::get_if<GameCertificate::Moves>(&certificate.proof);
    Verdict verdict = moves != nullptr ? play_verdict(root, certificate.problem, *moves)
                                       : refutation_verdict(certificate, request.control);
    verdict.board = certificate.problem.board_name();
    verdict.has_goal = moves != nullptr;
    const auto* asked = std::any_cast<AskedPuzzle>(&request.asked.other);
    verdict.has_chosen_start = asked != nullptr && asked->has_goal && !asked->has_start;
    return verdict;
}

} // namespace

GameChecks finite_checks() { return {{{"game", check_game}}}; }

} // namespace pagoda
