// The three-colour argument, for single boards and for infinite families of them.
// A reversal game is one that ends with pegs exactly where it began with holes.
#pragma once

#include "kernel/board.hpp"
#include "kernel/games/finite_game.hpp"

namespace pagoda {

/// With colour form·(x, y) modulo 3, a straight jump along any of `directions` has a cell of each
/// colour. So a reversal game needs a board whose three colour counts are all odd or all even.
struct Colouring {
    std::vector<Cell> directions;
    Cell form;

    Coord colour(CellView cell) const { return modulo(dot(form, cell), 3); }
    std::array<std::size_t, 3> counts(const std::vector<Cell>& cells) const;
    Prose sentence() const;
    static Prose reason();
    static void expound(Exposition& text);
};

FactOf<Colouring> three_colours(const std::vector<Cell>& directions, const Cell& form);

/// How many cells p of a finite board have each value of form·p: modulo `modulus`, unless it is 0.
struct CellCounts {
    Board board;
    Cell form;
    Coord modulus;
    std::map<Coord, std::size_t> counts = {};

    Coord value_on(const Cell& cell) const;
    Prose sentence() const;
    std::optional<Q5> value() const { return board.cells().size(); }
    static Prose reason();
    void expound(Exposition& text) const;
};

FactOf<CellCounts> count_cells(const Board& board, const Cell& form, Coord modulus);

/// No reversal game on this finite board is solvable with plain jumps.
struct NoReversal {
    Board board;

    Prose sentence() const;
    static Prose reason();
};

FactOf<NoReversal> no_reversal(const FactOf<Colouring>& colouring, const Board& board);

/// A planar board for all sizes n ≥ 1 and r ≥ 0.
struct BoardShape {
    std::set<Cell> walls; ///< linear forms in (x, y, 1, n, r), none negative on a cell
    std::set<Cell> gaps;  ///< the residues modulo 2 that have no cells

    bool contains(const Cell& cell, Coord n, Coord r) const;
};

/// A linear map, and the shortest vector that it leaves in place.
struct Mirror {
    std::array<Cell, 2> rows;
    Cell axis;

    Cell operator()(const Cell& cell) const { return {dot(rows[0], cell), dot(rows[1], cell)}; }
};

/// No reversal game is solvable on a board of this shape unless n is `residue` modulo 3.
struct NoReversalOnShape {
    Colouring colouring;
    BoardShape shape;
    Coord residue;

    Prose sentence() const;
};

struct MirrorPairsCells {
    Mirror mirror;
    std::map<Coord, std::array<std::size_t, 3>> on_axis; ///< the colour counts for each n tried
    Prose reason() const;
    void expound(Exposition& text) const;
};

/// The mirror must keep the board and its colours, so that only the cells on its axis count.
FactOf<NoReversalOnShape> no_reversal(const FactOf<Colouring>& colouring, const BoardShape& shape,
                                      const Mirror& mirror, Coord residue);

/// The ways to put 0 or 1 on the cells that start with either fall into 2^(cells − rank) classes,
/// where two are alike if they differ by a sum of moves modulo 2.
struct ParityClasses {
    FiniteGame game;
    std::size_t cells;
    std::size_t rank;

    Prose sentence() const;
    std::optional<Q5> value() const { return power(Integer(2), cells - rank); }
    Prose reason() const;
};

/// Every move must match the cells that it writes, with values 0 and 1.
FactOf<ParityClasses> parity_classes(const FiniteGame& game);

} // namespace pagoda
