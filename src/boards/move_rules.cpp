#include "boards/move_rules.hpp"

#include "boards/surface.hpp"
#include "exact/errors.hpp"
#include "exact/polling.hpp"
#include "support/lists.hpp"
#include "support/text.hpp"

#include <algorithm>

namespace pagoda {
namespace {

using LineSet = std::set<Jump>;
using StepPairs = std::vector<std::array<Cell, 2>>;

constexpr std::size_t max_board_moves = 500'000;
constexpr std::size_t max_diagonal_dimension = 5;

void expect_few(std::size_t moves) {
    if (moves > max_board_moves) {
        throw BadInput("the game has more than " + std::to_string(max_board_moves) + " moves");
    }
}

void add_line(LineSet& lines, Jump line) {
    poll_limits();
    lines.insert(std::move(line));
    expect_few(lines.size());
}

LineSet board_jumps(const Board& board, const Rules& rules) {
    // On a graph any two neighbours of a cell make a jump, so there is no need to list too many.
    for (std::size_t jumps = 0; const Cell& over : board.cells()) {
        const std::size_t degree = board.bends() ? board.neighbours(over).size() : 0;
        expect_few(jumps += degree * degree - degree);
    }
    LineSet lines;
    for (const Cell& to : board.cells()) {
        for (const Jump& jump : board.jumps_onto(to, rules)) {
            add_line(lines, jump);
        }
    }
    return lines;
}

/// The steps of the lattice that the board is cut or glued from; none for a graph or a cube.
std::set<Cell> lattice_steps(const Board& board) {
    if (Surface::of(board)) {
        return {{1, 0}, {0, 1}, {-1, 0}, {0, -1}};
    }
    std::set<Cell> steps;
    for (const Cell& from : board.cells()) {
        for (const Cell& to : board.neighbours(from)) {
            const Cell& step = *steps.insert(minus(to, from)).first;
            if (board.bends() || std::ranges::max(step) > 1) {
                return {};
            }
        }
    }
    return steps;
}

/// Every path of three different cells that takes one of these pairs of steps.
LineSet paths_taking(const Board& board, const StepPairs& pairs) {
    const std::optional<Surface> surface = Surface::of(board);
    const auto folded = [&](const Cell& point) { return surface ? surface->folded(point) : point; };
    LineSet lines;
    for (const Cell& from : board.cells()) {
        for (const auto& [first, second] : pairs) {
            const Cell over = folded(plus(from, first));
            const Cell to = folded(plus(plus(from, first), second));
            if (board.contains(over) && board.contains(to) && from != over && over != to &&
                to != from) {
                add_line(lines, {from, over, to});
            }
        }
    }
    return lines;
}

LineSet diagonal_lines(const Board& board) {
    const std::set<Cell> steps = lattice_steps(board);
    const auto is_on_axis = [](const Cell& step) { return dot(step, step) == 1; };
    if (steps.empty() || !std::ranges::all_of(steps, is_on_axis) ||
        board.dimension() > max_diagonal_dimension) {
        throw BadInput("diagonal moves need a square grid of at most " +
                       counted(max_diagonal_dimension, "dimension") + ", not " + board.name());
    }
    const Board lattice = Board::diagonal(board.dimension());
    return paths_taking(
        board, each(lattice.steps(), [](const Cell& step) { return std::array{step, step}; }));
}

LineSet left_turns(const Board& board) {
    const std::set<Cell> steps = lattice_steps(board);
    const std::optional<Surface> surface = Surface::of(board);
    if (steps.empty() || board.dimension() != 2 || (surface && surface->is_twisted())) {
        throw BadInput("left turns need a flat board, a cylinder or a torus, not " + board.name());
    }
    StepPairs pairs;
    for (const Cell& first : steps) {
        for (const Cell& second : steps) {
            if (first[0] * second[1] < first[1] * second[0]) { // rows count downwards
                pairs.push_back({first, second});
            }
        }
    }
    return paths_taking(board, pairs);
}

LineSet straight_lines(const Board& board, const MoveRules& rules) {
    LineSet lines = board_jumps(board, {});
    lines.merge(rules.diagonal ? diagonal_lines(board) : LineSet());
    return lines;
}

LineSet any_turns(const Board& board) {
    LineSet lines = board_jumps(board, {.sideways = true});
    std::erase_if(lines, [&](const Jump& line) { return board.is_jump(line, {}); });
    return lines;
}

/// Every path of different cells in which each three in a row are one of `lines`.
LineSet lengthened(const LineSet& lines) {
    LineSet paths = lines;
    // A longer path sorts after the one that it continues, so the loop comes to it too.
    for (const Jump& path : paths) {
        const Jump end(path.end() - 2, path.end());
        for (auto next = lines.lower_bound(end);
             next != lines.end() && std::equal(end.begin(), end.end(), next->begin()); ++next) {
            if (std::ranges::count(path, next->back()) == 0) {
                Jump longer = path;
                longer.push_back(next->back());
                add_line(paths, std::move(longer));
            }
        }
    }
    return paths;
}

} // namespace

MoveRules MoveRules::parse(std::string_view text) {
    const std::vector<std::string> known{"straight",      "diagonal", "sideways", "sideways-only",
                                         "left-sideways", "pennies",  "long",     "stacking"};
    std::set<std::string> given;
    for (const std::string& part : split(text, ',')) {
        const std::string name = lower_case(trim(part));
        if (name != "plain" && std::ranges::count(known, name) == 0) {
            throw BadInput("the rules are " + join(known, ", ") + "; not " + in_quotes(name) +
                           suggestion(name, known));
        }
        given.insert(name == "plain" ? "straight" : name);
    }
    MoveRules rules;
    rules.turns = given.contains("sideways") || given.contains("sideways-only");
    rules.left = given.contains("left-sideways") && !rules.turns;
    rules.pennies = given.contains("pennies");
    rules.diagonal = given.contains("diagonal");
    rules.long_jumps = given.contains("long");
    rules.stacking = given.contains("stacking");
    rules.straight = given.contains("straight") || given.contains("sideways") ||
                     (!rules.pennies && (rules.diagonal || (!rules.turns && !rules.left)));
    return rules;
}

std::vector<std::string> MoveRules::names() const {
    std::vector<std::string> result{straight && !turns && (left || pennies) ? "straight" : "",
                                    long_jumps ? "long" : "",
                                    turns ? (straight ? "sideways" : "sideways-only") : "",
                                    left ? "left-sideways" : "",
                                    pennies ? "pennies" : "",
                                    diagonal ? "diagonal" : "",
                                    stacking ? "stacking" : ""};
    std::erase(result, "");
    return result;
}

bool MoveRules::within(const MoveRules& other) const {
    return jumps().within(other.jumps()) && (!straight || other.straight) &&
           (!turns || other.turns) && (!pennies || other.pennies) && (!diagonal || other.diagonal);
}

std::set<Jump> peg_moves(const Board& board, const MoveRules& rules) {
    LineSet lines = rules.straight ? straight_lines(board, rules) : LineSet();
    lines.merge(rules.turns ? any_turns(board) : LineSet());
    lines.merge(rules.left ? left_turns(board) : LineSet());
    return rules.long_jumps ? lengthened(lines) : lines;
}

std::set<Jump> penny_moves(const Board& board, const MoveRules& rules) {
    LineSet lines = rules.pennies ? straight_lines(board, rules) : LineSet();
    std::erase_if(lines, [](const Jump& line) { return line[2] < line[0]; });
    return lines;
}

Board lined_board(const Board& board, const MoveRules& rules) {
    if (!rules.diagonal) {
        return board;
    }
    std::vector<Board::Edge> edges;
    std::vector<Board::Line> lines;
    for (const Cell& cell : board.cells()) {
        for (const Cell& next : board.neighbours(cell)) {
            edges.push_back({cell, next});
        }
    }
    for (const Jump& line : straight_lines(board, rules)) {
        edges.insert(edges.end(), {{line[0], line[1]}, {line[1], line[2]}});
        lines.push_back({line[0], line[1], line[2]});
    }
    return Board::finite("diagonal " + board.name(), board.cells(), edges, lines);
}

} // namespace pagoda
