#include "notation/drawn_play.hpp"

#include "notation/bytes.hpp"
#include "notation/lift.hpp"

#include <utility>

namespace pagoda::notation {
namespace {

/// Looks, depth first, for a run of jumps by one peg that turns `pegs` into `goal`.
struct RunSearch {
    PathFinder& finder;
    const Board& board;
    std::set<Cell> pegs;
    const std::set<Cell>& goal;
    std::vector<Cell> filled; ///< where a long jump may land
    std::vector<Jump> jumps = {};
    std::size_t budget = 10'000;

    bool goes_on_from(const Cell& from) {
        std::set<Cell> landings(filled.begin(), filled.end());
        for (const Cell& over : board.neighbours(from)) {
            std::ranges::copy(board.neighbours(over), std::inserter(landings, landings.end()));
        }
        for (const Cell& to : landings) {
            for (const Jump& path : std::vector(finder.between(from, to))) {
                const auto can_lift = [&](const Cell& cell) {
                    return pegs.contains(cell) && (cell == from || !goal.contains(cell));
                };
                if (budget == 0 || pegs.contains(to) ||
                    !std::all_of(path.begin(), path.end() - 1, can_lift)) {
                    continue;
                }
                --budget;
                std::for_each(path.begin(), path.end() - 1,
                              [&](const Cell& cell) { pegs.erase(cell); });
                pegs.insert(to);
                jumps.push_back(path);
                if (pegs == goal || goes_on_from(to)) {
                    return true;
                }
                jumps.pop_back();
                pegs.erase(to);
                pegs.insert(path.begin(), path.end() - 1);
            }
        }
        return false;
    }
};

/// None if no move leads from the one position to the other.
std::vector<Jump> jumps_between(const List& list, const std::set<Cell>& before,
                                const std::set<Cell>& after) {
    RunSearch search{list.finder, list.board, before, after, {}};
    std::ranges::set_difference(after, before, std::back_inserter(search.filled));
    std::vector<Cell> movers; // the peg that moves has gone, unless it came round again
    std::ranges::set_difference(before, search.filled.empty() ? std::set<Cell>() : after,
                                std::back_inserter(movers));
    const auto moves = [&](const Cell& from) { return search.goes_on_from(from); };
    if (search.filled.size() > 1 || std::ranges::any_of(movers, moves) || movers.size() != 2 ||
        search.filled.empty()) {
        return search.jumps;
    }
    const Jump merge{movers[0], search.filled[0], movers[1]}; // pennies merge on the middle
    return std::vector(list.board.is_jump(merge, list.rules) ? 1 : 0, merge);
}

class DrawnPlay {
public:
    DrawnPlay(const List& list, Judge& judge) : list_(list), judge_(judge) {}

    void add(Claim claim);
    void end_solution();

private:
    const List& list_;
    Judge& judge_;
    Claims claims_; ///< since the last move
    std::set<Cell> first_;
    std::set<Cell> last_;
    bool has_begun_ = false;
};

void DrawnPlay::end_solution() {
    const auto goal = std::ranges::find_if(claims_, &Claim::is_goal);
    if (has_begun_ && goal != claims_.end()) {
        list_.source.fail(goal->span.offset, "put the goal above the pictures");
    }
    if (std::exchange(has_begun_, false)) {
        judge_.end(std::exchange(claims_, {}));
    }
    last_.clear();
}

void DrawnPlay::add(Claim claim) {
    if (claim.topic == Topic::heading && claim.is_sure) {
        end_solution();
    }
    if (!claim.picture || claim.is_goal()) {
        claims_.push_back(std::move(claim));
        return;
    }
    const std::set<Cell> pegs(claim.picture->pegs.begin(), claim.picture->pegs.end());
    if (pegs == last_ || pegs.size() == list_.board.cells().size()) {
        return;
    }
    if (last_.empty() || pegs == first_ || claim.topic == Topic::army) {
        end_solution();
        first_ = last_ = pegs;
        claim.topic = Topic::army;
        std::erase_if(claims_, [](const Claim& old) { return old.topic == Topic::army; });
        claims_.push_back(std::move(claim));
        return;
    }
    if (std::exchange(has_begun_, true)) {
        std::ranges::for_each(claims_, [&](const Claim& between) { judge_.note(between); });
    } else {
        judge_.begin(claims_, {}, claim.span.offset);
    }
    claims_.clear();
    const std::vector<Jump> jumps = jumps_between(list_, std::exchange(last_, pegs), pegs);
    if (jumps.empty()) {
        judge_.referee().reject_jump(
            {}, claim.span, "no move of one peg leads to this picture from the one before");
    }
    for (const Jump& path : jumps) {
        judge_.referee().jump(path, claim.span);
    }
    judge_.totals().after_move();
}

/// What is left of a damaged picture of digits, which no other stage would notice.
void refuse_rows_of_digits(const List& list, std::string_view text, std::size_t base) {
    for (const std::string_view line : lines_in(text)) {
        if (std::ranges::count_if(line, is_digit) > 2 && std::ranges::none_of(line, is_letter)) {
            list.source.fail(base + offset_in(text, line),
                             "this line is part of no picture of " + list.board.name() +
                                 ": mend it, or make it a comment with #");
        }
    }
}

} // namespace

Judgement judge_pictures(const List& list) {
    const Spelling spelling = Spelling::all(list.board)[list.board.has_levels() ? 1 : 0];
    const Naming naming = spelling.namings(list.board, {}).at(0);
    const ClaimReader reader(list, spelling, naming);
    Judge judge(list, reader, naming, {"the pictures are the positions of one play, in order"});
    DrawnPlay play(list, judge);
    Lifter lifter(list);
    std::size_t base = 0;
    for (bool has_more = true; has_more;) {
        std::string text;
        Claims claims;
        has_more = lifter.read(text, claims);
        refuse_rows_of_digits(list, text, std::exchange(base, base + text.size()));
        for (Claim& claim : claims) {
            reader.settle(claim);
            play.add(std::move(claim));
        }
    }
    play.end_solution();
    if (judge.judgement.verdicts.empty()) {
        throw BadInput("no jumps found, so there is nothing to check");
    }
    return std::move(judge.judgement);
}

} // namespace pagoda::notation
