#include "kernel/replay.hpp"

#include "kernel/internal/mint.hpp"
#include "kernel/statements/plays.hpp"

#include <algorithm>

namespace pagoda {

using Fault = IllegalPlay::Fault;

namespace {

[[noreturn]] void refuse_soldier(Fault fault, const Cell& soldier, const char* cause) {
    throw IllegalPlay(fault, soldier, 0, "the soldier on " + cell_text(soldier) + cause);
}

[[noreturn]] void refuse_jump(const Tally& tally, Fault fault, const Jump& path, const Cell& cell) {
    const std::map<Fault, std::string> causes{
        {Fault::not_a_jump, cells_text(path) + " is not a jump on this board"},
        {Fault::no_peg_to_move, "no peg to move on " + cell_text(cell)},
        {Fault::no_peg_to_jump, "no peg to jump over on " + cell_text(cell)},
        {Fault::landing_occupied, "the landing cell " + cell_text(cell) + " is occupied"}};
    const std::size_t number = tally.jumps + 1;
    throw IllegalPlay(fault, cell, number,
                      "jump " + std::to_string(number) + ": " + causes.at(fault));
}

void stack(std::map<Cell, std::size_t>& stacked, const Cell& cell) { ++stacked[cell]; }

bool unstack(std::map<Cell, std::size_t>& stacked, const Cell& cell) {
    const auto found = stacked.find(cell);
    const bool is_stacked = found != stacked.end();
    if (is_stacked && --found->second == 0) {
        stacked.erase(found);
    }
    return is_stacked;
}

void add_unshared(std::shared_ptr<std::set<Cell>>& cells, const Cell& cell) {
    if (cells.use_count() > 1) {
        cells = std::make_shared<std::set<Cell>>(*cells);
    }
    cells->insert(cell);
}

} // namespace

std::size_t Replay::pegs_on(const Cell& cell) const {
    // Pegs stand only on the board, so it is enough that the map can hold the cell.
    const bool fits = cell.size() == board_.dimension() && is_within(cell, max_coordinate);
    const auto spot = fits ? pegs_.find(cell) : std::nullopt;
    if (!spot || !pegs_.is_occupied(*spot)) {
        return 0;
    }
    return stacked_.contains(cell) ? 1 + stacked_.at(cell) : 1;
}

bool Replay::in_reserve(const Cell& cell) const {
    if (reserves_ == Reserves::none || !board_.in_army(cell)) {
        return false;
    }
    const auto spot = pegs_.find(cell);
    return !spot || !pegs_.was_occupied(*spot);
}

// These two are for a cell that is on the board.
inline bool Replay::may_start_on(const Cell& cell) const {
    return has_region_ ? board_.in_army(cell) : !has_levels_ || cell.back() <= 0;
}

inline bool Replay::in_reserve(const Cell& cell, PegMap::Spot spot) const {
    return reserves_ != Reserves::none && !pegs_.was_occupied(spot) && may_start_on(cell);
}

inline bool Replay::contains(const Cell& cell, std::size_t size) const {
    if (!is_open_ || cell.size() != size) {
        return board_.contains(cell);
    }
    bool holds = true;
    for (std::size_t axis = 0; axis < size; ++axis) {
        holds &= -max_coordinate <= cell[axis] && cell[axis] <= max_coordinate;
    }
    return holds;
}

inline void Replay::land(const Cell& cell, PegMap::Spot spot) {
    if (pegs_.is_occupied(spot)) {
        stack(stacked_, cell);
    }
    pegs_.occupy(spot);
    ++tally_.left;
    if (has_levels_ && tally_.level < cell.back()) {
        tally_.level = cell.back();
    }
}

inline void Replay::enlist(const Cell& soldier, PegMap::Spot spot) {
    land(soldier, spot);
    ++tally_.pegs;
    if (start_) {
        add_unshared(start_, soldier);
    }
}

inline void Replay::lift(const Cell& cell, PegMap::Spot spot) {
    if (stacked_.empty() || !unstack(stacked_, cell)) {
        pegs_.vacate(spot);
    }
    --tally_.left;
}

[[gnu::always_inline]] inline void Replay::place(const Cell& soldier, std::size_t size) {
    if (!contains(soldier, size)) {
        refuse_soldier(Fault::off_board, soldier, " is off the board");
    }
    if (!may_start_on(soldier)) {
        refuse_soldier(Fault::ahead_of_line, soldier,
                       has_region_ ? " starts outside the region" : " starts ahead of the line");
    }
    const PegMap::Spot spot = pegs_.spot({soldier.data(), size});
    if (pegs_.is_occupied(spot)) {
        refuse_soldier(Fault::listed_twice, soldier, " is listed twice");
    }
    enlist(soldier, spot);
}

void Replay::place(const Cell& soldier) {
    require(tally_.jumps == 0 || in_reserve(soldier), "a soldier joined after the first jump");
    board_.dimension() == 2 ? place(soldier, 2) : place(soldier, board_.dimension());
}

void Replay::restart(const Replay& start) {
    const bool is_same_game = rules_ == start.rules_ && board_ == start.board_;
    std::vector<Cell> known = std::move(known_jumps_);
    *this = start;
    if (is_same_game) {
        known_jumps_ = std::move(known);
    }
}

// The board is asked once for each path of three cells, which is kept in three places in a row.
bool Replay::is_finite_jump(const Jump& path) {
    std::uint64_t hash = 0;
    for (const Cell& cell : path) {
        for (const Coord number : cell) {
            hash = (hash + static_cast<std::uint64_t>(number)) * 0x9E3779B97F4A7C15U;
        }
    }
    known_jumps_.resize(std::size_t{3} * 512);
    const auto known = known_jumps_.begin() + static_cast<std::ptrdiff_t>(3 * (hash >> 55U));
    const auto are_same = [](const Cell& one, const Cell& other) { // quicker than memcmp
        return std::equal(one.begin(), one.end(), other.begin(), other.end(), std::equal_to());
    };
    if (!known->empty() && std::equal(path.begin(), path.end(), known, are_same)) {
        return true;
    }
    const bool is_jump = board_.is_jump(path, rules_);
    if (is_jump) {
        std::ranges::copy(path, known);
    }
    return is_jump;
}

// On an army board, whether a path of cells is a jump depends only on its shape: its steps and,
// for the honeycomb, the parity of its first cell. So the board is asked once for each shape.
[[gnu::always_inline]] inline bool Replay::is_jump(const Jump& path, std::size_t size,
                                                   std::size_t length) {
    if (!has_levels_ && length == 3) {
        return is_finite_jump(path);
    }
    if (length != 3 || !contains(path[0], size) || !contains(path[1], size) ||
        !contains(path[2], size)) {
        return board_.is_jump(path, rules_);
    }
    std::array<Coord, (2 * max_dimension) + 1> shape;
    shape[2 * size] = (path[0][0] + path[0][size - 1]) & 1;
    auto hash = static_cast<std::uint64_t>(shape[2 * size]);
    for (std::size_t axis = 0; axis < size; ++axis) {
        shape[2 * axis] = path[1][axis] - path[0][axis];
        shape[(2 * axis) + 1] = path[2][axis] - path[1][axis];
        hash =
            (hash * 9) + static_cast<std::uint64_t>((3 * shape[2 * axis]) + shape[(2 * axis) + 1]);
    }
    if (known_jumps_.empty()) {
        known_jumps_.resize(256);
    }
    Cell& known = known_jumps_[hash % 256];
    bool is_known = !known.empty();
    for (std::size_t i = 0; is_known && i <= 2 * size; ++i) {
        is_known = known[i] == shape[i];
    }
    if (!is_known && board_.is_jump(path, rules_)) {
        known.assign(shape.data(), shape.data() + (2 * size) + 1);
        return true;
    }
    return is_known;
}

[[gnu::always_inline]] inline void Replay::check_pegs(const Jump& path,
                                                      std::span<const PegMap::Spot> spots) const {
    const std::size_t last = spots.size() - 1;
    for (std::size_t i = 0; i < last; ++i) {
        if (!pegs_.is_occupied(spots[i]) && !in_reserve(path[i], spots[i])) {
            refuse_jump(tally_, i == 0 ? Fault::no_peg_to_move : Fault::no_peg_to_jump, path,
                        path[i]);
        }
    }
    const bool is_blocked = pegs_.is_occupied(spots[last]) ||
                            (reserves_ == Reserves::full && in_reserve(path[last], spots[last]));
    if (is_blocked && !rules_.stacking) {
        refuse_jump(tally_, Fault::landing_occupied, path, path[last]);
    }
}

[[gnu::always_inline]] inline void Replay::jump(const Jump& path, std::size_t size,
                                                std::span<PegMap::Spot> spots) {
    if (!is_jump(path, size, spots.size())) {
        refuse_jump(tally_, Fault::not_a_jump, path, {});
    }
#pragma GCC unroll 3
    for (std::size_t i = 0; i < spots.size(); ++i) {
        spots[i] = pegs_.spot({path[i].data(), size});
    }
    check_pegs(path, spots);
#pragma GCC unroll 3
    for (std::size_t i = 0; i < spots.size(); ++i) {
        const bool is_lifted = i + 1 < spots.size();
        if ((is_lifted || reserves_ == Reserves::full) && in_reserve(path[i], spots[i])) {
            enlist(path[i], spots[i]);
        }
        is_lifted ? lift(path[i], spots[i]) : land(path[i], spots[i]);
    }
    ++tally_.jumps;
    tally_.moves += spots.front() == last_landing_ ? 0U : 1U;
    last_landing_ = spots.back();
}

void Replay::jump(const Jump& path) {
    if (path.size() == 3) {
        std::array<PegMap::Spot, 3> spots{};
        board_.dimension() == 2 ? jump(path, 2, spots) : jump(path, board_.dimension(), spots);
    } else {
        std::vector<PegMap::Spot> spots(path.size());
        jump(path, board_.dimension(), spots);
    }
}

FactOf<Reaches> Replay::conclude(const Goal& goal, std::shared_ptr<const Play> play) const {
    const auto refuse = [](const Cell& cell, const std::string& cause) {
        throw IllegalPlay(Fault::goal_missed, cell, 0, "goal not reached: " + cause);
    };
    if (goal.level && tally_.level < goal.level) {
        refuse({}, "no peg gets to level " + std::to_string(*goal.level) +
                       (tally_.level ? "; the highest is " + std::to_string(*tally_.level) : ""));
    }
    for (const Cell& cell : goal.cells) {
        if (pegs_on(cell) == 0) {
            refuse(cell, cell_text(cell) + " is empty at the end");
        }
    }
    if (goal.left && *goal.left != tally_.left) {
        refuse({}, counted(tally_.left, "peg") + " left, not " + std::to_string(*goal.left));
    }
    return Mint::fact(Reaches{board_, rules_, goal, tally_, std::move(play), start_},
                      because::JumpsAreReplayed{});
}

FactOf<Reaches> Replay::finish(const Goal& goal) const { return conclude(goal, nullptr); }

FactOf<Reaches> replay(const Board& board, const Rules& rules, const Goal& goal, Play play) {
    Replay game(board, rules);
    for (const Cell& soldier : play.army) {
        game.place(soldier);
    }
    for (const Jump& jump : play.jumps) {
        game.jump(jump);
    }
    return game.conclude(goal, std::make_shared<const Play>(std::move(play)));
}

} // namespace pagoda
