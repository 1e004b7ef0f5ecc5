// The cells of a jump that a list leaves out, found from the board's geometry.
#pragma once

#include "kernel/board.hpp"

namespace pagoda::notation {

class PathFinder {
public:
    /// A long jump that is given by its ends passes at most this many cells.
    static constexpr Coord max_inferred_length = 1000;

    PathFinder(Board board, Rules rules);

    /// Every jump with these ends. The result lasts until the next call.
    const std::vector<Jump>& between(const Cell& from, const Cell& to);
    /// Every jump that `path` starts and that lands on the next cell.
    std::vector<Jump> completing(const Jump& path) const;
    /// The step that people mean by (right, up) on the page.
    Cell compass_step(const Cell& direction);
    /// Whether a flat board has a step that is along neither axis.
    bool has_diagonals() { return !slants().empty(); }

private:
    const std::set<Cell>& slants();
    const std::vector<Jump>& shifted(const Cell& from, const Cell& to);
    const std::vector<Jump>& recalled(const Cell& from, const Cell& to);
    std::vector<Jump> search(const Cell& from, const Cell& to) const;

    Board board_;
    Board open_board_; ///< without walls
    Rules rules_;
    std::optional<std::set<Cell>> slants_; ///< found at need, since a board may be large
    /// Recent ends with their jumps, by a hash of twelve bits.
    std::vector<std::pair<Jump, std::vector<Jump>>> recent_{4096};
    bool is_plain_plane_ = board_.kind() == Board::Kind::orthogonal && board_.dimension() == 2;
    std::vector<Jump> straight_{Jump(3, Cell(2))};
    Jump shifted_ends_{Jump(2, Cell(board_.dimension()))};
    std::vector<Jump> found_;
};

} // namespace pagoda::notation
