#include "io/json_scanner.hpp"

#include "exact/polling.hpp"
#include "io/encoding.hpp"
#include "support/bytes.hpp"

#include <unicode/utf16.h>

#include <charconv>
#include <set>

namespace pagoda {

std::size_t JsonScanner::offset() { return offset_ = skip(text_, offset_, is_json_space); }

bool JsonScanner::take(char token) {
    offset();
    const bool found = peek() == token;
    offset_ += found ? 1 : 0;
    return found;
}

void JsonScanner::expect(char token) {
    if (!take(token)) {
        fail_expecting(std::string("'") + token + "'");
    }
}

void JsonScanner::fail_expecting(const std::string& what) {
    const std::string_view rest = text_.substr(offset_);
    source_.fail(offset_, rest.empty()
                              ? "the file is cut short: expected " + what
                              : "expected " + what + ", found " + in_quotes(first_character(rest)));
}

unsigned JsonScanner::code_unit() {
    const std::string_view hex = text_.substr(offset_, 4);
    unsigned code = 0;
    if (hex.size() < 4 || std::from_chars(hex.data(), hex.data() + hex.size(), code, 16).ptr !=
                              hex.data() + hex.size()) {
        fail_expecting("four hexadecimal digits");
    }
    offset_ += 4;
    return code;
}

void JsonScanner::append_escape(std::string& text) {
    const std::size_t simple = std::string_view("\"\\/bfnrt").find(peek());
    if (simple != std::string_view::npos) {
        text += std::string_view("\"\\/\b\f\n\r\t")[simple];
        ++offset_;
        return;
    }
    if (peek() != 'u') {
        fail_expecting("an escape");
    }
    ++offset_;
    unsigned code = code_unit();
    if (U16_IS_LEAD(code) && text_.substr(offset_).starts_with("\\u")) {
        offset_ += 2;
        const unsigned low = code_unit();
        code = U16_IS_TRAIL(low) ? static_cast<unsigned>(U16_GET_SUPPLEMENTARY(code, low)) : code;
    }
    if (U_IS_SURROGATE(code)) {
        source_.fail(offset_, "half of a surrogate pair");
    }
    append_utf8(text, code);
}

std::string JsonScanner::string() {
    expect('"');
    std::string text;
    while (peek() != '"') {
        if (static_cast<unsigned char>(peek()) < ' ') {
            fail_expecting("the end of the string");
        }
        if (const char letter = text_[offset_++]; letter == '\\') {
            append_escape(text);
        } else {
            text += letter;
        }
    }
    ++offset_;
    return text;
}

void JsonScanner::digits() {
    if (!is_digit(peek())) {
        fail_expecting("a value");
    }
    offset_ = skip(text_, offset_, is_digit);
}

std::string_view JsonScanner::number() {
    const std::size_t start = offset();
    offset_ += peek() == '-' ? 1U : 0U;
    if (peek() == '0') {
        ++offset_;
    } else {
        digits();
    }
    if (peek() == '.') {
        ++offset_;
        digits();
    }
    if (peek() == 'e' || peek() == 'E') {
        ++offset_;
        offset_ += peek() == '+' || peek() == '-' ? 1U : 0U;
        digits();
    }
    return text_.substr(start, offset_ - start);
}

bool JsonScanner::skip_to_next_member() {
    const std::string_view rest = text_.substr(offset());
    const std::size_t quote = rest.find('"');
    const std::string_view list = trim(rest.substr(0, quote));
    if (!list.starts_with('[') || !list.ends_with(quote == std::string_view::npos ? '}' : ',')) {
        return false;
    }
    offset_ += list.size() - 1;
    return true;
}

void JsonScanner::each_member(const std::function<void(const std::string&)>& visit) {
    std::set<std::string> keys;
    each('{', '}', [&] {
        const std::size_t start = offset();
        const auto [key, is_new] = keys.insert(string());
        if (!is_new) {
            source_.fail(start, "the key " + in_quotes(*key) + " appears twice");
        }
        expect(':');
        visit(*key);
    });
}

void JsonScanner::skip_value(std::size_t depth_left) {
    offset();
    if ((peek() == '[' || peek() == '{') && depth_left == 0) {
        source_.fail(offset_, "lists and objects are nested too deeply");
    }
    if (peek() == '[') {
        poll_limits();
        each('[', ']', [&] { skip_value(depth_left - 1); });
    } else if (peek() == '{') {
        each_member([&](const std::string&) { skip_value(depth_left - 1); });
    } else if (peek() == '"') {
        string();
    } else if (peek() < 'a') {
        number();
    } else {
        for (const std::string_view word : {"true", "false", "null"}) {
            if (text_.substr(offset_).starts_with(word)) {
                offset_ += word.size();
                return;
            }
        }
        fail_expecting("a value");
    }
}

} // namespace pagoda
