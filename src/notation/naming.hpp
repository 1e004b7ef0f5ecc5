// The notations for cells. The reader, the writer and the flags all name cells through this.
#pragma once

#include "kernel/board.hpp"
#include "problem/conventions.hpp"

#include <algorithm>

namespace pagoda::notation {

enum class Notation : std::uint8_t {
    algebraic,
    coordinates,
    numbers,
    hex,
    two_digit,
    mirror,
    letters
};

/// The cell of the English board with this letter.
std::optional<Cell> mirror_cell(char letter);

/// One way to take the cells of a list for cells of the board. It is cheap to copy.
class Naming {
public:
    /// All that the flags leave open on this board, the most usual of each notation first.
    static std::vector<Naming> all(const Board& board, const Conventions& flags);

    /// False if the list's cell names nothing. Coordinates always name a cell, if off the board.
    bool to_board(const Coord* written, Cell& cell) const {
        if (notation_ > Notation::coordinates) {
            return find_hole(written[0], cell);
        }
        from_grid(written, cell);
        return true;
    }
    std::optional<Cell> to_written(const Cell& cell) const;
    /// On an army board, the level of one of the list's rows.
    Coord level_of(Coord row) const { return flips_rows_ ? line_ - row : row - line_; }
    /// As the list would write it.
    std::string name(const Cell& cell) const;
    /// The step on the board for a difference of the list's coordinates.
    Cell step_of(const Coord* offset) const;

    /// Whether a symmetry of the board takes this naming to the other.
    bool is_image_of(const Naming& other) const;

    Notation notation() const { return notation_; }
    bool has_hole_numbers() const {
        return notation_ >= Notation::numbers && notation_ <= Notation::two_digit;
    }
    /// The flags that choose it.
    Conventions conventions() const;
    /// A sentence for each choice that `flags` did not make.
    std::vector<std::string> assumptions(const Conventions& flags) const;

private:
    /// A coordinate of the board is `origin` plus `sign` times one of the list's.
    struct Axis {
        std::size_t written;
        Coord sign;
        Coord origin;
    };

    explicit Naming(Board board);
    Naming with_axes() const;
    void from_grid(const Coord* written, Cell& cell) const {
        const auto along = [&](const Axis& axis) {
            return axis.origin + (axis.sign * written[axis.written]);
        };
        if (axes_.size() == 2 && cell.size() == 2) { // the commonest case, for speed
            std::tie(cell[0], cell[1]) = std::pair(along(axes_[0]), along(axes_[1]));
            return;
        }
        cell.resize(axes_.size());
        std::ranges::transform(axes_, cell.begin(), along);
    }
    Cell to_grid(const Cell& cell) const;
    bool find_hole(Coord written, Cell& cell) const;
    void add_finite(std::vector<Naming>& namings, const Conventions& flags) const;

    Board board_;
    Cell sides_; ///< of a finite board's bounding box
    std::vector<Axis> axes_;
    Notation notation_ = Notation::coordinates;
    Coord base_ = 0;
    bool is_centred_ = false;
    bool swaps_axes_ = false;
    bool flips_rows_ = false; ///< against the board's own direction
    Coord line_ = 0;
    Coord width_ = 0; ///< if numbers count the squares of a grid, on the board or not
};

} // namespace pagoda::notation
