// Flags as data, so that the command line and a theorem file can offer the same ones.
#pragma once

#include "support/argument.hpp"

#include <cstdint>
#include <map>
#include <vector>

namespace pagoda {

/// The headings of --help for the flags that suit only one kind of game.
constexpr const char* army_heading = "On an army board";
constexpr const char* finite_heading = "On a finite board, and in a puzzle or a game file";
inline std::string heading_of_game(const std::string& board) { return "With --board " + board; }

struct Flag {
    /// One whose value is one of these words.
    static Flag choice(std::string name, std::string help, std::vector<std::string> choices);

    std::string name;       ///< "--pegs", "-o,--output", or "FILE" for an argument
    std::string value_name; ///< "N"; empty if it takes no value
    std::string help;
    std::vector<std::string> choices = {};
    bool is_repeatable = false;
    std::string heading = {}; ///< in --help; empty for a general flag
    bool is_required = false;

    Flag under(std::string title) const;
    Flag required() const;
    bool is_argument() const { return !name.starts_with('-'); }
    bool takes_value() const { return is_argument() || !value_name.empty(); }
    std::string long_name() const { return name.substr(name.find(',') + 1); }
    /// `BadInput` if it has choices, and this is not one.
    void expect_choice(const std::string& text) const;
};

using Flags = std::vector<Flag>;

/// What was typed after each `Flag` that was given, by its long name.
struct FlagValues {
    bool has(const std::string& name) const { return typed.contains(name); }
    FlagValues only(const Flags& flags) const;
    std::vector<std::string> all(const std::string& name) const;
    std::optional<std::string> text(const std::string& name) const;
    std::optional<Argument> argument(const std::string& name) const;
    /// `BadInput` unless it is from `least` to `most`.
    std::optional<std::int64_t> number(const std::string& name, std::int64_t least,
                                       std::int64_t most) const;
    std::optional<std::int64_t> count(const std::string& name, std::int64_t most) const {
        return number(name, 1, most);
    }

    /// What `read` makes of the flag's text or file, which must have only one meaning.
    template <class Read> auto read(const std::string& name, const Read& read) const {
        const Argument value = argument(name).value();
        value.expect_one_meaning(read);
        return read(value);
    }

    std::map<std::string, std::vector<std::string>> typed;
    /// Where the files that they name are; see `Argument`.
    std::optional<std::string> folder = "";
};

} // namespace pagoda
