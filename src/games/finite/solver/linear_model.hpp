// A finite game seen through weights: a variable for what each value weighs on each cell.
#pragma once

#include "games/finite/obstacle.hpp"
#include "support/control.hpp"

namespace pagoda::refute {

using SparseVector = std::map<std::size_t, Integer>;

/// A difference of two total weights.
struct Difference {
    SparseVector known;            ///< the coefficient of each variable
    std::vector<std::size_t> open; ///< the cells whose value is not known on one side
};

/// One value of each cell weighs 0, which loses nothing: only differences matter.
class LinearModel {
public:
    LinearModel(const FiniteGame& game, const Control& control);

    std::size_t cells() const { return variables_.size(); }
    std::size_t size() const { return size_; }
    /// The variables of a cell, by value.
    const std::map<int, std::size_t>& variables(std::size_t cell) const { return variables_[cell]; }

    /// After less before, for each move that may be played. Open cells count against it.
    const std::vector<Difference>& moves() const { return moves_; }
    /// The terminal pattern less the start. Open cells count towards it.
    Difference goal(const Pattern& terminal) const;

    WholeWeights weights(const SparseVector& solution) const;

private:
    Difference between(const Pattern& whole, const Pattern& part, int sign) const;

    Pattern start_;
    std::vector<std::map<int, std::size_t>> variables_;
    std::size_t size_ = 0;
    std::vector<Difference> moves_;
};

/// Adds `amount` to an entry, and drops the entry if that leaves 0.
void add_entry(SparseVector& vector, std::size_t index, const Integer& amount);

} // namespace pagoda::refute
