#include "problem/game_replay.hpp"

#include <algorithm>

namespace pagoda {

GameReplay::GameReplay(const Board& board, const MoveRules& rules, const CellNamer& name)
    : problem_{.board = board, .rules = rules, .name = name} {
    const Game game = peg_game(board, rules, {}, Goal::on_cells({board.cells().at(0)}));
    std::multimap<Jump, Move> moves;
    for (std::size_t index = 0; index < game.moves.size(); ++index) {
        const Jump path = move_cells(board, game.moves[index]);
        const Move move{index, is_merge(game.moves[index])};
        moves.emplace(path, move);
        if (move.is_merge) {
            moves.emplace(Jump(path.rbegin(), path.rend()), move);
        }
    }
    moves_ = std::make_shared<const std::multimap<Jump, Move>>(std::move(moves));
}

void GameReplay::place(const Cell& soldier) {
    if (!problem_.board.contains(soldier)) {
        throw IllegalPlay(IllegalPlay::Fault::off_board, soldier, 0, "");
    }
    if (!pegs_.insert(soldier).second) {
        throw IllegalPlay(IllegalPlay::Fault::listed_twice, soldier, 0, "");
    }
    start_.insert(soldier);
    tally_.pegs = ++tally_.left;
}

std::optional<IllegalPlay> GameReplay::obstacle(const Jump& path, const Move& move) const {
    using enum IllegalPlay::Fault;
    const Cell& landing = move.is_merge ? path[1] : path.back();
    for (const Cell& cell : path) {
        if (pegs_.contains(cell) == (cell == landing)) {
            const bool moves = move.is_merge || cell == path[0];
            return IllegalPlay(cell == landing ? landing_occupied
                               : moves         ? no_peg_to_move
                                               : no_peg_to_jump,
                               cell, tally_.jumps + 1, "");
        }
    }
    return std::nullopt;
}

Jump GameReplay::open_move() const {
    const auto open = std::ranges::find_if(
        *moves_, [&](const auto& entry) { return !obstacle(entry.first, entry.second); });
    return open == moves_->end() ? Jump() : open->first;
}

void GameReplay::jump(const Jump& path) {
    const auto [first, last] = moves_->equal_range(path);
    if (first == last) {
        throw IllegalPlay(IllegalPlay::Fault::not_a_jump, {}, tally_.jumps + 1, "");
    }
    const auto fit =
        std::find_if(first, last, [&](const auto& entry) { return !obstacle(path, entry.second); });
    if (fit == last) {
        throw *obstacle(path, first->second);
    }
    const auto [index, is_merge] = fit->second;
    for (const Cell& cell : path) {
        pegs_.erase(cell);
    }
    pegs_.insert(is_merge ? path[1] : path.back());
    played_.push_back(index);
    tally_.moves += !is_merge && path[0] == last_landing_ ? 0U : 1U;
    last_landing_ = is_merge ? Cell() : path.back();
    tally_.jumps = played_.size();
    tally_.left = pegs_.size();
}

Goal GameReplay::stated_goal(const Goal& goal) const {
    const bool is_pattern =
        goal.left ? *goal.left == std::max<std::size_t>(goal.cells.size(), 1) : goal.is_set();
    return is_pattern ? goal : exactly_on({pegs_.begin(), pegs_.end()});
}

Fact GameReplay::finish(const Goal& goal) const {
    for (const Cell& cell : goal.cells) {
        if (!pegs_.contains(cell)) {
            throw IllegalPlay(IllegalPlay::Fault::goal_missed, cell, 0, "");
        }
    }
    if (goal.left.value_or(tally_.left) != tally_.left) {
        throw IllegalPlay(IllegalPlay::Fault::goal_missed, {}, 0,
                          "goal not reached: it ends with " + counted(tally_.left, "peg") +
                              ", not " + std::to_string(*goal.left));
    }
    Problem played = problem_;
    played.army.emplace(start_.begin(), start_.end());
    played.goal = stated_goal(goal);
    return replay(played.game(), played_);
}

} // namespace pagoda
