// Graphs with a name. Their vertices are numbered from 0.
#include "boards/grid.hpp"
#include "boards/named.hpp"
#include "exact/errors.hpp"

#include <fmt/format.h>

namespace pagoda {
namespace {

Board path_or_cycle(Coord length, bool is_closed) {
    if (is_closed && length < 3) {
        throw BadInput("a cycle has at least 3 vertices");
    }
    const std::vector<Cell> vertices = box_cells({length});
    std::vector<Board::Edge> edges;
    for (Coord vertex = is_closed ? 0 : 1; vertex < length; ++vertex) {
        edges.push_back({Cell{(vertex + length - 1) % length}, Cell{vertex}});
    }
    return Board::graph((is_closed ? "cycle:" : "path:") + std::to_string(length), edges, vertices);
}

/// Joins each of the first `hubs` vertices to every later one from `first_end` on.
Board joined_graph(const std::string& name, Coord order, Coord hubs, Coord first_end) {
    Coord count = 0;
    for (Coord hub = 0; hub < hubs; ++hub) {
        count += order - std::max(hub + 1, first_end);
    }
    if (order > static_cast<Coord>(max_finite_cells) ||
        count > static_cast<Coord>(max_graph_edges)) {
        throw BadInput(name + " is too large: a graph has at most " +
                       std::to_string(max_finite_cells) + " vertices and " +
                       counted(max_graph_edges, "edge"));
    }
    std::vector<Board::Edge> edges;
    for (Coord hub = 0; hub < hubs; ++hub) {
        for (Coord end = std::max(hub + 1, first_end); end < order; ++end) {
            edges.push_back({Cell{hub}, Cell{end}});
        }
    }
    return Board::graph(name, edges, box_cells({order}));
}

} // namespace

BoardFamilies graphs_families() {
    using Sizes = const std::vector<Coord>&;
    return {{"path:N", "the graph of N vertices in a row",
             [](Sizes sizes) { return path_or_cycle(sizes[0], false); }},
            {"cycle:N", "the graph of N vertices in a ring",
             [](Sizes sizes) { return path_or_cycle(sizes[0], true); }},
            {"complete:N", "the graph of N vertices, all joined",
             [](Sizes sizes) {
                 return joined_graph("complete:" + std::to_string(sizes[0]), sizes[0], sizes[0], 0);
             }},
            {"complete:MxN", "the graph of M vertices, each joined to N others",
             [](Sizes sizes) {
                 return joined_graph(fmt::format("complete:{}x{}", sizes[0], sizes[1]),
                                     sizes[0] + sizes[1], sizes[0], sizes[0]);
             }},
            {"star:N", "the graph of a centre, 0, and N leaves", [](Sizes sizes) {
                 return joined_graph("star:" + std::to_string(sizes[0]), 1 + sizes[0], 1, 1);
             }}};
}

} // namespace pagoda
