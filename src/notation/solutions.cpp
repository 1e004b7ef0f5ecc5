#include "notation/solutions.hpp"

#include "notation/account.hpp"
#include "notation/bytes.hpp"
#include "notation/lift.hpp"

namespace pagoda::notation {
namespace {

constexpr std::size_t max_waiting_values = 1'000'000;

/// Starts and goals that stand below the moves of their solution, by its number. They are needed
/// before its first jump, so a list that has any is read twice.
using LateClaims = std::map<std::size_t, Claims>;

class Splitter {
public:
    Splitter(const List& list, const Reading& reading, const LateClaims& known)
        : list_(list), reading_(reading), known_(known) {}

    Judgement run();

    LateClaims late;

private:
    bool read_page();
    std::size_t release(std::size_t played);
    std::optional<bool> begins_solution(std::size_t at, bool is_at_end);
    bool pass_gap(std::size_t at, bool is_at_end);
    Claims take_claims(std::size_t count);
    void check_titles(const Claims& claims, std::optional<std::size_t> next_move);
    void begin_solution(Claims above, const Hop& first);
    Claims end_solution(Claims claims, bool is_last);
    void play(const Hop& hop);
    Jump first_jump(const Hop& hop);

    const List& list_;
    const Reading& reading_;
    const LateClaims& known_;
    Lifter lifter_{list_};
    Lexer lexer_{list_, reading_.spelling};
    Geometry geometry_{list_, reading_.naming};
    Matcher matcher_{reading_.shape, geometry_};
    Accountant accountant_{list_, reading_};
    ClaimReader claim_reader_{list_, reading_.spelling, reading_.naming};
    Judge judge_{list_, claim_reader_, reading_.assumptions(list_.flags)};

    Values values_{reading_.spelling.dimension};
    Hops hops_;
    Claims lifted_;
    Claims claims_; ///< that have been accounted for
    /// The most that one game on a finite board can have.
    std::size_t game_jumps_ = std::max<std::size_t>(list_.board.cells().size(), 3) - 2;
    std::size_t solutions_ = 0;
    std::size_t jumps_ = 0; ///< in this solution
    std::size_t claims_taken_ = 0;
    Claims standing_; ///< a start and a goal that hold until others take their place
    bool has_own_start_ = false;
    Cell first_landing_;
    std::set<Coord> titled_; ///< the numbers of the titles that have moves
    char titled_noun_ = 0;   ///< of the last of them
};

/// Adds the moves of the next page, with the claims before each. False after the last page.
bool Splitter::read_page() {
    // A move that has not ended is matched afresh, so the pages must grow with it.
    const std::size_t settled = hops_.empty() ? 0 : hops_.back().end();
    const std::size_t wanted = values_.end() + ((values_.end() - settled) / 2);
    bool has_more = true;
    do {
        has_more = lifter_.read(lexer_.text(), lifted_);
        lexer_.read(values_, !has_more);
    } while (has_more && values_.end() < wanted);
    const std::size_t next = hops_.size();
    matcher_.read(values_, hops_);
    if (hops_.size() == next && values_.end() - settled > max_waiting_values) {
        list_.source.fail(values_[settled].offset,
                          "a move, and the text between two moves, has at most " +
                              std::to_string(max_waiting_values) + " cells and numbers");
    }
    accountant_.read(values_, hops_, next, lifted_, claims_);
    lexer_.check_brackets(!has_more);
    return has_more;
}

/// Forgets the first `played` hops, and returns how many of them are left. The last move stays,
/// for the text after it has yet to be accounted for.
std::size_t Splitter::release(std::size_t played) {
    std::size_t kept = std::min(played, hops_.size() - (hops_.empty() ? 0 : 1));
    while (kept > 0 && !hops_[kept].begins_move) {
        --kept;
    }
    if (kept > 0) {
        values_.drop_before(hops_[kept].first);
        hops_.erase(hops_.begin(), hops_.begin() + static_cast<std::ptrdiff_t>(kept));
    }
    return played - kept;
}

bool shows_start(const Claim& claim) { return claim.is_start() || claim.topic == Topic::position; }

/// As far as it is known. A record of clicks begins with the vacancy alone.
Jump Splitter::first_jump(const Hop& hop) {
    if (reading_.shape.is_clicks()) {
        Jump vacancy(1);
        geometry_.find_cell(values_, hop.first, vacancy[0]);
        return vacancy;
    }
    const std::vector<Jump>& paths = geometry_.paths(hop, values_);
    return paths.empty() ? geometry_.ends() : paths[0];
}

/// Nothing if more moves must be read first.
std::optional<bool> Splitter::begins_solution(std::size_t at, bool is_at_end) {
    const Gap gap = hops_[at].gap;
    const std::optional<std::string>& split = list_.flags.split;
    if (split || gap == Gap::none || gap == Gap::certain || list_.board.has_levels()) {
        return split != "never" && gap >= (split ? Gap::slight : Gap::likely);
    }
    // On a finite board the moves up to the next gap are a new game if they cannot belong to the
    // present one. After a slight gap both sides must be long, so that a stray jump is no game.
    if (gap < Gap::likely && 2 * jumps_ < game_jumps_) {
        return false;
    }
    if (const Jump first = gap == Gap::likely ? first_jump(hops_[at]) : Jump();
        !first.empty() && first.back() == first_landing_) {
        return true;
    }
    std::size_t end = at + 1;
    while (end < hops_.size() && hops_[end].gap == Gap::none && end - at <= game_jumps_) {
        ++end;
    }
    if (end == hops_.size() && !is_at_end) {
        return std::nullopt;
    }
    return jumps_ + end - at > game_jumps_ && (gap == Gap::likely || 2 * (end - at) >= game_jumps_);
}

Claims Splitter::take_claims(std::size_t count) {
    Claims claims;
    for (; count > 0; --count) {
        claim_reader_.settle(claims.emplace_back(std::move(claims_[claims_taken_++])));
    }
    return claims;
}

/// A title such as "Solution 2" promises moves, and only the last of those in one gap has any.
void Splitter::check_titles(const Claims& claims, std::optional<std::size_t> next_move) {
    // "Solution 1 took 3 s" is no title, but about one that has been played.
    const auto is_title = [&](const Claim& one) {
        if (one.topic != Topic::heading || !one.number) {
            return false;
        }
        const bool has_words = std::ranges::any_of(one.text, is_alphanumeric) &&
                               next_move.value_or(SIZE_MAX) > one.span.end() + one.text.size();
        return !has_words || !(titled_.contains(*one.number) ||
                               (one.number > 0 && std::cmp_less_equal(*one.number, solutions_)));
    };
    const auto noun = [&](const Claim& title) { return lower_case(list_.text(title.span))[0]; };
    for (auto title = std::ranges::find_if(claims, is_title), next = title; title != claims.end();
         title = next) {
        next = std::find_if(title + 1, claims.end(), is_title);
        const Coord number = title->number.value_or(0);
        // "Game 1" may stand above "Solution 2", unless games have had moves of their own.
        const bool is_outer =
            next != claims.end() &&
            (noun(*title) == noun(*next) ? next->number == number : noun(*title) != titled_noun_);
        if (next == claims.end() && next_move) {
            titled_.insert(number);
            titled_noun_ = noun(*title);
        } else if (!is_outer) {
            list_.source.fail(title->span.offset,
                              list_.quoted(title->span) +
                                  " has no moves; write them out, or remove it");
        }
    }
}

void Splitter::begin_solution(Claims above, const Hop& first) {
    if (const auto found = known_.find(solutions_); found != known_.end()) {
        const bool has_start = std::ranges::any_of(above, &Claim::is_start);
        std::ranges::copy_if(found->second, std::back_inserter(above),
                             [&](const Claim& claim) { return claim.is_goal() || !has_start; });
    }
    // What stands under a solution's heading is about that solution alone.
    const auto heading = std::ranges::find(above, Topic::heading, &Claim::topic);
    const auto is_shared = [&](const Claim& claim) {
        return claim.span.offset < values_[first.first].offset &&
               (heading == above.end() || claim.span.offset < heading->span.offset);
    };
    Claims inherited;
    for (const auto is_of_kind : {shows_start, +[](const Claim& one) { return one.is_goal(); }}) {
        if (std::ranges::none_of(above, is_of_kind)) {
            std::ranges::copy_if(standing_, std::back_inserter(inherited), is_of_kind);
            continue;
        }
        const auto stands = [&](const Claim& claim) {
            return is_of_kind(claim) && is_shared(claim);
        };
        if (std::ranges::any_of(above, stands)) {
            std::erase_if(standing_, is_of_kind);
            std::ranges::copy_if(above, std::back_inserter(standing_), stands);
        }
    }
    has_own_start_ = std::ranges::any_of(above, [&](const Claim& claim) {
        return claim.is_start() && claim.span.offset < values_[first.first].offset;
    });
    above.insert(above.begin(), inherited.begin(), inherited.end());
    const Jump jump = first_jump(first);
    first_landing_ = jump.empty() ? Cell() : jump.back();
    judge_.begin(std::move(above), jump, values_[first.first].offset);
    ++solutions_;
    jumps_ = 0;
}

/// Takes the claims between two solutions, and returns those of the second. A heading parts them.
/// Without one, a total belongs to the first if it holds there.
Claims Splitter::end_solution(Claims claims, bool is_last) {
    const auto heading =
        is_last ? claims.end() : std::ranges::find(claims, Topic::heading, &Claim::topic);
    const bool is_parted = is_last || heading != claims.end();
    Claims below;
    Claims next;
    for (auto claim = claims.begin(); claim != claims.end(); ++claim) {
        const bool is_late = claim->is_start() || claim->is_goal();
        if (is_last && claim->is_start() && has_own_start_) {
            list_.source.fail(claim->span.offset, "this solution has a start already");
        }
        const bool is_next =
            is_parted ? claim >= heading || (claim->is_start() && has_own_start_)
                      : is_late || (claim->is_total() && !judge_.totals().holds(*claim) &&
                                    (!judge_.referee().has_failed() || !claim->picture ||
                                     claim->picture->pegs.size() > game_jumps_ / 2));
        (is_next ? next : is_late ? late[solutions_ - 1] : below).push_back(std::move(*claim));
    }
    judge_.end(below);
    judge_.judgement.jumps += jumps_;
    return next;
}

/// Deals with what stands before a move. False if more moves must be read first.
bool Splitter::pass_gap(std::size_t at, bool is_at_end) {
    const Hop& hop = hops_[at];
    const std::optional<bool> is_new = solutions_ == 0 ? true : begins_solution(at, is_at_end);
    if (!is_new) {
        return false;
    }
    Claims claims = take_claims(hop.claims);
    check_titles(claims, values_[hop.first].offset);
    judge_.judgement.has_gaps =
        judge_.judgement.has_gaps || (solutions_ > 0 && hop.gap > Gap::none);
    judge_.judgement.has_disputed_gap =
        judge_.judgement.has_disputed_gap || hop.gap == Gap::disputed;
    if (!*is_new) {
        std::ranges::for_each(claims, [&](const Claim& claim) { judge_.note(claim); });
    } else {
        begin_solution(solutions_ == 0 ? std::move(claims) : end_solution(std::move(claims), false),
                       hop);
    }
    return true;
}

inline void Splitter::play(const Hop& hop) {
    Referee& referee = judge_.referee();
    const std::vector<Jump>& paths = geometry_.paths(hop, values_);
    // A click on a peg picks it up, and a click on a hole jumps there.
    if (reading_.shape.is_clicks() &&
        (hop.begins_move ||
         (!geometry_.ends().empty() && referee.pegs_on(geometry_.ends()[1]) > 0))) {
        return;
    }
    const Span span = hop.span(values_);
    ++jumps_;
    if (paths.size() == 1) {
        referee.jump(paths[0], span);
    } else if (!paths.empty()) {
        const Jump& path = judge_.choose(paths, span);
        geometry_.land_on(path.back());
        referee.jump(path, span);
    } else if (!referee.has_failed()) {
        referee.reject_jump(geometry_.ends(), span,
                            list_.quoted(span) +
                                " is not a jump on this board: " + geometry_.fault(hop));
    }
}

// It reads on past an illegal jump, since a list that cannot be read is not rejected.
Judgement Splitter::run() {
    std::size_t at = 0;
    for (bool has_more = true; has_more; at = release(at)) {
        has_more = read_page();
        for (; at < hops_.size(); ++at) {
            const Hop& hop = hops_[at];
            if ((hop.gap > Gap::none || hop.claims > 0 || solutions_ == 0) &&
                !pass_gap(at, !has_more)) {
                break;
            }
            play(hop);
            if (at + 1 == hops_.size() || hops_[at + 1].begins_move) {
                judge_.totals().after_move();
            }
        }
        claims_.erase(claims_.begin(),
                      claims_.begin() + static_cast<std::ptrdiff_t>(claims_taken_));
        claims_taken_ = 0;
    }
    if (solutions_ == 0) {
        throw BadInput(no_jumps);
    }
    Claims below = take_claims(claims_.size());
    check_titles(below, std::nullopt);
    end_solution(std::move(below), true);
    // What stands below the last solution alone is about them all.
    if (late.size() == 1 && late.contains(solutions_ - 1)) {
        for (std::size_t other = 0; other + 1 < solutions_; ++other) {
            late[other] = late[solutions_ - 1];
        }
    }
    return std::move(judge_.judgement);
}

} // namespace

Judgement judge_moves(const List& list, const Reading& reading) {
    for (LateClaims late;;) {
        Splitter splitter(list, reading, late);
        Judgement judgement = splitter.run();
        if (splitter.late.empty() || !late.empty()) {
            return judgement;
        }
        late = std::move(splitter.late);
    }
}

} // namespace pagoda::notation
