// A finite game that is known to be well formed, and the rule that replays it.
#pragma once

#include "kernel/cell.hpp"
#include "kernel/fact.hpp"
#include "kernel/game.hpp"

namespace pagoda {

bool matches(const Pattern& pattern, const Position& position);
void overwrite(const Pattern& pattern, Position& position);

/// An immutable value that is cheap to copy.
class FiniteGame {
public:
    /// What a position is called, and where it is drawn. No rule reads this, or the game's name.
    struct Place {
        std::string name;
        Cell cell;
    };
    using Places = std::function<Place(std::size_t)>;

    /// `name` is a noun phrase. `BadInput` if a pattern is malformed or none is terminal.
    /// The values `anywhere` count as possible on every cell, whatever the start.
    FiniteGame(std::string name, Game game, Places places = nullptr,
               const std::set<int>& anywhere = {});

    const std::string& name() const { return data_->name; }
    const Places& places() const { return data_->places; } ///< only on a board
    const Game& operator*() const { return data_->game; }
    const Game* operator->() const { return &data_->game; }

    /// Includes every value that the cell has in any play.
    const std::set<int>& values(std::size_t cell) const { return data_->values.at(cell); }
    /// False only for a pattern that no play ever matches.
    bool may_match(const Pattern& pattern) const;
    bool is_won(const Position& position) const;

private:
    struct Data {
        std::string name;
        Game game;
        Places places;
        std::vector<std::set<int>> values;
    };
    std::shared_ptr<const Data> data_;
};

struct Solvable {
    FiniteGame game;
    std::vector<std::size_t> moves;
    Position end;

    Prose sentence() const;
    std::optional<Q5> value() const { return moves.size(); }
    static Prose reason();
    void expound(Exposition& text) const;
};

struct Unsolvable {
    FiniteGame game;

    Prose sentence() const;
    void expound(Exposition& text) const;
};

/// `moves` are indices into the game's list. `WrongItem` if one is not legal.
FactOf<Solvable> replay(const FiniteGame& game, const std::vector<std::size_t>& moves);

} // namespace pagoda
