#include "notation/keys.hpp"

#include "notation/bytes.hpp"
#include "notation/jump_keys.hpp"
#include "notation/sentences.hpp"
#include "notation/words.hpp"

namespace pagoda::notation {
namespace {

/// A key is one of the `last` words, after one of the `first` if there are any.
struct KeyRow {
    Topic topic;
    const char* first;
    const char* last;
};

constexpr const char* one_cell = "hole cell square location point";

constexpr std::array key_rows{
    KeyRow{Topic::board, "", "board"},
    KeyRow{Topic::board, "board", "name type"},
    KeyRow{Topic::region, "", "region"},
    KeyRow{Topic::rules, "", "rules rule ruleset"},
    KeyRow{Topic::army, "", "army start begin initial setup"},
    KeyRow{Topic::army, "start starting initial",
           "position positions board state configuration army pegs soldiers checkers cells"},
    KeyRow{Topic::vacancy, "", "empty vacancy vacancies vacant vacate"},
    KeyRow{Topic::vacancy, "start starting initial", one_cell},
    KeyRow{Topic::vacancy, "empty vacant", "hole holes cell cells position"},
    KeyRow{Topic::goal_cells, "", "goal target targets objective"},
    KeyRow{Topic::goal_cells, "goal target", "position board state cells"},
    KeyRow{Topic::goal_cells, "goal target", one_cell},
    KeyRow{Topic::goal_level, "goal target", "level"},
    KeyRow{Topic::goal_row, "goal target highest max", "row"},
    KeyRow{Topic::goal_row, "row", "reached"},
    KeyRow{Topic::finish, "", "finish end"},
    KeyRow{Topic::finish, "finish", one_cell},
    KeyRow{Topic::ends, "", "final"},
    KeyRow{Topic::ends, "final end", one_cell},
    KeyRow{Topic::survivors, "final last end", "position board state peg pegs"},
    KeyRow{Topic::level, "", "level height"},
    KeyRow{Topic::level, "level", "reached"},
    KeyRow{Topic::left, "", "left remaining"},
    KeyRow{Topic::left, "peg pegs marbles soldiers pieces", "left remaining"},
    KeyRow{Topic::left, "remaining", "pegs marbles soldiers pieces"},
    KeyRow{Topic::pegs, "", "pegs soldiers marbles"},
    KeyRow{Topic::pegs, "peg", "count"},
    KeyRow{Topic::pegs, "pegs soldiers marbles", "used needed"},
    KeyRow{Topic::moves, "", "moves total length"},
    KeyRow{Topic::moves, "move solution", "count length"},
    KeyRow{Topic::moves, "moves", "made used needed"},
    KeyRow{Topic::jumps, "jumps", "made used needed"},
    KeyRow{Topic::jumps, "", "jumps"},
    KeyRow{Topic::jumps, "jump", "count"},
    KeyRow{Topic::comment, "", "title name label comment note notes description author size"},
};

/// A key that is one slip away from these is refused, or its claim would go unchecked.
constexpr std::array<std::string_view, 5> vital_keys{"board", "rules", "goal", "target", "level"};

constexpr std::size_t max_count_bytes = 64;

/// The topic of the key that ends in a word, and where that key starts. An unknown word before it
/// makes it a key of something else, as in "time left".
std::optional<std::pair<Topic, std::size_t>> claim_key(std::string_view text, std::size_t start,
                                                       std::size_t end) {
    static const auto topics = [] {
        std::map<std::string, std::map<std::string, Topic>> by_last;
        for (const auto& [topic, first, last] : key_rows) {
            for (const std::string& name : split(last, ' ')) {
                for (const std::string& before : split(first, ' ')) {
                    by_last[name][before] = topic;
                }
            }
        }
        return by_last;
    }();
    const auto found = topics.find(lower_case(text.substr(start, end - start)));
    if (found == topics.end()) {
        return std::nullopt;
    }
    const std::string_view before =
        word_up_to(text, start - (is_one_of(byte_at(text, start - 1), " _") ? 1 : 0));
    if (const auto pair = found->second.find(lower_case(before));
        !before.empty() && pair != found->second.end()) {
        return std::pair(pair->second, offset_in(text, before));
    }
    const auto single = found->second.find("");
    const bool is_foreign =
        before.size() > 1 ? !word_of(before).is_known() : before == "s"; // as in "Conway's"
    if (single == found->second.end() || (is_foreign && single->second != Topic::goal_cells)) {
        return std::nullopt;
    }
    return std::pair(single->second, start);
}

/// Where the key before the colon at `colon` starts, with its comma; `npos` if there is no key.
std::size_t next_key(std::string_view text, std::size_t start, std::size_t colon) {
    const std::size_t end =
        skip_back(text, colon, [](char byte) { return is_blank(byte) || is_quote(byte); });
    const std::string_view word = word_up_to(text, end);
    if (word.empty() || value_start(text, end) == 0 || word_of(word).is(axis_name)) {
        return std::string_view::npos;
    }
    // A comma before a digit or a bracket is the value's own.
    const std::size_t comma = text.substr(start, colon - start).find_last_of(",;&0123456789)]}");
    const auto is_in_key = [](char c) { return is_letter(c) || is_quote(c) || c == '_'; };
    return comma == std::string_view::npos || !is_one_of(text[start + comma], ",;&")
               ? std::max(start, skip_back(text, end, is_in_key))
               : start + comma;
}

/// The lines below a key: up to a blank one, or to a key that is indented no further.
std::size_t block_end(std::string_view text, std::size_t key, std::size_t start) {
    const std::size_t indent = key - line_start(text, key);
    std::size_t end = start;
    for (bool has_lines = false; end < text.size();) {
        const std::string_view line = rest_of_line(text, end + 1);
        const std::size_t first = skip(line, 0, is_blank);
        const bool has_key = line.find_first_of(":=") < line.find_first_of("([{");
        if (first == line.size() ? has_lines : first <= indent && has_key && line[first] != '-') {
            break;
        }
        has_lines = first < line.size();
        end += line.size() + 1;
    }
    return std::min(end, text.size());
}

/// The length of the "31" or "31 pegs" that a value starts with, if that is not the first of a row.
std::size_t count_length(std::string_view value) {
    std::size_t digits = skip(value, 0, is_digit);
    if (digits > 0 && value.substr(digits).starts_with(".0") &&
        !is_digit(byte_at(value, digits + 2))) {
        digits += 2;
    }
    const std::size_t noun = skip(value, digits, is_blank);
    const std::size_t end = word_end(value, noun);
    if (digits == 0 || digits > 18) {
        return 0;
    }
    if (word_of(value.substr(noun, end - noun)).is(move_noun | jump_noun | peg_noun)) {
        return end;
    }
    return std::ranges::any_of(value.substr(digits), is_alphanumeric) ? 0 : digits;
}

/// "d4", "level 4", "reach row 4", "one peg in the centre".
void add_goal_sentence(Page& page, Claim goal) {
    std::string& text = goal.text;
    const std::size_t before = page.claims.size();
    bool has_cells = false;
    for (std::size_t at = 0, end = 0; at < text.size(); at = std::max(end, at + 1)) {
        end = word_end(text, at);
        const std::string name = lower_case(text.substr(at, end - at));
        const Word word = word_of(name);
        const bool is_row =
            name == "row" && std::ranges::count_if(text, is_digit) <= 2 && !has_part(text, ",");
        const auto count = word.is(level_noun) || is_row ? count_after(text, end)
                           : word.is(peg_noun)           ? count_before(text, at)
                           : name == "any"               ? std::optional(Count{1, at, end})
                                                         : std::nullopt;
        if (count) {
            const Topic topic = is_row                ? Topic::goal_row
                                : word.is(level_noun) ? Topic::goal_level
                                                      : Topic::goal_left;
            page.claims.push_back({topic, goal.span, true, count->value});
            blank(text, std::min(at, count->start), std::max(end, count->end));
        } else if (word.is(remains)) {
            blank(text, at, end);
        } else {
            has_cells = has_cells || word.is(centre_noun) || (end > at && !word.is_known());
        }
    }
    if (has_cells || page.claims.size() == before || has_digit(text)) {
        page.claims.push_back(std::move(goal));
    }
}

/// A goal may have keys of its own, as in a certificate.
void add_goals(const Source& source, Page& page, Claim goal) {
    static const std::map<std::string, Topic> topics{
        {"level", Topic::goal_level}, {"left", Topic::goal_left}, {"cells", Topic::goal_cells}};
    const std::string_view text = goal.text;
    const std::size_t before = page.claims.size();
    for (std::size_t at = 0, end = 0; at < text.size(); at = std::max(end, at + 1)) {
        end = word_end(text, at);
        const std::size_t start = end > at ? value_start(text, end) : 0;
        const std::string name = lower_case(text.substr(at, end - at));
        if (start == 0 || word_of(name).is(axis_name)) {
            continue;
        }
        if (!topics.contains(name)) {
            source.fail(goal.text_offset + at,
                        "a goal has level, cells or left, not " + in_quotes(name));
        }
        end = byte_at(text, start) == '\n' ? block_end(text, at, start)
                                           : value_end(text, start, goal.topic);
        Claim part{topics.at(name), goal.span};
        part.text = text.substr(start, end - start);
        part.text_offset = goal.text_offset + start;
        const std::string count = part.text.substr(skip(part.text, 0, is_quote), max_count_bytes);
        if (count_length(count) > 0) {
            part.number = std::stoll(count);
        }
        page.claims.push_back(std::move(part));
    }
    if (page.claims.size() == before) {
        add_goal_sentence(page, std::move(goal));
    }
}

void refuse_near_miss(const Source& source, std::string_view name, std::size_t offset) {
    const std::string typed = lower_case(name);
    for (const std::string_view vital : vital_keys) {
        if (typed != vital && is_one_slip_from(std::string_view(typed), vital)) {
            source.fail(offset, in_quotes(name) + " is no key that is checked" +
                                    suggestion(name, {std::string(vital)}));
        }
    }
}

void add_claim(const Source& source, Page& page, Claim claim, std::size_t start, std::size_t end) {
    if (!claim.number && claim.topic == Topic::pegs) {
        claim.topic = Topic::army;
    } else if (!claim.number && claim.topic == Topic::left) {
        claim.topic = Topic::survivors;
    } else if (claim.picture && claim.topic == Topic::board) {
        claim.topic = Topic::position;
    }
    claim.span = {page.base + start, end - start};
    blank(page.text, start, end);
    if (!claim.picture && (claim.topic == Topic::goal_cells || claim.topic == Topic::finish)) {
        add_goals(source, page, std::move(claim));
    } else {
        page.claims.push_back(std::move(claim));
    }
}

/// Blank lines and rules may stand between, but "- - -" may also be the picture's first row.
SharedPosition lift_picture_below(Page& page, std::size_t key_end, PictureFinder& pictures) {
    const std::string_view text = page.text;
    for (std::size_t top = key_end + 1; top < text.size(); top = line_end(text, top) + 1) {
        const std::string_view line = rest_of_line(text, top);
        const bool may_stand_between = has_only(line, "-= \t\r");
        const std::size_t labels = pictures.labels_on(line).empty() ? 0 : line.size() + 1;
        SharedPosition picture = page.lift_picture(pictures, std::min(top + labels, text.size()));
        if (picture || !may_stand_between) {
            return picture;
        }
    }
    return nullptr;
}

} // namespace

std::size_t value_start(std::string_view text, std::size_t end) {
    const std::size_t colon = skip(text, end + (is_quote(byte_at(text, end)) ? 1 : 0), is_blank);
    const char mark = byte_at(text, colon);
    return (mark == ':' || mark == '=') && !is_one_of(byte_at(text, colon + 1), ">=:/")
               ? skip(text, colon + 1, is_blank)
               : 0;
}

/// A value runs to the end of its line, of its brackets or of its quotes, or to the next key.
std::size_t value_end(std::string_view text, std::size_t start, Topic topic) {
    if (is_quote(byte_at(text, start))) {
        const std::size_t end =
            skip(text, start + 1, [&](char byte) { return byte != text[start] && byte != '\n'; });
        if (byte_at(text, end) != '\n' && !is_quote(byte_at(text, skip(text, end + 2, is_blank)))) {
            return end + 1;
        }
    }
    std::ptrdiff_t depth = 0;
    for (std::size_t at = start; at < text.size(); ++at) {
        const char byte = text[at];
        if (depth == 0 && (byte == '\n' || is_closer(byte))) {
            return at;
        }
        depth += nesting(byte);
        // "triangle:5" and "x >= 1" are values.
        const bool is_inside = topic <= Topic::region && is_digit(byte_at(text, at + 1));
        if (depth == 0 && (byte == ':' || byte == '=') && !is_inside) {
            if (const std::size_t key = next_key(text, start, at); key != std::string_view::npos) {
                return key;
            }
        }
    }
    return text.size();
}

std::optional<Topic> topic_of_key(std::string_view name) {
    const auto key = claim_key(name, word_start(name, name.size()), name.size());
    return key ? std::optional(key->first) : std::nullopt;
}

KeyReader::KeyReader(const Source& source, std::string_view opening)
    : source_(source), jump_keys_(jump_keys_in(opening)) {}

/// "target_row" and "end_position" do so where they are given for each jump; "row_start" always.
bool KeyReader::names_part_of_jump(std::string_view text, std::size_t end) const {
    const Key key = key_ending_at(text, end).value_or(Key());
    return jump_keys_.contains(lower_case(key.name)) ||
           (key.axis >= 0 && key.name.ends_with(word_up_to(text, end)));
}

bool KeyReader::lift(Page& page, std::size_t start, std::size_t end, PictureFinder& pictures,
                     bool is_last_page) const {
    const std::string_view text = page.text;
    const std::string_view name = text.substr(start, end - start);
    const auto key = claim_key(text, start, end);
    if (!key && name.size() > 3 && !word_of(name).is_known()) {
        refuse_near_miss(source_, name, page.base + start);
    }
    if (!key || names_part_of_jump(text, end)) {
        return true;
    }
    Claim claim{key->first};
    const bool is_quoted = is_quote(byte_at(text, end)) && is_quote(byte_at(text, key->second - 1));
    const std::size_t first = key->second - (is_quoted ? 1 : 0);
    const std::size_t from = value_start(text, end);
    const std::string_view near = text.substr(0, from + max_count_bytes);
    const std::size_t count =
        count_length(near.substr(from, value_end(near, from, claim.topic) - from));
    if (count > 0) {
        claim.number = std::stoll(std::string(text.substr(from, count)));
    } else if (claim.topic == Topic::moves || claim.topic == Topic::jumps) {
        return true; // it heads the list itself
    }
    std::size_t to =
        count > 0 && claim.is_total() ? from + count : value_end(text, from, claim.topic);
    if (to == from && byte_at(text, from) == '\n' && claim.topic != Topic::comment) {
        claim.picture = lift_picture_below(page, from, pictures);
        to = claim.picture ? from : block_end(text, first, from);
    }
    if (to == text.size() && !is_last_page) {
        return false;
    }
    claim.text = text.substr(from, to - from);
    claim.text_offset = page.base + from;
    if (!claim.picture && claim.topic != Topic::comment) {
        claim.picture = pictures.in_value(claim.text, claim.text_offset);
        claim.number = claim.picture ? std::nullopt : claim.number; // as in "011111"
    }
    add_claim(source_, page, std::move(claim), first, to);
    return true;
}

} // namespace pagoda::notation
