// Small jobs on strings, and the escaping that keeps users' text from becoming markup.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

namespace pagoda {

constexpr bool is_digit(char byte) { return byte >= '0' && byte <= '9'; }
constexpr bool is_letter(char byte) { return (byte | 0x20) >= 'a' && (byte | 0x20) <= 'z'; }
constexpr bool is_one_of(char byte, std::string_view bytes) {
    return bytes.find(byte) != std::string_view::npos;
}

std::string join(const std::vector<std::string>& parts, std::string_view separator);
std::vector<std::string> split(std::string_view text, char separator);
std::vector<std::string_view> lines_in(std::string_view text);
/// Where a part of the text starts.
inline std::size_t offset_in(std::string_view text, std::string_view part) {
    return static_cast<std::size_t>(part.data() - text.data());
}
std::string_view trim(std::string_view text);
std::string lower_case(std::string_view text);

/// A decimal integer from `least` to `most`, or `BadInput` that calls it `what`.
std::int64_t parse_bounded(std::string_view text, std::int64_t least, std::int64_t most,
                           const std::string& what);

/// A whole number as spreadsheets and NumPy write it, such as "−1", "+1", "1.0" or "1.2e+01", in
/// plain digits. Anything else is left as it is; so is "1.000", which may be a thousand.
std::string plain_number(std::string_view text);
/// Whether it is one, in any of those spellings.
bool is_whole_number(std::string_view text);

/// `; did you mean "conway"?` if one of `known` is close to `typed`, and otherwise nothing.
std::string suggestion(std::string_view typed, const std::vector<std::string>& known);

/// Bytes in the UTF-8 character that `text` starts with; 0 if it is malformed.
std::size_t utf8_length(std::string_view text);

/// These take one well-formed character. Controls are those of C0 and C1, the overrides of
/// direction, and the two codes that XML forbids.
unsigned code_point(std::string_view character);
bool is_control(std::string_view character);

/// Safe for a terminal: control characters, direction overrides and bad UTF-8 become \xNN.
std::string printable(std::string_view text);

/// Safe in the text and the quoted attributes of XML and HTML.
std::string xml_escaped(std::string_view text);

/// In quotation marks, and shortened if it is long.
std::string in_quotes(std::string_view text);

} // namespace pagoda
