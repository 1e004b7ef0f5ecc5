#include "games/achievement/certificate.hpp"

#include "io/native.hpp"
#include "support/lists.hpp"
#include "support/text.hpp"

namespace pagoda::achievement {
namespace {

Creature read_creature(const JsonView& root) {
    const GameBoard board = read_game_board(root, "achievement", most_dimensions);
    if (!board.dimension) {
        root.at("board").fail("the board needs its dimension, as in \"achievement:2\"");
    }
    const JsonView json = root.at("creature");
    return placed_at(json, [&] { return Creature(read_cell_set(json, *board.dimension)); });
}

Node read_node(const JsonView& json, std::size_t dimension) {
    const std::optional<JsonView> copy = json.find("copy");
    json.allow_keys({"play", copy ? "copy" : "then"});
    Node node{read_cell(json.at("play"), dimension), {}, {}};
    if (copy) {
        node.copy = read_cell_set(*copy, dimension);
        return node;
    }
    for (const JsonView& next : json.at("then").items()) {
        node.then.push_back(static_cast<std::size_t>(next.integer(0, max_coordinate)));
    }
    return node;
}

FactOf<Result> check_strategy(const Creature& creature, const JsonView& json) {
    const std::vector<JsonView> items = json.items();
    if (items.size() > max_strategy_nodes) {
        json.fail("a strategy may have at most " + counted(max_strategy_nodes, "node"));
    }
    const Strategy strategy =
        each(items, [&](const JsonView& item) { return read_node(item, creature.dimension()); });
    try {
        return wins(creature, strategy);
    } catch (const WrongItem& wrong) {
        blame_item(json, "node", wrong);
    }
}

FactOf<Result> check_paving(const Creature& creature, const JsonView& root) {
    const Paving paving{read_cell(root.at("period"), creature.dimension()),
                        read_cell_pairs(root.at("pairs"), creature.dimension())};
    try {
        return loses(creature, paving);
    } catch (const WrongItem& wrong) {
        blame_item(root.at("pairs"), "pair", wrong);
    } catch (const BadInput& error) {
        root.at("period").fail(error.what());
    }
}

Json node_json(const Node& node) {
    return node.then.empty()
               ? Fields{{"play", short_cell_json(node.play)}, {"copy", cell_set_json(node.copy)}}
               : Fields{{"play", short_cell_json(node.play)}, {"then", node.then}};
}

} // namespace

FactOf<Result> check_certificate(const JsonView& root) {
    const Creature creature = read_creature(root);
    if (const std::optional<JsonView> strategy = root.find("strategy")) {
        root.allow_keys({"format", "version", "kind", "board", "creature", "strategy"});
        return check_strategy(creature, *strategy);
    }
    root.allow_keys(
        {"format", "version", "kind", "board", "creature", "strategy", "period", "pairs"});
    return check_paving(creature, root);
}

std::string write_strategy(const Creature& creature, const Strategy& strategy) {
    return certificate_text({"achievement", creature.dimension()},
                            {{"creature", cell_set_json(creature.stones())},
                             {"strategy", Json::list(strategy, Json::Layout::lines, node_json)}});
}

std::string write_paving(const Creature& creature, const Paving& paving) {
    return certificate_text({"achievement", creature.dimension()},
                            {{"creature", cell_set_json(creature.stones())},
                             {"period", short_cell_json(paving.period)},
                             {"pairs", cell_pairs_json(paving.pairs)}});
}

} // namespace pagoda::achievement
