// The boards that a run speaks of, each with a picture and its rule.
#include "boards/named.hpp"
#include "page/diagram.hpp"
#include "page/playable_jumps.hpp"
#include "page/report_figures.hpp"
#include "page/rule_text.hpp"
#include "support/text.hpp"
#include "wording/core/boards.hpp"
#include "wording/mathml.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <ranges>

namespace pagoda::page {
namespace {

constexpr std::size_t most_pictured_cells = 400;
constexpr std::ptrdiff_t clearest_cells = 40;

std::optional<Board> board_in(const Fact& fact) {
    if (const auto* play = fact.as<Reaches>()) {
        return play->board;
    }
    if (const auto* bound = fact.as<Unreachable>()) {
        return bound->board;
    }
    const auto* weight = fact.as<Pagoda>();
    return weight != nullptr ? std::optional(weight->board) : std::nullopt;
}

std::vector<Board> boards_in(const RunResult& run) {
    constexpr std::size_t most_cases = 20;
    std::set<std::string> names;
    std::vector<Board> boards;
    const auto add = [&](const std::optional<Board>& board) {
        if (board && names.insert(wording::full_name(board->without_region())).second) {
            boards.push_back(board->without_region());
        }
    };
    for (const ClaimResult& result : run.claims()) {
        for (const Posed& posed : *result.claim.cases | std::views::take(most_cases)) {
            const std::optional<PartialProblem>& pegs = posed.request.asked.pegs;
            add(pegs ? std::optional(pegs->board) : std::nullopt);
        }
        std::ranges::for_each(result.claim.boards, add);
        for (const Fact& fact : facts_under(result)) {
            add(board_in(fact));
        }
    }
    return boards;
}

std::optional<Scene> sample_of(const Board& board) {
    if (board.dimension() > 3 || board.cells().size() > most_pictured_cells) {
        return std::nullopt;
    }
    if (!board.has_levels()) {
        return Scene(board, {}, 0);
    }
    std::vector<Cell> cells;
    const Coord reach = board.dimension() == 2 ? 3 : 2;
    for (Coord side = -reach; side <= reach; ++side) {
        cells.emplace_back(board.dimension(), side);
        cells.back().back() = std::clamp<Coord>(is_staggered(board) ? 0 : side, -2, 2);
    }
    constexpr Coord highest_apex = 8;
    for (Coord level = 1; is_staggered(board) && !board.walls().empty() && level <= highest_apex;
         ++level) {
        if (board.contains(Cell{0, level})) {
            cells.insert(cells.end(), {{0, level}, {level + 2, -2}});
        }
    }
    append(cells, each(board.steps(), [](const Cell& step) { return scaled(step, 2); }));
    Scene scene(board, cells, 0);
    return scene.cells().size() > most_pictured_cells ? std::nullopt : std::optional(scene);
}

/// The jumps of the peg that has most, and of those the nearest to the middle.
Still jumps_of_one_peg(const Scene& scene) {
    std::map<Cell, std::vector<Jump>> jumps;
    for (const Jump& jump : jumps_within(scene, {})) {
        jumps[jump[0]].push_back(jump);
    }
    Still still{"The jumps of one peg on " + short_name(scene.board()), {}, {}};
    const auto best = std::ranges::max_element(jumps, {}, [&](const auto& entry) {
        const auto [x, y] = scene.centre(entry.first);
        return std::pair(entry.second.size(),
                         -std::hypot((2 * x) - scene.size()[0], (2 * y) - scene.size()[1]));
    });
    if (best != jumps.end()) {
        still.jumps = best->second;
        still.pegs = {best->first};
    }
    return still;
}

/// "triangle:" for "triangle:5", and for the pattern "triangle:N".
std::string family_of(const std::string& name) {
    const std::size_t colon = name.find(':');
    return colon == std::string::npos ? name : name.substr(0, colon + 1);
}

struct Sample {
    Board board;
    std::optional<Scene> scene = sample_of(board);

    /// Least for the member that shows its family best.
    std::tuple<bool, bool, std::ptrdiff_t> obscurity() const {
        return {!scene, board.dimension() == 1,
                scene ? std::abs(std::ssize(scene->cells()) - clearest_cells) : 0};
    }

    std::string family() const { return family_of(wording::full_name(board)); }

    std::string caption(const BoardTitles& titles) const {
        const std::string name = "<code>" + xml_escaped(board.name()) + "</code>";
        for (const BoardFamily& family : board_families()) {
            if (family.pattern == board.name()) {
                return name + ": " + xml_escaped(family.description);
            }
            if (family_of(family.pattern) == family_of(board.name())) {
                return fmt::format("<code>{}</code>: {}. Here {}", xml_escaped(family.pattern),
                                   xml_escaped(family.description), name);
            }
        }
        return typeset(titles.shortened(wording::full_name(board))) + ": a peg jumps " +
               xml_escaped(ways_of(board));
    }

    std::string figure(const BoardTitles& titles) const {
        return fmt::format("<figure>{}<figcaption>{}.</figcaption></figure>\n",
                           scene ? inline_diagram(*scene, jumps_of_one_peg(*scene)) : "",
                           caption(titles));
    }
};

} // namespace

std::string board_figures(const RunResult& run, const BoardTitles& titles) {
    std::vector<Sample> samples;
    for (const Board& board : boards_in(run)) {
        const Sample sample{board};
        const auto kin = std::ranges::find(samples, sample.family(), &Sample::family);
        if (kin == samples.end()) {
            samples.push_back(sample);
        } else if (sample.obscurity() < kin->obscurity()) {
            *kin = sample;
        }
    }
    std::string html;
    std::string key;
    for (const Sample& sample : samples) {
        html += sample.figure(titles);
        key = key.empty() && sample.scene ? sample.scene->key() : key;
    }
    return html.empty() ? html
                        : "<p class=\"remark\">Each picture shows a peg and the cells that it can "
                          "jump to. An army starts on the shaded cells. " +
                              key + "</p>\n<div class=\"boards\">\n" + html + "</div>\n";
}

} // namespace pagoda::page
