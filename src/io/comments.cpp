#include "io/comments.hpp"

#include "io/damaged_text.hpp"
#include "support/bytes.hpp"

namespace pagoda {

bool opens_comment(std::string_view text, std::size_t at) {
    const std::string_view rest = text.substr(at);
    switch (byte_at(text, at)) {
    case '#':
        return !is_error_value(text, at);
    case '/':
        return rest.starts_with("/*") || (rest.starts_with("//") && byte_at(text, at - 1) != ':');
    case '%':
        return rest.starts_with("% ") || rest.starts_with("%%");
    default:
        return (rest.starts_with("```") || rest.starts_with("sep=")) && begins_its_line(text, at);
    }
}

std::size_t comment_end(std::string_view text, std::size_t at) {
    if (!text.substr(at).starts_with("/*")) {
        return line_end(text, at);
    }
    const std::size_t closer = text.find("*/", at + 2);
    return closer == std::string_view::npos ? closer : closer + 2;
}

std::string without_comments(std::string_view text, const IsData& is_data) {
    constexpr std::size_t reach = 1000; // of what is shown of a line
    std::string kept(text);
    for (std::size_t at = 0; (at = kept.find("\u00a0", at)) != std::string::npos;) {
        blank(kept, at, at + 2);
    }
    for (std::size_t at = 0; at < kept.size(); ++at) {
        if (is_digit(kept[at]) || !opens_comment(kept, at) ||
            (kept[at] == '#' && byte_at(kept, at - 1) == '#')) {
            continue;
        }
        const std::string_view near = std::string_view(kept).substr(0, at + reach);
        const std::string_view before = near.substr(0, at).substr(at - std::min(at, reach));
        if (is_data && is_data(before.substr(before.rfind('\n') + 1), rest_of_line(near, at))) {
            continue;
        }
        const std::size_t end = comment_end(kept, at);
        if (end == std::string::npos) {
            break; // no reader takes what is left for data
        }
        blank(kept, at, end);
    }
    return kept;
}

} // namespace pagoda
