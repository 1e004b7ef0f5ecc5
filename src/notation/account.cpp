#include "notation/account.hpp"

#include "notation/bytes.hpp"

namespace pagoda::notation {
namespace {

/// No more of a comment is searched for a jump.
constexpr std::size_t max_comment_bytes = 1000;

/// The line that holds this offset, without its comment.
std::string line_around(const List& list, std::size_t offset) {
    constexpr std::size_t reach = 1000; // to either side, in a longer line
    const std::size_t before = std::min(offset, reach);
    const std::string_view near = list.text({offset - before, before + reach});
    return without_comments(rest_of_line(near, line_start(near, before)));
}

} // namespace

Accountant::Accountant(const List& list, const Reading& reading)
    : list_(list), reading_(reading), geometry_(list, reading.naming), layout_(list, reading),
      columns_(list, *reading.sample, reading.hops, geometry_),
      has_labels_(reading.shape.has_labels()) {}

/// The first cell that makes a jump with the next cell or direction, or with the next two cells.
std::optional<Span> Accountant::jump_in(const Values& values, std::size_t first, std::size_t end) {
    const Kind last_kind = reading_.shape.has_ways() ? Kind::way : Kind::cell;
    for (std::size_t at = first, next = 0; at < end; at = next) {
        for (next = at + 1; next < end && values[next].kind > last_kind;) {
            ++next;
        }
        if (values[at].kind != Kind::cell || next == end) {
            continue;
        }
        const auto second = static_cast<std::int32_t>(next - at);
        const Glue& glue = *values[next].glue;
        const Role of_cell = glue.role == Role::over || glue.may_be_over ? Role::over : Role::to;
        Hop hop{.first = at, .size = second, .from = 0};
        hop.append(values[next].kind == Kind::way ? Role::way : of_cell);
        const bool has_third = hop.way < 0 && next + 1 < end && values[next + 1].kind == Kind::cell;
        const Hop path{at, second + 2, 0, second, 1, second + 1};
        if (geometry_.is_jump(hop, values) || (has_third && geometry_.is_jump(path, values))) {
            return hop.span(values);
        }
    }
    return std::nullopt;
}

/// Those in text that the lexer never saw.
Values Accountant::lifted_values(Span span) const {
    std::string text(list_.text(span).substr(0, max_comment_bytes));
    for (const std::string_view dash : {"−", "–", "—"}) {
        for (std::size_t at = 0; (at = text.find(dash, at)) != std::string::npos;) {
            text.replace(at, dash.size(), {padding, padding, '-'});
        }
    }
    return values_of(list_, reading_.spelling, text, span.offset);
}

/// They must not be one jump as the list writes them, which has at most three values.
void Accountant::check_labels(Span labels) {
    const Values values = lifted_values(labels);
    const std::optional<Span> jump = jump_in(values, 0, values.end());
    if (jump && values.end() - 1 <= 3 &&
        values[1].glue->likeness == reading_.shape.link->likeness) {
        list_.source.fail(
            jump->offset,
            "this may be a move, or the labels of the picture's columns: put # before "
            "labels, or a blank line between the picture and a move");
    }
}

/// Where each move's landing has a key such as "final_peg", and so has been lifted as a claim, what
/// is left of two moves would be taken for one.
void Accountant::check_outside_move(const Values& values, const Claim& claim) const {
    const bool is_inside =
        !interval_.before.empty() && claim.span.offset < values[interval_.first - 1].offset;
    if (is_inside && claim.is_of_start_or_end() && reading_.shape.link->role == Role::none) {
        list_.source.fail(claim.span.offset,
                          "this is read as a claim, and stands inside a move; if it is a part of "
                          "the move, give the keys the names \"from\" and \"to\"");
    }
}

/// The claims before the interval's end. Of comments, only those that hold a jump are of interest.
Gap Accountant::pass_on(const Values& values, Claims& lifted, Claims& claims) {
    const std::size_t end = values[interval_.last].offset + (interval_.after.empty() ? 1 : 0);
    Gap gap = Gap::none;
    for (; passed_ < lifted.size() && lifted[passed_].span.offset < end; ++passed_) {
        Claim& claim = lifted[passed_];
        check_outside_move(values, claim);
        if (claim.topic == Topic::heading || claim.is_start()) {
            gap = std::max(gap, claim.is_sure ? Gap::certain : Gap::likely);
        }
        if (claim.topic == Topic::labels) {
            check_labels(claim.span);
        } else if (claim.topic != Topic::comment) {
            claims.push_back(std::move(claim));
        } else if (const Values inside = lifted_values(claim.span);
                   const auto jump = jump_in(inside, 0, inside.end())) {
            claims.push_back({Topic::ignored, *jump, true, {}, std::string(list_.text(*jump))});
        }
    }
    return gap;
}

void Accountant::check_edges(const Values& values) {
    const auto refuse = [&](const std::string& token, const Value& value) {
        if (!token.empty()) {
            list_.source.fail(value.offset, in_quotes(token) +
                                                " beside this move is not understood, and may be " +
                                                "part of a damaged one" +
                                                layout_.example(value.offset));
        }
    };
    if (!interval_.before.empty()) {
        refuse(layout_.traits(*values[interval_.first].glue).wreck_after,
               values[interval_.first - 1]);
    }
    if (!interval_.after.empty()) {
        refuse(layout_.traits(*values[interval_.last].glue).wreck_before, values[interval_.last]);
    }
}

/// A word that sets one move's line apart from the others may mean that it is not to be played.
void Accountant::check_words(const Values& values, bool has_line_end) {
    const auto is_denial = [](const std::string& word) { return word_of(word).is(denial); };
    const bool is_alone = began_line_ && (has_line_end || interval_.after.empty());
    for (std::size_t at = interval_.first; at <= interval_.last && !interval_.before.empty();
         ++at) {
        const std::string& word = layout_.traits(*values[at].glue).first_word;
        odd_word_ = odd_word_.empty() || is_denial(word) ? word : odd_word_;
        if (!odd_word_.empty() && (is_alone || is_denial(odd_word_))) {
            const std::size_t offset = values[interval_.before[0].first].offset;
            list_.source.fail(offset, in_quotes(odd_word_) +
                                          " beside this move is not understood: remove it, or make "
                                          "the line a comment with #" +
                                          layout_.example(offset));
        }
        if (values[at].glue->lines.size() > 1) {
            break;
        }
    }
    odd_word_.clear();
    began_line_ = has_line_end || interval_.before.empty();
    for (std::size_t at = interval_.last + 1; at-- > interval_.first && began_line_;) {
        const std::string& word = layout_.traits(*values[at].glue).last_word;
        odd_word_ = odd_word_.empty() || is_denial(word) ? word : odd_word_;
        if (values[at].glue->lines.size() > 1) {
            break;
        }
    }
}

/// In a row of bare coordinates, a word in place of one number pairs all the others wrongly.
bool Accountant::is_shifted_row(const Values& values, const Line& line) const {
    const Spelling& spelling = reading_.spelling;
    std::size_t numbers = 0;
    bool is_linked = false;
    for (std::size_t at = line.first; at < line.end; ++at) {
        numbers += values[at].kind == Kind::cell ? spelling.dimension : 1;
        is_linked = is_linked ||
                    (at > line.first && values[at].glue->likeness == reading_.shape.link->likeness);
    }
    return spelling.script == Script::bare && !spelling.is_plain() && is_linked &&
           numbers >= spelling.dimension + (reading_.shape.has_ways() ? 1 : spelling.dimension);
}

/// What a line outside the moves may claim with its one loose value: "18", "(18)", "Only 1 left",
/// "The last peg ends on d4".
std::optional<Claim> Accountant::claim_in(const Values& values, const Line& line, std::size_t at,
                                          bool is_shared) const {
    const Value& value = values[at];
    const auto has = [&](Sense sense) {
        return std::ranges::any_of(line.shape,
                                   [&](const auto& one) { return word_of(one).is(sense); });
    };
    if (value.kind == Kind::cell && !is_shared && interval_.after.empty() && has(ending) &&
        has(peg_noun)) {
        const Topic topic = has(lone) ? Topic::survivors : Topic::ends;
        return Claim{topic,       value.span(), false, {}, std::string(list_.text(value.span())),
                     value.offset};
    }
    if (value.kind != Kind::number || reading_.spelling.is_numeric()) {
        return std::nullopt;
    }
    const std::string_view rest = trim(list_.text({value.span().end(), 16}));
    if (word_of(word_at(rest, 0)).is(remains)) {
        return Claim{Topic::left, value.span(), false, *values.numbers(at)};
    }
    const bool is_alone = line.end == line.first + 1 &&
                          (is_shared ? line.shape.back() == ")" : line.shape.size() == 1);
    return is_alone ? std::optional(Claim{Topic::number, value.span(), false, *values.numbers(at)})
                    : std::nullopt;
}

Accountant::Leftovers Accountant::leftovers_in(const Values& values, const Line& line,
                                               const std::vector<bool>& is_explained) const {
    Leftovers left;
    for (std::size_t at = line.first; at < line.end; ++at) {
        if (is_explained[at - interval_.first]) {
            continue;
        }
        const Kind kind = values[at].kind;
        left.loose.push_back(at);
        if (kind == Kind::way ? reading_.shape.has_ways()
                              : kind == Kind::cell || reading_.spelling.is_numeric()) {
            left.risky.push_back(at);
        }
        if (geometry_.is_on_board(values, at)) {
            left.cells.push_back(at);
        }
    }
    const auto is_unbroken = [&](std::size_t at) { return values[at].glue->lines.size() == 1; };
    left.is_shared =
        (!interval_.before.empty() && line.first == interval_.first && is_unbroken(line.first)) ||
        (!interval_.after.empty() && line.end == interval_.last && is_unbroken(line.end));
    left.is_near =
        !left.is_shared && (layout_.is_near_a_move(line) || is_shifted_row(values, line));
    return left;
}

/// One number in a sentence is hardly a cell, even where the cells are numbers.
bool Accountant::are_telling(std::size_t cells) const {
    return cells > (reading_.spelling.is_plain() ? 1 : 0);
}

/// Whether a line has a word that would not suit a move. "Start at d4" has one above the moves.
bool Accountant::has_prose(const Line& line) const {
    return layout_.has_new_word(line, [&](Word word) {
        return !word.is(suits_moves) || (word.is(beginning) && interval_.before.empty());
    });
}

/// Whether a line of prose may be a move with a slip in one of its words.
bool Accountant::may_hide_a_move(const Values& values, const Line& line, const Leftovers& left) {
    const auto is_keyed_as_part = [&](std::size_t at) {
        const Glue& glue = *values[at].glue;
        return glue.has_role_key() && (values[at].kind == Kind::cell || glue.axis >= 0);
    };
    if ((left.is_near && !left.risky.empty()) ||
        std::ranges::any_of(left.loose, is_keyed_as_part)) {
        return true;
    }
    if (are_telling(left.cells.size()) && layout_.begins_like_a_move(line, left.cells[0])) {
        return true;
    }
    const auto new_cells = std::ranges::count_if(left.cells, [&](std::size_t at) {
        return !echoes(values, at, interval_.before, geometry_);
    });
    return (interval_.is_inside() && are_telling(static_cast<std::size_t>(new_cells))) ||
           jump_in(values, line.first, line.end);
}

/// Whether a line without prose may be one. "(end-move pos-3-3)" only names a cell again.
bool Accountant::may_be_a_move(const Values& values, const Line& line, const Leftovers& left) {
    if (left.is_near || left.loose.size() > 1) {
        return true;
    }
    const auto has_meaning = [](Word word) { return !word.is(no_value); };
    return !left.risky.empty() && !(layout_.has_new_word(line, has_meaning) &&
                                    echoes(values, left.loose[0], interval_.before, geometry_));
}

void Accountant::check_line(const Values& values, const Line& line,
                            const std::vector<bool>& is_explained, Claims& claims) {
    const Leftovers left = leftovers_in(values, line, is_explained);
    if (left.loose.empty()) {
        return;
    }
    // Among the moves, or with a cell beside it, a claim could be what is left of one.
    const std::optional<Claim> claim = claim_in(values, line, left.loose[0], left.is_shared);
    if (claim && !interval_.is_inside() &&
        (claim->text.empty() ? left.risky.empty() : left.risky.size() == 1 && !left.is_near)) {
        claims.push_back(*claim);
        return;
    }
    const bool is_prose = has_prose(line);
    const Span first = values[left.risky.empty() ? left.loose[0] : left.risky[0]].span();
    const Header& header = list_.header;
    const std::string row = header.names.empty() ? "" : line_around(list_, first.offset);
    const RowFields fields = header.fields_in(row);
    const Resemblance to_row = header.resemblance(fields, are_telling(left.cells.size()));
    if (left.is_shared || to_row == Resemblance::strong ||
        (is_prose ? may_hide_a_move(values, line, left) : may_be_a_move(values, line, left))) {
        const std::string damage = to_row == Resemblance::strong ? header.damage_in(fields) : "";
        const std::string advice = layout_.spelling_advice(line);
        list_.source.fail(first.offset,
                          list_.quoted(first) + " is not part of any move" +
                              layout_.example(first.offset) + damage +
                              (advice.empty() ? "; mend it, or make it a comment with #" : advice));
    }
    if (is_prose && (are_telling(left.cells.size()) || to_row == Resemblance::slight)) {
        const Span span = left.risky.empty() ? first : first.with(values[left.risky.back()].span());
        claims.push_back({Topic::ignored, span, true, {}, std::string(list_.text(span))});
    }
}

/// Where the brackets between two moves first come lowest, which parts two lists.
std::size_t Accountant::lowest_point(const Values& values) const {
    const std::string_view text = list_.source.text();
    std::pair<std::ptrdiff_t, std::size_t> lowest{1, 0};
    std::ptrdiff_t depth = 0;
    for (std::size_t at = values[interval_.first - 1].span().end();
         at < values[interval_.last].offset; ++at) {
        depth += nesting(text[at]);
        lowest = std::min(lowest, {depth, at});
    }
    return lowest.second;
}

Gap Accountant::account(const Values& values, Claims& lifted, Claims& claims) {
    const Value& last = values[interval_.last];
    const std::size_t before = claims.size();
    const Gap headed = pass_on(values, lifted, claims);
    Gap gap = Gap::none;
    bool has_line_end = false;
    bool is_quiet = odd_word_.empty();
    std::size_t low = layout_.depth();
    for (std::size_t at = interval_.first; at <= interval_.last; ++at) {
        const Traits& traits = layout_.traits(*values[at].glue);
        if (traits.has_other_header && !interval_.after.empty()) {
            list_.source.fail(last.offset, "the header above this move orders its columns unlike "
                                           "the first: give both tables the same order");
        }
        gap = std::max(gap, traits.gap);
        has_line_end = has_line_end || values[at].glue->has_line_end;
        is_quiet = is_quiet && traits.is_quiet;
        low = std::min<std::size_t>(low, values[at].low);
    }
    const bool closes_list = low < layout_.depth() && interval_.is_inside();
    if (closes_list) {
        if (layout_.has_lists_of_one() && headed != Gap::certain && !list_.flags.split) {
            list_.source.fail(last.offset,
                              "each move stands in a list of its own, which may be a solution or a "
                              "part of one: give --split always or --split never");
        }
        claims.push_back({Topic::heading, {lowest_point(values), 0}, false});
        gap = Gap::likely;
    }
    if (interval_.first < interval_.last || has_labels_) {
        const bool may_restart = headed > Gap::none || list_.flags.split;
        const Columns::Finding& finding = columns_.explain(values, interval_, may_restart, claims);
        if (finding.restarts) {
            gap = Gap::likely;
        } else if (finding.counts_on) {
            gap = closes_list ? Gap::disputed : std::min(gap, Gap::slight);
        }
        if (std::ranges::count(finding.is_explained, false) > 0) {
            for (const Line& line : lines_of(values, interval_.first, interval_.last)) {
                check_line(values, line, finding.is_explained, claims);
            }
            gap = std::max(gap, Gap::slight);
        }
    }
    if (is_quiet) {
        began_line_ = has_line_end || interval_.before.empty();
    } else {
        check_edges(values);
        check_words(values, has_line_end);
    }
    if (claims.size() > before + 1) {
        std::stable_sort(
            claims.begin() + static_cast<std::ptrdiff_t>(before), claims.end(),
            [](const Claim& a, const Claim& b) { return a.span.offset < b.span.offset; });
    }
    return std::max(gap, headed);
}

void Accountant::read(const Values& values, Hops& hops, std::size_t next, Claims& lifted,
                      Claims& claims) {
    // The last move may have been moved in memory.
    interval_.after =
        std::span(hops).subspan(next - interval_.after.size(), interval_.after.size());
    each_interval(values, hops, next, interval_, [&](std::size_t move) {
        const Value& last = values[interval_.last];
        const Traits& traits = layout_.traits(*last.glue);
        // Familiar glue, and nothing else, comes between nearly all the moves of a long list.
        if (interval_.first == interval_.last && !has_labels_ && traits.is_quiet &&
            odd_word_.empty() && last.low >= layout_.depth() && move < hops.size() &&
            (passed_ == lifted.size() || lifted[passed_].span.offset >= last.offset)) {
            began_line_ = last.glue->has_line_end;
            hops[move].gap = traits.gap;
            return;
        }
        const std::size_t before = claims.size();
        const Gap gap = account(values, lifted, claims);
        if (move < hops.size()) {
            hops[move].gap = gap;
            hops[move].claims = static_cast<std::uint32_t>(claims.size() - before);
        }
        columns_.check_numbering(move == hops.size());
    });
    lifted.erase(lifted.begin(), lifted.begin() + static_cast<std::ptrdiff_t>(passed_));
    passed_ = 0;
}

} // namespace pagoda::notation
