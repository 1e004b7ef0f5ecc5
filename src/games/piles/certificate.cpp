#include "games/piles/certificate.hpp"

#include "io/native.hpp"
#include "support/lists.hpp"

namespace pagoda::piles {
namespace {

Start read_start(const JsonView& root) {
    const Counts chips = each(root.at("chips").items(),
                              [](const JsonView& item) { return item.integer(0, max_coordinate); });
    return placed_at(root.at("chips"),
                     [&] { return make_start(read_cell_pairs(root.at("arcs"), 1), chips); });
}

Firing read_firing(const JsonView& json) {
    if (json.is_number()) {
        return {static_cast<std::size_t>(json.integer(0, max_coordinate)), 1};
    }
    const auto [vertex, times] = read_two(json, "a vertex, or a vertex and a number of firings");
    return {static_cast<std::size_t>(vertex.integer(0, max_coordinate)),
            times.integer(1, max_coordinate)};
}

} // namespace

Start make_start(const std::vector<std::pair<Cell, Cell>>& arcs, const Counts& chips) {
    if (chips.empty()) {
        throw BadInput("the graph has no vertices");
    }
    Coord total = 0;
    for (const Coord count : chips) {
        if (count < 0 || count > max_chips - total) {
            throw BadInput("no number of chips may be negative, nor their total above 10^9");
        }
        total += count;
    }
    Start start{std::vector<std::vector<std::size_t>>(chips.size()), chips};
    for (const auto& [tail, head] : arcs) {
        for (const Coord vertex : {tail.at(0), head.at(0)}) {
            if (vertex < 0 || vertex >= std::ssize(chips)) {
                throw BadInput("an arc names vertex " + std::to_string(vertex) +
                               ", but the chips are for the vertices 0 to " +
                               std::to_string(chips.size() - 1));
            }
        }
        start.arcs[static_cast<std::size_t>(tail[0])].push_back(static_cast<std::size_t>(head[0]));
    }
    return start;
}

FactOf<Outcome> check_certificate(const JsonView& root) {
    read_game_board(root, "piles", 0);
    root.allow_keys({"format", "version", "kind", "board", "arcs", "chips", "firings", "repeat"});
    const Start start = read_start(root);
    const std::vector<Firing> firings = each(root.at("firings").items(), read_firing);
    try {
        const std::optional<JsonView> repeat = root.find("repeat");
        return repeat ? endless(start, firings,
                                static_cast<std::size_t>(repeat->integer(0, max_coordinate)))
                      : ends(start, firings);
    } catch (const WrongItem& wrong) {
        blame_item(root.at("firings"), "firing", wrong);
    }
}

std::string write_firings(const Start& start, const std::vector<Firing>& firings,
                          std::size_t repeat) {
    std::vector<std::vector<std::size_t>> arcs;
    for (std::size_t tail = 0; tail < start.arcs.size(); ++tail) {
        for (const std::size_t head : start.arcs[tail]) {
            arcs.push_back({tail, head});
        }
    }
    const auto firing_json = [](const Firing& firing) {
        return firing.times == 1 ? Json(firing.vertex)
                                 : Json(std::vector<Json>{firing.vertex, firing.times});
    };
    Fields members{{"arcs", Json::list(arcs, Json::Layout::filled)},
                   {"chips", start.chips},
                   {"firings", Json::list(firings, Json::Layout::filled, firing_json)}};
    if (repeat > 0) {
        members.emplace_back("repeat", repeat);
    }
    return certificate_text({"piles", std::nullopt}, members);
}

} // namespace pagoda::piles
