// Distances on a lattice. Each is a maximum of linear forms, rounded up, and so subadditive:
// d(x + s) ≤ d(x) + d(s).
#pragma once

#include "kernel/cell.hpp"
#include "kernel/formula.hpp"

#include <optional>

namespace pagoda {

enum class Norm : std::uint8_t { taxicab, chebyshev };

/// x ↦ coefficients·x / denominator
struct LinearForm {
    Cell coefficients;
    Coord denominator = 1;
};

class Distance {
public:
    Distance(Norm norm) : norm_(norm) {}
    explicit Distance(std::vector<LinearForm> forms);

    Coord operator()(CellView offset) const;
    std::optional<Norm> norm() const { return norm_; }
    /// `OutOfBudget` if a norm has too many to list.
    std::vector<LinearForm> forms(std::size_t dimension) const;
    /// A formula in the coordinates of the offset, such as "|x_{1}| + |x_{2}|".
    Formula formula(std::size_t dimension) const;

private:
    std::optional<Norm> norm_;
    std::vector<LinearForm> forms_;
};

/// A basis, in echelon form, of the lattice that `steps` generate.
std::vector<Cell> lattice_basis(std::vector<Cell> steps);

/// Whether `offset` is an integer combination of a basis in echelon form.
bool in_lattice(const std::vector<Cell>& basis, Cell offset);

/// The first coordinate that is not zero, or the size.
std::size_t pivot_of(CellView vector);

} // namespace pagoda
