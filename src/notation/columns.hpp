// A column is the values outside the jumps that stand in the same place beside each: a label, a
// time, the jumped cell again. Its kind is learned from the sample, and then holds for the list.
#pragma once

#include "notation/hop.hpp"

namespace pagoda::notation {

/// The text between two moves. Its values are those from `first` to before `last`, and its glue is
/// theirs and that of `last`.
struct Interval {
    std::span<const Hop> before; ///< the move; empty at the start of the list
    std::span<const Hop> after;  ///< empty at the end
    std::size_t first = 0;
    std::size_t last = 0;
    std::size_t jumps = 0; ///< before it

    bool is_inside() const { return !before.empty() && !after.empty(); }
};

/// Calls `visit` for the interval before each move from `hops[next]` on, and for the one after the
/// last if the values have ended. `interval` is the one visited last.
template <class Visit>
void each_interval(const Values& values, std::span<const Hop> hops, std::size_t next,
                   Interval& interval, const Visit& visit) {
    const bool is_whole = values.end() > 0 && values[values.end() - 1].kind == Kind::end;
    for (std::size_t end = next; next < hops.size() + (is_whole ? 1 : 0); next = end) {
        for (++end; end < hops.size() && !hops[end].begins_move;) {
            ++end;
        }
        interval.before = interval.after;
        interval.after = hops.subspan(next, std::min(end, hops.size()) - next);
        interval.first = interval.before.empty() ? 0 : interval.before.back().end();
        interval.last = next < hops.size() ? hops[next].first : values.end() - 1;
        interval.jumps += interval.before.size();
        visit(next);
    }
}

/// Whether a value is the direction of one of these jumps, or its cell in that `part`. With none
/// given it is the part that its key names, or any.
bool echoes(const Values& values, std::size_t index, std::span<const Hop> move, Geometry& geometry,
            Role part = Role::none);

class Columns {
public:
    Columns(const List& list, const Values& sample, const Hops& hops, Geometry& geometry);

    /// What the columns in an interval say.
    struct Finding {
        std::vector<bool> is_explained; ///< for each of its values
        bool counts_on = false;         ///< the numbering goes on
        bool restarts = false;          ///< or starts again
    };

    /// Adds a claim for each count of pegs. A numbering may break if `may_restart`.
    const Finding& explain(const Values& values, const Interval& interval, bool may_restart,
                           Claims& claims);
    /// Refuses a numbering that has broken, or that started again at the last move.
    void check_numbering(bool is_last) const;

private:
    enum class Content : std::uint8_t { constant, echo, entries, jumps, pegs, no_cells };
    struct Column {
        Content content;
        std::string text = {};  ///< if it is constant
        Coord first = 0;        ///< if it counts up
        Role part = Role::none; ///< if it echoes
        std::optional<Coord> offset = {};
        Coord entries = 0;
        std::optional<Span> restart = {}; ///< that no later entry has borne out
    };
    struct Entry {
        std::size_t index;
        std::span<const Hop> move;
        std::size_t jumps; ///< before the move
    };

    template <class Visit>
    static void each_entry(const Values& values, const Interval& interval, const Visit& visit);
    Role part_echoed(const Values& sample, const std::vector<Entry>& entries);
    std::optional<Column> column_of(const Values& sample, const std::vector<Entry>& entries,
                                    std::size_t moves);
    /// Whether the numbering goes on.
    bool count(Column& column, const Value& value, Coord number, Coord clock, bool may_restart);

    const List& list_;
    Geometry& geometry_;
    std::unordered_map<std::uint64_t, Column> columns_; ///< by a hash of the place
    Finding finding_;
    std::optional<Span> broken_;
};

} // namespace pagoda::notation
