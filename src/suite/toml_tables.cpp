// As much of a TOML file as a theorem needs.
#include "io/encoding.hpp"
#include "kernel/cell.hpp"
#include "suite/keys.hpp"
#include "support/lists.hpp"
#include "support/text.hpp"

#include <toml++/toml.h>

namespace pagoda {
namespace {

Place place_of(const toml::source_region& region) {
    return {region.begin.line, region.begin.column};
}

std::string value_of(const toml::node& node, const std::string& file) {
    if (const auto* text = node.as_string()) {
        return text->get();
    }
    if (const auto* number = node.as_integer()) {
        return std::to_string(number->get());
    }
    if (const auto* truth = node.as_boolean()) {
        return truth->get() ? "true" : "false";
    }
    if (!node.is_array() || !node.is_homogeneous(toml::node_type::integer)) {
        throw FileError(file, place_of(node.source()),
                        "expected text in quotation marks, or a whole number");
    }
    return join(each(*node.as_array(), [&](const toml::node& x) { return value_of(x, file); }),
                ",");
}

Keys table_of(const toml::table& table, const std::string& file) {
    Keys result{file, place_of(table.source())};
    for (const auto& [key, node] : table) {
        Keys::Entry& entry = result.entries[std::string(key.str())];
        entry.place = place_of(key.source());
        if (node.is_table()) {
            throw FileError(file, entry.place, "a section has double brackets, as in [[claim]]");
        }
        if (!node.is_array() || node.is_homogeneous(toml::node_type::integer)) {
            entry.values.push_back(value_of(node, file));
            continue;
        }
        const bool holds_tables = node.is_array_of_tables();
        for (const toml::node& item : *node.as_array()) {
            if (holds_tables) {
                entry.tables.push_back(table_of(*item.as_table(), file));
            } else {
                entry.values.push_back(value_of(item, file));
            }
        }
    }
    return result;
}

/// Just after the string that opens at `at`.
std::size_t end_of_string(std::string_view text, std::size_t at) {
    const char quote = text[at];
    const bool is_long = text.substr(at).starts_with(std::string(3, quote));
    const std::string closing(is_long ? 3 : 1, quote);
    for (at += closing.size(); at < text.size() && !text.substr(at).starts_with(closing);) {
        at += quote == '"' && text[at] == '\\' ? 2U : 1U;
    }
    return is_long ? text.find_first_not_of(quote, at) : at + 1;
}

/// Between double quotes TOML would refuse "\le", and make a form feed and "rac" of "\frac". Words
/// of two letters could also be a row of a picture, so they are LaTeX only beside a dollar sign.
std::string with_latex_kept(std::string_view string) {
    static const std::vector<std::string> commands = split(
        "bar begin beta big bigg bigl bigr biggl biggr binom bmod forall frac ne neg neq not "
        "notin nu rangle rceil rfloor rho right rightarrow rvert tau tbinom text textbf textit "
        "textrm tfrac theta tilde times to",
        ' ');
    std::string kept;
    for (std::size_t at = 0; at < string.size(); ++at) {
        kept += string[at];
        if (string[at] != '\\' || at + 1 == string.size()) {
            continue;
        }
        const std::string_view rest = string.substr(++at);
        const std::string word(rest.begin(), std::ranges::find_if_not(rest, is_letter));
        const bool is_command =
            std::ranges::count(commands, word) > 0 && (word.size() > 2 || is_one_of('$', string));
        kept += is_command || !is_one_of(rest[0], "bfnrtuU\"\\ \t\r\n") ? "\\" : "";
        kept += rest[0];
    }
    return kept;
}

/// The text as toml++ is to read it. That goes a call deeper for each part of a dotted key, without
/// limit. A theorem has no such key, nor any other dot outside its strings and comments.
std::string prepared(const Source& source) {
    constexpr std::size_t most_dots = 100;
    const std::string_view text = source.text();
    std::string result;
    std::size_t dots = 0;
    for (std::size_t at = 0; at < text.size();) {
        if (text[at] == '.' && ++dots > most_dots) {
            source.fail(at, "a theorem file has at most " + counted(most_dots, "dot") +
                                " outside its strings and comments");
        }
        const std::size_t end = text[at] == '#'              ? text.find('\n', at)
                                : is_one_of(text[at], "\"'") ? end_of_string(text, at)
                                                             : at + 1;
        const std::string_view part = text.substr(at, end - at);
        result += text[at] == '"' ? with_latex_kept(part) : std::string(part);
        at = end;
    }
    return result;
}

} // namespace

Keys read_toml(const Source& source) {
    const std::string text = prepared(decoded(source));
    try {
        return table_of(toml::parse(text), source.name());
    } catch (const toml::parse_error& error) {
        throw FileError(source.name(), place_of(error.source()), std::string(error.description()));
    }
}

} // namespace pagoda
