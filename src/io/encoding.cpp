#include "io/encoding.hpp"

#include "support/bytes.hpp"

#include <unicode/ucnv.h>
#include <unicode/unistr.h>

#include <algorithm>
#include <limits>

namespace pagoda {
namespace {

Source in_utf8(const Source& source) {
    const std::string_view bytes = source.text();
    const auto size = static_cast<std::int32_t>(
        std::min<std::size_t>(bytes.size(), std::numeric_limits<std::int32_t>::max()));
    const char* const first = bytes.data();
    UErrorCode status = U_ZERO_ERROR;
    std::int32_t mark = 0;
    const char* const encoding = ucnv_detectUnicodeSignature(first, size, &mark, &status);
    if (encoding == nullptr || encoding == std::string_view("UTF-8")) {
        return source.after(static_cast<std::size_t>(mark));
    }
    // What is damaged becomes U+FFFD, which no reader takes for a cell or a number.
    const icu::UnicodeString wide(first + mark, size - mark, encoding);
    if (wide.isBogus() != 0 || size < std::ssize(bytes)) {
        throw FileError(source.name(), {},
                        std::string("cannot read this much ") + encoding + ": save it as UTF-8");
    }
    std::string text;
    return Source::of_text(source.name(), std::move(wide.toUTF8String(text)));
}

} // namespace

void append_utf8(std::string& text, unsigned code) {
    icu::UnicodeString(static_cast<UChar32>(code)).toUTF8String(text);
}

Source decoded(const Source& source) {
    Source result = in_utf8(source);
    const std::string_view opening = result.text().substr(0, 1U << 16U);
    if (const std::size_t zero = opening.find('\0'); zero != std::string_view::npos) {
        result.fail(zero, "this is not a text file in UTF-8: it has a zero byte; if it is text, "
                          "save it as UTF-8");
    }
    if (!has_part(opening, "\n") && has_part(opening, "\r")) {
        std::string lines(result.text());
        for (std::size_t i = 0; i < lines.size(); ++i) {
            lines[i] = lines[i] == '\r' && lines[i + 1] != '\n' ? '\n' : lines[i];
        }
        return Source::of_text(source.name(), std::move(lines));
    }
    return result;
}

} // namespace pagoda
