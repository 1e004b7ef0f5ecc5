// What a play is meant to achieve, and the statements that it can or cannot be achieved.
#pragma once

#include "kernel/board.hpp"
#include "kernel/fact.hpp"
#include "kernel/prose.hpp"

namespace pagoda {

/// Every part that is set must be met.
struct Goal {
    std::optional<Coord> level;      ///< some peg stands this high or higher, at some time
    std::vector<Cell> cells;         ///< all occupied at the end
    std::optional<std::size_t> left; ///< exactly this many pegs remain

    static Goal at_level(Coord level) { return {level, {}, {}}; }
    static Goal on_cells(std::vector<Cell> cells) { return {{}, std::move(cells), {}}; }

    bool operator==(const Goal&) const = default;
    bool is_set() const { return level || !cells.empty() || left; }
    /// Such as "level 4" or "$(0, 4), (3, 4)$ at once".
    Prose phrase() const;
};

/// No play meets the goal: from any finite army behind the line, or from any part of `army`.
struct Unreachable {
    Board board;
    Rules rules;
    Goal goal;
    std::optional<std::vector<Cell>> army = {};

    Prose sentence() const;
    void expound(Exposition& text) const;
};

/// Every army that reaches the level, or a higher one, has at least this many pegs.
struct NeedsPegs {
    Board board;
    Rules rules;
    Coord level;
    Integer pegs;
    std::optional<Cell> target = {}; ///< if set, it is this cell of the level that is to be reached

    Goal goal() const { return target ? Goal::on_cells({*target}) : Goal::at_level(level); }
    Prose sentence() const;
    void expound(Exposition& text) const;
    std::optional<Q5> value() const { return pegs; }
};

/// Cells of `level` such that any play that reaches that level or a higher one, translated,
/// is a play from behind the line that reaches one of them. Empty if the board ends below it.
std::vector<Cell> level_targets(const Board& board, Coord level);

} // namespace pagoda
