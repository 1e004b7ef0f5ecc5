// The keys of one table of a theorem file. Any that nobody asks for is unknown.
#pragma once

#include "suite/toml_tables.hpp"
#include "support/flag.hpp"

namespace pagoda {

class Keys {
public:
    Keys(std::string file, TomlTable table) : file_(std::move(file)), table_(std::move(table)) {}

    /// At the key, or at the table if it has none such.
    [[noreturn]] void fail(const std::string& key, const std::string& cause,
                           const std::vector<std::string>& excerpt = {}) const;
    /// "FILE:LINE: KEY"
    std::string origin(const std::string& key) const;

    const std::string& file() const { return file_; }
    Place place(const std::string& key) const;

    const TomlTable::Entry& entry(const std::string& key);
    std::vector<std::string> all(const std::string& key);
    std::optional<std::string> text(const std::string& key);
    /// For people. As in the built-in theorems, a formula may stand between dollar signs.
    std::string prose(const std::string& key, const std::string& otherwise);
    bool truth(const std::string& key);
    std::string id();
    /// The keys that are named after these flags. Several cells or rules may be given as a list.
    void take(const std::vector<Flag>& flags, FlagValues& values);

    bool has(const std::string& key) const { return table_.entries.contains(key); }
    /// One that is given, and is not among `allowed`.
    std::optional<std::string> other_than(const std::vector<std::string>& allowed) const;
    void expect_all_known() const;

private:
    std::string file_;
    TomlTable table_;
    std::vector<std::string> known_;
};

} // namespace pagoda
