#include "io/native.hpp"

#include "support/lists.hpp"
#include "support/text.hpp"

#include <limits>

namespace pagoda {

void read_header(const JsonView& root, const std::string& format) {
    if (const JsonView found = root.at("format"); found.string() != format) {
        found.fail("the format is " + in_quotes(found.string()) + ", not " + in_quotes(format));
    }
    const JsonView version = root.at("version");
    if (version.integer(1, std::numeric_limits<std::int64_t>::max()) > format_version) {
        version.fail("this version of the format needs a later release of pagoda");
    }
}

std::string read_kind(const JsonView& root) {
    read_header(root, certificate_format);
    const std::optional<JsonView> kind = root.find("kind");
    return kind ? kind->string() : "jumps";
}

Fields certificate_opening(const std::string& kind) {
    Fields fields{{"format", certificate_format}, {"version", format_version}};
    if (kind != "jumps") {
        fields.emplace_back("kind", kind);
    }
    return fields;
}

std::pair<JsonView, JsonView> read_two(const JsonView& json, const std::string& shape) {
    const std::vector<JsonView> items = json.is_array() ? json.items() : std::vector<JsonView>();
    if (items.size() != 2) {
        json.fail("expected " + shape);
    }
    return {items[0], items[1]};
}

Cell read_cell(const JsonView& json, std::size_t dimension) {
    Cell cell;
    for (const JsonView& part : json.is_array() ? json.items() : std::vector{json}) {
        cell.push_back(part.integer(-max_coordinate, max_coordinate));
    }
    if (cell.size() != dimension) {
        json.fail("a cell of this board has " + counted(dimension, "coordinate"));
    }
    return cell;
}

std::vector<Cell> read_cells(const JsonView& json, std::size_t dimension) {
    return each(json.items(), [&](const JsonView& item) { return read_cell(item, dimension); });
}

Jump read_path(const JsonView& json, std::size_t dimension) {
    if (json.items().size() > max_path_cells) {
        json.fail("a jump has at most " + counted(max_path_cells, "cell"));
    }
    return read_cells(json, dimension);
}

Json cells_json(const std::vector<Cell>& cells) { return Json::list(cells, Json::Layout::filled); }

Goal read_goal(const JsonView& json, const Board& board) {
    json.allow_keys({"level", "cells", "left"});
    Goal goal;
    if (const auto level = json.find("level")) {
        if (!board.has_levels()) {
            level->fail(board.name() + " has no levels");
        }
        goal.level = level->integer(-max_coordinate, max_coordinate);
    }
    if (const auto cells = json.find("cells")) {
        goal.cells = read_cells(*cells, board.dimension());
    }
    if (const auto left = json.find("left")) {
        goal.left = left->integer(1, max_coordinate);
    }
    if (!goal.is_set()) {
        json.fail("the goal asks for nothing");
    }
    return goal;
}

Json goal_json(const Goal& goal) {
    Fields fields;
    if (goal.level) {
        fields.emplace_back("level", goal.level);
    }
    if (!goal.cells.empty()) {
        fields.emplace_back("cells", cells_json(goal.cells));
    }
    if (goal.left) {
        fields.emplace_back("left", goal.left);
    }
    return fields;
}

MoveRules read_rules(const JsonView& root) {
    const std::optional<JsonView> json = root.find("rules");
    if (!json) {
        return {};
    }
    const auto names =
        each(json->is_array() ? json->items() : std::vector{*json}, &JsonView::string);
    return names.empty() ? MoveRules()
                         : placed_at(*json, [&] { return MoveRules::parse(join(names, ",")); });
}

} // namespace pagoda
