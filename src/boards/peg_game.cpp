#include "boards/peg_game.hpp"

#include "boards/grid.hpp"
#include "exact/polling.hpp"
#include "kernel/cell_hash.hpp"
#include "support/lists.hpp"

#include <algorithm>
#include <numeric>
#include <unordered_set>

namespace pagoda {
namespace {

std::vector<std::size_t> numbers_of(const Board& board, const std::vector<Cell>& cells) {
    std::vector<std::size_t> numbers;
    numbers.reserve(cells.size());
    for (const Cell& cell : cells) {
        if (!board.contains(cell)) {
            throw BadInput(cell_text(cell) + " is not on the board");
        }
        numbers.push_back(static_cast<std::size_t>(hole_index(board, cell)));
    }
    return numbers;
}

Position occupying(const Board& board, const std::vector<Cell>& cells) {
    Position position(board.cells().size());
    for (const std::size_t number : numbers_of(board, cells)) {
        if (position[number]++ > 0) {
            throw BadInput("a cell is listed twice");
        }
    }
    return position;
}

std::vector<Pattern> winning_patterns(const Goal& goal, const Board& board) {
    Pattern whole{{}, occupying(board, goal.cells)};
    whole.positions.resize(whole.values.size());
    std::iota(whole.positions.begin(), whole.positions.end(), 0);
    if (goal.level || !goal.is_set()) {
        throw BadInput("the goal on a finite board is a set of cells, or one peg anywhere");
    }
    if (!goal.left) {
        return {{numbers_of(board, goal.cells), std::vector(goal.cells.size(), 1)}};
    }
    if (*goal.left == goal.cells.size()) {
        return {whole};
    }
    if (*goal.left != 1 || !goal.cells.empty()) {
        throw BadInput("a goal that leaves several pegs must say where each of them stands");
    }
    std::vector<Pattern> patterns(whole.values.size(), whole);
    for (const std::size_t cell : whole.positions) {
        patterns[cell].values[cell] = 1;
    }
    return patterns;
}

} // namespace

Game peg_game(const Board& board, const MoveRules& rules, const std::vector<Cell>& army,
              const Goal& goal) {
    if (board.has_levels() || board.cells().size() > max_game_cells) {
        throw BadInput("a finite game has at most " + counted(max_game_cells, "cell") + ", and " +
                       board.name() + " has more");
    }
    if (rules.stacking) {
        throw BadInput("a hole of a finite game holds one piece, so it has no stacking");
    }
    Game result{occupying(board, army), {}, winning_patterns(goal, board)};
    for (const Jump& path : peg_moves(board, rules)) {
        poll_limits();
        const std::vector<std::size_t> cells = numbers_of(board, path);
        Rewrite move{{cells, std::vector(path.size(), 1)}, {cells, std::vector(path.size(), 0)}};
        std::swap(move.match.values.back(), move.write.values.back());
        result.moves.push_back(std::move(move));
    }
    for (const Jump& line : penny_moves(board, rules)) {
        const std::vector<std::size_t> cells = numbers_of(board, line);
        result.moves.push_back({{cells, {1, 0, 1}}, {cells, {0, 1, 0}}});
    }
    return result;
}

Jump move_cells(const Board& board, const Rewrite& move) {
    return each(move.match.positions, [&](std::size_t place) { return board.cells().at(place); });
}

std::vector<Cell> pegs_in(const Board& board, const Position& position) {
    std::vector<Cell> pegs;
    for (std::size_t place = 0; place < position.size(); ++place) {
        if (position[place] == 1) {
            pegs.push_back(board.cells().at(place));
        }
    }
    return pegs;
}

Cell central_cell(const Board& board) {
    if (board.name() == "rubik") {
        return {4, 4}; // the middle of the front face
    }
    if (board.bends()) {
        return board.cells().front(); // the numbers of a graph's vertices say nothing of its shape
    }
    const auto count = static_cast<Coord>(board.cells().size());
    Cell total(board.dimension());
    for (const Cell& cell : board.cells()) {
        total = plus(total, cell);
    }
    const auto centre = std::ranges::find_if(
        board.cells(), [&](const Cell& cell) { return scaled(cell, count) == total; });
    return centre == board.cells().end() ? board.cells().front() : *centre;
}

std::vector<Cell> other_cells(const Board& board, const std::vector<Cell>& cells) {
    const std::unordered_set<Cell, CellHash> excluded(cells.begin(), cells.end());
    return filtered(board.cells(), [&](const Cell& cell) { return !excluded.contains(cell); });
}

Goal exactly_on(const std::vector<Cell>& cells) { return {{}, cells, cells.size()}; }

} // namespace pagoda
