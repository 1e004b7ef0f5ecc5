#include "engine/distance_bound.hpp"

#include <algorithm>
#include <ranges>

namespace pagoda::states {
namespace {

constexpr std::size_t max_table_entries = std::size_t{1} << 20U;
constexpr std::uint8_t no_way = 255;
constexpr std::uint8_t far_away = 254; // or farther

struct Tile {
    std::size_t code;
    std::vector<std::size_t> rules;                // those that shift it
    std::vector<std::vector<std::size_t>> sources; // for each cell, where it can come from
    std::vector<bool> may_end;                     // by cell
    std::vector<std::uint8_t> steps_home;          // by cell
};

// Nothing if some rule could create or destroy the value.
std::optional<Tile> as_tile(const PackedGame& game, std::size_t code) {
    if (std::ranges::count(game.start, code) != 1) {
        return std::nullopt;
    }
    Tile tile{code, {}, std::vector<std::vector<std::size_t>>(game.cells()), {}, {}};
    for (std::size_t index = 0; index < game.rules.size(); ++index) {
        const Rule& rule = game.rules[index];
        if (gain(rule, code) != 0) {
            return std::nullopt;
        }
        for (const Literal& to : rule.writes) {
            for (const Literal& from : rule.needs) {
                if (to.code == code && from.code == code) {
                    tile.sources[to.cell].push_back(from.cell);
                    tile.rules.push_back(index);
                }
            }
        }
    }
    tile.may_end.resize(game.cells());
    for (const Literals& goal : game.goals) {
        const bool placed = std::ranges::count(goal, code, &Literal::code) > 0;
        for (std::size_t cell = 0; cell < game.cells(); ++cell) {
            const auto wanted = code_at(goal, cell);
            tile.may_end[cell] = tile.may_end[cell] || (wanted ? *wanted == code : !placed);
        }
    }
    return tile;
}

// Tiles that few rules shift are chosen first, which leaves out a sliding puzzle's gap.
std::vector<Tile> independent_tiles(const PackedGame& game) {
    std::vector<Tile> tiles;
    for (std::size_t code = 0; code < game.values.size(); ++code) {
        if (auto tile = as_tile(game, code)) {
            tiles.push_back(std::move(*tile));
        }
    }
    std::ranges::stable_sort(tiles, {}, [](const Tile& tile) { return tile.rules.size(); });
    std::vector<bool> taken(game.rules.size());
    std::vector<Tile> chosen;
    for (Tile& tile : tiles) {
        if (std::ranges::none_of(tile.rules, [&](auto rule) { return taken[rule]; })) {
            std::ranges::for_each(tile.rules, [&](auto rule) { taken[rule] = true; });
            chosen.push_back(std::move(tile));
        }
    }
    return chosen;
}

// The indices at which every tile of the group may end. Some put two tiles on one cell, which can
// only lower the bound.
Array<std::uint32_t> final_placings(std::span<const Tile> group, std::size_t cells) {
    Array<std::uint32_t> placings(1, 0);
    for (const Tile& tile : std::views::reverse(group)) {
        Array<std::uint32_t> longer;
        for (const std::uint32_t placing : placings) {
            for (std::size_t cell = 0; cell < cells; ++cell) {
                if (tile.may_end[cell]) {
                    longer.push_back(static_cast<std::uint32_t>(placing * cells + cell));
                }
            }
        }
        placings = std::move(longer);
    }
    return placings;
}

// Breadth-first search backwards from the goals.
Array<std::uint8_t> distance_table(std::span<const Tile> group, std::size_t cells,
                                   const Control& control) {
    std::size_t entries = 1;
    for (std::size_t i = 0; i < group.size(); ++i) {
        entries *= cells;
    }
    Array<std::uint8_t> table(entries, no_way);
    Array<std::uint32_t> queue = final_placings(group, cells);
    for (const std::uint32_t index : queue) {
        table[index] = 0;
    }
    std::vector<std::size_t> places(group.size());
    for (std::size_t turn = 0; turn < queue.size(); ++turn) {
        if (turn % 1024 == 0) {
            control.check();
        }
        const std::size_t index = queue[turn];
        for (std::size_t i = 0, rest = index; i < group.size(); ++i, rest /= cells) {
            places[i] = rest % cells;
        }
        for (std::size_t i = 0, weight = 1; i < group.size(); ++i, weight *= cells) {
            for (const std::size_t source : group[i].sources[places[i]]) {
                const std::size_t before = index - places[i] * weight + source * weight;
                if (table[before] == no_way &&
                    std::count(places.begin(), places.end(), source) == 0) {
                    table[before] = std::min<std::uint8_t>(table[index], far_away - 1) + 1;
                    queue.push_back(static_cast<std::uint32_t>(before));
                }
            }
        }
    }
    return table;
}

using TileGroup = std::vector<Tile>;

// Tiles whose homes are near each other get in each other's way most. So each group begins with
// the tile most remote from the rest, and takes in the nearest. Ties go to the earlier tile.
std::vector<TileGroup> compact_groups(std::vector<Tile> tiles, std::size_t cells) {
    const auto remoteness = [](const Tile& tile, const std::vector<Tile>& others) {
        const auto home = std::find(tile.may_end.begin(), tile.may_end.end(), true);
        const auto cell =
            static_cast<std::size_t>(home - tile.may_end.begin()) % tile.may_end.size();
        std::size_t total = 0;
        for (const Tile& other : others) {
            total += other.steps_home[cell];
        }
        return total;
    };
    std::vector<TileGroup> groups;
    while (!tiles.empty()) {
        auto next = std::ranges::max_element(tiles, {},
                                             [&](auto& tile) { return remoteness(tile, tiles); });
        TileGroup& group = groups.emplace_back();
        for (std::size_t entries = cells;
             next != tiles.end() && (group.empty() || entries <= max_table_entries);
             entries *= cells) {
            group.push_back(std::move(*next));
            tiles.erase(next);
            next = std::ranges::min_element(tiles, {},
                                            [&](auto& tile) { return remoteness(tile, group); });
        }
    }
    return groups;
}

} // namespace

DistanceBound::DistanceBound(const PackedGame& game, const Control& control) : game_(game) {
    for (const Rule& rule : game.rules) {
        most_writes_ = std::max(most_writes_, rule.writes.size());
    }
    for (std::size_t cell = 0; cell < game.cells(); ++cell) {
        control.check();
        for (std::size_t code = 0; code < game.values.size(); ++code) {
            const auto allows = [&](const auto& goal) {
                return code_at(goal, cell).value_or(code) == code;
            };
            must_change_.push_back(std::ranges::none_of(game.goals, allows) ? 1 : 0);
        }
    }
    std::vector<Tile> tiles = independent_tiles(game);
    for (Tile& tile : tiles) {
        const auto table = distance_table({&tile, 1}, game.cells(), control);
        tile.steps_home.assign(table.begin(), table.end());
    }
    // Two ways to split the tiles, by breaking ties differently; the better bound of the two
    // counts.
    for (auto& split : splits_) {
        for (const TileGroup& group : compact_groups(tiles, game.cells())) {
            split.push_back({{}, distance_table(group, game.cells(), control)});
            for (const Tile& tile : std::views::reverse(group)) {
                split.back().codes.push_back(tile.code);
            }
        }
        std::reverse(tiles.begin(), tiles.end());
    }
    cell_of_.resize(game.values.size());
}

std::optional<std::size_t> DistanceBound::operator()(const Word* position) {
    std::size_t changes = 0;
    for (std::size_t cell = 0; cell < game_.cells(); ++cell) {
        const std::size_t code = game_.code(position, cell);
        changes += must_change_[cell * cell_of_.size() + code];
        cell_of_[code] = cell;
    }
    std::size_t best = (changes + most_writes_ - 1) / most_writes_;
    for (const auto& split : splits_) {
        std::size_t shifts = 0;
        for (const GroupTable& table : split) {
            std::size_t index = 0;
            for (const std::size_t code : table.codes) {
                index = index * game_.cells() + cell_of_[code];
            }
            if (table.distances[index] == no_way) {
                return std::nullopt;
            }
            shifts += table.distances[index];
        }
        best = std::max(best, shifts);
    }
    return best;
}

} // namespace pagoda::states
