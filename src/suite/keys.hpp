// The keys of one table of a theorem file.
#pragma once

#include "support/flag.hpp"

namespace pagoda {

struct Keys {
    struct Entry {
        Place place;
        /// A string, a whole number or a truth value as text, or a list of those. A list of numbers
        /// is one value, with commas between them.
        std::vector<std::string> values;
        std::vector<Keys> tables;
    };

    /// At the key, or at the table if it has none such.
    [[noreturn]] void fail(const std::string& key, const std::string& cause,
                           const std::vector<std::string>& excerpt = {}) const;
    Place place(const std::string& key) const { return has(key) ? entries.at(key).place : start; }
    /// "FILE:LINE: KEY"
    std::string origin(const std::string& key) const;

    bool has(const std::string& key) const { return entries.contains(key); }
    std::vector<std::string> all(const std::string& key) const;
    std::optional<std::string> text(const std::string& key) const;
    /// For people. As in the built-in theorems, a formula may stand between dollar signs.
    std::string prose(const std::string& key, const std::string& otherwise) const;
    bool truth(const std::string& key) const;
    std::string id() const;
    /// The keys that are named after these flags. Several cells or rules may be given as a list.
    FlagValues as_flags(const Flags& flags) const;

    /// One that is given, and is not among `allowed`.
    std::optional<std::string> other_than(const std::vector<std::string>& allowed) const;
    void expect_only(const std::vector<std::string>& known) const;

    std::string file;
    Place start;
    std::map<std::string, Entry> entries = {};
};

/// In toml_tables.cpp, which keeps the library to itself, as that is slow to compile.
Keys read_toml(const Source& source);

} // namespace pagoda
