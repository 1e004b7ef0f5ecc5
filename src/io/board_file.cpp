#include "io/board_file.hpp"

#include "boards/named.hpp"
#include "io/encoding.hpp"
#include "io/graph_file.hpp"
#include "io/native.hpp"
#include "io/table.hpp"
#include "support/bytes.hpp"
#include "support/lists.hpp"

#include <algorithm>

namespace pagoda {
namespace {

constexpr std::size_t longest_title = 60; // in bytes

// A user's board is named after its contents, so that no title can pass it off as another.
Board read_lattice(const JsonView& json) {
    const std::vector<JsonView> items = json.items();
    const std::vector<Cell> steps =
        read_cells(json, items.empty() || !items[0].is_array() ? 1 : items[0].items().size());
    const std::string name = steps.size() <= 8 ? "the lattice with steps " + cells_text(steps)
                                               : "a lattice with " + counted(steps.size(), "step");
    return Board::lattice(name, steps);
}

Board read_graph(const JsonView& json) {
    json.allow_keys({"edges", "vertices"});
    std::vector<Board::Edge> edges;
    for (const JsonView& item : json.at("edges").items()) {
        const std::vector<Cell> ends = read_cells(item, 1);
        if (ends.size() != 2) {
            item.fail("an edge is a list of two vertices");
        }
        edges.push_back({ends[0], ends[1]});
    }
    const std::optional<JsonView> vertices = json.find("vertices");
    return graph_board(edges, vertices ? read_cells(*vertices, 1) : std::vector<Cell>());
}

BoardPicture read_picture_object(const JsonView& json, const Symbols& symbols) {
    json.allow_keys({"picture", "grid"});
    const std::vector<std::string> rows = each(json.at("picture").items(), &JsonView::string);
    if (const auto grid = json.find("grid")) {
        if (grid->string() != "square" && grid->string() != "triangular") {
            grid->fail(R"(the grid is "square" or "triangular")");
        }
        return {exact_picture(rows, grid->string() == "square" ? Grid::square : Grid::triangular),
                {}};
    }
    return placed_at(json.at("picture"), [&] {
        const Source text = decoded(Source::of_text("", join(rows, "\n")));
        return symbols.roles.empty() ? read_literal_picture(text) : read_picture(text, symbols);
    });
}

BoardPicture read_board_object(const JsonView& json, const Symbols& symbols) {
    if (const auto steps = json.find("steps")) {
        json.allow_keys({"steps"});
        return {read_lattice(*steps), {}};
    }
    if (json.find("picture")) {
        return read_picture_object(json, symbols);
    }
    if (json.find("format")) {
        json.fail("this is a game or a certificate, where a board is needed");
    }
    if (!json.find("edges")) {
        json.allow_keys({"steps", "edges", "picture"});
        json.fail(R"(a board has "steps", "edges" or a "picture")");
    }
    return {read_graph(json), {}};
}

/// The "name", if it can serve as a title. Any other is a remark, like "comment".
std::string read_title(const JsonView& json) {
    const std::optional<JsonView> name = json.find("name");
    const std::string title = name && name->is_string() ? printable(trim(name->string())) : "";
    std::string letters = title;
    std::erase(letters, ' ');
    return title.size() > longest_title || is_board_name(letters) ? "" : title;
}

BoardPicture read_board_and_start(const JsonView& json, const Symbols& symbols,
                                  const std::optional<Board>& held = {}) {
    return placed_at(json, [&] {
        if (json.is_string()) {
            return BoardPicture{named_board(json.string(), held), {}};
        }
        BoardPicture read = read_board_object(json, symbols);
        if (const std::string title = read_title(json); !title.empty()) {
            read.board = read.board.with_title(title);
        }
        return read;
    });
}

Fields graph_fields(const Board& board) {
    std::vector<Cell> edges;
    std::vector<Coord> lone;
    for (const Cell& vertex : board.cells()) {
        const std::vector<Cell> neighbours = board.neighbours(vertex);
        for (const Cell& neighbour : neighbours) {
            if (vertex < neighbour) {
                edges.push_back({vertex[0], neighbour[0]});
            }
        }
        if (neighbours.empty()) {
            lone.push_back(vertex[0]);
        }
    }
    Fields fields{{"edges", cells_json(edges)}};
    if (!lone.empty()) {
        fields.emplace_back("vertices", lone);
    }
    return fields;
}

Fields picture_fields(const Board& board) {
    const std::optional<Grid> grid = grid_of(board);
    if (!grid) {
        throw BadInput(board.name() + " cannot be written as a board file");
    }
    std::vector<std::string> rows;
    for (const Cell& cell : board.cells()) {
        const auto x = static_cast<std::size_t>(cell[0]);
        const auto y = static_cast<std::size_t>(cell[1]);
        rows.resize(std::max(rows.size(), y + 1));
        rows[y].resize(std::max(rows[y].size(), x + 1), ' ');
        rows[y][x] = 'o';
    }
    return {{"grid", grid == Grid::square ? "square" : "triangular"},
            {"picture", Json::list(rows, Json::Layout::lines)}};
}

/// Nothing if the text is plainly of another kind.
std::optional<Board> read_graph6(const Source& source, const Symbols& symbols) {
    const std::string_view text = trim(source.text());
    const std::string_view first_line = rest_of_line(text, 0);
    const auto is_symbol = [&](char byte) {
        return symbols.knows({&byte, 1}) || is_one_of(byte, " \r\n");
    };
    const bool could_be_picture = !declares_graph6(source) && std::ranges::all_of(text, is_symbol);
    if (could_be_picture && (first_line != text || !symbols.roles.empty())) {
        return std::nullopt;
    }
    std::optional<Board> graph = graph6_board(first_line);
    if (graph && could_be_picture) {
        source.fail(0, "this is both a picture and a graph in graph6: give --symbols if it is a "
                       "picture, and otherwise put >>graph6<< before it");
    }
    if (graph && first_line == text) {
        return graph;
    }
    if (declares_graph6(source) || (graph && graph6_board(text.substr(text.rfind('\n'))))) {
        source.fail(0, "expected one whole graph in graph6, on one line");
    }
    return std::nullopt;
}

/// Also under a comment or a fence, which JSON forbids; but "{0,1}" is an edge.
bool is_json(std::string_view text) {
    const std::size_t brace = text.starts_with('{') ? 0 : text.find("\n{");
    return brace != std::string_view::npos &&
           !has_digit(trim(text.substr(text.find('{', brace) + 1)).substr(0, 1));
}

/// The kind of a file is what the whole of it can be read as.
BoardPicture read_board_text(const Source& source, const Symbols& symbols) {
    const std::string_view text = trim(source.text());
    if (text.empty()) {
        source.fail(0, "the file is empty");
    }
    if (const auto graph = read_graph6(source, symbols)) {
        return {*graph, {}};
    }
    if (is_json(text)) {
        return read_board_and_start(JsonView::parse(source), symbols);
    }
    if (!symbols.roles.contains("0") && !symbols.roles.contains("1") &&
        has_two_numbers_to_a_line(source)) {
        return read_edge_list(source);
    }
    try {
        return read_picture(source, symbols);
    } catch (const FileError& not_a_picture) {
        // The complaint is that of the kind of file that was most likely meant.
        if (const Drawing drawing(source, symbols);
            drawing.looks_drawn() || drawing.marks.empty()) {
            try {
                return read_edge_list(source);
            } catch (const FileError&) {
                throw not_a_picture;
            }
        }
    }
    const Source body = without_headings(source).source;
    const std::string_view words = trim(body.text());
    if (words.empty() || (!is_digit(words[0]) && std::ranges::count_if(words, is_letter) >=
                                                     std::ranges::count_if(words, is_digit))) {
        body.fail(body.text().find(words), "this is no board: not a picture, a list of edges "
                                           "between numbered vertices, graph6 or JSON");
    }
    return read_edge_list(source);
}

} // namespace

Board read_board(const JsonView& json, const std::optional<Board>& held) {
    return read_board_and_start(json, {}, held).board;
}

Json board_json(const Board& board) {
    if (is_board_name(board.name())) {
        return board.name();
    }
    const bool is_picture = !board.has_levels() && board.dimension() != 1;
    Fields fields = board.has_levels() ? Fields{{"steps", cells_json(board.steps())}}
                    : is_picture       ? picture_fields(board)
                                       : graph_fields(board);
    if (!board.title().empty()) {
        fields.insert(fields.begin(), {"name", board.title()});
    }
    return is_picture ? Json::object(fields, Json::Layout::lines) : Json(fields);
}

BoardPicture load_board(const Argument& name_or_path, const Symbols& symbols) {
    const std::string& name = name_or_path.text();
    if (!name_or_path.is_file() && is_game_id(name)) {
        return read_picture(Source::of_view(in_quotes(name), name));
    }
    if (!name_or_path.is_file() && (!has_any_of(name, "/.") || is_board_name(name))) {
        return {named_board(name), {}};
    }
    const Source file = name_or_path.open();
    try {
        return read_board_text(decoded(file), symbols);
    } catch (const FileError&) {
        throw;
    } catch (const BadInput& error) {
        throw FileError(file.name(), {}, error.what());
    }
}

} // namespace pagoda
