// How the lines of the sample's moves look, so that a line that looks otherwise can be told: it is
// prose, or else a move with a slip in it.
#pragma once

#include "notation/columns.hpp"
#include "notation/fit.hpp"

#include <functional>

namespace pagoda::notation {

/// What glue outside the moves says of the moves beside it.
struct Traits {
    /// A token just after a move, or just before one, that may be the rest of a damaged move.
    std::string wreck_after;
    std::string wreck_before;
    /// A word on its first line, or on its last, that most moves' lines lack.
    std::string first_word;
    std::string last_word;
    Gap gap = Gap::none;
    bool has_other_header = false;
    bool is_quiet = true; ///< it has none of those tokens, and no such header
};

/// A line, or a member of an object, with "_" for each value.
struct Line {
    Tokens shape;
    std::size_t first = 0; ///< its values
    std::size_t end = 0;
};

/// The lines that the glue before `first` ends in, through to those that the glue before `last`
/// begins with. Only those with values are given.
std::vector<Line> lines_of(const Values& values, std::size_t first, std::size_t last);

class Layout {
public:
    Layout(const List& list, const Reading& reading);

    const Traits& traits(const Glue& glue) {
        return glue.index < traits_.size() && traits_[glue.index] ? *traits_[glue.index]
                                                                  : learn(glue);
    }
    /// Whether a word that `counts` is not even nearly one of the moves'.
    bool has_new_word(const Line& line, const std::function<bool(Word)>& counts) const;
    /// Whether one slip would make it the line of a move.
    bool is_near_a_move(const Line& line) const;
    /// Whether a move's line has the same text before its first cell.
    bool begins_like_a_move(const Line& line, std::size_t cell) const;
    /// `; other moves look like "d2-d4"`, for a refusal of the line that holds `offset`.
    std::string example(std::size_t offset) const;
    /// The word of the moves that is meant, as in `; did you mean "left"?`.
    std::string spelling_advice(const Line& line) const;
    /// Glue that comes down further than this closes a list of moves.
    std::size_t depth() const { return depth_; }
    /// Whether each such list holds one move, or one peg's run. It may then be no solution.
    bool has_lists_of_one() const { return has_lists_of_one_; }

private:
    const Traits& learn(const Glue& glue);
    std::string wreck_in(Tokens tokens, std::size_t side) const;
    std::string odd_word_in(const Tokens& tokens) const;

    const List& list_;
    const Glue* link_;          ///< of a run
    std::vector<Tokens> links_; ///< that may dangle from a move that has lost a value
    std::size_t moves_ = 0;
    std::array<std::map<std::string, std::size_t>, 2> edges_; ///< tokens after moves, and before
    std::map<std::string, std::size_t> uses_;                 ///< of words, in lines with moves
    std::set<Tokens> shapes_;
    std::set<Tokens> openings_;
    std::vector<Span> examples_;
    bool has_ways_;
    bool shares_lines_ = false; ///< most moves follow another on the same line
    std::size_t depth_ = 0;
    bool has_lists_of_one_ = false;
    std::vector<std::unique_ptr<const Traits>> traits_; ///< by the glue's index
};

} // namespace pagoda::notation
