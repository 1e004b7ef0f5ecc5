#include "kernel/games/finite_game.hpp"

#include "kernel/cell.hpp"
#include "kernel/internal/mint.hpp"

#include <algorithm>
#include <map>
#include <utility>

namespace pagoda {
namespace {

void expect_well_formed(const Pattern& pattern, std::size_t cells) {
    const std::set<std::size_t> distinct(pattern.positions.begin(), pattern.positions.end());
    if (pattern.positions.size() != pattern.values.size()) {
        throw BadInput("a pattern needs one value for each position");
    }
    if (distinct.size() != pattern.positions.size()) {
        throw BadInput("a pattern lists a position twice");
    }
    if (distinct.lower_bound(cells) != distinct.end()) {
        throw BadInput("a pattern has a position that is off the board");
    }
}

/// Sets that hold the start, and all that a move writes if they hold all that it reads.
std::vector<std::set<int>> possible_values(const Game& game, const std::set<int>& anywhere) {
    std::vector<std::set<int>> values;
    for (const int value : game.start) {
        values.emplace_back(anywhere).insert(value);
    }
    // A move waits for the first value that it lacks, and is tried again when that turns up.
    std::map<std::pair<std::size_t, int>, std::vector<const Rewrite*>> waiting;
    std::vector<const Rewrite*> untried;
    for (const Rewrite& move : game.moves) {
        untried.push_back(&move);
    }
    while (!untried.empty()) {
        const Rewrite* move = untried.back();
        untried.pop_back();
        const auto [cell, value] = std::ranges::mismatch(
            move->match.positions, move->match.values,
            [&](std::size_t read, int wanted) { return values[read].contains(wanted); });
        if (cell != move->match.positions.end()) {
            waiting[{*cell, *value}].push_back(move);
            continue;
        }
        for (std::size_t i = 0; i < move->write.positions.size(); ++i) {
            const std::pair written(move->write.positions[i], move->write.values[i]);
            values[written.first].insert(written.second);
            if (const auto woken = waiting.extract(written)) {
                untried.insert(untried.end(), woken.mapped().begin(), woken.mapped().end());
            }
        }
    }
    return values;
}

} // namespace

bool matches(const Pattern& pattern, const Position& position) {
    return std::ranges::equal(pattern.positions, pattern.values,
                              [&](std::size_t cell, int value) { return position[cell] == value; });
}

void overwrite(const Pattern& pattern, Position& position) {
    for (std::size_t i = 0; i < pattern.positions.size(); ++i) {
        position[pattern.positions[i]] = pattern.values[i];
    }
}

FiniteGame::FiniteGame(std::string name, Game game, Places places, const std::set<int>& anywhere) {
    if (game.terminal.empty()) {
        throw BadInput("the game has no terminal pattern");
    }
    for (const Pattern& terminal : game.terminal) {
        expect_well_formed(terminal, game.start.size());
    }
    for (const Rewrite& move : game.moves) {
        expect_well_formed(move.match, game.start.size());
        expect_well_formed(move.write, game.start.size());
    }
    const auto data =
        std::make_shared<Data>(Data{std::move(name), std::move(game), std::move(places), {}});
    data_ = data;
    data->values = possible_values(data->game, anywhere);
}

bool FiniteGame::may_match(const Pattern& pattern) const {
    return std::ranges::equal(pattern.positions, pattern.values, [&](std::size_t cell, int value) {
        return values(cell).contains(value);
    });
}

bool FiniteGame::is_won(const Position& position) const {
    return std::ranges::any_of(data_->game.terminal,
                               [&](const Pattern& pattern) { return matches(pattern, position); });
}

FactOf<Solvable> replay(const FiniteGame& game, const std::vector<std::size_t>& moves) {
    Position position = game->start;
    for (std::size_t i = 0; i < moves.size(); ++i) {
        if (moves[i] >= game->moves.size() || !matches(game->moves[moves[i]].match, position)) {
            throw IllegalMove(i + 1, "move " + std::to_string(i + 1) + " is not legal");
        }
        overwrite(game->moves[moves[i]].write, position);
    }
    if (!game.is_won(position)) {
        throw IllegalMove(0, "goal not reached: the last position does not win");
    }
    return Mint::fact(Solvable{game, moves, position});
}

} // namespace pagoda
