#include "page/playground.hpp"

#include "games/army/bound/step_distance.hpp"
#include "page/diagram.hpp"
#include "page/document.hpp"
#include "page/playable_jumps.hpp"
#include "page/rule_text.hpp"
#include "page/scene_json.hpp"
#include "problem/certificate.hpp"
#include "support/text.hpp"
#include "wording/core/boards.hpp"
#include "wording/mathml.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <utility>

namespace pagoda::page {
namespace {

std::optional<Shading> shading_for(const Playground& playground, const Challenge& challenge) {
    return shading_towards(playground.scene, playground.problem.rules, challenge.targets);
}

/// Whether the exponents count steps to a target, as far as the scene can tell.
bool counts_steps(const Scene& scene, const Board& board, const Shading& shading) {
    return std::ranges::all_of(scene.cells(), [&](const Cell& cell) {
        const std::optional<Coord> exponent = shading.exponents[scene.number(cell)];
        return exponent.value_or(0) == 0 ||
               std::ranges::any_of(board.neighbours(cell), [&](const Cell& next) {
                   return !scene.has(next) || shading.exponents[scene.number(next)] < exponent;
               });
    });
}

std::string distance_text(const Playground& playground, const Shading& shading) {
    const Board board = lined_board(playground.scene.board(), playground.problem.rules);
    const std::string ring = shading.targets.size() > 1 ? "the nearest ring" : "the ring";
    std::string text;
    if (board.kind() == Board::Kind::honeycomb) {
        text = "Here the distance is the number of rows plus the number of columns to " + ring +
               ", as they are numbered at the board’s edges. A path along the honeycomb may be "
               "longer.";
    } else if (counts_steps(playground.scene, board, shading)) {
        text = "The distance is the least number of steps to " + ring +
               ", where a step is half of a jump over one peg.";
    } else {
        text = "Here the distance is measured straight to " + ring +
               ", in units that no step exceeds, and rounded up. A path of steps may be longer.";
    }
    const bool has_weightless = std::ranges::any_of(
        shading.exponents, [](const std::optional<Coord>& exponent) { return !exponent; });
    return text + (has_weightless ? " A peg that no steps take there weighs nothing." : "");
}

std::string argument_html(const Playground& playground) {
    const Challenge& challenge = playground.challenges[playground.chosen];
    const auto shading = shading_for(playground, challenge);
    if (!shading) {
        return "";
    }
    const std::string text =
        filled("argument.txt", {{"distance", distance_text(playground, *shading)}});
    return "<h2>Why the weight can only fall</h2>\n<p>" + typeset(join(split(text, '\n'), " ")) +
           (challenge.goal.level ? " Any cell of a level counts, so the ring moves to the one "
                                   "against which the soldiers weigh most."
                                 : "") +
           "</p>";
}

Json challenge_json(const Playground& playground, const Challenge& challenge) {
    const Scene& scene = playground.scene;
    const auto& [level, cells, left] = challenge.goal;
    return Fields{
        {"goal", Fields{{"level", level}, {"cells", numbers_json(scene, cells)}, {"left", left}}},
        {"weights", weights_json(scene, shading_for(playground, challenge))},
        {"solution", challenge.solution ? play_json(scene, *challenge.solution) : Json()}};
}

/// Every difference of two cells, and a few more.
std::vector<Cell> offsets_within(const Scene& scene) {
    std::vector<Cell> offsets{{}};
    for (std::size_t axis = 0; axis < scene.board().dimension(); ++axis) {
        const auto places = each(scene.cells(), [&](const Cell& cell) { return cell[axis]; });
        const std::set<Coord> values(places.begin(), places.end());
        std::set<Coord> gaps;
        for (const Coord from : values) {
            for (const Coord to : values) {
                gaps.insert(to - from);
            }
        }
        for (const Cell& start : std::exchange(offsets, {})) {
            for (const Coord gap : gaps) {
                offsets.emplace_back(start).push_back(gap);
            }
        }
    }
    return offsets;
}

/// On an army board a weight depends only on the offset from its centre, so one table lets the
/// page move the ring of every level.
Json offsets_json(const Playground& playground) {
    const Challenge& first = playground.challenges.front();
    if (!first.goal.level || !shading_for(playground, first)) {
        return std::vector<Json>();
    }
    const Board& board = playground.scene.board();
    const auto pagoda = prove_pagoda(board, weight_for(board, first.targets));
    return Json::list(
        offsets_within(playground.scene), Json::Layout::tight, [&](const Cell& offset) {
            return std::vector<Json>{offset, pagoda->exponent(plus(first.targets[0], offset))};
        });
}

Json playground_json(const Playground& playground) {
    const Scene& scene = playground.scene;
    const MoveRules& rules = playground.problem.rules;
    std::string opening =
        Json(problem_opening(rules.are_jumps() ? "jumps" : "game", {scene.board(), rules})).text();
    opening.pop_back(); // the page adds the other members, and the brace
    const auto challenge = [&](const Challenge& one) { return challenge_json(playground, one); };
    return Fields{
        {"scene", scene_json(scene)},
        {"opening", opening},
        {"army", numbers_json(scene, playground.army)},
        {"camp", numbers_json(scene, scene.camp())},
        {"chosen", playground.chosen},
        {"jumps", jumps_json(scene, jumps_within(scene, rules))},
        {"offsets", offsets_json(playground)},
        {"challenges", Json::list(playground.challenges, Json::Layout::tight, challenge)}};
}

std::string level_choice(const Challenge& challenge, bool is_chosen) {
    return fmt::format("<label{}><input type=\"radio\" name=\"level\" value=\"{}\" "
                       "autocomplete=\"off\"{}><span>{}</span></label>\n",
                       challenge.refutation ? " class=\"excluded\"" : "",
                       challenge.goal.level.value_or(0), is_chosen ? " checked" : "",
                       challenge.goal.level.value_or(0));
}

std::string challenge_text(const Challenge& challenge) {
    std::string html = challenge.detail.empty() ? "" : "<p>" + typeset(challenge.detail) + "</p>\n";
    if (challenge.refutation) {
        html += "<p><strong>" + typeset(challenge.refutation->statement().sentence()) +
                "</strong></p>\n" + folded_proof(*challenge.refutation, "The proof");
    }
    return html;
}

std::string playground_still(const Playground& playground, const Picture& picture) {
    const Challenge& challenge = playground.challenges[playground.chosen];
    Still still{short_name(playground.scene.board()), playground.army, challenge.targets};
    if (picture.has_weights) {
        still.pegs.clear();
        still.shading = shading_for(playground, challenge);
        if (!still.shading) {
            throw BadInput("--weights: this goal has no weights to show");
        }
    }
    return still_file(playground.scene, still, picture.medium);
}

std::string playable_page(const Playground& playground, const Picture& picture) {
    const std::string board = short_name(playground.scene.board());
    const std::string lead = rule_text(playground.scene.board(), playground.problem.rules,
                                       playground.scene.board().has_levels() ? "soldier" : "peg") +
                             " " + playground.task;
    std::map<std::string, std::string> slots{{"board", xml_escaped(board)},
                                             {"heading", xml_escaped(playground.heading)},
                                             {"lead", xml_escaped(lead)},
                                             {"shaded", picture.has_weights ? "checked" : ""},
                                             {"data", data_element(playground_json(playground))}};
    for (std::size_t i = 0; i < playground.challenges.size(); ++i) {
        const Challenge& challenge = playground.challenges[i];
        const auto note = [&](const std::string& html) {
            return fmt::format("<div data-challenge=\"{}\"{}>{}</div>\n", i,
                               i == playground.chosen ? "" : " hidden", html);
        };
        slots["levels"] += level_choice(challenge, i == playground.chosen);
        slots["verdicts"] += note(typeset(challenge.verdict));
        slots["details"] += note(challenge_text(challenge));
    }
    slots["warning"] = xml_escaped(join(wording::name_warnings(playground.scene.board()), " "));
    slots["argument"] = argument_html(playground);
    return html_document(playground.heading + ": " + board, filled("play.html", slots), "play.js");
}

} // namespace
} // namespace pagoda::page

std::string pagoda::play_page(const Problem& problem, const Picture& picture) {
    if (!picture.is_still()) {
        page::require_playable(problem.board, problem.rules);
    }
    const page::Playground playground = problem.board.has_levels()
                                            ? page::army_playground(problem, picture.is_still())
                                            : page::puzzle_playground(problem, picture.is_still());
    return picture.is_still() ? page::playground_still(playground, picture)
                              : page::playable_page(playground, picture);
}
