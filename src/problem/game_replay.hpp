// Plays one move at a time under rules that the kernel's `Replay` does not have, such as pennies.
// It only finds the rewrite that each path means; the kernel replays them all at the end.
#pragma once

#include "problem/problem.hpp"

namespace pagoda {

/// Its methods are those of `Replay`, and throw the same faults.
class GameReplay {
public:
    GameReplay(const Board& board, const MoveRules& rules, const CellNamer& name);

    void place(const Cell& soldier);
    void jump(const Jump& path);

    std::size_t pegs_on(const Cell& cell) const { return pegs_.count(cell); }
    static bool in_reserve(const Cell&) { return false; }
    /// One that can be played now; empty if there is none.
    Jump open_move() const;
    const Tally& tally() const { return tally_; }
    const std::set<Cell>& start() const { return start_; }
    /// `goal` or, where a finite game cannot state that, the position that meets it now.
    Goal stated_goal(const Goal& goal) const;
    Fact finish(const Goal& goal) const;

private:
    struct Move {
        std::size_t index;
        bool is_merge;
    };
    std::optional<IllegalPlay> obstacle(const Jump& path, const Move& move) const;

    Problem problem_;
    std::shared_ptr<const std::multimap<Jump, Move>> moves_;
    std::set<Cell> start_;
    std::set<Cell> pegs_;
    std::vector<std::size_t> played_;
    Cell last_landing_;
    Tally tally_;
};

} // namespace pagoda
