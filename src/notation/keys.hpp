// Claims that are a key and its value, in any syntax: `goal: d4`, `"pegs_left": 1`, `army = [...]`.
#pragma once

#include "notation/claim.hpp"

#include <set>

namespace pagoda::notation {

/// Where the value starts if a key's word ends at `end`, and otherwise 0.
std::size_t value_start(std::string_view text, std::size_t end);

/// Where the value that starts here ends.
std::size_t value_end(std::string_view text, std::size_t start, Topic topic);

/// What a key or a column's name claims, if anything.
std::optional<Topic> topic_of_key(std::string_view name);

class KeyReader {
public:
    /// The `opening` of the list shows whether "start" and "end" are the ends of each jump.
    KeyReader(const Source& source, std::string_view opening);

    /// Lifts the claim, if it is one, whose key ends in the word from `start` to `end`. False if
    /// its value may go on beyond the page, and the file does.
    bool lift(Page& page, std::size_t start, std::size_t end, PictureFinder& pictures,
              bool is_last_page) const;

private:
    bool names_part_of_jump(std::string_view text, std::size_t end) const;

    const Source& source_;
    std::set<std::string> jump_keys_;
};

} // namespace pagoda::notation
