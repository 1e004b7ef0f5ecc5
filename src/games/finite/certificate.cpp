#include "games/finite/certificate.hpp"

#include "io/game_file.hpp"
#include "io/json.hpp"
#include "io/native.hpp"
#include "problem/certificate.hpp"
#include "support/lists.hpp"
#include "support/text.hpp"

#include <algorithm>

namespace pagoda {
namespace {

std::vector<std::string> proof_keys() { return {"moves", "obstacles", "closed_set", "exhaustion"}; }

void allow_problem_keys(const JsonView& root, std::vector<std::string> keys) {
    const auto proofs =
        read_kind(root) == "jumps" ? std::vector<std::string>{"jumps"} : proof_keys();
    keys.insert(keys.end(), {"format", "version", "kind"});
    keys.insert(keys.end(), proofs.begin(), proofs.end());
    root.allow_keys(keys);
}

FiniteProblem read_finite_problem(const JsonView& root) {
    if (const auto game = root.find("game")) {
        allow_problem_keys(root, {"game"});
        return FiniteProblem(read_game(*game));
    }
    const JsonView name = root.at("board");
    if (auto tiles = name.is_string() ? SlidingPuzzle::named(name.string()) : std::nullopt) {
        allow_problem_keys(root, {"board", "start", "goal"});
        tiles->start = read_values(root.at("start"));
        tiles->goal = read_values(root.at("goal"));
        return FiniteProblem(*tiles);
    }
    allow_problem_keys(root, {"board", "rules", "army", "goal"});
    Problem problem = read_problem(root);
    problem.army = read_cells(root.at("army"), problem.board.dimension());
    return FiniteProblem(problem);
}

Fields game_opening(const FiniteProblem& problem) {
    Fields fields =
        problem.pegs ? problem_opening("game", *problem.pegs) : certificate_opening("game");
    if (problem.pegs) {
        fields.emplace_back("army", cells_json(*problem.pegs->army));
    } else if (problem.tiles) {
        fields.emplace_back("board", problem.tiles->name());
        fields.emplace_back("start", problem.tiles->start);
        fields.emplace_back("goal", problem.tiles->goal);
    } else {
        fields.emplace_back("game", game_json(*problem.game));
    }
    return fields;
}

/// A move as a certificate names it: by its cells, by its tile, or by its index.
Json move_label(const FiniteProblem& problem, std::size_t move) {
    if (problem.pegs) {
        return move_cells(problem.pegs->board, problem.game->moves.at(move));
    }
    return problem.tiles ? Json(problem.game->moves.at(move).match.values[0]) : Json(move);
}

std::multimap<std::string, std::size_t> moves_by_label(const FiniteProblem& problem) {
    std::multimap<std::string, std::size_t> moves;
    for (std::size_t move = 0; move < problem.game->moves.size(); ++move) {
        moves.emplace(move_label(problem, move).text(), move);
        if (problem.pegs && is_merge(problem.game->moves[move])) { // from either end
            const Jump cells = move_cells(problem.pegs->board, problem.game->moves[move]);
            moves.emplace(Json(Jump(cells.rbegin(), cells.rend())).text(), move);
        }
    }
    return moves;
}

// Several moves may share a label, but at most one of them fits any position.
GameCertificate::Moves read_moves(const JsonView& json, const FiniteProblem& problem) {
    const auto known = moves_by_label(problem);
    const std::vector<Rewrite>& rewrites = problem.game->moves;
    Position position = problem.game->start;
    GameCertificate::Moves moves;
    for (const JsonView& item : json.items()) {
        const auto [first, last] = known.equal_range(
            problem.pegs ? Json(read_cells(item, problem.pegs->board.dimension())).text()
                         : std::to_string(item.integer(0, max_coordinate)));
        const auto fitting = std::find_if(first, last, [&](const auto& entry) {
            return matches(rewrites[entry.second].match, position);
        });
        if (fitting != last) {
            overwrite(rewrites[fitting->second].write, position);
        }
        moves.push_back(first == last ? rewrites.size()
                                      : (fitting == last ? first : fitting)->second);
    }
    return moves;
}

Fields::value_type proof_member(const GameCertificate& certificate) {
    const auto& proof = certificate.proof;
    if (const auto* moves = std::get_if<GameCertificate::Moves>(&proof)) {
        const auto label = [&](std::size_t move) { return move_label(certificate.problem, move); };
        return {"moves", Json::list(*moves, Json::Layout::lines, label)};
    }
    if (const auto* obstacles = std::get_if<GameCertificate::Obstacles>(&proof)) {
        return {"obstacles", Json::list(*obstacles, Json::Layout::lines, obstacle_json)};
    }
    if (const auto* positions = std::get_if<GameCertificate::ClosedSet>(&proof)) {
        return {"closed_set", Json::list(*positions, Json::Layout::lines)};
    }
    return {"exhaustion", true};
}

} // namespace

Position position_after(const FiniteGame& game, std::span<const std::size_t> moves) {
    Position position = game->start;
    for (const std::size_t move : moves) {
        overwrite(game->moves.at(move).write, position);
    }
    return position;
}

Play play_of(const FiniteProblem& problem, std::span<const std::size_t> moves) {
    Play play{problem.pegs.value().army.value(), {}};
    for (const std::size_t move : moves) {
        require(move < problem.game->moves.size(), "the game has no such move");
        play.jumps.push_back(move_cells(problem.pegs->board, problem.game->moves[move]));
    }
    return play;
}

GameCertificate read_game_certificate(const JsonView& root) {
    const std::string kind = read_kind(root);
    if (kind != "game" && kind != "jumps") {
        root.at("kind").fail("this certificate is not about a finite game");
    }
    const FiniteProblem problem = placed_at(root, [&] { return read_finite_problem(root); });
    if (kind == "jumps") {
        return {problem, read_moves(root.at("jumps"), problem)};
    }
    if (std::ranges::count_if(proof_keys(), [&](auto& key) { return !!root.find(key); }) != 1) {
        root.fail("expected exactly one of the keys " + join(proof_keys(), ", "));
    }
    if (const auto moves = root.find("moves")) {
        return {problem, read_moves(*moves, problem)};
    }
    if (const auto list = root.find("obstacles")) {
        const std::size_t cells = problem.game->start.size();
        return {problem,
                each(list->items(), [&](auto& item) { return read_obstacle(item, cells); })};
    }
    if (const auto list = root.find("closed_set")) {
        GameCertificate::ClosedSet positions;
        for (const JsonView& item : list->items()) {
            positions.insert(read_values(item));
        }
        return {problem, positions};
    }
    if (!root.at("exhaustion").boolean()) {
        root.at("exhaustion").fail("this can only be true");
    }
    return {problem, GameCertificate::Exhaustion{}};
}

std::string write_game_certificate(const GameCertificate& certificate) {
    const FiniteProblem& problem = certificate.problem;
    const auto* moves = std::get_if<GameCertificate::Moves>(&certificate.proof);
    if (problem.pegs && moves != nullptr) {
        return write_certificate(*problem.pegs, play_of(problem, *moves));
    }
    Fields fields = game_opening(problem);
    fields.push_back(proof_member(certificate));
    return json_file(fields);
}

} // namespace pagoda
