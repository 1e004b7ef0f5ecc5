#include "notation/jump_keys.hpp"

#include "notation/bytes.hpp"
#include "notation/keys.hpp"
#include "notation/sentences.hpp"
#include "notation/words.hpp"
#include "support/lists.hpp"

#include <algorithm>
#include <map>

namespace pagoda::notation {
namespace {

struct FoundKey {
    std::string name;
    bool opens_item = false;   ///< an object in a list
    bool follows_text = false; ///< that is no value of a key
};

struct Outline {
    std::vector<FoundKey> keys; ///< but for axes and numberings
    int solutions = 0;          ///< headings, and lists of moves whose items have no keys
    bool has_text = false;      ///< after the last key
};

bool opens_item(std::string_view text, std::size_t key) {
    const auto is_gap = [](char c) { return is_blank(c) || is_quote(c) || c == '\n'; };
    const std::size_t brace = skip_back(text, key, is_gap) - 1;
    return byte_at(text, brace) == '{' &&
           is_one_of(byte_at(text, skip_back(text, brace, is_gap) - 1), "[,");
}

bool heads_moves(const FoundKey& key) { return is_among(key.name, "moves jumps path solution"); }

Outline outline_of(std::string_view text) {
    Outline outline;
    std::size_t explained = 0;
    const auto has_text_before = [&](std::size_t end) {
        return std::ranges::any_of(text.substr(0, end).substr(std::min(explained, end)),
                                   is_alphanumeric);
    };
    for (std::size_t at = 0, end = 0; at < text.size(); at = std::max(end, at + 1)) {
        end = word_end(text, at);
        const std::optional<Key> key = end > at ? key_ending_at(text, end) : std::nullopt;
        if (!key) {
            const bool is_heading =
                word_of(word_at(text, at)).is(game_noun) && count_after(text, end);
            outline.solutions += is_heading ? 1 : 0;
            continue;
        }
        // A line such as "End position: d4" stands by itself.
        const bool is_caption = key->axis < 0 && byte_at(text, key->start - 1) == '\n' &&
                                has_part(text.substr(key->start, end - key->start), " ");
        outline.has_text = outline.has_text || is_caption || has_text_before(key->start);
        const bool is_in_last_value = key->start < explained;
        const std::size_t value = value_start(text, end + (key->is_numbered ? 1 : 0));
        const bool is_below = byte_at(text, value) == '\n';
        explained = is_below ? text.size() : value_end(text, value, Topic::army);
        // "jump" may number a move or name its middle, so it does not part "start" from "end".
        if (!key->name.empty() && !word_of(key->name).is(counter) &&
            lower_case(key->name) != "jump") {
            const FoundKey found{lower_case(key->name), opens_item(text, key->start),
                                 std::exchange(outline.has_text, false)};
            const bool is_move = found.opens_item && is_in_last_value && !outline.keys.empty() &&
                                 heads_moves(outline.keys.back());
            outline.solutions += (heads_moves(found) ? 1 : 0) - (is_move ? 1 : 0);
            outline.keys.push_back(found);
        }
    }
    outline.has_text = outline.has_text || has_text_before(text.size());
    return outline;
}

/// Whether another key names the same end of a jump, at least as often.
bool has_rival(const std::string& name, const std::map<std::string, int>& uses) {
    const std::uint32_t end = word_of(name).is(says_to) ? says_to : says_from | mover;
    return std::ranges::any_of(uses, [&](const auto& other) {
        return other.first != name && word_of(other.first).is(end) && other.second >= uses.at(name);
    });
}

} // namespace

std::optional<Key> key_ending_at(std::string_view text, std::size_t end) {
    const bool is_numbered = is_digit(byte_at(text, end));
    if (value_start(text, end + (is_numbered ? 1 : 0)) == 0) {
        return std::nullopt;
    }
    const std::string_view last = word_up_to(text, end);
    const std::size_t start = offset_in(text, last);
    const char joint = byte_at(text, start - 1);
    const std::string_view first = word_up_to(text, start - (is_one_of(joint, " _-") ? 1 : 0));
    const auto names_cell = [](std::string_view word) {
        return word_of(word).is(says_role | mover);
    };
    const auto axis_of = [](std::string_view word) {
        return word_of(word).is(axis_name) ? word_of(word).number : -1;
    };
    if (names_cell(first) && !names_cell(last) && axis_of(last) >= 0) {
        return Key{first, offset_in(text, first), axis_of(last), is_numbered,
                   joint == ' ' && !is_quote(text[end])};
    }
    if (names_cell(last) && axis_of(first) >= 0 && axis_of(last) < 0) {
        return Key{last, offset_in(text, first), axis_of(first), is_numbered};
    }
    if (word_of(first).is(says_role) && word_of(last).is(place_noun)) { // "to_hole"
        return Key{first, offset_in(text, first), -1, is_numbered};
    }
    if (word_of(first).is(place_noun) && word_of(last).is(says_role)) { // "hole_to"
        return Key{last, offset_in(text, first), -1, is_numbered};
    }
    return Key{axis_of(last) < 0 || names_cell(last) ? last : "", start, axis_of(last),
               is_numbered};
}

// Such a key is a jump's if it stands next to one for another part of the jump, more often than
// the list has solutions. Once is enough in an item of a list, after "from" or before "to", and
// where the list holds nothing else.
std::set<std::string> jump_keys_in(std::string_view opening) {
    const Outline outline = outline_of(opening);
    const std::vector<FoundKey>& keys = outline.keys;
    const auto names_part = [](const FoundKey& key) {
        return word_of(key.name).is(says_role | mover);
    };
    const bool is_one_jump = !outline.has_text && std::ranges::all_of(keys, names_part) &&
                             std::ranges::none_of(keys, &FoundKey::follows_text);
    std::map<std::string, int> uses;
    for (const FoundKey& key : filtered(keys, names_part)) {
        ++uses[key.name];
    }
    std::map<std::string, int> pairs;
    std::set<std::string> found;
    for (std::size_t i = 1; i < keys.size(); ++i) {
        const std::string& first = keys[i - 1].name;
        const std::string& second = keys[i].name;
        const auto are = [&](std::uint32_t one, std::uint32_t other) {
            return word_of(first).is(one) && word_of(second).is(other) && !keys[i].follows_text;
        };
        const bool are_claims = topic_of_key(first) && topic_of_key(second);
        const bool is_in_order = are(says_from | says_over, says_over | says_to);
        // "target" and then "start" are usual as claims, unless they take turns.
        const bool is_beside =
            are_claims
                ? are(says_to, says_from) && pairs.contains(first)
                : are(mover, says_to) || are(says_to | says_over, says_from | says_over | mover);
        if (!is_in_order && !is_beside) {
            continue;
        }
        const int needed = (is_in_order || is_one_jump) && !are_claims
                               ? 0
                               : std::max(outline.solutions, keys[i - 1].opens_item ? 0 : 1);
        const bool is_whole_item =
            keys[i - 1].opens_item && (i + 1 == keys.size() || keys[i + 1].opens_item);
        for (const std::string& name : {first, second}) {
            if (++pairs[name] > needed && (is_whole_item || !has_rival(name, uses))) {
                found.insert(name);
            }
        }
    }
    return found;
}

} // namespace pagoda::notation
