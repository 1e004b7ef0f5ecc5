// As much of a TOML file as a theorem needs. The library is slow to compile, and is kept in here.
#pragma once

#include "support/source.hpp"

#include <map>
#include <vector>

namespace pagoda {

struct TomlTable {
    struct Entry {
        Place place;
        /// A string, a whole number or a truth value as text, or a list of those. A list of numbers
        /// is one value, with commas between them.
        std::vector<std::string> values;
        std::vector<TomlTable> tables;
    };

    Place place;
    std::map<std::string, Entry> entries;
};

TomlTable read_toml(const Source& source);

} // namespace pagoda
