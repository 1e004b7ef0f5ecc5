#include "page/report_players.hpp"

#include "io/cell_names.hpp"
#include "page/replay_view.hpp"
#include "page/report_figures.hpp"
#include "support/text.hpp"
#include "wording/core/boards.hpp"
#include "wording/games/places.hpp"
#include "wording/mathml.hpp"

#include <fmt/format.h>

namespace pagoda::page {
namespace {

std::string printed_play(const FactOf<Reaches>& won, const BoardTitles& titles) {
    constexpr std::size_t most_printed_jumps = 250;
    std::string html = figure_html(army_diagram(won), titles);
    if (won->play->jumps.size() > most_printed_jumps) {
        html += "<p class=\"aside\">The jumps are too many to print.</p>";
    } else {
        html += "<p class=\"aside jumps\">The jumps:";
        for (const Jump& jump : won->play->jumps) {
            html += fmt::format(" <span>{} → {}</span>",
                                xml_escaped(cell_name(jump.front(), won->board)),
                                xml_escaped(cell_name(jump.back(), won->board)));
        }
        html += "</p>";
    }
    return "<div class=\"printed\">" + html + "</div>\n";
}

/// The fact's play, if it is one of pegs that jump along the lines of a board.
std::optional<FactOf<Reaches>> play_in(const Fact& fact) {
    if (const auto* army = fact.as<Reaches>(); army != nullptr && army->play) {
        return FactOf<Reaches>(fact);
    }
    const auto* won = fact.as<Solvable>();
    const auto* places =
        won != nullptr ? won->game.places().target<wording::PlacesOnBoard>() : nullptr;
    if (places == nullptr) {
        return std::nullopt;
    }
    const Game& game = *won->game;
    const Board& board = places->board;
    const auto path = [&](std::size_t move) { return move_cells(board, game.moves[move]); };
    // Several ways to win, such as one peg anywhere, get no ring.
    Position wanted(game.start.size());
    if (game.terminal.size() == 1) {
        overwrite(game.terminal[0], wanted);
    }
    try {
        return replay(board, {.long_jumps = true, .sideways = true},
                      Goal::on_cells(pegs_in(board, wanted)),
                      {pegs_in(board, game.start), each(won->moves, path)});
    } catch (const std::runtime_error&) {
        return std::nullopt; // they are pennies, or take diagonals that the board lacks
    }
}

} // namespace

std::string ReportPlayers::player(const Fact& fact, const BoardTitles& titles) {
    const std::optional<FactOf<Reaches>> found = play_in(fact);
    if (!found || (*found)->play->jumps.empty()) {
        return "";
    }
    const Reaches& won = **found;
    const auto [entry, is_first] = numbers_.try_emplace(
        {wording::full_name(won.board), won.play->army, won.play->jumps, won.goal.phrase()},
        numbers_.size());
    if (!played_.insert(entry->second).second) {
        return "";
    }
    const std::string what =
        counted(won.play->jumps.size(), "jump") + " on " +
        typeset(titles.shortened(wording::full_name(won.board.without_region())));
    try {
        const ReplayView view(
            std::make_shared<const Record>(Record{{won.board, won.rules, won.goal}, *won.play}));
        return fmt::format("<details class=\"replay\" data-play=\"{}\"><summary>Play "
                           "{}</summary>{}</details>\n{}",
                           entry->second, what, is_first ? view.data() : "",
                           printed_play(*found, titles));
    } catch (const BadInput& limit) {
        return fmt::format("<p class=\"aside\">Not drawn here, {}: {}.</p>\n", what,
                           xml_escaped(limit.what()));
    }
}

} // namespace pagoda::page
