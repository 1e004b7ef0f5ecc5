// A board is a set of cells and the steps between them. A jump is a path of steps.
#pragma once

#include "kernel/cell.hpp"
#include "kernel/piecewise.hpp"

#include <array>
#include <map>
#include <memory>
#include <set>

namespace pagoda {

/// Ways of playing that are allowed besides plain jumps.
struct Rules {
    bool long_jumps = false; ///< over any number of pegs in a row
    bool sideways = false;   ///< turning at a jumped peg
    bool stacking = false;   ///< landing on other pegs

    static Rules loosest() { return {true, true, true}; }
    bool operator==(const Rules&) const = default;
    bool within(const Rules& other) const;
    /// "long", "sideways" and "stacking", as far as they are allowed.
    std::vector<std::string> names() const;
    /// Such as ", even with long or stacking jumps"; nothing for plain rules.
    std::string clause(const std::string& opening) const;
};

/// An immutable value that is cheap to copy.
class Board {
public:
    enum class Kind : std::uint8_t { orthogonal, diagonal, lattice, honeycomb, finite };
    using Edge = std::array<Cell, 2>;
    using Line = std::array<Cell, 3>;

    // Army boards: parts of ℤᴰ, on which the army starts at levels ≤ 0.
    static Board orthogonal(std::size_t dimension);
    static Board diagonal(std::size_t dimension);
    static Board honeycomb();
    static Board skew();
    static Board six_way();
    static Board triangular(Coord apex);

    // The caller names the next three. One that takes the name of a board above, without being
    // that board, is called "a non-standard board called …".
    static Board lattice(std::string name, std::vector<Cell> steps,
                         std::vector<HalfSpace> walls = {});

    /// Finite, with edges that run both ways; a jump follows any two of them.
    static Board graph(std::string name, const std::vector<Edge>& edges,
                       const std::vector<Cell>& lone_cells = {});

    /// Finite; a plain jump runs along one of `lines`, in either direction.
    static Board finite(std::string name, const std::vector<Cell>& cells,
                        const std::vector<Edge>& edges, const std::vector<Line>& lines);

    /// The same army board, with soldiers starting where `region` holds and not behind the line.
    /// Its name says so.
    Board with_region(Piecewise region) const;
    Board without_region() const { return data_->plain ? Board(data_->plain) : *this; }
    const std::optional<Piecewise>& region() const { return data_->region; }
    /// Where a soldier may start on an army board, as far as the walls allow. It is 1 or 0.
    Piecewise army_condition() const;
    /// The same cells, within the walls, as disjoint polyhedra.
    std::vector<Polyhedron> army_polyhedra() const;

    /// The same board, under its author's name for it. No rule reads that.
    Board with_title(const std::string& title) const;
    const std::string& title() const { return data_->title; }

    Kind kind() const { return data_->kind; }
    const std::string& name() const { return data_->name; }
    std::size_t dimension() const { return data_->dimension; }
    bool has_levels() const { return kind() != Kind::finite; }
    /// Whether a plain jump may turn.
    bool bends() const { return data_->bends; }
    bool may_turn(const Rules& rules) const { return bends() || rules.sideways; }
    const std::vector<HalfSpace>& walls() const { return data_->walls; }

    /// Every offset that is a step somewhere on an army board. `OutOfBudget` for a diagonal board
    /// with too many to list.
    const std::vector<Cell>& steps() const;
    /// At most so many jumps over one peg land on a cell of an army board.
    std::size_t jump_shapes(const Rules& rules) const {
        return steps().size() * (may_turn(rules) ? steps().size() : 1);
    }
    /// The cells of a finite board, in the order given (a graph's are sorted).
    const std::vector<Cell>& cells() const { return data_->cells; }

    bool contains(CellView cell) const;
    /// Whether a soldier may start there.
    bool in_army(CellView cell) const;
    bool is_step(CellView from, CellView to) const;
    /// Whether `path` is a jump: distinct cells, joined by steps, as long and bent as allowed.
    bool is_jump(const Jump& path, const Rules& rules) const;

    std::vector<Cell> neighbours(CellView from) const; ///< one step after
    std::vector<Cell> predecessors(CellView to) const; ///< one step before
    /// Every jump over a single peg that lands on `to`.
    std::vector<Jump> jumps_onto(CellView to, const Rules& rules = {}) const;

    /// Same cells and same jumps by construction, whatever the names.
    bool operator==(const Board& other) const;

private:
    struct Data {
        Kind kind = Kind::finite;
        std::string name;
        std::string title;
        std::size_t dimension = 0;
        bool bends = false;
        std::vector<Cell> steps; // sorted
        std::vector<HalfSpace> walls;
        std::vector<Cell> cells;
        // All sorted. Edges and lines run both ways, and name cells by their `rank`.
        std::vector<Cell> ranked;
        std::vector<std::array<std::size_t, 2>> edges;
        std::vector<std::array<std::size_t, 3>> lines;
        std::optional<Piecewise> region;
        std::shared_ptr<const Data> plain; // without it

        /// Its place in `ranked`, or the size of that if it is off the board.
        std::size_t rank(CellView cell) const;
    };
    explicit Board(Data data);
    explicit Board(std::shared_ptr<const Data> data) : data_(std::move(data)) {}
    static Board of_caller(Data data);
    static Data lattice_data(std::string name, std::vector<Cell> steps,
                             std::vector<HalfSpace> walls);
    static Data army_data(Kind kind, std::string name, std::size_t dimension);
    static Data finite_data(std::string name, const std::vector<Cell>& cells,
                            const std::vector<Edge>& edges);
    bool is_straight(const Cell& from, const Cell& over, const Cell& to) const;

    std::shared_ptr<const Data> data_;
};

} // namespace pagoda
