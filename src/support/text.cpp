#include "support/text.hpp"

#include "exact/errors.hpp"
#include "support/bytes.hpp"

#include <fmt/format.h>
#include <unicode/utf8.h>

#include <algorithm>
#include <array>
#include <charconv>
#include <numeric>

namespace pagoda {
namespace {

std::size_t edit_distance(std::string_view from, std::string_view to) {
    std::vector<std::size_t> row(to.size() + 1);
    std::iota(row.begin(), row.end(), 0);
    for (const char letter : from) {
        std::size_t diagonal = row[0]++;
        for (std::size_t i = 1; i < row.size(); ++i) {
            const std::size_t replaced = diagonal + (letter == to[i - 1] ? 0 : 1);
            diagonal = row[i];
            row[i] = std::min({replaced, row[i] + 1, row[i - 1] + 1});
        }
    }
    return row.back();
}

/// The first character of a text that has one, and its bytes. The code is negative if malformed.
std::pair<UChar32, std::size_t> first_code(std::string_view text) {
    std::array<std::uint8_t, U8_MAX_LENGTH> bytes{};
    const auto size =
        std::ranges::copy(text.substr(0, bytes.size()), bytes.begin()).out - bytes.begin();
    int length = 0;
    UChar32 code = 0;
    // NOLINTNEXTLINE(bugprone-inc-dec-in-conditions): inside the macro
    U8_NEXT(bytes.data(), length, size, code);
    return {code, length};
}

template <class Part> std::vector<Part> parts_of(std::string_view text, char separator) {
    std::vector<Part> parts;
    for (std::size_t start = 0, end = 0; start <= text.size(); start = end + 1) {
        end = std::min(text.find(separator, start), text.size());
        parts.emplace_back(text.substr(start, end - start));
    }
    return parts;
}

} // namespace

std::string join(const std::vector<std::string>& parts, std::string_view separator) {
    std::string text;
    for (std::size_t i = 0; i < parts.size(); ++i) {
        text.append(i == 0 ? "" : separator).append(parts[i]);
    }
    return text;
}

std::vector<std::string> split(std::string_view text, char separator) {
    return parts_of<std::string>(text, separator);
}

std::vector<std::string_view> lines_in(std::string_view text) {
    return parts_of<std::string_view>(text, '\n');
}

std::string_view trim(std::string_view text) {
    constexpr std::string_view blanks = " \t\r\n";
    text.remove_prefix(std::min(text.find_first_not_of(blanks), text.size()));
    return text.substr(0, text.find_last_not_of(blanks) + 1);
}

std::string lower_case(std::string_view text) {
    std::string result(text);
    for (char& letter : result) {
        letter = static_cast<char>(std::tolower(static_cast<unsigned char>(letter)));
    }
    return result;
}

std::int64_t parse_bounded(std::string_view text, std::int64_t least, std::int64_t most,
                           const std::string& what) {
    std::int64_t value = 0;
    const auto [stop, error] = std::from_chars(text.data(), text.data() + text.size(), value);
    if (error != std::errc() || stop != text.data() + text.size() || value < least ||
        value > most) {
        throw BadInput(fmt::format("{} must be a whole number from {} to {}, not {}", what, least,
                                   most, in_quotes(text)));
    }
    return value;
}

std::string plain_number(std::string_view text) {
    if (std::ranges::all_of(text.substr(text.starts_with('-') ? 1 : 0), is_digit)) {
        return std::string(text);
    }
    std::string_view rest = text;
    const auto take = [&](std::string_view prefix) {
        const bool is_there = rest.starts_with(prefix);
        rest.remove_prefix(is_there ? prefix.size() : 0);
        return is_there;
    };
    const auto take_digits = [&] {
        const std::string_view digits = rest.substr(0, rest.find_first_not_of("0123456789"));
        take(digits);
        return std::string(digits);
    };
    const bool is_negative = !take("+") && (take("-") || take("−"));
    const std::string whole = take_digits();
    const bool has_point = take(".");
    std::string fraction = take_digits();
    const bool has_exponent = take("e+") || take("E+");
    const std::string exponent = take_digits();
    if (whole.empty() || !rest.empty() || (has_point && fraction.empty()) ||
        (has_exponent ? exponent.size() != 2 : fraction == "000")) {
        return std::string(text);
    }
    const std::size_t shift = has_exponent ? std::stoul(exponent) : 0;
    fraction.resize(std::max(fraction.size(), shift), '0');
    return fraction.find_first_not_of('0', shift) == std::string::npos
               ? (is_negative ? "-" : "") + whole + fraction.substr(0, shift)
               : std::string(text);
}

bool is_whole_number(std::string_view text) {
    const std::string number = plain_number(text);
    const std::string_view digits =
        std::string_view(number).substr(number.starts_with('-') ? 1 : 0);
    return !digits.empty() && std::ranges::all_of(digits, is_digit);
}

std::string suggestion(std::string_view typed, const std::vector<std::string>& known) {
    const std::string word = lower_case(typed.substr(0, 100));
    std::size_t best = std::max<std::size_t>(2, word.size() / 3) + 1;
    std::string hint;
    for (const std::string& candidate : known) {
        const bool part = word.size() >= 3 && candidate.find(word) != std::string::npos;
        const std::size_t distance =
            std::min(edit_distance(word, candidate), part ? 2 : std::string::npos);
        if (distance < best) {
            best = distance;
            hint = "; did you mean " + in_quotes(candidate) + "?";
        }
    }
    return hint;
}

std::size_t utf8_length(std::string_view text) {
    if (text.empty()) {
        return 0;
    }
    const auto [code, length] = first_code(text);
    return code < 0 ? 0 : length;
}

unsigned code_point(std::string_view character) {
    return static_cast<unsigned>(first_code(character).first);
}

bool is_control(std::string_view character) {
    const unsigned code = code_point(character);
    return code < 0x20 || (code >= 0x7F && code <= 0x9F) || (code >= 0x202A && code <= 0x202E) ||
           (code >= 0x2066 && code <= 0x2069) || code == 0xFFFE || code == 0xFFFF;
}

std::string printable(std::string_view text) {
    const auto is_plain = [](char byte) { return byte >= ' ' && byte <= '~'; };
    std::string result(text.begin(), std::ranges::find_if_not(text, is_plain));
    text.remove_prefix(result.size());
    while (!text.empty()) {
        const std::string_view character = first_character(text);
        if (utf8_length(character) == 0 || is_control(character)) {
            for (const char byte : character) {
                result += fmt::format("\\x{:02x}", static_cast<unsigned char>(byte));
            }
        } else {
            result += character;
        }
        text.remove_prefix(character.size());
    }
    return result;
}

std::string xml_escaped(std::string_view text) {
    std::string result;
    for (const char letter : printable(text)) {
        if (std::string_view("<>&\"'").find(letter) == std::string_view::npos) {
            result += letter;
        } else {
            result += fmt::format("&#{};", static_cast<int>(letter));
        }
    }
    return result;
}

std::string in_quotes(std::string_view text) {
    std::size_t kept = 0;
    while (kept < std::min<std::size_t>(text.size(), 60)) {
        kept += first_character(text.substr(kept)).size();
    }
    return "\"" + std::string(text.substr(0, kept)) + (kept < text.size() ? "…\"" : "\"");
}

} // namespace pagoda
