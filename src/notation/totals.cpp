#include "notation/totals.hpp"

#include <fmt/format.h>

#include <utility>

namespace pagoda::notation {

std::string Totals::count_fault(const Claim& claim, Coord number) const {
    const Tally& tally = referee_.tally();
    const auto is = [&](std::size_t count) { return std::cmp_equal(number, count); };
    // An army that is not given may have more soldiers than take part.
    const auto is_at_least = [&](std::size_t count) {
        return is(count) || (has_reserves() && std::cmp_greater(number, count));
    };
    const bool is_pegs = is(tally.pegs) || is(list_.board.cells().size());
    const bool is_moves =
        is(tally.jumps) || is(tally.moves) || is(moves_); // people count all three
    const auto track = tracks_.find(Topic::pegs);
    const bool is_behind =
        track != tracks_.end() && !track->second.failures[behind] && is(left_before_);
    if (claim.topic == Topic::left || claim.topic == Topic::pegs) {
        // "3 soldiers" is the size of the army, unless it ends a running count.
        const bool counts_left = claim.topic == Topic::left || track != tracks_.end();
        const bool holds =
            (counts_left ? is_at_least(tally.left) : is(tally.left)) ||
            (claim.topic == Topic::pegs && (is_pegs || is_at_least(tally.pegs) || is_behind));
        return holds ? ""
                     : fmt::format("the list goes from {} to {}", counted(tally.pegs, "peg"),
                                   tally.left);
    }
    const bool is_any_total = claim.topic == Topic::number && (is_pegs || is(tally.left));
    const bool holds = claim.topic == Topic::jumps ? is(tally.jumps) : is_moves || is_any_total;
    return holds ? ""
                 : "the list has " + counted(tally.jumps, "jump") + ", in " +
                       counted(tally.moves, "move");
}

/// Whether the claim is about soldiers that the list does not name.
bool Totals::lacks_position(const Claim& claim) const {
    const bool is_lone_peg =
        referee_.tally().left == 1 && referee_.problem().reserves != Reserves::full;
    return list_.board.has_levels() &&
           (claim.picture ? has_reserves() : claim.topic == Topic::stuck && !is_lone_peg);
}

/// What the play has so far; empty if that is what is claimed.
std::string Totals::contradiction(const Claim& claim) const {
    const Tally& tally = referee_.tally();
    if (lacks_position(claim)) {
        return claim.picture
                   ? "no start to check it from: draw the army above the jumps, or give --army"
                   : "on an army board that is checked only of a lone peg";
    }
    if (claim.topic == Topic::stuck) {
        const Jump open = referee_.open_move();
        return open.empty() ? ""
                            : fmt::format("{} can be played after jump {}",
                                          path_text(open, referee_.problem().name), tally.jumps);
    }
    if (claim.topic == Topic::level) {
        const bool is_short = tally.level && *tally.level < reader_.number(claim);
        return is_short ? fmt::format("the list reaches level {}", *tally.level) : "";
    }
    if (claim.topic == Topic::solved) {
        const bool is_solved = tally.left == 1 || tally.level || referee_.problem().goal.is_set();
        return is_solved ? "" : "the list leaves " + counted(tally.left, "peg");
    }
    if (claim.topic != Topic::ends && claim.topic != Topic::survivors &&
        claim.topic != Topic::position) {
        return count_fault(claim, reader_.number(claim));
    }
    const std::vector<Cell> cells = reader_.cells(claim);
    for (const Cell& cell : cells) {
        if (referee_.pegs_on(cell) == 0) {
            return fmt::format("{} is empty after jump {}", referee_.problem().name(cell),
                               tally.jumps);
        }
    }
    const bool has_more =
        (claim.picture || claim.topic == Topic::survivors) && cells.size() < tally.left;
    return has_more ? fmt::format("jump {} leaves {}", tally.jumps, counted(tally.left, "peg"))
                    : "";
}

/// Whether it has as many holes as the play has, or lately had, pegs.
bool Totals::is_inverse(const DrawnPosition& picture) const {
    const std::size_t holes = list_.board.cells().size() - picture.pegs.size();
    const auto is_count = [&](std::size_t pegs) { return pegs == left_ || pegs == left_before_; };
    return is_count(holes) && !is_count(picture.pegs.size());
}

void Totals::fail(const Claim& claim, const std::string& truth) {
    if (referee_.has_failed()) {
        return;
    }
    const std::string stated = claim.picture ? "this position" : list_.quoted(claim.span);
    if (claim.picture && claim.picture->symbols.is_guessed && is_inverse(*claim.picture)) {
        list_.source.fail(claim.span.offset, "this picture holds only if its pegs are its holes: "
                                             "say which is which with --symbols");
    }
    if (!claim.is_sure || lacks_position(claim)) {
        list_.source.fail(claim.span.offset,
                          "the file has " + stated + ", but " + truth +
                              "; if that is about something else, make it a comment with #");
    }
    referee_.reject_claim(claim.span, "the file states " + stated + ", but " + truth);
}

void Totals::above(const Claim& claim) {
    if (!claim.may_run()) {
        finals_.push_back(claim);
        return;
    }
    leading_.emplace_back(claim, holds(claim));
    waiting_.push_back(claim);
}

void Totals::between(const Claim& claim) {
    if (!claim.may_run()) {
        finals_.push_back(claim);
    } else if (!referee_.has_failed()) {
        check_running(claim, now);
        check_running(claim, behind);
        waiting_.push_back(claim);
    }
}

void Totals::check_running(const Claim& claim, Lag lag) {
    Track& track = tracks_[claim.topic];
    if (track.failures[lag]) {
        return;
    }
    const Tally& tally = referee_.tally();
    std::string truth;
    if (lag == behind && (claim.topic != Topic::pegs || has_reserves())) {
        track.failures[lag].emplace();
        return;
    }
    if (claim.topic == Topic::left || claim.topic == Topic::pegs) {
        auto left = static_cast<Coord>(lag == behind ? left_before_ : tally.left);
        if (const auto jumps = static_cast<Coord>(tally.jumps); has_reserves()) {
            track.armies[lag] = track.armies[lag].value_or(*claim.number + jumps);
            left = std::max(left, *track.armies[lag] - jumps);
        }
        if (left != claim.number) {
            truth = fmt::format("jump {} leaves {}", tally.jumps, left);
        }
    } else {
        truth = contradiction(claim);
    }
    if (!truth.empty()) {
        track.failures[lag] = {claim, truth};
        // "2 jumps" beside a move may count those of that move.
        track.failures[lag]->claim.is_sure = claim.is_sure && claim.topic < Topic::moves;
    } else if (claim.picture) {
        ++true_pictures;
    }
}

/// The lag that lasted longest is the one that was meant.
void Totals::fail_if_lost(const Track& track) {
    if (std::ranges::all_of(track.failures, [](const auto& one) { return one.has_value(); })) {
        const auto& last = *std::ranges::max_element(
            track.failures, {}, [](const auto& one) { return one->claim.span.offset; });
        fail(last->claim, last->truth);
    }
}

void Totals::check_waiting() {
    if (moves_ == 1) {
        for (auto& [claim, has_held] : leading_) {
            has_held = has_held || holds(claim);
        }
    } else if (!referee_.has_failed()) {
        for (const Claim& claim : waiting_) {
            check_running(claim, ahead);
            fail_if_lost(tracks_[claim.topic]);
        }
    }
    waiting_.clear();
}

void Totals::finish(const Claims& below) {
    if (referee_.has_failed()) {
        return;
    }
    const auto drawn = tracks_.find(Topic::position);
    if (lead_ && (drawn == tracks_.end() || drawn->second.failures[ahead])) {
        list_.source.fail(lead_->span.offset, "this picture shows the position after the first "
                                              "jump: draw the start, or one picture for each move");
    }
    for (const auto& [claim, has_held] : leading_) {
        const auto is_alike = [&, &claim = claim](const Claim& other) {
            return other.topic == claim.topic;
        };
        const bool is_running =
            tracks_.contains(claim.topic) || std::ranges::any_of(below, is_alike);
        if (!has_held || !(is_running || claim.picture)) {
            finals_.push_back(claim);
            finals_.back().is_sure = claim.is_sure && !claim.picture;
        }
    }
    std::ranges::copy_if(below, std::back_inserter(finals_), &Claim::is_total);
    std::ranges::stable_partition(finals_, &Claim::is_sure); // a rejection needs no guess
    for (const Claim& claim : finals_) {
        if (const std::string truth = contradiction(claim); !truth.empty()) {
            fail(claim, truth);
        } else if (claim.picture) {
            ++true_pictures;
        }
    }
}

} // namespace pagoda::notation
