#include "boards/named.hpp"
#include "games/flags.hpp"
#include "games/pebbles/poset.hpp"
#include "games/piles/certificate.hpp"
#include "io/board_file.hpp"
#include "io/cell_names.hpp"
#include "io/game_file.hpp"
#include "io/graph_file.hpp"
#include "io/number_grid.hpp"
#include "io/sketch.hpp"
#include "io/typed_list.hpp"
#include "io/typed_rows.hpp"
#include "tests/fuzz/targets.hpp"
#include "wording/markup.hpp"

#include <unistd.h>

#include <cstdio>

namespace pagoda::fuzz {
namespace {

/// The path of a nameless file that holds `text` until the next call.
std::string saved(std::string_view text) {
    static const int descriptor = fileno(std::tmpfile());
    ensure(ftruncate(descriptor, 0) == 0 &&
               pwrite(descriptor, text.data(), text.size(), 0) == std::ssize(text),
           "cannot write a temporary file");
    return "/dev/fd/" + std::to_string(descriptor);
}

void ensure_reads_back(const Json& json, const std::function<bool(const JsonView&)>& equal) {
    const Source written = Source::of_text("written", json.text());
    ensure(succeeds([&] { require(equal(JsonView::parse(written)), "it differs"); }),
           "what was written does not read back: " + json.text());
}

void examine_board(const Board& board) {
    ensure_reads_back(board_json(board),
                      [&](const JsonView& json) { return read_board(json) == board; });
}

void examine_game(const ProblemFlags& flags) {
    const FiniteGame game = finite_problem(resolve(flags, Expect::either)).game;
    ensure_reads_back(game_json(*game),
                      [&](const JsonView& json) { return read_game(json) == *game; });
}

void examine_board_file(std::string_view text, const Symbols& symbols) {
    // Straight from the fuzzer's buffer too, where a read past the end is seen.
    const Source source = Source::of_view("input", text);
    succeeds([&] { graph6_board(text); });
    succeeds([&] { read_edge_list(source); });
    succeeds([&] {
        const BoardPicture picture = read_picture(source, symbols);
        ensure(!sketch(picture.board, picture.drawn_pegs()).empty(), "a board is not shown");
    });
    succeeds([&] { read_literal_picture(source); });
    examine_board(load_board(saved(text), symbols).board);
}

void examine_cells(const std::vector<Cell>& cells, const Board& board) {
    for (const Cell& cell : cells) {
        ensure(board.contains(cell), "a cell is off the board");
        ensure(succeeds([&] { require(parse_cell(cell_name(cell, board), board) == cell, ""); }),
               "the name of a cell does not read back");
    }
}

void examine_rows(const std::string& path) {
    succeeds([&] { TypedRows::load("--flag", path).cells(1); });
    succeeds([&] { TypedRows::load("--flag", path).cells(2); });
    const TypedRows rows = TypedRows::load("--flag", path, {">", "->", "-", "--", "<->", "<"});
    std::vector<std::pair<Cell, Cell>> pairs;
    for (const TypedRows::Link& link : rows.linked_pairs()) {
        pairs.push_back({{link.from}, {link.to}});
    }
    succeeds([&] { pebbles::cover_relations(pebbles::finite_poset(pairs)); });
    piles::make_start(pairs, {1, 0, 2, 1});
}

void examine_words(const std::string& text) {
    succeeds([&] { examine_board(named_board(text)); });
    succeeds([&] { MoveRules::parse(text); });
    succeeds([&] { Symbols::parse(text).legend(); });
    succeeds([&] {
        const Integer number = parse_integer(text);
        ensure(parse_integer(number.get_str()) == number, "a number does not read back");
    });
    plain_text(text); // a refusal that quotes the user's text passes through this
}

void examine_position(const std::string& reader, const std::string& board, std::string_view text) {
    const std::string path = saved(text);
    if (reader == "cells") {
        const Board named = named_board(board);
        const Source list = load_list_text("", path);
        const std::optional<DrawnPosition> drawn = drawn_cells(list, named, {});
        examine_cells(drawn ? drawn->pegs : listed_cells(list, named, CellNames::of(named)), named);
    } else if (reader == "grid" && !named_board(board).has_levels()) {
        const Board named = named_board(board);
        const Source source = Source::of_view("input", text);
        lone_formula(source);
        ensure(read_number_grid(source, named).entries.size() == named.cells().size(),
               "a cell has no number");
    } else if (reader == "block") {
        const Board named = named_board(board);
        if (const auto found = find_position(Drawing(Source::of_view("input", text), {}), named)) {
            examine_cells(found->pegs, named);
        }
    } else if (reader == "start" || reader == "goal") {
        ProblemFlags flags;
        flags.typed = {{"--board", {board}}, {"--" + reader, {path}}};
        finite_problem(resolve(flags, Expect::either));
    }
}

} // namespace

void board_target(std::string_view bytes) {
    const auto [words, text] = split_heading(bytes);
    succeeds([&] {
        if (words[0] == "board") {
            examine_board_file(text, words.size() > 1 ? Symbols::parse(words[1]) : Symbols());
        } else if (words[0] == "game") {
            ProblemFlags flags;
            flags.typed["--board"] = {saved(text)};
            if (words.size() > 1) {
                flags.typed["--rules"] = {words[1]};
            }
            examine_game(flags);
        } else if (words[0] == "rows") {
            examine_rows(saved(text));
        } else if (words[0] == "word") {
            examine_words(std::string(text));
        } else if (words.size() == 2 && names_no_file(words[1])) {
            examine_position(words[0], words[1], text);
        }
    });
}

} // namespace pagoda::fuzz
