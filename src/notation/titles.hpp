// A title such as "Solution 2" promises moves, and a solution that lacks them is not passed over.
#pragma once

#include "notation/claim.hpp"
#include "notation/list.hpp"

namespace pagoda::notation {

class Titles {
public:
    explicit Titles(const List& list) : list_(list) {}

    /// Takes the claims that stand before the move at `next_move`, or below the last one, when
    /// `solutions` have begun. `FileError` if a title among them has no moves.
    void expect_moves(const Claims& claims, std::optional<std::size_t> next_move,
                      std::size_t solutions);

private:
    char noun(const Claim& title) const;
    bool is_remark(const Claim& title, std::size_t next_move, std::size_t solutions) const;

    const List& list_;
    std::set<Coord> played_; ///< the numbers of the titles that have moves
    char played_noun_ = 0;   ///< of the last of them
};

} // namespace pagoda::notation
