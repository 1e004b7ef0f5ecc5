#include "io/json.hpp"

#include "exact/q5.hpp"
#include "support/bytes.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace pagoda {
namespace {

constexpr std::string_view json_indent = "\n  ";
constexpr std::size_t filled_width = 90;

} // namespace

Json::Json(std::string_view text) : text_("\"") {
    while (!text.empty()) {
        const std::string_view character = first_character(text);
        const std::size_t named = std::string_view("\"\\\n\r\t").find(character);
        if (character.size() == 1 && is_wide(character[0])) {
            text_ += "\ufffd";
        } else if (named != std::string_view::npos) {
            text_ += {'\\', "\"\\nrt"[named]};
        } else if (is_control(character)) {
            text_ += fmt::format("\\u{:04x}", code_point(character));
        } else {
            text_ += character;
        }
        text.remove_prefix(character.size());
    }
    text_ += '"';
}

Json::Json(const Q5& value)
    : Json(object(
          {{"a", value.a().get_str()}, {"b", value.b().get_str()}, {"decimal", decimal(value)}})) {}

Json Json::object(const Fields& fields, Layout layout) {
    Json result = opened('{');
    std::size_t size = 0; // to copy a long member only once
    for (const auto& [key, value] : fields) {
        const auto lines = static_cast<std::size_t>(std::ranges::count(value.text_, '\n'));
        size += key.size() + value.text_.size() + (json_indent.size() * (lines + 4));
    }
    result.text_.reserve(size);
    for (auto field = fields.begin(); field != fields.end(); ++field) {
        const auto replaces = [&](const auto& later) { return later.first == field->first; };
        if (std::none_of(field + 1, fields.end(), replaces)) {
            result.append(Json(field->first).text_ + (layout == Layout::tight ? ":" : ": "),
                          field->second, layout);
        }
    }
    result.close('}', layout);
    return result;
}

Json Json::opened(char bracket) {
    Json result;
    result.text_ = bracket;
    return result;
}

void Json::append(std::string_view label, const Json& value, Layout layout) {
    const bool is_first = text_.size() == 1;
    text_ += is_first ? "" : ",";
    const auto is_line_full = [&] {
        return text_.size() - (text_.rfind('\n') + 1) + value.text_.size() > filled_width;
    };
    if (layout == Layout::lines || (layout == Layout::filled && !is_first && is_line_full())) {
        text_ += json_indent;
    }
    text_ += label;
    // No string holds a line break, so each one is layout.
    std::string_view rest = value.text_;
    for (std::size_t end = 0; layout == Layout::lines && (end = rest.find('\n')) < rest.size();) {
        text_.append(rest.substr(0, end)).append(json_indent);
        rest.remove_prefix(end + 1);
    }
    text_ += rest;
}

void Json::close(char bracket, Layout layout) {
    text_ += layout == Layout::lines && text_.size() > 1 ? "\n" : "";
    text_ += bracket;
}

std::string json_line(const Fields& fields) { return Json::object(fields).finished(); }

std::string json_file(const Fields& fields) {
    return Json::object(fields, Json::Layout::lines).finished();
}

} // namespace pagoda
