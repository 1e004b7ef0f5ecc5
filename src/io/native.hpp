// The parts that the native JSON formats share, each with its reader and its writer.
#pragma once

#include "boards/move_rules.hpp"
#include "io/json.hpp"
#include "io/json_view.hpp"
#include "kernel/goal.hpp"

namespace pagoda {

constexpr const char* certificate_format = "pagoda-certificate";
constexpr std::int64_t format_version = 1;

/// Refuses another "format", or a later "version".
void read_header(const JsonView& root, const std::string& format);

/// The "kind" of a certificate whose header is good; a list of jumps has the kind "jumps".
std::string read_kind(const JsonView& root);

/// "format", "version" and, unless it is "jumps", "kind".
Fields certificate_opening(const std::string& kind);

/// A list of exactly two values, which `shape` describes.
std::pair<JsonView, JsonView> read_two(const JsonView& json, const std::string& shape);

/// A list of `dimension` coordinates. A single coordinate needs no brackets.
Cell read_cell(const JsonView& json, std::size_t dimension);
std::vector<Cell> read_cells(const JsonView& json, std::size_t dimension);
constexpr std::size_t max_path_cells = 1'000'000;
/// The cells of one jump.
Jump read_path(const JsonView& json, std::size_t dimension);
/// As many on a line as fit.
Json cells_json(const std::vector<Cell>& cells);

Goal read_goal(const JsonView& json, const Board& board);
Json goal_json(const Goal& goal);

/// The "rules" of `root`, a string or a list of strings; plain if there are none.
MoveRules read_rules(const JsonView& root);

} // namespace pagoda
