// A template is the glue between the values of one move. A list has one, and may mix it with
// plain phrases such as "4 over 2 to 1".
#pragma once

#include "notation/hop.hpp"

namespace pagoda::notation {

/// Those of the values of one jump, in the order in which they are written.
using Roles = std::array<Role, 3>;

/// What a run of cells with one link between them means.
struct Grouping {
    const char* flag;
    const char* meaning;
    Roles roles;
    std::size_t stride; ///< from one jump to the next; 0 if the whole run is one long jump
};

inline constexpr std::array<Grouping, 7> groupings{{
    {"chain", "a chain of jumps by one peg", {Role::from, Role::to}, 1},
    {"pairs", "pairs of from and to", {Role::from, Role::to}, 2},
    {"from-over-to", "from, over, to", {Role::from, Role::over, Role::to}, 2},
    {"from-over-to", "from, over, to", {Role::from, Role::over, Role::to}, 3},
    {"from-over-to", "from, over, to", {Role::from, Role::over, Role::to}, 0},
    {"from-to-over", "from, to, over", {Role::from, Role::to, Role::over}, 3},
    {"clicks", "", {Role::from, Role::to}, 1},
}};

/// A value of a template. The glue of the first makes no difference.
struct Slot {
    Kind kind;
    std::uint32_t likeness = 0;
    std::uint32_t repeats = 0;
    bool is_label = false; ///< it has a key of its own, and is no part of the jump

    auto operator<=>(const Slot&) const = default;
};

struct Template {
    /// Appends the hops of the move that starts at `at`, if one does, and returns its end.
    std::size_t match(const Values& values, std::size_t at, Hops& hops) const;
    bool has_ways() const { return hop.way >= 0; }
    bool has_labels() const { return std::ranges::any_of(slots, &Slot::is_label); }
    bool is_clicks() const { return run == &groupings.back(); }

    /// Two or three values in a row and any labels among them, or else the one link of a run.
    std::vector<Slot> slots;
    Hop hop = {}; ///< the role of each value of a jump
    const Grouping* run = nullptr;
    const Glue* link = nullptr; ///< before the second value
    bool is_worded = false;     ///< an arrow or a word says which end comes first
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
