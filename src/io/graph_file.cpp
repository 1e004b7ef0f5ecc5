#include "io/graph_file.hpp"

#include "boards/grid.hpp"
#include "io/typed_list.hpp"
#include "support/bytes.hpp"

#include <algorithm>
#include <set>

namespace pagoda {
namespace {

/// With the attributes that NetworkX writes after an edge, such as {'weight': 2}, blanked.
Source without_attributes(const Source& source) {
    std::string text(source.text());
    for (std::size_t at = text.find('{'); at != std::string::npos; at = text.find('{', at + 1)) {
        if (is_one_of(text[at + 1], "}'\"")) {
            const std::size_t end = text.find_first_of("}\n", at);
            if (end == std::string::npos || text[end] != '}') {
                break;
            }
            blank(text, at, end + 1);
        }
    }
    return Source::of_text(source.name(), std::move(text));
}

bool is_weight(const TypedWord& word) {
    return has_only(word.text, "0123456789.eE+") && has_digit(word.text);
}

class EdgeList {
public:
    explicit EdgeList(const Source& source)
        : list_(without_attributes(source), {"-", "--", "<->"}) {}

    BoardPicture read() {
        std::vector<TypedWords> rows = rows_of(list_.words());
        if (rows.empty()) {
            list_.source.fail(0, "there is no edge");
        }
        if (!list_.columns.empty() && is_among(list_.columns[0], "x col column")) {
            list_.fail(rows[0][0], "by its header this is a list of cells, and a board is a "
                                   "picture or a list of edges; name the columns from and to if "
                                   "these are edges");
        }
        const bool is_weighted = rows.back().size() == 3 && rows.back()[1].before != Joint::link;
        const TypedWords first = rows[0];
        const bool starts_with_size = is_size_line(rows);
        if (starts_with_size && !is_weighted) {
            list_.fail(first[0], "this may be an edge, or the numbers of vertices and edges: put # "
                                 "before it if it is those, and move it down if it is an edge");
        }
        for (const TypedWords row : std::span(rows).subspan(starts_with_size ? 1 : 0)) {
            add_row(row, is_weighted);
        }
        if (is_weighted) {
            refuse_other_triples(rows.back());
        }
        return {graph_board(edges_), {}, {}, is_weighted};
    }

private:
    /// "4 3" above three edges among four vertices.
    bool is_size_line(const std::vector<TypedWords>& rows) const {
        const TypedWords first = rows[0];
        if (first.size() != 2 || first[1].before == Joint::link || rows.size() < 3 ||
            rows[1][0].before != Joint::line_end ||
            first[1].text != std::to_string(rows.size() - 1)) {
            return false;
        }
        std::set<std::string_view> vertices;
        for (const TypedWords row : std::span(rows).subspan(1)) {
            vertices.insert({row[0].text, row[row.size() > 1 ? 1 : 0].text});
        }
        return first[0].text == std::to_string(vertices.size());
    }

    void add_row(TypedWords row, bool is_weighted) {
        const bool is_chain = row.size() > 1 && row[1].before == Joint::link;
        const TypedWords ends = is_weighted && !is_chain && row.size() > 1 ? row.first(2) : row;
        if (!std::ranges::all_of(ends, &TypedWord::is_number) ||
            (!is_chain && (row.size() != (is_weighted ? 3U : 2U) || !is_weight(row.back())))) {
            list_.fail(row[0], std::string("expected an edge: the numbers of two vertices") +
                                   (is_weighted ? " and a weight" : ""));
        }
        for (std::size_t i = 1; i < ends.size(); ++i) {
            const Cell from{list_.number(ends[i - 1])};
            const Cell to{list_.number(ends[i])};
            if (from == to || from[0] < 0 || to[0] < 0) {
                list_.fail(ends[i - 1], from == to
                                            ? "an edge joins " + cell_text(from) + " to itself"
                                            : "a vertex may not be negative");
            }
            if (edges_.size() == max_graph_edges) {
                list_.fail(row[0], "a graph has at most " + counted(max_graph_edges, "edge"));
            }
            edges_.push_back({from, to});
        }
        if (is_weighted && !is_chain && are_digits(row[2].text)) {
            whole_weights_.push_back({edges_.back()[1], Cell{list_.number(row[2])}});
        }
    }

    /// Three whole numbers may as well be a jump, a vertex with two neighbours, or a picture's row.
    void refuse_other_triples(TypedWords row) const {
        if (list_.has_weights || list_.names_edge || whole_weights_.size() < edges_.size()) {
            return;
        }
        std::set<Board::Edge> known(edges_.begin(), edges_.end());
        const auto continuations =
            std::ranges::count_if(whole_weights_, [&](const Board::Edge& edge) {
                return known.contains(edge) || known.contains({edge[1], edge[0]});
            });
        const auto is_small = [](const Board::Edge& edge) {
            return std::max(edge[0][0], edge[1][0]) < 3;
        };
        const bool has_one_weight =
            std::ranges::all_of(whole_weights_, [&](const Board::Edge& edge) {
                return edge[1] == whole_weights_[0][1];
            });
        if (std::ranges::all_of(edges_, is_small) ||
            (!has_one_weight && 2 * continuations >= std::ssize(edges_))) {
            list_.fail(row[2], "the third number of a line may be a weight or a vertex: if it is a "
                               "weight, put the header \"from to weight\" above the edges");
        }
    }

    TypedList list_;
    std::vector<Board::Edge> edges_;
    std::vector<Board::Edge> whole_weights_; ///< each after the second vertex of its edge
};

} // namespace

Board graph_board(const std::vector<Board::Edge>& edges, const std::vector<Cell>& vertices) {
    if (edges.size() > max_graph_edges || vertices.size() > max_finite_cells) {
        throw BadInput("a graph has at most " + counted(max_graph_edges, "edge") + " and " +
                       std::to_string(max_finite_cells) + " listed vertices");
    }
    std::set<Board::Edge> distinct;
    for (const auto& [one, other] : edges) {
        distinct.insert({std::min(one, other), std::max(one, other)});
    }
    return Board::graph("a graph with " + counted(distinct.size(), "edge"), edges, vertices);
}

BoardPicture read_edge_list(const Source& source) { return EdgeList(source).read(); }

bool has_two_numbers_to_a_line(const Source& source) {
    const Source body = without_headings(source).source;
    bool has_pairs = false;
    for (const std::string_view whole : lines_in(body.text())) {
        const std::string_view line = trim(whole);
        if (!line.empty() &&
            (!has_only(line, "0123456789 \t,;-\"()[]{}") || words_in(line, is_digit).size() != 2)) {
            return false;
        }
        has_pairs = has_pairs || !line.empty();
    }
    return has_pairs;
}

bool declares_graph6(const Source& source) {
    return trim(source.text()).starts_with(graph6_header) ||
           lower_case(source.name()).ends_with(".g6");
}

std::optional<Board> graph6_board(std::string_view line) {
    std::string_view text = trim(line);
    text.remove_prefix(text.starts_with(graph6_header) ? graph6_header.size() : 0);
    const std::size_t size_bytes = text.starts_with('~') ? 4 : 1;
    const auto is_code = [](char byte) { return byte >= '?' && byte <= '~'; };
    if (text.size() < size_bytes || !std::ranges::all_of(text, is_code)) {
        return std::nullopt;
    }
    std::size_t order = 0;
    for (const char byte : size_bytes == 1 ? text.substr(0, 1) : text.substr(1, 3)) {
        order = (order * 64) + static_cast<std::size_t>(byte - '?');
    }
    if (text.size() != size_bytes + (((order * (order - 1) / 2) + 5) / 6)) {
        return std::nullopt;
    }
    std::vector<Board::Edge> edges;
    std::vector<Cell> vertices;
    std::size_t bit = 0;
    for (Coord high = 0; high < static_cast<Coord>(order); ++high) {
        vertices.push_back({high});
        for (Coord low = 0; low < high && edges.size() <= max_graph_edges; ++low, ++bit) {
            if ((((text[size_bytes + (bit / 6)] - '?') >> (5 - (bit % 6))) & 1) != 0) {
                edges.push_back({Cell{low}, Cell{high}});
            }
        }
    }
    return graph_board(edges, vertices);
}

} // namespace pagoda
