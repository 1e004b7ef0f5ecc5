#include "engine/solve.hpp"

#include "engine/distance_bound.hpp"
#include "engine/exploration.hpp"
#include "engine/position_bitmap.hpp"
#include "engine/searches.hpp"
#include "exact/errors.hpp"
#include "support/lists.hpp"

#include <algorithm>

namespace pagoda::states {
namespace {

// A game this small is searched breadth first in a few hundredths of a second.
constexpr std::size_t small_game_positions = 200'000;

// With positions of so few bits, finding the symmetries takes longer than the search.
constexpr std::size_t tiny_game_bits = 10;

// Beams up to width w cost about as much in all as a bitmap of w times this many bits.
constexpr std::size_t bitmap_bits_per_beam_width = std::size_t{1} << 17U;

// In a graded game, the numbers of pieces in a position tell how many moves have been played.
bool solutions_are_equally_long(const PackedGame& game) {
    const auto pieces = [](const Literals& goal) {
        std::vector<std::size_t> codes = each(goal, &Literal::code);
        std::ranges::sort(codes);
        return codes;
    };
    return game.graded && std::ranges::all_of(game.goals, [&](const auto& goal) {
               return goal.size() == game.cells() && pieces(goal) == pieces(game.goals.front());
           });
}

// Finds every position from which the game can be won, and walks through them.
Finding bitmap_search(const SearchProblem& problem, const FlipSpace& space) {
    const PackedGame& game = problem.game;
    const auto winnable = PositionBitmap::winnable(game, space, problem.control);
    Word position = *game.packed_start();
    if (!winnable.contains(position)) {
        return {std::nullopt, winnable.size()};
    }
    auto buffer = game.rule_buffer();
    Line line;
    while (!game.is_goal(&position)) {
        line.push_back(*std::ranges::find_if(game.legal(&position, buffer), [&](RuleIndex rule) {
            Word next = 0;
            game.play(&position, rule, &next);
            return winnable.contains(next);
        }));
        game.play(&position, line.back(), &position);
    }
    return {line, winnable.size()};
}

// `method` follows the search, so that it is right even if the budget runs out.
Finding find_shortest(const SearchProblem& problem, Method& method) {
    method = Method::breadth_first;
    if (auto finding = breadth_first(problem, small_game_positions)) {
        return *finding;
    }
    DistanceBound bound(problem.game, problem.control);
    if (!bound.follows_tiles()) {
        return breadth_first(problem, unlimited).value();
    }
    method = Method::ida_star;
    return ida_star(problem, std::move(bound));
}

Finding find_any(const SearchProblem& problem, Method& method) {
    if (!problem.game.graded) {
        method = Method::breadth_first;
        if (auto finding = breadth_first(problem, small_game_positions)) {
            return *finding;
        }
    }
    method = Method::beam;
    const auto space = PositionBitmap::space_if_worthwhile(problem.game, problem.control);
    if (!space) {
        return beam_search(problem, unlimited).value();
    }
    if (auto finding = beam_search(problem, bit(space->dimension()) / bitmap_bits_per_beam_width)) {
        return *finding;
    }
    method = Method::bitmap;
    return bitmap_search(problem, *space);
}

Finding run_method(const SearchProblem& problem, bool needs_shortest, Method& method) {
    switch (method) {
    case Method::automatic:
        return needs_shortest ? find_shortest(problem, method) : find_any(problem, method);
    case Method::depth_first:
        return depth_first(problem);
    case Method::breadth_first:
        return breadth_first(problem, unlimited).value();
    case Method::ida_star:
        return ida_star(problem, DistanceBound(problem.game, problem.control));
    case Method::beam:
        return beam_search(problem, unlimited).value();
    case Method::bitmap:
        break;
    }
    return bitmap_search(problem, PositionBitmap::space_of(problem.game));
}

bool finds_shortest(Method method) {
    return method == Method::breadth_first || method == Method::ida_star;
}

std::optional<std::vector<std::size_t>> moves_of(const PackedGame& game,
                                                 const std::optional<Line>& line) {
    if (!line) {
        return std::nullopt;
    }
    return each(*line, [&](RuleIndex rule) { return game.rules[rule].move; });
}

Symmetry symmetry_of(const PackedGame& game, const Control& control) {
    const bool is_tiny = game.cells() * game.field_bits() <= tiny_game_bits;
    return {game, is_tiny ? std::vector<Permutation>() : symmetry_generators(game, control)};
}

void search_into(SearchResult& result, const Game& game, const SearchOptions& options,
                 const Control& control) {
    control.check();
    const PackedGame packed(game, options.instructions);
    const bool equally_long = solutions_are_equally_long(packed);
    const bool needs_shortest = options.shortest && !equally_long;
    const bool chosen = options.method != Method::automatic;
    if (needs_shortest && (options.fewest_moves || (chosen && !finds_shortest(options.method)))) {
        throw BadInput("only breadth-first search and IDA* find shortest solutions");
    }
    if (options.fewest_moves && chosen && options.method != Method::breadth_first) {
        throw BadInput("only breadth-first search finds the fewest moves");
    }
    Finding finding;
    if (options.fewest_moves) {
        result.method = Method::breadth_first;
        finding = fewest_moves(game, packed, control);
    } else if (!packed.goals.empty()) {
        finding = run_method({packed, symmetry_of(packed, control), control}, needs_shortest,
                             result.method);
    }
    result.visited = finding.visited;
    result.moves = moves_of(packed, finding.solution);
    result.shortest =
        result.moves && (equally_long || (finds_shortest(result.method) && !options.fewest_moves));
}

} // namespace

SearchResult solve(const Game& game, const SearchOptions& options, const Control& control) {
    SearchResult result{.method = options.method};
    result.stopped = run_within_budget([&] { search_into(result, game, options, control); });
    control.clear_progress();
    return result;
}

SearchResult shortest_dead_end(const Game& game, const Control& control) {
    SearchResult result{.method = Method::breadth_first};
    result.stopped = run_within_budget([&] {
        const PackedGame packed(game, best_instructions());
        std::vector<RuleIndex> buffer = packed.rule_buffer();
        const auto is_stuck = [&](const Word* position) {
            return packed.legal(position, buffer).empty();
        };
        const Symmetry symmetry = symmetry_of(packed, control);
        result.moves = moves_of(
            packed,
            breadth_first({packed, symmetry, control}, unlimited, is_stuck).value().solution);
    });
    return result;
}

SearchResult longest_play(const Game& game, std::size_t enough, const Control& control) {
    const PackedGame packed(game, best_instructions());
    LongestLine longest{enough};
    SearchResult result{.method = Method::beam};
    result.stopped = run_within_budget([&] {
        const Symmetry symmetry = symmetry_of(packed, control);
        longest.found =
            beam_search({packed, symmetry, control}, unlimited, &longest).value().solution;
    });
    result.moves = moves_of(packed, longest.found);
    return result;
}

std::optional<std::vector<Position>> reachable_positions(const Game& game, std::size_t at_most,
                                                         const Control& control) {
    std::optional<std::vector<Position>> result;
    run_within_budget([&] {
        const PackedGame packed(game, best_instructions());
        const Symmetry none(packed, {});
        Exploration exploration({packed, none, control});
        const PositionTable& table = exploration.table();
        while (table.size() <= at_most && exploration.advance()) {
        }
        if (table.size() > at_most ||
            table.size() * game.start.size() * sizeof(int) > control.memory_limit) {
            return;
        }
        std::vector<Position> positions(table.size(), game.start);
        for (std::size_t index = 0; index < table.size(); ++index) {
            for (std::size_t cell = 0; cell < packed.cells(); ++cell) {
                positions[index][packed.positions[cell]] =
                    packed.values[packed.code(table[index], cell)];
            }
        }
        result = std::move(positions);
    });
    return result;
}

} // namespace pagoda::states
