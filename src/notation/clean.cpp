#include "notation/clean.hpp"

#include "io/comments.hpp"
#include "io/damaged_text.hpp"
#include "notation/bytes.hpp"

namespace pagoda::notation {
namespace {

/// Each of these characters is read as the first of its row.
constexpr std::array<std::pair<std::string_view, std::string_view>, 10> variants{{
    {"-", "−–—‑‐‒－"},
    {" ", "\u00a0\u2002\u2003\u2007\u2009\u200b\u202f\u3000\ufeff"},
    {"→", "⟶➜➔➝➞➡⇒⟹↦⇨"},
    {"←", "⟵⇐"},
    {"\"", "“”„"},
    {"'", "‘’"},
    {",", "，、"},
    {":", "："},
    {"(", "（"},
    {")", "）"},
}};

constexpr auto needs_cleaning = [](Bytes byte, Bytes next) {
    return (byte <= 0) | (byte == '#') | (byte == '/') | (byte == '%') | (byte == '\x1b') |
           ((byte == ';') & (next == ' ')) | ((byte == '.') & (next == 'i'));
};

/// "#3" is a label, "| # |" a column, and "#PP" and "# # o" are rows of pictures.
bool is_hash_of_list(std::string_view text, std::size_t at, const PictureFinder& pictures) {
    const char next = byte_at(text, at + 1);
    const char before = byte_at(text, at - 1);
    return !(is_blank(before) || is_one_of(before, "\n,;")) || is_digit(next) ||
           (is_upper(next) && is_upper(byte_at(text, at + 2))) ||
           byte_at(text, skip_back(text, at, is_blank) - 1) == '|' || pictures.is_mark(text, at);
}

/// After other text, % may mean per cent and ; may part two moves.
bool opens_comment_of_list(std::string_view text, std::size_t at, const PictureFinder& pictures) {
    if (text[at] == '%' || text[at] == ';') {
        return (text.substr(at, 2) == "; " || opens_comment(text, at)) && begins_its_line(text, at);
    }
    return opens_comment(text, at) && !(text[at] == '#' && is_hash_of_list(text, at, pictures));
}

/// The length of a terminal's colour code, or 0.
std::size_t colour_code_length(std::string_view text) {
    const std::size_t end = skip(text, 2, [](char byte) { return is_digit(byte) || byte == ';'; });
    return text.starts_with("\x1b[") && byte_at(text, end) == 'm' ? end + 1 : 0;
}

/// The number in "np.int64(-3)", as NumPy prints it.
std::string_view numpy_number(std::string_view text) {
    const std::size_t open = skip(text, 3, is_alphanumeric);
    const std::size_t close = skip(text, open + 1, [](char c) { return is_digit(c) || c == '-'; });
    return text.starts_with("np.int") && byte_at(text, open) == '(' && byte_at(text, close) == ')'
               ? text.substr(open + 1, close - open - 1)
               : std::string_view();
}

} // namespace

void Cleaner::read(std::size_t bytes, std::string& text, std::vector<Span>& comments) {
    const std::string_view whole = source_.text();
    const std::string_view page = whole.substr(0, next_ + std::min(bytes, whole.size() - next_));
    const std::size_t base = next_ - text.size();
    text.append(page.substr(next_));
    // What is replaced may run past the page.
    const auto replace = [&](std::size_t start, std::size_t end, std::string_view with) {
        text.resize(std::max(text.size(), end - base));
        std::fill_n(&text[start - base], end - start, padding);
        std::ranges::copy(with, &text[end - base - with.size()]);
        return end;
    };
    for (std::size_t at = next_;
         (at = find_byte(whole, at, page.size(), needs_cleaning)) < page.size();) {
        const std::string_view rest = whole.substr(at);
        if (is_wide(rest[0])) {
            std::string_view character = first_character(rest);
            const std::size_t end = at + character.size();
            if (character >= "０" && character <= "９") {
                source_.fail(at, in_quotes(character) + " only looks like a digit: type 0 to 9");
            }
            const bool is_malformed = character.size() == 1;
            if (is_malformed) {
                refuse_damage(source_, {at, 1});
            }
            for (const auto& [plain, others] : variants) {
                character = !is_malformed && has_part(others, character) ? plain : character;
            }
            at = replace(at, end, character);
        } else if (rest[0] == '\0') {
            source_.fail(at, "this is not a text file");
        } else if (rest[0] == '.') {
            const auto number = at >= base + 2 && whole[at - 1] == 'p'
                                    ? numpy_number(whole.substr(at - 2))
                                    : std::string_view();
            at = number.empty() ? at + 1 : replace(at - 2, whole.find(')', at) + 1, number);
        } else if (const std::size_t length = colour_code_length(rest); length > 0) {
            at = replace(at, at + length, "");
        } else if (opens_comment_of_list(whole, at, pictures_)) {
            const std::size_t end = comment_end(whole, at);
            if (end == std::string_view::npos) {
                source_.fail(at, "this comment is never closed");
            }
            comments.push_back({at, end - at});
            replace(at, end, whole.substr(at, end - at));
            blank(text, at - base, end - base);
            at = end;
        } else if (rest[0] == '#') {
            refuse_damage(source_, {at++, 1});
        } else {
            ++at;
        }
    }
    next_ = base + text.size();
}

} // namespace pagoda::notation
