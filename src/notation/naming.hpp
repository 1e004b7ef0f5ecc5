// The notations for cells. The reader, the writer and the flags all name cells through this.
#pragma once

#include "kernel/board.hpp"
#include "problem/conventions.hpp"

namespace pagoda::notation {

/// What a cell looks like: (0, 1), 16, d4, x, or one of 9, A and B.
enum class Form : std::uint8_t { coordinates, number, algebraic, letter, hex };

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
    /// All that the flags leave open for cells of this form, the most usual first.
    static std::vector<Naming> all(const Board& board, Form form, const Conventions& flags);

    /// False if the list's cell names nothing. Coordinates always name a cell, if off the board.
    bool to_board(const Coord* written, Cell& cell) const;
    /// Whether the list's cells are the board's but for a shift, a flip and the order of the axes.
    bool is_grid() const { return notation_ <= Notation::coordinates; }
    bool swaps_axes() const { return swaps_axes_; }
    std::optional<Cell> to_written(const Cell& cell) const;
    /// On an army board, the level of one of the list's rows.
    Coord level_of(Coord row) const { return flips_rows_ ? line_ - row : row - line_; }
    /// As the list would write it.
    std::string name(const Cell& cell) const;
    /// The step on the board for a difference of the list's coordinates.
    Cell step_of(Cell offset) const;
    /// A cell that a flag names: in the list's notation if it looks like it, else in the board's.
    Cell parse(const std::string& text) const;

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
    explicit Naming(Board board);
    void from_grid(Cell& cell) const;
    Cell to_grid(Cell cell) const;
    void add_finite(std::vector<Naming>& namings, const Conventions& flags) const;

    Board board_;
    Cell sides_; ///< of a finite board's bounding box
    std::shared_ptr<const std::map<Cell, Coord>> hole_numbers_;
    Notation notation_ = Notation::coordinates;
    Coord base_ = 0;
    bool is_centred_ = false;
    bool swaps_axes_ = false;
    bool flips_rows_ = false; ///< against the board's own direction
    Coord line_ = 0;
    Coord width_ = 0; ///< if numbers count the squares of a grid, on the board or not
};

} // namespace pagoda::notation
