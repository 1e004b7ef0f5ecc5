#include "kernel/games/obstacles.hpp"

#include "kernel/cell.hpp"
#include "kernel/internal/mint.hpp"

#include <algorithm>
#include <functional>
#include <numeric>

namespace pagoda {
namespace {

std::map<std::size_t, int> values_by_cell(const Pattern& pattern) {
    std::map<std::size_t, int> values;
    for (std::size_t i = 0; i < pattern.positions.size(); ++i) {
        values[pattern.positions[i]] = pattern.values[i];
    }
    return values;
}

/// Weighs positions of which a pattern gives only a part.
class Scales {
public:
    using Reading = WeightReading;

    Scales(const FiniteGame& game, CellWeights weights, const Integer& modulus)
        : game_(game), weights_(std::move(weights)), modulus_(modulus), all_(game->start.size()) {
        require(modulus >= 0, "the modulus is negative");
        for (auto& [value, row] : weights_) {
            require(row.size() == all_.size(), "there must be one weight for each position");
            std::ranges::transform(row, row.begin(), [&](const Q5& x) { return reduced(x); });
        }
        std::iota(all_.begin(), all_.end(), 0);
    }

    Q5 start() const { return whole({all_, game_->start}).least; }
    Reading whole(const Pattern& known) const { return weigh(known, all_); }

    /// What the written cells weigh before the move, less what they weigh after it.
    Reading loss(const Rewrite& move) const {
        const auto [before, is_exact] = weigh(move.match, move.write.positions);
        return {before - weigh(move.write, move.write.positions).least, is_exact};
    }

private:
    Q5 reduced(const Q5& x) const {
        return modulus_ == 0 ? x : x - (modulus_ * floor(x / modulus_));
    }

    const Q5& weight(int value, std::size_t cell) const {
        static const Q5 nothing;
        return weights_.contains(value) ? weights_.at(value)[cell] : nothing;
    }

    Reading weigh(const Pattern& known, const std::vector<std::size_t>& cells) const {
        const std::map<std::size_t, int> given = values_by_cell(known);
        Reading total;
        for (const std::size_t cell : cells) {
            if (const auto known_value = given.find(cell); known_value != given.end()) {
                total.least += weight(known_value->second, cell);
                continue;
            }
            std::set<Q5> options;
            for (const int value : game_.values(cell)) {
                options.insert(weight(value, cell));
            }
            total.least += *options.begin();
            total.is_exact &= options.size() == 1;
        }
        return {reduced(total.least), total.is_exact};
    }

    const FiniteGame& game_;
    CellWeights weights_;
    Q5 modulus_;
    std::vector<std::size_t> all_;
};

/// `obeys` is asked about each move that may be played, and `read` about each terminal pattern.
FactOf<RulesOut> rule_out(RulesOut result, const std::function<bool(const Rewrite&)>& obeys,
                          const std::string& fault,
                          const std::function<WeightReading(const Pattern&)>& read) {
    const Game& game = *result.game;
    for (std::size_t i = 0; i < game.moves.size(); ++i) {
        if (result.game.may_match(game.moves[i].match) && !obeys(game.moves[i])) {
            throw DisobedientMove(i, fault);
        }
    }
    const bool may_fall = std::holds_alternative<PagodaLaw>(result.law);
    for (std::size_t i = 0; i < game.terminal.size(); ++i) {
        const auto& [end, is_exact] = result.ends.emplace_back(read(game.terminal[i]));
        if (may_fall ? end > result.start : is_exact && end != result.start) {
            result.terminals.insert(i);
        }
    }
    return Mint::fact(std::move(result));
}

/// The pairs that are out of order, plus one if the gap is on a dark cell, modulo 2.
bool is_odd(const Position& position, int gap, const std::set<std::size_t>& dark) {
    bool odd = false;
    for (std::size_t i = 0; i < position.size(); ++i) {
        odd ^= position[i] == gap && dark.contains(i);
        for (std::size_t j = 0; j < i; ++j) {
            odd ^= position[j] > position[i];
        }
    }
    return odd;
}

/// The only rearrangement of the start that can match `pattern`; nothing if there may be more.
std::optional<Position> completed(const FiniteGame& game, const Pattern& pattern) {
    Position position = game->start;
    overwrite(pattern, position);
    const std::map<std::size_t, int> given = values_by_cell(pattern);
    std::vector<std::size_t> open;
    Coord missing = 0;
    for (std::size_t cell = 0; cell < position.size(); ++cell) {
        missing += Coord{game->start[cell]} - position[cell];
        if (!given.contains(cell) && game.values(cell).size() > 1) {
            open.push_back(cell);
        }
    }
    for (const std::size_t cell : open) {
        position[cell] = static_cast<int>(position[cell] + missing);
    }
    return open.size() <= 1 ? std::optional(position) : std::nullopt;
}

} // namespace

FactOf<RulesOut> by_invariant(const FiniteGame& game, const CellWeights& weights,
                              const Integer& modulus) {
    const Scales scales(game, weights, modulus);
    return rule_out(
        {game, InvariantLaw{weights, modulus}, scales.start()},
        [&](const Rewrite& move) {
            const auto [loss, is_exact] = scales.loss(move);
            return is_exact && loss == 0;
        },
        "may change the total weight", [&](const Pattern& end) { return scales.whole(end); });
}

FactOf<RulesOut> by_pagoda(const FiniteGame& game, const CellWeights& weights) {
    const Scales scales(game, weights, 0);
    return rule_out(
        {game, PagodaLaw{weights}, scales.start()},
        [&](const Rewrite& move) { return scales.loss(move).least >= 0; },
        "may raise the total weight", [&](const Pattern& end) { return scales.whole(end); });
}

// Swapping two values that occur nowhere else changes the number of inversions by an odd number.
FactOf<RulesOut> by_parity(const FiniteGame& game, int gap, const std::set<std::size_t>& dark) {
    const auto is_slide = [&](const Rewrite& move) {
        const auto& [cells, values] = move.match;
        const auto is_unique = [&](int value) {
            return std::ranges::count(game->start, value) == 1;
        };
        return cells.size() == 2 && std::ranges::count(values, gap) == 1 &&
               std::ranges::all_of(values, is_unique) &&
               dark.contains(cells[0]) != dark.contains(cells[1]) &&
               values_by_cell(move.write) == values_by_cell({cells, {values[1], values[0]}});
    };
    return rule_out({game, ParityLaw{gap, dark}, is_odd(game->start, gap, dark) ? 1 : 0}, is_slide,
                    "does not slide a unique tile into the gap from the other colour",
                    [&](const Pattern& terminal) {
                        const std::optional<Position> end = completed(game, terminal);
                        return WeightReading{end && is_odd(*end, gap, dark) ? 1 : 0,
                                             end.has_value()};
                    });
}

FactOf<Unsolvable> unsolvable(const FiniteGame& game,
                              const std::vector<FactOf<RulesOut>>& reasons) {
    for (const FactOf<RulesOut>& reason : reasons) {
        require(*reason->game == *game, "a reason is about another game");
    }
    for (std::size_t i = 0; i < game->terminal.size(); ++i) {
        const auto covers = [&](const auto& reason) { return reason->terminals.contains(i); };
        require(!game.may_match(game->terminal[i]) || std::ranges::any_of(reasons, covers),
                "nothing rules out goal " + std::to_string(i));
    }
    const auto may_match = [&](const Pattern& goal) { return game.may_match(goal); };
    return Mint::fact(Unsolvable{game},
                      GoalsAreRuledOut{std::ranges::all_of(game->terminal, may_match)},
                      {reasons.begin(), reasons.end()});
}

} // namespace pagoda
