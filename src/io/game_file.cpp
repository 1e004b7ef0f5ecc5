#include "io/game_file.hpp"

#include "boards/peg_game.hpp"
#include "io/encoding.hpp"
#include "io/native.hpp"
#include "support/bytes.hpp"
#include "support/lists.hpp"

namespace pagoda {
namespace {

Pattern read_pattern(const JsonView& json, std::size_t cells) {
    const auto [positions, values] =
        read_two(json, "a pattern: a list of positions and a list of values");
    Pattern pattern{{}, read_values(values)};
    std::set<std::size_t> seen;
    for (const JsonView& item : positions.items()) {
        pattern.positions.push_back(
            static_cast<std::size_t>(item.integer(0, static_cast<std::int64_t>(cells) - 1)));
        if (!seen.insert(pattern.positions.back()).second) {
            item.fail("this position is listed twice");
        }
    }
    if (pattern.positions.size() != pattern.values.size()) {
        json.fail("this pattern has " + counted(pattern.positions.size(), "position") + " but " +
                  counted(pattern.values.size(), "value"));
    }
    return pattern;
}

Json pattern_json(const Pattern& pattern) {
    return std::vector<Json>{pattern.positions, pattern.values};
}

Json rewrite_json(const Rewrite& move) {
    return std::vector{pattern_json(move.match), pattern_json(move.write)};
}

} // namespace

Position read_values(const JsonView& json) {
    return each(json.items(), [](const JsonView& item) {
        return static_cast<int>(item.integer(-max_cell_value, max_cell_value));
    });
}

Game read_game(const JsonView& root) {
    read_header(root, game_format);
    root.allow_keys({"format", "version", "start", "moves", "terminal"});
    Game game{read_values(root.at("start")), {}, {}};
    const std::size_t cells = game.start.size();
    if (cells == 0 || cells > max_game_cells) {
        root.at("start").fail("a game has 1 to " + counted(max_game_cells, "position"));
    }
    for (const JsonView& move : root.at("moves").items()) {
        const auto [match, write] =
            read_two(move, "a move: a pattern to match and a pattern to write");
        game.moves.push_back({read_pattern(match, cells), read_pattern(write, cells)});
    }
    for (const JsonView& pattern : root.at("terminal").items()) {
        game.terminal.push_back(read_pattern(pattern, cells));
    }
    if (game.terminal.empty()) {
        root.at("terminal").fail("a game needs at least one terminal pattern");
    }
    return game;
}

Json game_json(const Game& game, const std::string& title) {
    Fields fields{{"format", game_format}, {"version", format_version}};
    if (!title.empty()) {
        fields.emplace_back("title", title);
    }
    fields.emplace_back("start", game.start);
    fields.emplace_back("moves", Json::list(game.moves, Json::Layout::lines, rewrite_json));
    fields.emplace_back("terminal", Json::list(game.terminal, Json::Layout::lines, pattern_json));
    return Json::object(fields, Json::Layout::lines);
}

std::optional<Game> load_game(const Argument& name_or_path) {
    if (!name_or_path.is_file()) {
        return std::nullopt;
    }
    const Source source = decoded(name_or_path.open());
    if (!has_part(source.text(), "\"terminal\"") && !has_part(source.text(), game_format)) {
        return std::nullopt;
    }
    return read_game(JsonView::parse(source));
}

} // namespace pagoda
