// Glue is the text between two values. A list has few kinds of it, so each is taken apart once.
#pragma once

#include "notation/header.hpp"

#include <deque>
#include <unordered_map>

namespace pagoda::notation {

/// Words in lower case, arrows, and single marks.
using Tokens = std::vector<std::string>;

/// A line, or a member of an object, as far as it lies in one glue.
struct GlueLine {
    Tokens tokens;
    bool is_member = false; ///< it starts at a key, and not at a line end
};

struct Glue {
    std::string text;
    std::size_t index = 0; ///< in its table
    std::vector<GlueLine> lines{1};
    /// The same for glue that differs only in spaces and case. The second is for glue inside
    /// brackets, where line ends make no difference either.
    std::array<std::uint32_t, 2> likeness{};
    std::vector<std::pair<char, std::size_t>> brackets; ///< each with its place
    int depth_change = 0;                               ///< of brackets
    int dip = 0;                                        ///< the lowest change on the way
    bool has_line_end = false;
    bool has_blank_line = false;

    // What it says of the value after it
    Role role = Role::none;
    bool may_be_over = false;
    bool is_passive = false; ///< as in "is jumped by", which makes the value before the jumped one
    bool points = false;     ///< with a dash or an arrow
    int axis = -1;
    int owner = 0; ///< of the axis: the same for "x1" and "y1", or for "fromX" and "fromY"
    bool names_owner = false; ///< within the axis's key, as "to_x" does and "to: {x" does not
    /// The role that the value's key gives, if it has a key that is more than an axis.
    std::optional<Role> key;
    bool is_counter = false;  ///< that key is such as "step"
    std::string unknown_word; ///< the first
    bool ends_phrase = false; ///< with a line end, a stop or a closing bracket

    bool has_role_key() const { return key.value_or(Role::none) != Role::none; }
    /// Whether it can be believed to join two cells the first time that it is seen.
    bool is_plain() const {
        return unknown_word.empty() && (!has_line_end || role != Role::none || key);
    }
};

class GlueTable {
public:
    /// The result lasts as long as the table.
    const Glue& find(std::string_view text);
    std::size_t size() const { return glues_.size(); }

private:
    std::deque<Glue> glues_;
    std::unordered_map<std::string_view, const Glue*> by_text_;
    std::map<std::string, std::uint32_t> likenesses_;
};

/// Whether the token is a word, in any alphabet.
bool is_word(const std::string& token);

} // namespace pagoda::notation
