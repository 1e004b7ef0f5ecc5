// Keys that name the parts of a jump, and which of those that could be claims do so.
#pragma once

#include <optional>
#include <set>
#include <string>
#include <string_view>

namespace pagoda::notation {

/// Such as "from", "toRow", "x_start", "peg x", "x1".
struct Key {
    std::string_view name; ///< the word that gives its role, or else its last that is no axis
    std::size_t start = 0;
    int axis = -1;
    bool is_numbered = false;
    bool is_spaced = false; ///< the name may head several keys, as in "from x=0 y=1"
};

/// If a key's last word ends here.
std::optional<Key> key_ending_at(std::string_view text, std::size_t end);

/// Of "start", "end", "target" and "finish", those that a list gives for each jump.
std::set<std::string> jump_keys_in(std::string_view opening);

} // namespace pagoda::notation
