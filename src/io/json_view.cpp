#include "io/json_view.hpp"

#include "io/json_scanner.hpp"
#include "support/text.hpp"

#include <algorithm>
#include <array>

namespace pagoda {
namespace {

JsonScanner scanner_at_start(const Source& source) {
    return {source, source.text().starts_with("\xEF\xBB\xBF") ? 3U : 0U};
}

} // namespace

std::optional<JsonView> JsonView::outline(const Source& source) {
    JsonScanner scanner = scanner_at_start(source);
    JsonView root(source, scanner.offset());
    Members members;
    try {
        scanner.each_member([&](const std::string& key) {
            members.emplace_back(key, JsonView(source, scanner.offset()));
            if ((key != "army" && key != "jumps") || !scanner.skip_to_next_member()) {
                scanner.skip_value(max_depth - 1);
            }
        });
    } catch (const FileError&) {
        return std::nullopt;
    }
    if (!scanner.at_end()) {
        return std::nullopt;
    }
    root.outlined_ = std::make_shared<const Members>(std::move(members));
    return root;
}

JsonView JsonView::parse(const Source& source) {
    JsonScanner scanner = scanner_at_start(source);
    if (scanner.at_end()) {
        source.fail(0, "the file is empty");
    }
    const JsonView root(source, scanner.offset());
    scanner.skip_value(max_depth);
    if (!scanner.at_end()) {
        scanner.fail_expecting("the end of the file");
    }
    return root;
}

bool JsonView::boolean() const {
    if (first() != 't' && first() != 'f') {
        fail("expected true or false");
    }
    return first() == 't';
}

std::string JsonView::string() const {
    if (!is_string()) {
        fail("expected a string");
    }
    return JsonScanner(*source_, offset_).string();
}

std::int64_t JsonView::integer(std::int64_t least, std::int64_t most) const {
    if (!is_number()) {
        fail("expected a whole number");
    }
    return source_->placing(offset_, [&] {
        return parse_bounded(JsonScanner(*source_, offset_).number(), least, most, "this");
    });
}

Integer JsonView::big_integer() const {
    try {
        return is_string() ? parse_integer(string())
                           : parse_integer(JsonScanner(*source_, offset_).number());
    } catch (const BadInput&) {
        fail("expected a whole number");
    }
}

std::vector<JsonView> JsonView::items() const {
    if (!is_array()) {
        fail("expected a list");
    }
    std::vector<JsonView> result;
    JsonScanner scanner(*source_, offset_);
    scanner.each('[', ']', [&] {
        result.push_back({*source_, scanner.offset()});
        scanner.skip_value(max_depth);
    });
    return result;
}

JsonView::Members JsonView::members_up_to(std::optional<std::string_view> last) const {
    if (!is_object()) {
        fail("expected an object");
    }
    if (outlined_) {
        return *outlined_;
    }
    Members result;
    for (JsonScanner scanner(*source_, offset_ + 1); !scanner.take('}'); scanner.take(',')) {
        std::string key = scanner.string();
        scanner.expect(':');
        result.emplace_back(std::move(key), JsonView(*source_, scanner.offset()));
        if (result.back().first == last) {
            break;
        }
        scanner.skip_value(max_depth);
    }
    return result;
}

std::optional<JsonView> JsonView::find(std::string_view key) const {
    const Members members = members_up_to(key);
    const auto found = std::ranges::find(members, key, &Members::value_type::first);
    return found == members.end() ? std::nullopt : std::optional(found->second);
}

JsonView JsonView::at(std::string_view key) const {
    const std::optional<JsonView> value = find(key);
    if (!value) {
        fail("the key " + in_quotes(key) + " is missing");
    }
    return *value;
}

void JsonView::allow_keys(const std::vector<std::string>& keys) const {
    constexpr std::array descriptive{"$schema", "author", "comment", "date",   "description",
                                     "name",    "note",   "notes",   "source", "title"};
    for (const auto& [key, value] : members()) {
        if (std::ranges::count(keys, key) == 0 && std::ranges::count(descriptive, key) == 0) {
            value.fail("unknown key " + in_quotes(key) + suggestion(key, keys));
        }
    }
}

} // namespace pagoda
