// The report's players: one for each list of jumps that a claim rests on.
#pragma once

#include "kernel/fact.hpp"
#include "wording/board_titles.hpp"

#include <map>
#include <set>
#include <tuple>

namespace pagoda::page {

class ReportPlayers {
public:
    void begin_theorem() { played_.clear(); }

    /// A theorem shows each play once, under the first claim that uses it. Only the first
    /// player of a play in the whole page holds its data. On paper, its start and its jumps stand
    /// in for it.
    std::string player(const Fact& fact, const BoardTitles& titles);

private:
    /// All that a player shows: the board, the army, the jumps and the goal.
    using Shown = std::tuple<std::string, std::vector<Cell>, std::vector<Jump>, std::string>;

    std::map<Shown, std::size_t> numbers_;
    std::set<std::size_t> played_;
};

} // namespace pagoda::page
