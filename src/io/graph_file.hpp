// Graphs as edge lists and in graph6.
#pragma once

#include "io/board_picture.hpp"

namespace pagoda {

constexpr std::string_view graph6_header = ">>graph6<<";

/// Named after its size, so that no title can pass it off as another board.
Board graph_board(const std::vector<Board::Edge>& edges, const std::vector<Cell>& vertices = {});

/// Edges such as `0 1`, `0,1`, `0-1-2` or `(0, 1)`, any number to a line, or each with a weight.
BoardPicture read_edge_list(const Source& source);
/// Such a text is an edge list, even if it could be a picture in 0 and 1.
bool has_two_numbers_to_a_line(const Source& source);

/// Nothing if the line is not one whole graph in graph6.
std::optional<Board> graph6_board(std::string_view line);
/// By its header, or by a name that ends in ".g6".
bool declares_graph6(const Source& source);

} // namespace pagoda
