// Finite games, and what wins them or rules a win out.
#include "kernel/games/exhaustion.hpp"
#include "kernel/games/obstacles.hpp"
#include "wording/games/figures.hpp"
#include "wording/games/places.hpp"

#include <algorithm>

namespace pagoda {
namespace {

using namespace wording;

constexpr std::size_t most_weights = 100; ///< in one sentence

bool is_penny_move(const Rewrite& move) { return move.match.values == std::vector{1, 0, 1}; }

void define_finite_game(const FiniteGame& game, Exposition& text) {
    if (!game.places()) {
        return;
    }
    if (const auto* places = game.places().target<PlacesOnBoard>()) {
        text.boards.push_back(places->board);
    }
    text.define("A finite game names its board, the cells that are full at the start, and those "
                "that must be full at the end. In the central game the centre alone starts empty, "
                "and it alone ends full.");
    if (!game->start.empty() && game.places()(0).name != cell_text(game.places()(0).cell)) {
        text.define("A cell such as d4 is named by its column and its row, from a1 at the top "
                    "left.");
    }
    if (std::ranges::any_of(game->moves, is_penny_move)) {
        text.define("In a move of pennies, written a+c→b, the pennies on both sides of an empty "
                    "cell are replaced by one on it.");
    }
    if (!std::ranges::all_of(game->moves, is_penny_move)) {
        text.define("In the jump a–b–c, the peg on a steps over the peg on b to the empty cell c, "
                    "and the peg on b is removed.");
    }
}

Prose move_name(const FiniteGame& game, const Rewrite& move) {
    const auto names =
        each(move.match.positions, [&](std::size_t i) { return game.places()(i).name; });
    return is_penny_move(move) ? names[0] + "+" + names[2] + "→" + names[1] : separated(names, "–");
}

const CellWeights* weights_of(const RulesOut& statement) {
    if (const auto* invariant = std::get_if<InvariantLaw>(&statement.law)) {
        return &invariant->weights;
    }
    const auto* pagoda = std::get_if<PagodaLaw>(&statement.law);
    return pagoda == nullptr ? nullptr : &pagoda->weights;
}

Prose weighing(const CellWeights& weights, const FiniteGame& game) {
    const auto is_whole = [](const auto& row) {
        return std::ranges::all_of(row.second, &Q5::is_integer);
    };
    if (weights.empty() || weights.size() * game->start.size() > most_weights ||
        !std::ranges::all_of(weights, is_whole)) {
        return "take the given weights";
    }
    Prose text;
    for (const auto& [value, row] : weights) {
        text += prose("{} a {} weigh {}", text.empty() ? "let" : ", and",
                      game.places() && value == 1 ? "piece" : std::to_string(value),
                      list_of(each(row, number)));
    }
    return text + " on the cells in order";
}

std::string law_text(const RulesOut& statement) {
    if (const auto* invariant = std::get_if<InvariantLaw>(&statement.law)) {
        return "No move changes the total weight" +
               (invariant->modulus == 0 ? "" : " modulo " + invariant->modulus.get_str());
    }
    return std::holds_alternative<PagodaLaw>(statement.law)
               ? "No move raises the total weight"
               : "No move changes the parity of the number of pairs out of order, plus 1 if the "
                 "gap is on a dark cell";
}

} // namespace

Prose Solvable::sentence() const {
    // Among pegs, a move is a run of jumps by one of them.
    std::size_t runs = 0;
    std::size_t landing = game->start.size();
    bool are_jumps = true;
    for (const std::size_t move : moves) {
        const auto& [match, write] = game->moves[move];
        are_jumps = are_jumps && match.positions == write.positions &&
                    match.values == std::vector{1, 1, 0} && write.values == std::vector{0, 0, 1};
        if (are_jumps) {
            runs += match.positions.front() == landing ? 0 : 1;
            landing = match.positions.back();
        }
    }
    if (are_jumps && runs < moves.size()) {
        return prose("A play of {}, in {}, wins {}.", counted(moves.size(), "legal jump"),
                     counted(runs, "move"), game.name());
    }
    return prose("A play of {} wins {}.", counted(moves.size(), "legal move"), game.name());
}

Prose Solvable::reason() { return "Every move is replayed."; }

void Solvable::expound(Exposition& text) const {
    define_finite_game(game, text);
    if (game.places()) {
        const auto names =
            each(moves, [&](std::size_t move) { return move_name(game, game->moves.at(move)); });
        constexpr std::size_t row_bytes = 96;
        const std::size_t longest =
            names.empty() ? 0 : std::ranges::max(names, {}, &std::string::size).size();
        show_list(text, "", names, std::max<std::size_t>(row_bytes / (longest + 1), 1));
    }
}

Prose Unsolvable::sentence() const { return "No play wins " + game.name() + "."; }

void Unsolvable::expound(Exposition& text) const { define_finite_game(game, text); }

Prose NoPositionWins::reason() const {
    return is_searched
               ? prose("The checker's own search found {}, and none of them wins.",
                       counted(positions, "reachable position"))
               : prose("The start is in a set of {} that no move leaves, and none of them wins.",
                       counted(positions, "position"));
}

Prose RulesOut::summary() const {
    const auto shown = [&](const WeightReading& reading) -> Prose {
        if (std::holds_alternative<ParityLaw>(law)) {
            return reading.least == 0 ? "even" : "odd";
        }
        return (reading.is_exact ? "" : "at least ") + math(reading.least);
    };
    const Prose opening = prose("{}. It is {} at the start", law_text(*this), shown({start}));
    if (terminals.empty()) {
        return opening + ", which rules out no goal";
    }
    const std::size_t first = *terminals.begin();
    const std::size_t all = game->terminal.size();
    const Prose which = prose(" numbered {}; this rules out {} of the {}", first, terminals.size(),
                              counted(all, "goal"));
    return prose("{}, and {} at the goal{}.", opening, shown(ends.at(first)),
                 all == 1 ? "" : which);
}

Prose wording::pagoda_on_pegs(const RulesOut& pagoda) {
    const auto lightest = std::ranges::min_element(pagoda.ends, {}, &WeightReading::least);
    return prose("In {}, the given weights are a pagoda function: no move increases their sum over "
                 "the pegs. That sum is {} at the start, and at least {} in a position that wins.",
                 pagoda.game.name(), math(pagoda.start), math(lightest->least));
}

Prose RulesOut::sentence() const {
    const auto* pagoda = std::get_if<PagodaLaw>(&law);
    if (terminals.empty() && pagoda != nullptr && pagoda->weights.size() == 1 &&
        pagoda->weights.contains(1)) {
        return pagoda_on_pegs(*this);
    }
    const Prose ending = summary() + (terminals.empty() ? "." : "");
    if (const CellWeights* weights = weights_of(*this)) {
        return prose("In {}, {}. {}", game.name(), weighing(*weights, game), ending);
    }
    const auto& [gap, dark] = std::get<ParityLaw>(law);
    const Prose cells = dark.size() > most_weights
                            ? "the given cells"
                            : "the cells numbered " + numbers_text({dark.begin(), dark.end()});
    return prose("In {}, call {} the gap, and call dark {}. {}", game.name(), gap, cells, ending);
}

Prose RulesOut::reason() { return "Every move is tried."; }

void RulesOut::expound(Exposition& text) const {
    define_finite_game(game, text);
    const CellWeights* weights = weights_of(*this);
    if (weights != nullptr && weights->size() == 1 && game.places()) {
        std::map<Cell, Prose> marks;
        for (const Q5& weight : weights->begin()->second) {
            const Cell cell = game.places()(marks.size()).cell;
            marks[cell] = math(weight);
        }
        show_cells(text, "The weights:", marks, "", false);
    }
}

Prose GoalsAreRuledOut::reason() const {
    return are_all_possible
               ? "So no play gets from the start to a goal."
               : "Each goal is ruled out, or needs a value that no move can put on its cell.";
}

} // namespace pagoda
