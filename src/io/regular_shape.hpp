// Tells a board that is one hole short of a regular shape, such as a triangle without its apex.
#pragma once

#include "io/symbols.hpp"
#include "kernel/cell.hpp"

#include <optional>

namespace pagoda {

/// The cell with which these flat cells would have a turn and a mirror, if they lack them.
std::optional<Cell> missing_corner(const std::vector<Cell>& cells, Grid grid);

} // namespace pagoda
