// What the theorems about armies claim: the levels that are reached, and the first that is not.
#pragma once

#include "games/army/minimum.hpp"
#include "suite/theorem.hpp"
#include "theorems/armies/weights.hpp"

namespace pagoda::armies {

/// By the shipped army for that level.
inline Posed reaches(const Board& board, Coord level, const Rules& rules = {}) {
    return Posed::reachable({board, rules, Goal::at_level(level)}, army_path(board, level));
}

inline Posed stays_below(const Board& board, Coord level, const Rules& rules = {}) {
    return Posed::impossible({board, rules, Goal::at_level(level)});
}

/// The weight rules out the level above the one that is reached.
inline Posed highest(Posed reached) {
    reached.says = Posed::Says::highest;
    return reached;
}

/// By the shipped army and the shipped lower bound.
inline Posed takes_pegs(const Board& board, Coord level, Figure pegs) {
    Posed posed = reaches(board, level).with("pegs", pegs);
    posed.says = Posed::Says::minimal;
    posed.bound = CertificateFile{lower_bound_path(board, level)};
    return posed;
}

/// A large army is given room, since the search does not find the same one each time.
inline Figure up_to(std::size_t pegs) { return {1, pegs}; }

/// The claim `prefix`level-N, that so many pegs reach the level.
inline void claim_level(Theorem& theorem, const std::string& prefix, const std::string& source,
                        const Board& board, Coord level, Figure pegs) {
    const std::string height = std::to_string(level);
    theorem.pose(prefix + "level-" + height,
                 std::to_string(pegs.most) + " pegs suffice for level " + height + " of " +
                     board.name(),
                 source, {reaches(board, level).with("pegs", pegs)});
}

/// That claim, and `prefix`highest-level.
inline void claim_top_level(Theorem& theorem, const std::string& prefix, const std::string& source,
                            const Board& board, Coord level, Figure pegs) {
    claim_level(theorem, prefix, source, board, level, pegs);
    theorem.pose(prefix + "highest-level", "The bound is tight on " + board.name(), source,
                 {highest(reaches(board, level))});
}

/// Claims for levels 1, 2, … with these numbers of pegs, and that the last is the highest.
inline void claim_every_level(Theorem& theorem, const std::string& prefix,
                              const std::string& source, const Board& board,
                              const std::vector<std::size_t>& pegs) {
    Coord level = 0;
    for (const std::size_t count : pegs) {
        ++level;
        (level < std::ssize(pegs) ? claim_level : claim_top_level)(theorem, prefix, source, board,
                                                                   level, count);
    }
}

} // namespace pagoda::armies
