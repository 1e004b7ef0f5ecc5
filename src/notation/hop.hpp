// One jump as it is written, and the paths on the board that it may mean.
#pragma once

#include "notation/list.hpp"
#include "notation/naming.hpp"
#include "notation/values.hpp"

namespace pagoda::notation {

/// How strongly the text before a move suggests that another solution begins.
enum class Gap : std::uint8_t {
    none,
    slight,   ///< a blank line or other text
    disputed, ///< a new list, in which the numbering goes on
    likely,   ///< a heading, a new list, or a numbering that starts again
    certain   ///< "Solution N", or a start of its own
};

/// The parts are counted from `first`, and are negative if they are not written.
struct Hop {
    std::size_t first = 0;  ///< the index of a value
    std::int32_t size = 0;  ///< in values
    std::int32_t from = -1; ///< without it, the last hop's peg goes on
    std::int32_t over = -1;
    std::int32_t overs = 0; ///< the jumped cells in a row
    std::int32_t to = -1;
    std::int32_t way = -1; ///< a direction, or an offset written as a cell

    bool begins_move = false; ///< as it is written: a jump, or a chain of them
    Gap gap = Gap::none;
    std::uint32_t claims = 0; ///< between this move and the one before

    /// Takes in the next value, which is passed over if it has no role.
    void append(Role role) {
        if (role == Role::over) {
            over = overs++ == 0 ? size : over;
        } else if (role != Role::none) {
            (role == Role::from ? from : role == Role::to ? to : way) = size;
        }
        ++size;
    }
    std::size_t index(std::int32_t part) const { return first + static_cast<std::size_t>(part); }
    std::size_t end() const { return index(size); }
    Span span(const Values& values) const {
        return {values[first].offset, values[end() - 1].span().end() - values[first].offset};
    }
};

using Hops = std::vector<Hop>;

/// A move is whole once so many values have followed it.
constexpr std::size_t lookahead_values = 8;

/// Only geometry counts here, never where the pegs are.
class Geometry {
public:
    Geometry(const List& list, Naming naming) : list_(list), naming_(std::move(naming)) {}

    /// Those that fit the hop. If it gives every cell, that path is the one, jump or not. The
    /// result lasts until the finder's next call. Hops must come in order.
    const std::vector<Jump>& paths(const Hop& hop, const Values& values);
    bool is_jump(const Hop& hop, const Values& values);

    /// After a hop with no paths: its cells, if they have a meaning, and why it is no jump.
    Jump ends() const { return from_.empty() || to_.empty() ? Jump() : Jump{from_, to_}; }
    std::string fault(const Hop& hop) const;
    /// Says which of several paths was taken.
    void land_on(const Cell& cell) { to_ = cell; }

    /// Leaves `cell` empty if the value names none.
    void find_cell(const Values& values, std::size_t index, Cell& cell) const {
        if (!naming_.to_board(values.numbers(index), cell)) {
            cell.clear();
        }
    }
    bool is_on_board(const Values& values, std::size_t index) const;
    /// The step that a direction means.
    Cell step_of(const Values& values, std::size_t index) const;

private:
    const std::vector<Jump>& stated_path(const Hop& hop, const Values& values);
    const std::vector<Jump>& path_along(const Hop& hop, const Values& values);

    const List& list_;
    Naming naming_;
    Cell from_;
    Cell to_;
    std::vector<Jump> paths_;
    std::vector<Jump> none_;
};

} // namespace pagoda::notation
