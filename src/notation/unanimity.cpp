#include "notation/unanimity.hpp"

#include "notation/drawn_play.hpp"
#include "notation/solutions.hpp"

namespace pagoda::notation {
namespace {

bool have_same_result(const Verdict& one, const Verdict& other) {
    const auto result = [](const Verdict& verdict) {
        const Tally& tally = *verdict.tally;
        return std::tuple(tally.pegs, tally.jumps, tally.moves, tally.left, tally.level);
    };
    return one.code() == other.code() && (!one.is_accepted() || result(one) == result(other));
}

/// The flags in which `own` differs from `other`.
std::string deciding_flags(Conventions own, const Conventions& other) {
    const auto drop_same = [](auto& flag, const auto& other_flag) {
        flag = flag == other_flag ? std::nullopt : flag;
    };
    drop_same(own.notation, other.notation);
    drop_same(own.base, other.base);
    drop_same(own.axes, other.axes);
    drop_same(own.rows, other.rows);
    drop_same(own.width, other.width);
    drop_same(own.grouping, other.grouping);
    return own.flags().empty() ? "no --width" : own.flags();
}

[[noreturn]] void
refuse_two_ways(const std::string& cure = "write just the two ends of each jump") {
    throw BadInput("the list can be read in two ways, with different results: " + cure);
}

[[noreturn]] void refuse_both(const Reading& one, const Reading& other) {
    const std::string first = deciding_flags(one.conventions(), other.conventions());
    const std::string second = deciding_flags(other.conventions(), one.conventions());
    if (first == second) {
        refuse_two_ways();
    }
    refuse_two_ways("give " + first + " or " + second);
}

/// The moves on each of the first three lines, if that is the same for all; otherwise 0.
std::size_t moves_to_a_line(const Reading& reading) {
    const Values& values = *reading.sample;
    std::vector<std::size_t> counts{0};
    Hops hops;
    for (std::size_t at = 0; at < values.end() && counts.size() < 4;) {
        counts.resize(counts.size() + (values[at].glue->has_line_end && counts.back() > 0 ? 1 : 0));
        hops.clear();
        at = std::max(reading.shape.match(values, at, hops), at + 1);
        counts.back() += static_cast<std::size_t>(std::ranges::count_if(hops, &Hop::begins_move));
    }
    return counts.size() > 2 && counts[0] == counts[1] && counts[1] == counts[2] ? counts[0] : 0;
}

/// Whether each jump's landing also stands before it on its line. So it does if the last three
/// cells of "d2-d4 (vacated d2, captured d3)" are taken for the jump.
bool names_landing_first(const List& list, const Reading& reading) {
    const Values& values = *reading.sample;
    return std::ranges::all_of(reading.hops, [&](const Hop& hop) {
        for (std::size_t at = hop.first; hop.to >= 0 && at > 0 && !values[at].glue->has_line_end;
             --at) {
            if (list.text(values[at - 1].span()) == list.text(values[hop.index(hop.to)].span())) {
                return true;
            }
        }
        return false;
    });
}

Reading reverse_of(const List& list, Reading reading) {
    std::swap(reading.shape.hop.from, reading.shape.hop.to);
    reading.find_hops(list);
    return reading;
}

/// Without verdicts if the list cannot be read so.
Judgement attempt(const List& list, const Reading& reading) {
    try {
        return judge_moves(list, reading);
    } catch (const BadInput&) {
        return {};
    }
}

/// Geometry cannot tell a jump from its reverse, nor a list from its mirror image. So a rejection
/// stands only if it does not rest on either choice, on reading across columns, or on joining two
/// lists.
Judgement reconsider(const List& list, const Reading& reading, Judgement rejection) {
    for (const Naming& image : rejection.has_pictures ? reading.images : std::vector<Naming>()) {
        Reading turned = reading;
        turned.naming = image;
        if (Judgement judgement = attempt(list, turned); judgement.is_accepted()) {
            if (judgement.true_pictures == 0) {
                refuse_both(reading, turned);
            }
            return judgement;
        }
    }
    const std::optional<Verdict::Error>& error = rejection.verdicts[0].error;
    if (error && error->jump == 2 && moves_to_a_line(reading) > 1) {
        throw BadInput("the second move is illegal, and may begin another game in a column of its "
                       "own: write one game's moves, one to a line");
    }
    if (rejection.has_disputed_gap && !list.flags.split) {
        throw BadInput("the numbering goes on from one list to the next, but as one play they "
                       "are rejected: give --split always or --split never");
    }
    const bool has_landing_first = names_landing_first(list, reading);
    if ((has_landing_first || !reading.shape.is_worded) && !reading.shape.is_clicks() &&
        rejection.jumps > 1 && attempt(list, reverse_of(list, reading)).is_accepted()) {
        if (has_landing_first) {
            refuse_two_ways();
        }
        throw BadInput("the list is legal only if each jump's landing comes first: if so, give it "
                       "a header such as \"to,from\"");
    }
    return rejection;
}

} // namespace

Judgement judge_unanimously(const List& list) {
    const std::vector<Reading> readings = fit(list);
    if (readings.empty()) {
        return judge_pictures(list);
    }
    std::optional<std::pair<const Reading*, Judgement>> first;
    std::exception_ptr trouble;
    const Reading* unjudged = nullptr;
    for (const Reading& reading : readings) {
        Judgement next;
        try {
            next = judge_moves(list, reading);
        } catch (const BadInput&) { // such as text that this reading cannot account for
            trouble = trouble ? trouble : std::current_exception();
            unjudged = reading.grouping != nullptr ? &reading : unjudged;
            continue;
        }
        if (!first) {
            first.emplace(&reading, std::move(next));
        } else if (!std::ranges::equal(first->second.verdicts, next.verdicts, have_same_result)) {
            refuse_both(*first->first, reading);
        }
    }
    if (!first) {
        std::rethrow_exception(trouble);
    }
    auto& [reading, judgement] = *first;
    // On a graph, a row may be one jump or a chain, even if the chain leaves a doubt of its own.
    if (unjudged != nullptr && reading->grouping != nullptr &&
        unjudged->shape.link == reading->shape.link &&
        unjudged->conventions().grouping != reading->conventions().grouping) {
        refuse_both(*unjudged, *reading);
    }
    return judgement.is_accepted() ? std::move(judgement)
                                   : reconsider(list, *reading, std::move(judgement));
}

} // namespace pagoda::notation
