#include "games/finite/finite_problem.hpp"

#include "support/text.hpp"

#include <numeric>

namespace pagoda {
namespace {

std::string tiles_phrase(const Position& position, std::size_t width) {
    std::string text;
    for (std::size_t i = 0; i < position.size(); ++i) {
        text += (i == 0 ? "" : i % width == 0 ? " / " : " ") + std::to_string(position[i]);
    }
    return text;
}

Game redrawn_game(Game game, const std::optional<Position>& start,
                  const std::optional<Position>& goal) {
    std::vector<std::size_t> all(game.start.size());
    std::iota(all.begin(), all.end(), 0);
    for (const std::optional<Position>& position : {start, goal}) {
        if (position && position->size() != all.size()) {
            throw BadInput("a position of this game has " + counted(all.size(), "value") +
                           ", not " + std::to_string(position->size()));
        }
    }
    game.start = start.value_or(game.start);
    if (goal) {
        game.terminal = {{all, *goal}};
    }
    return game;
}

} // namespace

FiniteProblem::FiniteProblem(const SlidingPuzzle& puzzle)
    : game(puzzle.name() + " from " + tiles_phrase(puzzle.start, puzzle.width) + " to " +
               tiles_phrase(puzzle.goal, puzzle.width),
           puzzle.game()),
      tiles(puzzle) {}

FiniteProblem::FiniteProblem(const Game& rewrites)
    : game("a game with " + counted(rewrites.start.size(), "cell") + " and " +
               counted(rewrites.moves.size(), "rewrite rule"),
           rewrites) {}

std::string FiniteProblem::board_name() const {
    return pegs ? pegs->board.name() : tiles ? tiles->name() : game.name();
}

std::string FiniteProblem::move_name(std::size_t move) const {
    const Rewrite& rule = game->moves.at(move);
    if (pegs) {
        return wording::move_name(move_cells(pegs->board, rule), is_merge(rule), pegs->name);
    }
    const auto& [cells, values] = rule.match;
    return tiles ? "sliding tile " + std::to_string(values.front()) + " from " +
                       place_name(cells.front()) + " to " + place_name(cells.back())
                 : "rewrite rule " + std::to_string(move);
}

std::string FiniteProblem::place_name(std::size_t position) const {
    return pegs ? pegs->name(pegs->board.cells().at(position))
                : "position " + std::to_string(position);
}

FiniteProblem FiniteProblem::redrawn(const std::optional<Position>& start,
                                     const std::optional<Position>& goal) const {
    if (!tiles) {
        return start || goal ? FiniteProblem(redrawn_game(*game, start, goal)) : *this;
    }
    SlidingPuzzle puzzle = *tiles;
    puzzle.start = start.value_or(puzzle.start);
    puzzle.goal = goal.value_or(puzzle.goal);
    return FiniteProblem(puzzle);
}

FiniteProblem finite_problem(const Asked& whole) {
    if (const auto* puzzle = std::any_cast<AskedPuzzle>(&whole.other)) {
        return puzzle->problem;
    }
    if (!whole.pegs) {
        throw BadInput(in_quotes(whole.board) + " is not a peg board or a finite game");
    }
    return FiniteProblem(whole.pegs->read());
}

} // namespace pagoda
