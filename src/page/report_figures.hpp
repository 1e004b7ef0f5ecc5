// The diagrams, tables and plot of the report, as HTML.
#pragma once

#include "page/fact_diagrams.hpp"
#include "suite/runner.hpp"

namespace pagoda::page {

/// The claim's fact and all that it rests on, each once, conclusions first.
std::vector<Fact> facts_under(const ClaimResult& result);

/// Nothing without a diagram.
std::string figure_html(const std::optional<FactDiagram>& diagram, const BoardTitles& titles);

/// A figure for one board of each family that the run speaks of; nothing if it has no board.
std::string board_figures(const RunResult& run, const BoardTitles& titles);

/// What heads a theorem: its table, or the weights by which it rules out a goal.
std::string theorem_figures(const TheoremResult& theorem, const RunResult& run,
                            const BoardTitles& titles);

} // namespace pagoda::page
