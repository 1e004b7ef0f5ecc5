#include "kernel/games/finite_game.hpp"

#include "kernel/games/items.hpp"
#include "kernel/internal/mint.hpp"

#include <algorithm>
#include <map>
#include <utility>

namespace pagoda {
namespace {

void expect_well_formed(const Pattern& pattern, std::size_t cells) {
    const std::set<std::size_t> distinct(pattern.positions.begin(), pattern.positions.end());
    expect(pattern.positions.size() == pattern.values.size(),
           "a pattern needs one value for each position");
    expect(distinct.size() == pattern.positions.size(), "a pattern lists a position twice");
    expect(distinct.lower_bound(cells) == distinct.end(),
           "a pattern has a position that is off the board");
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
    expect(!game.terminal.empty(), "the game has no terminal pattern");
    for (const Pattern& terminal : game.terminal) {
        expect_well_formed(terminal, game.start.size());
    }
    for (const Rewrite& move : game.moves) {
        expect_well_formed(move.match, game.start.size());
        expect_well_formed(move.write, game.start.size());
    }
    std::vector<std::set<int>> values = possible_values(game, anywhere);
    data_ = std::make_shared<const Data>(
        Data{std::move(name), std::move(game), std::move(places), std::move(values)});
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
            throw WrongItem(i, "move " + std::to_string(i + 1) + " is not legal");
        }
        overwrite(game->moves[moves[i]].write, position);
    }
    require(game.is_won(position), "goal not reached: the last position does not win");
    return Mint::fact(Solvable{game, moves, position});
}

} // namespace pagoda
