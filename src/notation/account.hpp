// Stage 5: whatever is not in a move must be explained. It is a column, a claim or prose, or else
// the list is refused, since it may be a move that would go unplayed.
#pragma once

#include "notation/layout.hpp"

namespace pagoda::notation {

class Accountant {
public:
    /// `sample_hops` are those of the reading's sample.
    Accountant(const List& list, const Reading& reading, const Hops& sample_hops, GlueTable& glues,
               PathFinder& finder);

    /// Accounts for the text before each move from `hops[next]` on, and at the end for the rest.
    /// It sets each move's `gap`, and passes the `lifted` claims before it on to `claims`.
    void read(const Values& values, Hops& hops, std::size_t next, Claims& lifted, Claims& claims);

private:
    Gap account(const Values& values, Claims& lifted, Claims& claims);
    Values values_in_comment(Span comment) const;
    Gap pass_on(std::size_t end, Claims& lifted, Claims& claims);
    std::optional<Span> jump_in(const Values& values, std::size_t first, std::size_t end);
    void check_edges(const Values& values);
    void check_words(const Values& values, bool has_line_end);
    bool is_shifted_row(const Values& values, const Line& line) const;
    std::optional<Claim> claim_in(const Values& values, const Line& line, std::size_t at,
                                  bool is_shared) const;
    void check_line(const Values& values, const Line& line, const std::vector<bool>& is_explained,
                    Claims& claims);
    std::size_t lowest_point(const Values& values) const;

    const List& list_;
    const Reading& reading_;
    GlueTable& glues_;
    Geometry geometry_;
    Layout layout_;
    Columns columns_;
    Interval interval_;
    std::size_t passed_ = 0; ///< of the lifted claims
    std::string odd_word_;   ///< before the last move, which began its line
    bool began_line_ = false;
};

} // namespace pagoda::notation
