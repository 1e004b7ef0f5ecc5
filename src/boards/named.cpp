#include "boards/named.hpp"

#include "exact/errors.hpp"
#include "support/lists.hpp"
#include "support/text.hpp"

#include <algorithm>

namespace pagoda {
namespace {

constexpr Coord max_board_size = 1'000'000;

std::string stem_of(std::string_view name) { return lower_case(name.substr(0, name.find(':'))); }

std::vector<std::string> sizes_of(std::string_view name) {
    const std::size_t colon = name.find(':');
    return colon == std::string_view::npos ? std::vector<std::string>()
                                           : split(lower_case(name.substr(colon + 1)), 'x');
}

bool takes_sizes(const BoardFamily& family, std::size_t count) {
    return family.pattern.ends_with("…") ? count > 0 : count == sizes_of(family.pattern).size();
}

} // namespace

BoardFamilies board_families() {
    BoardFamilies families;
    for (const BoardFamilies& group : board_family_groups()) {
        families.insert(families.end(), group.begin(), group.end());
    }
    return families;
}

bool is_board_name(std::string_view name) {
    return std::ranges::any_of(board_families(), [&](const BoardFamily& family) {
        return stem_of(family.pattern) == stem_of(name);
    });
}

Board named_board(std::string_view name, const std::optional<Board>& held) {
    if (held && held->without_region().name() == name && is_board_name(name)) {
        return held->without_region();
    }
    const std::vector<std::string> size_texts = sizes_of(name);
    std::vector<std::string> stems;
    std::vector<std::string> spellings;
    for (const BoardFamily& family : board_families()) {
        stems.push_back(stem_of(family.pattern));
        if (stems.back() != stem_of(name)) {
            continue;
        }
        if (takes_sizes(family, size_texts.size())) {
            return family.make(each(size_texts, [&](const std::string& text) {
                return parse_bounded(text, 1, max_board_size, "a size in " + family.pattern);
            }));
        }
        spellings.push_back(family.pattern);
    }
    if (!spellings.empty()) {
        throw BadInput("write the board " + in_quotes(name) + " as " + join(spellings, " or "));
    }
    throw BadInput("there is no board " + in_quotes(name) + suggestion(stem_of(name), stems));
}

} // namespace pagoda
