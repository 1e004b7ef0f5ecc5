// What the certificates of pebbles, piles, repulsion and achievement games have in common.
#pragma once

#include "io/json.hpp"
#include "io/native.hpp"
#include "kernel/games/items.hpp"
#include "problem/verdict.hpp"

namespace pagoda {

/// The name of a game, and perhaps a dimension: "pebbles" or "pebbles:3".
struct GameBoard {
    std::string game;
    std::optional<std::size_t> dimension;

    std::string name() const;
};

/// Nothing if `text` names another game. `BadInput` for a dimension above `most_dimensions`.
std::optional<GameBoard> parse_game_board(std::string_view text, const std::string& game,
                                          std::size_t most_dimensions);

/// The "board" of a certificate, whose "kind" must be `game` too.
GameBoard read_game_board(const JsonView& root, const std::string& game,
                          std::size_t most_dimensions);

/// Throws `MisplacedItem` for the item of `list` that a rule blamed, as in "move 3: …".
[[noreturn]] void blame_item(const JsonView& list, const std::string& noun, const WrongItem& wrong);

std::vector<std::pair<Cell, Cell>> read_cell_pairs(const JsonView& json, std::size_t dimension);
/// Refuses a cell that is listed twice.
CellSet read_cell_set(const JsonView& json, std::size_t dimension);

/// A number if there is one coordinate, and otherwise a list.
Json short_cell_json(const Cell& cell);
Json cell_set_json(const CellSet& cells);
Json cell_pairs_json(const std::vector<std::pair<Cell, Cell>>& pairs);

/// A whole certificate: the header, the board, and these members.
std::string certificate_text(const GameBoard& board, const Fields& members);

} // namespace pagoda
