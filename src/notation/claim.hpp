// Whatever a list says besides its moves.
#pragma once

#include "io/picture_finder.hpp"
#include "support/source.hpp"

namespace pagoda::notation {

enum class Topic : std::uint8_t {
    // The setting
    board,
    region,
    rules,
    // The start
    army,
    vacancy,
    // The goal
    goal_level,
    goal_row, ///< a level in the list's own numbering
    goal_left,
    goal_cells,
    finish, ///< cells, and no other peg
    // What holds where it stands, or else at the end
    position,
    stuck, ///< no jump can be played
    left,
    pegs, ///< at the start, or left
    moves,
    jumps,
    // What holds at the end
    level,
    ends,      ///< cells that are occupied
    survivors, ///< cells, and no other peg
    solved,    ///< with one peg, unless there is a goal
    number,    ///< alone on its line, and so any total
    // What claims nothing
    heading, ///< of a solution; it is sure if it has a number of its own
    comment,
    labels, ///< of a picture's columns; "1 2 3" could be a move instead
    ignored ///< its text, if it has one, is like a jump
};

struct Claim {
    Topic topic = Topic::comment;
    Span span = {};
    /// If not, it may be about something else. It then makes a list unreadable, never rejected.
    bool is_sure = true;
    std::optional<Coord> number = {};
    std::string text = {};       ///< a name, or cells in a notation that is not yet known
    std::size_t text_offset = 0; ///< in the file
    SharedPosition picture = {};

    bool is_setting() const { return topic <= Topic::rules; }
    bool is_start() const { return topic == Topic::army || topic == Topic::vacancy; }
    bool is_goal() const { return topic >= Topic::goal_level && topic <= Topic::finish; }
    bool is_of_start_or_end() const {
        return is_start() || is_goal() || topic == Topic::ends || topic == Topic::survivors;
    }
    bool may_run() const { return topic >= Topic::position && topic <= Topic::jumps; }
    bool is_total() const { return topic >= Topic::position && topic <= Topic::number; }
};

using Claims = std::vector<Claim>;

/// A stretch of cleaned text, from which claims are lifted by blanking them.
struct Page {
    std::string text;
    std::size_t base = 0; ///< the offset of the text in the file
    Claims claims;

    /// Blanks the text from `start` to `end`, and gives the claim that span.
    Claim& lift(Claim claim, std::size_t start, std::size_t end);
    /// Blanks the picture that starts on the line at `start`, if one does, and returns its
    /// position.
    SharedPosition lift_picture(PictureFinder& finder, std::size_t start);
};

} // namespace pagoda::notation
