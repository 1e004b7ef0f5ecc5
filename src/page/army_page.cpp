// The playable page of an army board: a challenge for each level up to the first ruled out, or
// one for the cells that are asked for.
#include "games/army/bound/weighing.hpp"
#include "page/playground.hpp"
#include "problem/certificate.hpp"
#include "wording/core/sentence.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace pagoda {
namespace {

using page::Challenge;

constexpr Coord max_playable_level = 30;
constexpr Coord max_playable_offset = 40;
constexpr double weighing_seconds = 10; // for all the levels together

// A wedge holds every smaller one, so the file need not be for this very board.
std::optional<Play> shipped_army(const Board& board, Coord level) {
    const Evidence evidence;
    if (!evidence.has(army_path(board, level))) {
        return std::nullopt;
    }
    const Source source = evidence.read(army_path(board, level));
    return *replay(board, {}, Goal::at_level(level), read_certificate(JsonView::parse(source)).play)
                ->play;
}

Cell arrival(const Play& play, Coord level) {
    return std::ranges::find_if(play.jumps,
                                [&](const Jump& jump) { return jump.back().back() >= level; })
        ->back();
}

/// Adds what the weight of the whole army says.
void weigh(const Board& board, const Rules& rules, const Control& control, Challenge& challenge) {
    const Coord level = *challenge.goal.level;
    const Weighing weighing = weigh_level(board, rules, level, control);
    challenge.refutation = weighing.proof;
    const Pagoda pagoda = *heaviest(weighing.totals)->pagoda;
    if (board.contains(pagoda.weight.centres[0])) {
        challenge.targets = pagoda.weight.centres;
    }
    const bool is_exact = weighing.totals.size() == 1 && pagoda.board == board;
    challenge.detail = wording::prose(
        "Against any one cell of level {}, all the cells behind the line together weigh {} {}.{}",
        level, is_exact ? "exactly" : "at most", wording::with_decimal(weighing.total()),
        weighing.proof ? "" : " So the weight does not rule that level out.");
    if (!weighing.last_jump.empty()) {
        challenge.verdict =
            fmt::format("Level {} is impossible. The whole infinite army weighs too "
                        "little for the two pegs of the last jump.",
                        level);
    } else if (weighing.proof) {
        challenge.verdict = fmt::format(
            "Level {} is impossible. The whole infinite army weighs {}, and no jump gains weight.",
            level, weighing.total() < 1 ? "less than 1" : "just 1, a finite one weighs less");
    }
}

Challenge level_challenge(const Board& board, const Rules& rules, Coord level,
                          const Control& control) {
    const std::vector<Cell> row = level_targets(board, level);
    Challenge challenge{
        Goal::at_level(level), {row.at(row.size() / 2)}, shipped_army(board, level)};
    challenge.verdict =
        fmt::format("No army for level {} is built in; pagoda solve can look for one.", level);
    try {
        weigh(board, rules, control, challenge);
    } catch (const OutOfBudget&) {
        challenge.detail = "The whole army on this board takes too long to weigh.";
    }
    if (challenge.solution) {
        const Play& solution = *challenge.solution;
        challenge.targets = {arrival(solution, level)};
        challenge.verdict = fmt::format("Solve it brings its own army: {} reach level {} in {}.",
                                        counted(solution.army.size(), "soldier"), level,
                                        counted(solution.jumps.size(), "jump"));
    }
    return challenge;
}

/// From level 1 to the first that is ruled out, and on to `wanted`.
std::vector<Challenge> level_challenges(const Board& board, const Rules& rules, Coord wanted) {
    const Control control = Control().for_seconds(weighing_seconds);
    std::vector<Challenge> challenges;
    for (Coord level = 1; level <= max_playable_level && !level_targets(board, level).empty();
         ++level) {
        challenges.push_back(level_challenge(board, rules, level, control));
        if (level >= wanted && challenges.back().refutation) {
            return challenges;
        }
    }
    if (std::ssize(challenges) < wanted) {
        throw BadInput(fmt::format("--level: the page for {} has levels 1 to {}", board.name(),
                                   challenges.size()));
    }
    return challenges;
}

std::vector<Cell> cells_of_region(const Board& board, const std::vector<Cell>& targets) {
    constexpr Coord depth = 3;
    std::vector<Cell> cells;
    for (const Cell& target : targets) {
        const std::vector<Cell> near = page::region_near(board, target, depth, max_playable_offset);
        if (near.empty()) {
            throw BadInput(fmt::format(
                "--region: it is too far from {}; the page needs a cell of it within {}",
                cell_text(target), max_playable_offset));
        }
        append(cells, near);
    }
    return cells;
}

/// Under `top`. On Conway's board the view is 19 columns, with 10 rows of soldiers.
std::vector<Cell> cells_behind_line(const Board& board, const Cell& top) {
    const Coord depth = board.kind() == Board::Kind::orthogonal ? 8 : 6;
    const Coord width = board.kind() == Board::Kind::honeycomb ? 5 : 8;
    if (board.dimension() == 1) {
        return {{-depth}};
    }
    if (!board.walls().empty()) {
        return {{0, -4}, {top[0] + top[1] + 4, -4}};
    }
    if (page::is_staggered(board)) {
        const Coord middle = top[0] + (top[1] / 2);
        return {{middle - width, 0}, {middle + width, 0}, {middle + (depth / 2), -depth}};
    }
    return {{top[0] - width, 0}, {top[0] + width, -depth}};
}

/// Cells that the view must hold.
std::vector<Cell> framed_cells(const Board& board, const std::vector<Challenge>& challenges) {
    const std::vector<Cell>& last = challenges.back().targets;
    std::vector<Cell> cells =
        board.region() ? cells_of_region(board, last) : cells_behind_line(board, last[0]);
    for (const Challenge& challenge : challenges) {
        // The margin brings the target itself into view.
        for (const Cell& target : challenge.targets) {
            cells.push_back(minus(target, on_axis(board.dimension(), 1)));
        }
        if (challenge.solution) {
            append(cells, page::cells_of(*challenge.solution));
        }
    }
    return cells;
}

void require_near(const std::vector<Cell>& cells, const char* flag) {
    for (const Cell& cell : cells) {
        if (std::ranges::any_of(cell, [](Coord x) { return std::abs(x) > max_playable_offset; })) {
            throw BadInput(
                fmt::format("{}: {} is too far away; the page shows cells within {} of the origin",
                            flag, cell_text(cell), max_playable_offset));
        }
    }
}

} // namespace

page::Playground page::army_playground(const Problem& problem, bool is_still) {
    const Board& board = problem.board;
    const Goal& goal = problem.goal;
    if (board.dimension() > 2) {
        throw BadInput(board.name() + " has more than two dimensions; `pagoda show` can replay "
                                      "a certificate for it");
    }
    const std::vector<Cell> given = problem.army.value_or(std::vector<Cell>());
    require_near(given, "--army");
    require_near(goal.cells, "--target");
    const bool has_levels = goal.cells.empty();
    if (has_levels && board.region()) {
        throw BadInput("with --region the page aims at a cell: give --target");
    }
    const std::vector<Challenge> challenges =
        has_levels ? level_challenges(board, problem.rules.jumps(), goal.level.value_or(1))
                   : std::vector{puzzle_challenge(problem, is_still)};
    std::vector<Cell> cells = framed_cells(board, challenges);
    append(cells, given);
    append(cells, goal.cells);
    Playground playground{Scene(board, cells, 1), problem, {}, challenges};
    playground.army = problem.army.value_or(playground.scene.camp());
    const auto solved = std::ranges::count_if(
        challenges, [](const Challenge& challenge) { return challenge.solution.has_value(); });
    playground.chosen =
        static_cast<std::size_t>(goal.level.value_or(std::max<Coord>(solved, 1)) - 1);
    playground.heading = "Conway’s soldiers";
    playground.task = has_levels ? "How far past the line can you send one?" : task_of(goal);
    return playground;
}

} // namespace pagoda
