// A template is the glue between the values of one move. A list has one, and may mix it with
// plain phrases such as "4 over 2 to 1".
#pragma once

#include "notation/hop.hpp"

namespace pagoda::notation {

/// What a run of cells with one link between them means.
struct Grouping {
    const char* flag;
    const char* meaning;
    std::int32_t size;   ///< the cells of a jump; 0 for the whole run
    std::int32_t stride; ///< from one jump to the next
    std::int32_t over;   ///< places in the jump
    std::int32_t to;
};

inline constexpr std::array<Grouping, 7> groupings{{
    {"chain", "a chain of jumps by one peg", 2, 1, -1, 1},
    {"pairs", "pairs of from and to", 2, 2, -1, 1},
    {"from-over-to", "from, over, to", 3, 2, 1, 2},
    {"from-over-to", "from, over, to", 3, 3, 1, 2},
    {"from-over-to", "from, over, to", 0, 0, 1, 0},
    {"from-to-over", "from, to, over", 3, 3, 2, 1},
    {"clicks", "", 2, 1, -1, 1},
}};

/// A value of a template. The glue of the first makes no difference.
struct Slot {
    Kind kind;
    std::uint32_t likeness = 0;
    std::uint32_t repeats = 0;

    auto operator<=>(const Slot&) const = default;
};

struct Template {
    /// Appends the hops of the move that starts at `at`, if one does, and returns its end.
    std::size_t match(const Values& values, std::size_t at, Hops& hops) const;
    bool has_ways() const { return !run && hop.way >= 0; }
    bool is_clicks() const { return run == &groupings.back(); }

    /// Two or three values in a row, or else the one link of a run.
    std::vector<Slot> slots;
    Hop hop = {}; ///< the role of each slot
    const Grouping* run = nullptr;
    const Glue* link = nullptr; ///< before the second value
    bool is_worded = false;     ///< an arrow or a word says which end comes first
    bool is_reversed = false;
};

/// Finds the moves of a list, from left to right.
class Matcher {
public:
    Matcher(Template shape, Geometry geometry)
        : template_(std::move(shape)), geometry_(std::move(geometry)) {}

    /// Appends the hops of the moves that have come to an end.
    void read(const Values& values, Hops& hops);

private:
    std::size_t match_phrase(const Values& values, std::size_t at, Hops& hops);
    std::size_t match(const Values& values, std::size_t at, Hops& hops);
    bool is_preempted(const Values& values, const Hops& hops);

    Template template_;
    Geometry geometry_;
    std::size_t next_ = 0;
};

} // namespace pagoda::notation
