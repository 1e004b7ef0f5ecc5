// Stage 5: whatever is not in a move must be explained. It is a column, a claim or prose, or else
// the list is refused, since it may be a move that would go unplayed.
#pragma once

#include "notation/layout.hpp"

namespace pagoda::notation {

class Accountant {
public:
    Accountant(const List& list, const Reading& reading);

    /// Accounts for the text before each move from `hops[next]` on, and at the end for the rest.
    /// It sets each move's `gap`, and passes the `lifted` claims before it on to `claims`.
    void read(const Values& values, Hops& hops, std::size_t next, Claims& lifted, Claims& claims);

private:
    /// The values of a line that no column explains.
    struct Leftovers {
        std::vector<std::size_t> loose;
        std::vector<std::size_t> risky; ///< of a kind that a damaged move would leave
        std::vector<std::size_t> cells; ///< on the board
        bool is_shared = false;         ///< with a move
        bool is_near = false;           ///< one slip away from the line of a move
    };

    Gap account(const Values& values, Claims& lifted, Claims& claims);
    Values lifted_values(Span span) const;
    void check_labels(Span labels);
    void check_outside_move(const Values& values, const Claim& claim) const;
    Gap pass_on(const Values& values, Claims& lifted, Claims& claims);
    std::optional<Span> jump_in(const Values& values, std::size_t first, std::size_t end);
    void check_edges(const Values& values);
    void check_words(const Values& values, bool has_line_end);
    bool is_shifted_row(const Values& values, const Line& line) const;
    std::optional<Claim> claim_in(const Values& values, const Line& line, std::size_t at,
                                  bool is_shared) const;
    Leftovers leftovers_in(const Values& values, const Line& line,
                           const std::vector<bool>& is_explained) const;
    bool are_telling(std::size_t cells) const;
    bool has_prose(const Line& line) const;
    bool may_hide_a_move(const Values& values, const Line& line, const Leftovers& left);
    bool may_be_a_move(const Values& values, const Line& line, const Leftovers& left);
    void check_line(const Values& values, const Line& line, const std::vector<bool>& is_explained,
                    Claims& claims);
    std::size_t lowest_point(const Values& values) const;

    const List& list_;
    const Reading& reading_;
    Geometry geometry_;
    Layout layout_;
    Columns columns_;
    bool has_labels_; ///< between the cells of a jump
    Interval interval_;
    std::size_t passed_ = 0; ///< of the lifted claims
    std::string odd_word_;   ///< before the last move, which began its line
    bool began_line_ = false;
};

} // namespace pagoda::notation
