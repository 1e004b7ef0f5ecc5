// Finite games, and what wins them or rules a win out.
#include "kernel/games/exhaustion.hpp"
#include "kernel/games/obstacles.hpp"
#include "wording/core/boards.hpp"
#include "wording/games/figures.hpp"
#include "wording/games/places.hpp"

#include <algorithm>

namespace pagoda {
namespace {

constexpr std::size_t most_weights = 100; ///< in one sentence

bool is_penny_move(const Rewrite& move) { return move.match.values == std::vector{1, 0, 1}; }

void define_finite_game(const FiniteGame& game, Exposition& text) {
    if (!game.places()) {
        return;
    }
    if (const auto* places = game.places().target<wording::PlacesOnBoard>()) {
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

std::string move_name(const FiniteGame& game, const Rewrite& move) {
    std::vector<std::string> names;
    for (const std::size_t position : move.match.positions) {
        names.push_back(game.places()(position).name);
    }
    if (is_penny_move(move)) {
        return names[0] + "+" + names[2] + "→" + names[1];
    }
    return wording::listed(names, "–", "–");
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

        text += text.empty() ? "let " : ", and ";
        text += (game.places() && value == 1 ? "a piece" : "a " + std::to_string(value)) +
                " weigh " + math(wording::list_of(wording::each(row, wording::number)));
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
    return "A play of " +
           (are_jumps && runs < moves.size()
                ? counted(moves.size(), "legal jump") + ", in " + counted(runs, "move") + ","
                : counted(moves.size(), "legal move")) +
           " wins " + game.name() + ".";
}

Prose Solvable::reason() { return "Every move is replayed."; }

void Solvable::expound(Exposition& text) const {
    define_finite_game(game, text);
    if (game.places()) {
        std::vector<Prose> names;
        for (const std::size_t move : moves) {
            names.push_back(move_name(game, game->moves.at(move)));
        }
        constexpr std::size_t row_bytes = 96;
        const std::size_t longest =
            names.empty() ? 0 : std::ranges::max(names, {}, &std::string::size).size();
        wording::show_list(text, "", names, std::max<std::size_t>(row_bytes / (longest + 1), 1));
    }
}

Prose Unsolvable::sentence() const { return "No play wins " + game.name() + "."; }

void Unsolvable::expound(Exposition& text) const { define_finite_game(game, text); }

Prose NoPositionWins::reason() const {
    return is_searched ? "The checker's own search found " +
                             counted(positions, "reachable position") + ", and none of them wins."
                       : "The start is in a set of " + counted(positions, "position") +
                             " that no move leaves, and none of them wins.";
}

Prose RulesOut::summary() const {
    const auto shown = [&](const WeightReading& reading) -> Prose {
        if (std::holds_alternative<ParityLaw>(law)) {
            return reading.least == 0 ? "even" : "odd";
        }
        return (reading.is_exact ? "" : "at least ") + math(reading.least);
    };
    const Prose opening = law_text(*this) + ". It is " + shown({start}) + " at the start, ";
    if (terminals.empty()) {
        return opening + "which rules out no goal";
    }
    const std::size_t all = game->terminal.size();
    return opening + "and " + shown(ends.at(*terminals.begin())) + " at the goal" +
           (all == 1
                ? "."
                : " numbered " + std::to_string(*terminals.begin()) + "; this rules out " +
                      std::to_string(terminals.size()) + " of the " + counted(all, "goal") + ".");
}

Prose wording::pagoda_on_pegs(const RulesOut& pagoda) {
    const auto lightest = std::ranges::min_element(pagoda.ends, {}, &WeightReading::least);
    return "In " + pagoda.game.name() +
           ", the given weights are a pagoda function: no move increases their sum over the pegs. "
           "That sum is " +
           math(pagoda.start) + " at the start, and at least " + math(lightest->least) +
           " in a position that wins.";
}

Prose RulesOut::sentence() const {
    const auto* pagoda = std::get_if<PagodaLaw>(&law);
    if (terminals.empty() && pagoda != nullptr && pagoda->weights.size() == 1 &&
        pagoda->weights.contains(1)) {
        return wording::pagoda_on_pegs(*this);
    }
    const Prose ending = ". " + summary() + (terminals.empty() ? "." : "");
    if (const CellWeights* weights = weights_of(*this)) {
        return "In " + game.name() + ", " + weighing(*weights, game) + ending;
    }
    const auto& [gap, dark] = std::get<ParityLaw>(law);
    return "In " + game.name() + ", call " + std::to_string(gap) + " the gap, and call dark " +
           (dark.size() > most_weights
                ? "the given cells"
                : "the cells numbered " + wording::numbers_text({dark.begin(), dark.end()})) +
           ending;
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
        wording::show_cells(text, "The weights:", marks, "", false);
    }
}

Prose GoalsAreRuledOut::reason() const {
    return are_all_possible
               ? "So no play gets from the start to a goal."
               : "Each goal is ruled out, or needs a value that no move can put on its cell.";
}

} // namespace pagoda
