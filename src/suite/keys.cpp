#include "suite/keys.hpp"

#include "kernel/cell.hpp"
#include "support/text.hpp"

#include <algorithm>

namespace pagoda {
namespace {

/// Whatever sets a formula goes a call deeper for each bracket, or at worst for each character.
constexpr std::size_t most_open_braces = 50;
constexpr std::size_t longest_formula_in_prose = 1000;

bool takes_several_values(const Flag& flag) {
    return flag.value_name.ends_with("|FILE") || flag.value_name.starts_with("CELLS");
}

} // namespace

void Keys::fail(const std::string& key, const std::string& cause,
                const std::vector<std::string>& excerpt) const {
    throw FileError(file, place(key), cause, excerpt);
}

std::string Keys::origin(const std::string& key) const {
    return file + ":" + std::to_string(place(key).line) + ": " + key;
}

std::vector<std::string> Keys::all(const std::string& key) const {
    if (has(key) && entries.at(key).values.empty()) {
        fail(key, in_quotes(key) + " needs a value");
    }
    return has(key) ? entries.at(key).values : std::vector<std::string>();
}

std::optional<std::string> Keys::text(const std::string& key) const {
    const std::vector<std::string> values = all(key);
    if (values.size() > 1) {
        fail(key, in_quotes(key) + " takes one value");
    }
    return values.empty() ? std::nullopt : std::optional(values[0]);
}

std::string Keys::prose(const std::string& key, const std::string& otherwise) const {
    const std::string words = text(key).value_or("");
    const std::vector<std::string> parts = split(words, '$');
    if (key != "source" && std::ranges::count(words, '$') % 2 != 0) {
        fail(key, "dollar signs come in pairs, round a formula");
    }
    for (std::size_t i = 1; i < parts.size(); i += 2) {
        if (parts[i].size() > longest_formula_in_prose) {
            fail(key, "a formula between dollar signs has at most " +
                          counted(longest_formula_in_prose, "byte"));
        }
    }
    std::size_t open = 0;
    for (const char letter : words) {
        open = letter == '{' ? open + 1 : letter == '}' && open > 0 ? open - 1 : open;
        if (open > most_open_braces) {
            fail(key, "braces nest at most " + std::to_string(most_open_braces) + " deep");
        }
    }
    return has(key) ? words : otherwise;
}

FlagValues Keys::as_flags(const Flags& flags) const {
    FlagValues values;
    for (const Flag& flag : flags) {
        const std::string key = flag.name.substr(2);
        std::vector<std::string> given = all(key);
        if (flag.value_name.empty() && !given.empty() && text(key) != "true") {
            fail(key, in_quotes(key) + " can only be true");
        }
        if (given.size() > 1 && !flag.is_repeatable) {
            given = {key == "rules"               ? join(given, ",")
                     : takes_several_values(flag) ? join(given, ";")
                                                  : text(key).value()};
        }
        if (!given.empty()) {
            values.typed[flag.name] = given;
        }
    }
    return values;
}

std::string Keys::id() const {
    const std::string id = text("id").value_or("");
    if (id.empty() || lower_case(id).find_first_not_of("abcdefghijklmnopqrstuvwxyz0123456789-_.") !=
                          std::string::npos) {
        fail("id", "an \"id\" is needed here, of letters, digits, dots and dashes");
    }
    return id;
}

bool Keys::truth(const std::string& key) const {
    const std::string value = text(key).value_or("false");
    if (value != "true" && value != "false") {
        fail(key, in_quotes(key) + " is true or false");
    }
    return value == "true";
}

std::optional<std::string> Keys::other_than(const std::vector<std::string>& allowed) const {
    for (const auto& [key, value] : entries) {
        if (std::ranges::count(allowed, key) == 0) {
            return key;
        }
    }
    return std::nullopt;
}

void Keys::expect_only(const std::vector<std::string>& known) const {
    if (const std::optional<std::string> key = other_than(known)) {
        fail(*key, "unknown key " + in_quotes(*key) + suggestion(*key, known));
    }
}

} // namespace pagoda
