#include "page/fact_diagrams.hpp"

#include "kernel/total.hpp"
#include "page/replay_view.hpp"
#include "support/text.hpp"

namespace pagoda::page {
namespace {

bool is_drawable(const Total& total) {
    constexpr Coord highest_drawn_level = 10;
    const Board& board = total.pagoda->board;
    return total.pagoda->weight.distance && !board.region() && !total.army &&
           (board.dimension() == 2 || board.dimension() == 3) &&
           total.pagoda->weight.centres[0].back() <= highest_drawn_level;
}

/// The centres, with a triangle of cells under them; in space, the slices on either side too.
std::vector<Cell> cells_under(const Pagoda& weight) {
    const Board& board = weight.board;
    const Cell& top = weight.weight.centres[0];
    const Coord reach = board.dimension() == 3 ? 2 : board.bends() ? 3 : 5;
    std::vector<Cell> cells = weight.weight.centres;
    for (const Coord side : {-1, 0, 1}) {
        Cell cell = top;
        cell[1] += side;
        cell.back() = -2;
        cell[0] += (side * reach) + (is_staggered(board) ? (top[1] + 2) / 2 : 0);
        cells.push_back(cell);
    }
    return cells;
}

std::optional<FactDiagram> region_around(const Board& board, const std::vector<Cell>& targets) {
    if (!board.region() || board.dimension() != 2 || targets.empty()) {
        return std::nullopt;
    }
    std::vector<Cell> cells = region_near(board, targets[0], 1, farthest_drawn_region);
    if (cells.empty()) {
        return std::nullopt;
    }
    append(cells, targets);
    return FactDiagram{Scene(board, cells, 1),
                       {"The region and the goal", {}, targets},
                       "The region is shaded, and the goal is ringed."};
}

/// The start of the play, which may have no jumps, if it is small enough to take in.
std::optional<FactDiagram> start_of(const Problem& problem, const Play& play) {
    constexpr std::size_t most_cells = 1'200;
    const Board& board = problem.board;
    if (play.army.empty() || play.army.size() > most_cells || board.cells().size() > most_cells ||
        (board.has_levels() && board.dimension() > 3)) {
        return std::nullopt;
    }
    try {
        const ReplayView view(std::make_shared<const Record>(Record{problem, play}));
        if (view.scene().cells().size() > most_cells) {
            return std::nullopt;
        }
        const Still still = view.still("The start", 0, false);
        const char* ringed = problem.goal.cells.empty() && problem.goal.level
                                 ? " The ring is on the level to be reached."
                                 : " The goal is ringed.";
        return FactDiagram{view.scene(), still,
                           "The start, with " + counted(play.army.size(), "peg") + "." +
                               (board.region() ? " The region is shaded." : "") +
                               (still.targets.empty() ? "" : ringed)};
    } catch (const BadInput&) {
        return std::nullopt; // it is too large for any drawing
    }
}

} // namespace

Prose FactDiagram::described(const BoardTitles& titles) const {
    return titles.shortened(caption) + (scene.key().empty() ? "" : " " + scene.key());
}

std::optional<FactDiagram> region_diagram(const Fact& fact) {
    if (const auto* play = fact.as<Reaches>()) {
        return region_around(play->board, play->goal.cells);
    }
    const auto* bound = fact.as<Unreachable>();
    return bound != nullptr ? region_around(bound->board, bound->goal.cells) : std::nullopt;
}

std::optional<FactDiagram> army_diagram(const Fact& fact) {
    if (const auto* won = fact.as<Reaches>(); won != nullptr && won->play) {
        return start_of({won->board, won->rules, won->goal}, *won->play);
    }
    if (const auto* lost = fact.as<Unreachable>(); lost != nullptr && lost->army) {
        return start_of({lost->board, lost->rules, lost->goal}, {*lost->army, {}});
    }
    return std::nullopt;
}

std::optional<FactDiagram> WeightDiagrams::next(const Fact& fact) {
    constexpr std::size_t most_boards = 2;
    const auto* total = fact.as<Total>();
    if (total == nullptr || !is_drawable(*total) || total->weight > 1 ||
        boards_.size() == most_boards || !boards_.insert(total->pagoda->board.name()).second) {
        return std::nullopt;
    }
    const Pagoda& weight = *total->pagoda;
    const Scene scene(weight.board, cells_under(weight), 1);
    return FactDiagram{scene,
                       {"The weights on " + short_name(weight.board),
                        {},
                        weight.weight.centres,
                        shading_of(scene, weight)},
                       total->sentence()};
}

} // namespace pagoda::page
