// Stage 6: has a referee replay each solution from the start that the list and the flags give,
// and holds it to the goal and to every other claim.
#pragma once

#include "notation/totals.hpp"

namespace pagoda::notation {

struct Judgement {
    std::vector<Verdict> verdicts;
    bool has_gaps = false; ///< at which `--split` would make a difference
    bool has_disputed_gap = false;
    bool has_open_start = false; ///< neither the file nor a flag gives one
    bool has_pictures = false;
    std::size_t true_pictures = 0; ///< besides the start
    std::size_t jumps = 0;         ///< that were read, legal or not

    bool is_accepted() const {
        return !verdicts.empty() && std::ranges::all_of(verdicts, &Verdict::is_accepted);
    }
};

class Judge {
public:
    /// `assumed` goes into every verdict.
    Judge(const List& list, const ClaimReader& reader, std::vector<std::string> assumed);

    /// `first` is the first jump, as far as it is known, and it is written at `offset`.
    void begin(Claims above, const Jump& first, std::size_t offset);
    /// A claim between two moves.
    void note(const Claim& claim);
    /// Where just one of the paths can be played, the list can only mean that one.
    const Jump& choose(const std::vector<Jump>& paths, Span span) const;
    Referee& referee() { return *referee_; }
    Totals& totals() { return *totals_; }
    void end(const Claims& below);

    Judgement judgement;

private:
    Goal goal_of(const Claims& claims) const;
    const Claim* drawn_start_in(const Claims& claims) const;
    void place_stated(const Claims& claims, const Claim* picture, const Jump& first);
    void place_shared(const Cell& key, const std::function<void()>& place);
    void vacate(const Jump& first);
    void restart(const Referee& start);
    void take(const Claim& claim);

    const List& list_;
    const ClaimReader& reader_;
    CellNames names_;
    Problem asked_;
    Locator locator_;
    std::vector<std::string> assumed_;
    std::set<std::string> checked_settings_;
    std::size_t placed_ = 0; ///< pegs, in all solutions but the first

    Goal stated_goal_;
    std::optional<Referee> empty_; ///< before any peg is placed
    /// By their vacancy, copies of `empty_` with the pegs placed, and what was assumed of each.
    std::map<Cell, std::pair<Referee, std::string>> starts_;
    std::optional<Referee> referee_;
    std::optional<Totals> totals_;
    std::string start_assumption_;
    Claims ignored_;
};

} // namespace pagoda::notation
