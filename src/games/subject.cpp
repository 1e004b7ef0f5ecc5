#include "games/subject.hpp"

#include "games/game.hpp"
#include "io/board_file.hpp"
#include "io/game_file.hpp"

namespace pagoda {
namespace {

std::optional<Subject> named_without_pegs(const std::string& name) {
    if (const auto tiles = SlidingPuzzle::named(name)) {
        return FiniteProblem(*tiles);
    }
    for (const GameChecks& game : all_game_checks()) {
        if (const auto board = game.resolve
                                   ? parse_game_board(name, game.board, game.most_dimensions)
                                   : std::nullopt) {
            return *board;
        }
    }
    return std::nullopt;
}

} // namespace

Subject subject_named(const Argument& value, const Symbols& symbols) {
    if (const auto game = load_game(value)) {
        return FiniteProblem(*game);
    }
    const auto named = value.is_file() ? std::nullopt : named_without_pegs(value.text());
    return named ? *named : Subject(load_board(value, symbols));
}

Subject subject_of(const JsonView& root) {
    if (const auto game = root.find("game")) {
        return FiniteProblem(read_game(*game));
    }
    const JsonView board = root.at("board");
    const auto named = placed_at(board, [&] {
        return board.is_string() ? named_without_pegs(board.string()) : std::nullopt;
    });
    return named ? *named : Subject(BoardPicture{read_board(board), {}});
}

} // namespace pagoda
