#include "suite/keys.hpp"

#include "kernel/cell.hpp"
#include "support/text.hpp"

#include <algorithm>

namespace pagoda {
namespace {

/// Whatever sets a formula goes a call deeper for each bracket, or at worst for each character.
constexpr std::size_t most_open_braces = 50;
constexpr std::size_t longest_formula_in_prose = 1000;

/// What is wrong with a title, a source or a note, if anything.
std::optional<std::string> fault_in_prose(const std::string& words) {
    const std::vector<std::string> parts = split(words, '$');
    for (std::size_t i = 1; i < parts.size(); i += 2) {
        if (parts[i].size() > longest_formula_in_prose) {
            return "a formula between dollar signs has at most " +
                   counted(longest_formula_in_prose, "byte");
        }
    }
    std::size_t open = 0;
    for (const char letter : words) {
        open = letter == '{' ? open + 1 : letter == '}' && open > 0 ? open - 1 : open;
        if (open > most_open_braces) {
            return "braces nest at most " + std::to_string(most_open_braces) + " deep";
        }
    }
    return std::nullopt;
}

bool takes_several_values(const Flag& flag) {
    return flag.value_name.ends_with("|FILE") || flag.value_name.starts_with("CELLS");
}

} // namespace

void Keys::fail(const std::string& key, const std::string& cause,
                const std::vector<std::string>& excerpt) const {
    throw FileError(file_, place(key), cause, excerpt);
}

Place Keys::place(const std::string& key) const {
    return has(key) ? table_.entries.at(key).place : table_.place;
}

std::string Keys::origin(const std::string& key) const {
    return file_ + ":" + std::to_string(place(key).line) + ": " + key;
}

const TomlTable::Entry& Keys::entry(const std::string& key) {
    static const TomlTable::Entry none;
    known_.push_back(key);
    return has(key) ? table_.entries.at(key) : none;
}

std::vector<std::string> Keys::all(const std::string& key) {
    if (entry(key).values.empty() && has(key)) {
        fail(key, in_quotes(key) + " needs a value");
    }
    return entry(key).values;
}

std::optional<std::string> Keys::text(const std::string& key) {
    const std::vector<std::string> values = all(key);
    if (values.size() > 1) {
        fail(key, in_quotes(key) + " takes one value");
    }
    return values.empty() ? std::nullopt : std::optional(values[0]);
}

std::string Keys::prose(const std::string& key, const std::string& otherwise) {
    const std::optional<std::string> words = text(key);
    if (words && key != "source" && std::ranges::count(*words, '$') % 2 != 0) {
        fail(key, "dollar signs come in pairs, round a formula");
    }
    if (const auto fault = fault_in_prose(words.value_or(""))) {
        fail(key, *fault);
    }
    return words.value_or(otherwise);
}

void Keys::take(const std::vector<Flag>& flags, FlagValues& values) {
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
}

std::string Keys::id() {
    const std::string id = text("id").value_or("");
    if (id.empty() || lower_case(id).find_first_not_of("abcdefghijklmnopqrstuvwxyz0123456789-_.") !=
                          std::string::npos) {
        fail("id", "an \"id\" is needed here, of letters, digits, dots and dashes");
    }
    return id;
}

bool Keys::truth(const std::string& key) {
    const std::string value = text(key).value_or("false");
    if (value != "true" && value != "false") {
        fail(key, in_quotes(key) + " is true or false");
    }
    return value == "true";
}

std::optional<std::string> Keys::other_than(const std::vector<std::string>& allowed) const {
    for (const auto& [key, value] : table_.entries) {
        if (std::ranges::count(allowed, key) == 0) {
            return key;
        }
    }
    return std::nullopt;
}

void Keys::expect_all_known() const {
    if (const std::optional<std::string> key = other_than(known_)) {
        fail(*key, "unknown key " + in_quotes(*key) + suggestion(*key, known_));
    }
}

} // namespace pagoda
