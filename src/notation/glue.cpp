#include "notation/glue.hpp"

#include "notation/bytes.hpp"
#include "notation/jump_keys.hpp"
#include "notation/keys.hpp"

namespace pagoda::notation {
namespace {

/// Arrows, shapes and the like, as against letters.
bool is_wide_mark(std::string_view text) { return text.starts_with('\xe2'); }

std::size_t token_end(std::string_view text, std::size_t at) {
    if (is_letter(text[at])) {
        const std::size_t end = word_end(text, at);
        return is_wide(byte_at(text, end)) && !is_wide_mark(text.substr(end)) ? token_end(text, end)
                                                                              : end;
    }
    if (is_wide_mark(text.substr(at))) {
        return std::min(at + 3, text.size());
    }
    if (is_wide(text[at])) {
        return skip(text, at, [](char c) { return (is_wide(c) && c != '\xe2') || is_letter(c); });
    }
    const std::size_t shaft = skip(text, at + 1, [](char c) { return c == '-' || c == '='; });
    if (text[at] == '<') {
        return shaft;
    }
    return is_one_of(text[at], "-=") && byte_at(text, shaft) == '>' ? shaft + 1 : at + 1;
}

/// Whether a key follows the comma or the brace at `at`.
bool begins_member(std::string_view text, std::size_t at) {
    const std::size_t key = skip(text, at + 1, [](char c) { return is_blank(c) || is_quote(c); });
    const std::size_t end = skip(text, key, [](char c) { return is_letter(c) || c == '_'; });
    return is_one_of(text[at], ",{") && end > key && value_start(text, end) != 0;
}

Role role_of(Word word) {
    return word.is(says_offset) ? Role::offset
           : word.is(says_from) ? Role::from
           : word.is(says_over) ? Role::over
           : word.is(says_to)   ? Role::to
                                : Role::none;
}

void take_meaning(Glue& glue, const std::string& token) {
    const Word word = word_of(token);
    const bool has_said_over = glue.role == Role::over || glue.is_passive;
    if (is_word(token)) {
        glue.axis = word.is(axis_name) ? word.number : -1;
        glue.may_be_over = glue.may_be_over || word.is(may_say_over);
        glue.role = role_of(word) == Role::none ? glue.role : role_of(word);
        if (!word.is_known() && glue.unknown_word.empty()) {
            glue.unknown_word = token;
        }
    } else if (token == "←" || (token.size() > 1 && token[0] == '<')) {
        glue.role = Role::from;
    } else if (token == "-" || token == "→" || token.back() == '>') {
        glue.points = true;
    } else if (is_digit(token[0])) {
        glue.owner = 8 * token[0];
    }
    glue.is_passive = has_said_over && glue.role == Role::from;
    glue.ends_phrase = glue.ends_phrase || is_one_of(token[0], ".;)]}");
    glue.depth_change += nesting(token[0]);
    glue.dip = std::min(glue.dip, glue.depth_change);
}

/// A word that ends here may end a key, or show that the last key's value is other text.
void take_key(Glue& glue, std::string_view text, std::size_t end) {
    const std::optional<Key> key = key_ending_at(text, end);
    if (!key) {
        if (!word_of(word_up_to(text, end)).is(filler) && !is_opener(byte_at(text, end))) {
            glue.key.reset();
        }
        return;
    }
    const Word word = word_of(key->name);
    const Role role = role_of(word);
    glue.is_counter = word.is(counter);
    glue.names_owner =
        key->axis >= 0 && (role != Role::none || key->is_numbered) && !key->is_spaced;
    glue.axis = key->axis;
    if (!key->name.empty() || key->is_numbered) {
        glue.key = role;
    }
}

} // namespace

bool is_word(const std::string& token) {
    return is_letter(token[0]) || (is_wide(token[0]) && !is_wide_mark(token));
}

const Glue& GlueTable::find(std::string_view text) {
    if (const auto known = by_text_.find(text); known != by_text_.end()) {
        return *known->second;
    }
    Glue& glue = glues_.emplace_back();
    glue.text = text;
    glue.index = glues_.size() - 1;
    std::array<std::string, 2> spelled;
    for (std::size_t at = 0, end = 0; (at = skip(text, end, is_blank)) < text.size();) {
        end = text[at] == '\n' ? at + 1 : token_end(text, at);
        if (text[at] != '\n') {
            const std::string token = lower_case(text.substr(at, end - at));
            take_meaning(glue, token);
            if (is_letter(text[at])) {
                take_key(glue, text, end);
            }
            if (nesting(token[0]) != 0) {
                glue.brackets.emplace_back(token[0], at);
            }
            glue.lines.back().tokens.push_back(token);
            std::ranges::for_each(spelled, [&](std::string& one) { one += token + ' '; });
            glue.lines.resize(glue.lines.size() + (begins_member(text, at) ? 1 : 0), {{}, true});
        } else if (spelled[0].ends_with('\n')) {
            glue.has_blank_line = true;
        } else {
            glue.has_line_end = glue.ends_phrase = true;
            glue.lines.emplace_back();
            spelled[0] += '\n';
        }
    }
    glue.owner += static_cast<int>(glue.axis >= 0 ? glue.key.value_or(glue.role) : glue.role);
    for (std::size_t i = 0; i < spelled.size(); ++i) {
        const std::string key = spelled[i].empty() && !text.empty() ? " " : spelled[i];
        glue.likeness[i] = likenesses_.try_emplace(key, likenesses_.size()).first->second;
    }
    by_text_.emplace(glue.text, &glue);
    return glue;
}

} // namespace pagoda::notation
