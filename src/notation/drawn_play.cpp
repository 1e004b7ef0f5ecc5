#include "notation/drawn_play.hpp"

#include "notation/bytes.hpp"
#include "notation/lift.hpp"

#include <utility>

namespace pagoda::notation {
namespace {

/// Looks, depth first, for a run of jumps by one peg that turns `pegs` into `goal`.
struct RunSearch {
    const List& list;
    std::set<Cell> pegs;
    const std::set<Cell>& goal;
    std::vector<Jump> jumps = {};
    std::size_t budget = 10'000;

    bool goes_on_from(const Cell& from) {
        for (const Cell& over : list.board.neighbours(from)) {
            for (const Jump& path : list.finder.completing({from, over})) {
                if (budget == 0 || !pegs.contains(over) || goal.contains(over) ||
                    pegs.contains(path[2])) {
                    continue;
                }
                --budget;
                pegs.erase(from);
                pegs.erase(over);
                pegs.insert(path[2]);
                jumps.push_back(path);
                if (pegs == goal || goes_on_from(path[2])) {
                    return true;
                }
                jumps.pop_back();
                pegs.erase(path[2]);
                pegs.insert({from, over});
            }
        }
        return false;
    }
};

/// None if no move leads from the one position to the other, which is drawn at `offset`.
std::vector<Jump> jumps_between(const List& list, const std::set<Cell>& before,
                                const std::set<Cell>& after, std::size_t offset) {
    RunSearch search{list, before, after};
    const bool came_round = std::ranges::includes(before, after);
    for (const Cell& from : before) {
        if ((came_round || !after.contains(from)) && search.goes_on_from(from)) {
            return search.jumps;
        }
    }
    if (search.budget == 0) {
        list.source.fail(offset,
                         "too many runs of jumps may lead to this picture: write the moves");
    }
    return {};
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
    const std::vector<Jump> jumps =
        jumps_between(list_, std::exchange(last_, pegs), pegs, claim.span.offset);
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
    if (list.rules.long_jumps || list.rules.stacking || list.setting.rules.pennies) {
        throw BadInput("pictures alone do not show long jumps, stacks or pennies: write the moves");
    }
    const Spelling spelling = Spelling::all(list.board)[list.board.has_levels() ? 1 : 0];
    const ClaimReader reader(list, spelling, spelling.namings(list.board, {}).at(0));
    Judge judge(list, reader, {"the pictures are the positions of one play, in order"});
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
        throw BadInput(no_jumps);
    }
    return std::move(judge.judgement);
}

} // namespace pagoda::notation
