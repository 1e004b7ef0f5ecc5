// What the words of the games share: lists, linear forms and pictures.
#pragma once

#include "kernel/games/items.hpp"
#include "wording/core/exposition.hpp"

#include <map>

namespace pagoda {
struct RulesOut;
} // namespace pagoda

namespace pagoda::wording {

/// The items in rows of `width`, as a figure.
void show_list(Exposition& text, std::string caption, const std::vector<std::string>& items,
               std::size_t width);

/// Marks on planar cells, with `blank` between them. The greatest second coordinate is at the top
/// if `is_upward`, and otherwise at the bottom. Nothing is shown if they are not planar, or spread
/// too far.
void show_cells(Exposition& text, std::string caption, const std::map<Cell, std::string>& marks,
                const std::string& blank, bool is_upward);
std::map<Cell, std::string> marked(const CellSet& cells);

/// Such as "2a - b". An empty name marks the constant.
std::string form_text(const Cell& form, const std::vector<std::string>& names);

/// Such as "$3$, $4$ and $5$".
std::string numbers_text(const std::vector<Coord>& numbers);

/// For a pagoda function on the pegs alone: what it gives the start, and the lightest goal.
std::string pagoda_on_pegs(const RulesOut& pagoda);

} // namespace pagoda::wording
