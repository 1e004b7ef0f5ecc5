#include "io/comments.hpp"

#include "support/bytes.hpp"

namespace pagoda {

bool opens_comment(std::string_view text, std::size_t at) {
    const std::string_view rest = text.substr(at);
    switch (byte_at(text, at)) {
    case '#': {
        const std::size_t after = skip(rest, 1, is_upper);
        return after == 1 || !is_one_of(byte_at(rest, after), "/!?");
    }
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

std::string without_comments(std::string_view text) {
    std::string kept(text);
    for (std::size_t at = 0; (at = kept.find("\u00a0", at)) != std::string::npos;) {
        blank(kept, at, at + 2);
    }
    for (std::size_t at = 0; at < kept.size(); ++at) {
        if (!opens_comment(kept, at)) {
            continue;
        }
        const bool is_operator = kept[at] == '%' || (kept[at] == '/' && kept[at + 1] == '/');
        if (!is_operator || is_one_of(byte_at(kept, at - 1), " \t\n")) {
            const std::size_t end = comment_end(kept, at);
            if (end == std::string::npos) {
                break; // no reader takes what is left for data
            }
            blank(kept, at, end);
        }
    }
    return kept;
}

} // namespace pagoda
