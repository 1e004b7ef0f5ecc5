#include "notation/sentences.hpp"

#include "notation/bytes.hpp"
#include "notation/keys.hpp"

#include <charconv>

namespace pagoda::notation {
namespace {

/// How far a sentence is followed either way.
constexpr std::size_t sentence_reach = 200;

std::optional<Count> count_in(std::string_view text, std::size_t start, std::size_t end) {
    std::string digits(text.substr(start, end - start));
    std::erase(digits, ',');
    Coord value = 0;
    const auto [stop, error] = std::from_chars(digits.data(), digits.data() + digits.size(), value);
    if (stop != digits.data() && stop == digits.data() + digits.size()) {
        return Count{error == std::errc() ? value : max_coordinate, start, end};
    }
    const Word word = word_of(digits);
    return word.is(numeral) ? std::optional(Count{word.number, start, end}) : std::nullopt;
}

/// The word after the blanks at `at`, and its end.
std::pair<Word, std::size_t> next_word(std::string_view text, std::size_t at) {
    const std::size_t start = skip(text, at, is_blank);
    const std::size_t end = word_end(text, start);
    return {word_of(text.substr(start, end - start)), end > start ? end : at};
}

struct Sentence {
    Sentence(std::string_view text, std::size_t at) {
        const auto goes_on = [](char byte) { return !is_one_of(byte, "\n.!?"); };
        const std::size_t from = at - std::min(at, sentence_reach);
        const std::string_view near = text.substr(from, at - from + sentence_reach);
        start = from + skip_back(near, at - from, goes_on);
        end = from + skip(near, at - from, goes_on);
        for (std::size_t i = start, next = 0; i < end; i = std::max(next, i + 1)) {
            if (next = word_end(text, i); next > i + 1) {
                const Word word = word_of(text.substr(i, next - i));
                senses |= word.senses;
                is_understood = is_understood && (word.is_known() || word.is(playable | deadlock));
            }
        }
    }

    std::size_t start;
    std::size_t end;
    std::uint32_t senses = 0;
    bool is_understood = true; ///< "Bergholt needed 18 moves" may not be about this list
};

/// "31 jumps" and "an 18-move solution", but not "4 jumps over 2" or "1 move d2-d4".
void lift_total(Page& page, std::size_t start, std::size_t end, Word noun, Count count) {
    const std::string_view text = page.text;
    const char next = byte_at(text, skip(text, end, is_blank));
    const auto [following, following_end] = next_word(text, end);
    const bool is_plural = (text[end - 1] | 0x20) == 's' || text[start - 1] == '-';
    const bool is_clause_end = is_one_of(next, "\n.,;!)\"");
    const bool goes_on =
        following_end > skip(text, end, is_blank) + 1 &&
        !following.is(says_role | direction | peg_noun | place_noun | axis_name) &&
        (following.is_known() || (Sentence(text, start).senses & (says_to | says_over)) == 0);
    if (is_plural ? is_clause_end || goes_on || is_one_of(next, "(:")
                  : is_clause_end && count.value == 1) {
        const bool is_sure = Sentence(text, start).is_understood && next != ':';
        page.lift({noun.is(jump_noun) ? Topic::jumps : Topic::moves, {}, is_sure, count.value},
                  count.start, end);
    }
}

/// "20 soldiers", "one peg left", "1 peg is left in the centre".
void lift_pegs(Page& page, std::size_t start, std::size_t end, Count count) {
    const std::string_view text = page.text;
    auto [following, last] = next_word(text, end);
    if (following.is(prose)) {
        std::tie(following, last) = next_word(text, last);
    }
    const bool is_plural = (text[end - 1] | 0x20) == 's';
    if (!following.is(remains) && !is_plural && !is_letter(text[count.start])) {
        return;
    }
    const Sentence sentence(text, start);
    const bool is_left =
        following.is(remains) || (!is_plural && (sentence.senses & (centre_noun | ending)) != 0);
    if (!is_left && !is_plural) {
        return;
    }
    const Span span =
        page.lift({is_left ? Topic::left : Topic::pegs, {}, sentence.is_understood, count.value},
                  count.start, following.is(remains) ? last : end)
            .span;
    if (is_left && (sentence.senses & centre_noun) != 0) {
        page.claims.push_back(
            {Topic::ends, span, sentence.is_understood, {}, "centre", span.offset});
    }
}

/// "No more moves possible", "no legal jump is left", but not the header "No Move".
void lift_no_moves(Page& page, std::size_t start, std::size_t end) {
    const std::string_view text = page.text;
    std::size_t first = start;
    std::string_view before;
    bool is_explicit = false;
    do {
        is_explicit = !before.empty();
        before = word_up_to(text, skip_back(text, first, is_blank));
        first = offset_in(text, before);
    } while (word_of(before).is(playable | remains) && start - first < sentence_reach);
    if (before.size() != 2 || lower_case(before) != "no") {
        return;
    }
    std::size_t last = end;
    for (auto next = next_word(text, end); next.first.is(playable | remains | prose);
         next = next_word(text, next.second)) {
        last = next.first.is(prose) ? last : next.second;
    }
    is_explicit = is_explicit || last > end;
    if (is_explicit || (text[end - 1] | 0x20) == 's') {
        // "No moves left for this peg" is not about the whole board.
        const bool is_last = !is_alphanumeric(byte_at(text, skip(text, last, is_blank)));
        const bool is_sure = is_explicit && is_last && Sentence(text, start).is_understood;
        page.lift({Topic::stuck, {}, is_sure}, first, last);
    }
}

bool begins_line(std::string_view text, std::size_t at) {
    const auto is_decoration = [](char byte) { return is_one_of(byte, " \t#*=-/"); };
    return byte_at(text, skip_back(text, at, is_decoration) - 1) == '\n';
}

/// "Solution 2", "Game #2 of 5:", but not "Solution 4-1, 6-4".
void lift_heading(Page& page, std::size_t start, std::size_t end) {
    const std::string_view text = page.text;
    std::optional<Count> count = count_after(text, end);
    if (!count || !begins_line(text, start)) {
        return;
    }
    const std::string_view rest = text.substr(count->end);
    const std::size_t link = rest.starts_with(" of ") ? 3 : rest.starts_with('/') ? 1 : 0;
    const std::size_t last =
        link == 0 ? count->end : count_after(text, count->end + link).value_or(*count).end;
    const std::size_t next = skip(text, last, is_blank);
    if (!is_digit(byte_at(text, next)) && !is_one_of(byte_at(text, next), ",>") &&
        !(byte_at(text, next) == '-' && is_digit(byte_at(text, next + 1)))) {
        page.lift({Topic::heading,
                   {},
                   true,
                   count->value,
                   std::string(rest_of_line(rest, last - count->end))},
                  start, last);
    }
}

/// "Level 5", "reaches level 5", "reaches the fifth row". "Row 5" alone may be any title.
void lift_level(Page& page, std::size_t start, std::size_t end, bool is_row) {
    const std::string_view text = page.text;
    if (is_row && end - start != 3) {
        return;
    }
    const std::string_view before = word_up_to(text, skip_back(text, start, is_blank));
    const std::size_t verb = offset_in(text, before);
    if (const Word rank = word_of(before); rank.is(ordinal)) {
        const std::size_t sentence = Sentence(text, start).start;
        if (has_part(lower_case(text.substr(sentence, verb - sentence)), "reach")) {
            page.lift({Topic::level, {}, false, rank.number}, verb, end);
        }
        return;
    }
    if (is_row && !lower_case(text.substr(verb, 5)).starts_with("reach")) {
        return;
    }
    if (const std::optional<Count> count = count_after(text, end)) {
        if (begins_line(text, start)) {
            page.claims.push_back({Topic::heading, {page.base + start, 0}, false});
        }
        page.lift({Topic::level, {}, Sentence(text, start).is_understood && !is_row, count->value},
                  start, count->end);
    }
}

} // namespace

std::optional<Count> count_before(std::string_view text, std::size_t start) {
    const std::size_t end =
        byte_at(text, start - 1) == '-' ? start - 1 : skip_back(text, start, is_blank);
    std::size_t first = skip_back(text, end, is_alphanumeric);
    for (std::size_t group = end; group == first + 3 && byte_at(text, first - 1) == ',' &&
                                  is_digit(byte_at(text, first - 2));) { // as in 1,000
        group = first - 1;
        first = skip_back(text, group, is_digit);
    }
    const bool is_part =
        is_one_of(byte_at(text, first - 1), ".:-/") && is_digit(byte_at(text, first - 2));
    std::optional<Count> count =
        first == end || is_part ? std::nullopt : count_in(text, first, end);
    if (count && is_letter(text[first]) && is_one_of(byte_at(text, first - 1), " -")) {
        const std::size_t lead = word_start(text, first - 1); // as in "thirty-one"
        if (const Word tens = word_of(text.substr(lead, first - 1 - lead)); tens.number >= 20) {
            count = {tens.number + count->value, lead, end};
        }
    }
    return count;
}

std::optional<Count> count_after(std::string_view text, std::size_t end) {
    const std::size_t start = byte_at(text, end) == '-'
                                  ? end + 1
                                  : skip(text, end, [](char c) { return is_blank(c) || c == '#'; });
    return count_in(text, start, skip(text, start, is_alphanumeric));
}

void lift_sentence(Page& page, std::size_t start, std::size_t end, Word word) {
    const std::string_view text = page.text;
    if (word.is(move_noun | jump_noun | peg_noun)) {
        if (const std::optional<Count> count = count_before(text, start)) {
            word.is(peg_noun) ? lift_pegs(page, start, end, *count)
                              : lift_total(page, start, end, word, *count);
        } else if (!word.is(peg_noun)) {
            lift_no_moves(page, start, end);
        }
    } else if (word.is(deadlock) ||
               (word.is(game_noun) && lower_case(text.substr(end, 5)) == " over")) {
        if (Sentence(text, start).is_understood && value_start(text, end) == 0) {
            page.claims.push_back({Topic::stuck,
                                   {page.base + start, end - start + (word.is(deadlock) ? 0 : 5)},
                                   false});
        }
    } else if (word.is(game_noun)) {
        lift_heading(page, start, end);
    } else if (word.is(level_noun | axis_name)) {
        lift_level(page, start, end, word.is(axis_name));
    } else if (word.is(victory)) {
        const std::size_t value = value_start(text, end);
        if (value > 0 ? lower_case(text.substr(value, 4)) == "true"
                      : Sentence(text, start).is_understood) {
            page.claims.push_back({Topic::solved, {page.base + start, end - start}, false});
        }
    } else if (word.is(beginning) && lower_case(text.substr(end, 6)) == " with ") {
        if (const Sentence sentence(text, start); (sentence.senses & emptiness) != 0) {
            const std::string cells(text.substr(end, sentence.end - end));
            page.lift({Topic::vacancy, {}, true, {}, cells, page.base + end}, start, sentence.end);
        }
    }
}

} // namespace pagoda::notation
