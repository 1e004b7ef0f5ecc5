// Game files: a start, rewrite rules and terminal patterns.
#pragma once

#include "io/json.hpp"
#include "io/json_view.hpp"
#include "kernel/game.hpp"
#include "support/argument.hpp"

namespace pagoda {

constexpr const char* game_format = "pagoda-game";
constexpr int max_cell_value = 1'000'000;

Position read_values(const JsonView& json);

Game read_game(const JsonView& root);
/// With a line for each move, to be edited by hand.
Json game_json(const Game& game, const std::string& title = "");

/// The game in the file that `--board` names; nothing if it names anything but a game file.
std::optional<Game> load_game(const Argument& name_or_path);

} // namespace pagoda
