// What the words of the games share: lists and pictures.
#pragma once

#include "kernel/games/items.hpp"
#include "wording/core/sentence.hpp"

#include <map>

namespace pagoda {
struct RulesOut;
} // namespace pagoda

namespace pagoda::wording {

/// The items in rows of `width`, as a figure.
void show_list(Exposition& text, std::string caption, const std::vector<Prose>& items,
               std::size_t width);

/// Marks on planar cells, with `blank` between them. The greatest second coordinate is at the top
/// if `is_upward`, and otherwise at the bottom. Nothing is shown if they are not planar, or spread
/// too far.
void show_cells(Exposition& text, std::string caption, const std::map<Cell, Prose>& marks,
                const std::string& blank, bool is_upward);
std::map<Cell, Prose> marked(const CellSet& cells);

/// Such as "$3$, $4$ and $5$".
Prose numbers_text(const std::vector<Coord>& numbers);

/// For a pagoda function on the pegs alone: what it gives the start, and the lightest goal.
Prose pagoda_on_pegs(const RulesOut& pagoda);

} // namespace pagoda::wording
