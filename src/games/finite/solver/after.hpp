// "Can I still win?": the game from where a list of moves ends.
#pragma once

#include "games/solver/answer.hpp"

#include <string>

namespace pagoda {

struct GameSoFar {
    /// Reads and checks the list. `BadInput` unless it is one legal play on a finite board.
    GameSoFar(const std::string& path, const CheckRequest& request);

    /// The problem from the position after so many jumps.
    Problem after(std::size_t jumps) const;
    Problem now() const { return after(record.play.jumps.size()); }

    /// Given that the game is lost now, finds the jump that lost it, and adds that to `solution`.
    void name_losing_jump(Solution& solution, const Control& control) const;

    Record record; ///< its goal is that of the flags, or of the file, or else the usual one
    bool has_usual_goal = false;
    std::vector<std::string> assumed;

private:
    GameSoFar(const Verdict& verdict, const Asked& asked);
};

} // namespace pagoda
