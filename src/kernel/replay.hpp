// The replay rule: a play is legal because each of its jumps was made on the board.
#pragma once

#include "kernel/goal.hpp"
#include "kernel/peg_map.hpp"

namespace pagoda {

/// A start and the jumps from it.
struct Play {
    std::vector<Cell> army;
    std::vector<Jump> jumps;
};

struct Tally {
    std::size_t pegs = 0; ///< at the start
    std::size_t jumps = 0;
    std::size_t moves = 0; ///< runs of jumps by one peg
    std::size_t left = 0;
    std::optional<Coord> level; ///< the highest ever occupied, on an army board
};

/// Some legal play meets the goal.
struct Reaches {
    Board board;
    Rules rules;
    Goal goal;
    Tally tally;
    std::shared_ptr<const Play> play;            ///< null if the jumps were streamed
    std::shared_ptr<const std::set<Cell>> start; ///< on a finite board

    Prose sentence() const;
    void expound(Exposition& text) const;
    std::optional<Q5> value() const { return tally.pegs; }
};

/// Why a play was refused.
class IllegalPlay : public Refusal {
public:
    enum class Fault : std::uint8_t {
        off_board,
        ahead_of_line,
        listed_twice,
        not_a_jump,
        no_peg_to_move,
        no_peg_to_jump,
        landing_occupied,
        goal_missed
    };
    IllegalPlay(Fault fault, Cell cell, std::size_t jump, const std::string& message)
        : Refusal(message), fault(fault), cell(std::move(cell)), jump(jump) {}

    Fault fault;
    Cell cell;        ///< where, if a cell is at fault
    std::size_t jump; ///< from 1; 0 if the army or the goal is at fault
};

/// Soldiers besides those placed. One that stands behind the line on a cell that no jump has
/// touched changes no earlier jump, so it may be counted in when a jump first lifts it.
enum class Reserves : std::uint8_t {
    none,
    as_needed, ///< wherever a jump needs one
    full       ///< on every cell behind the line, where they also block landings
};

/// Plays one jump at a time. A refused call changes nothing.
class Replay {
public:
    Replay(Board board, Rules rules, Reserves reserves = Reserves::none)
        : board_(std::move(board)), rules_(rules), reserves_(reserves), pegs_(board_.dimension()) {}

    void place(const Cell& soldier); ///< Before the first jump, or later on a cell `in_reserve`.
    void jump(const Jump& path);

    /// Becomes a copy of `start`. On the same board and rules it remembers what paths are jumps.
    void restart(const Replay& start);

    /// Not counting reserves.
    std::size_t pegs_on(const Cell& cell) const;
    bool in_reserve(const Cell& cell) const;
    const Tally& tally() const { return tally_; }
    /// The soldiers so far. Only on a finite board.
    const std::set<Cell>& start() const { return *start_; }

    /// Refuses unless the goal is met now.
    FactOf<Reaches> finish(const Goal& goal) const;

private:
    friend FactOf<Reaches> replay(const Board&, const Rules&, const Goal&, Play);
    FactOf<Reaches> conclude(const Goal& goal, std::shared_ptr<const Play> play) const;
    // `size` is the board's dimension and there is a spot for each cell of the path. Both are
    // passed down so that the compiler can make copies of the same code for the usual values.
    void place(const Cell& soldier, std::size_t size);
    void jump(const Jump& path, std::size_t size, std::span<PegMap::Spot> spots);
    bool is_jump(const Jump& path, std::size_t size, std::size_t length);
    bool is_finite_jump(const Jump& path);
    bool contains(const Cell& cell, std::size_t size) const;
    bool may_start_on(const Cell& cell) const;
    bool in_reserve(const Cell& cell, PegMap::Spot spot) const;
    void check_pegs(const Jump& path, std::span<const PegMap::Spot> spots) const;
    void enlist(const Cell& soldier, PegMap::Spot spot);
    void lift(const Cell& cell, PegMap::Spot spot);
    void land(const Cell& cell, PegMap::Spot spot);

    Board board_;
    Rules rules_;
    Reserves reserves_;
    bool has_levels_ = board_.has_levels();
    bool has_region_ = board_.region().has_value();
    bool is_open_ = has_levels_ && board_.walls().empty();
    Tally tally_;
    PegMap pegs_;
    /// On a finite board. Copies and facts share it, until a soldier joins.
    std::shared_ptr<std::set<Cell>> start_ =
        has_levels_ ? nullptr : std::make_shared<std::set<Cell>>();
    std::map<Cell, std::size_t> stacked_; ///< the pegs on top of a cell's first
    std::optional<PegMap::Spot> last_landing_;
    std::vector<Cell> known_jumps_; ///< shapes or, on a finite board, paths that it accepted
};

FactOf<Reaches> replay(const Board& board, const Rules& rules, const Goal& goal, Play play);

} // namespace pagoda
