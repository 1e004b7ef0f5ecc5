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
    Coord level_of(Coord row) const {
        return (own_.rows == "down" ? -1 : 1) * (row - own_.line.value_or(0));
    }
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
    const Conventions& conventions() const { return own_; }
    /// A sentence for each choice that `flags` did not make.
    std::vector<std::string> assumptions(const Conventions& flags) const;

private:
    /// A coordinate of the board is `origin` plus `sign` times one of the list's.
    struct Axis {
        std::size_t written;
        Coord sign;
        Coord origin;
    };

    Naming(Board board, const Cell& sides, Notation notation, Conventions own);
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

    Board board_;
    Notation notation_;
    Conventions own_;
    std::vector<Axis> axes_;
    // A cell that is one number or letter counts holes or, if there is a width, squares.
    Coord first_ = 0;
    Coord width_ = 0;
};

} // namespace pagoda::notation
