#include "games/finite/obstacle.hpp"

#include "io/game_file.hpp"
#include "io/native.hpp"
#include "support/lists.hpp"
#include "support/text.hpp"

#include <charconv>

namespace pagoda {
namespace {

constexpr std::size_t max_described_cells = 100;

WholeWeights read_cell_weights(const JsonView& json, std::size_t cells) {
    WholeWeights weights;
    for (const auto& [key, row] : json.members()) {
        int value = 0;
        std::from_chars(key.data(), key.data() + key.size(), value);
        if (std::to_string(value) != key) {
            row.fail("the key " + in_quotes(key) + " is not the value of a cell, such as \"1\"");
        }
        if (row.items().size() != cells) {
            row.fail("expected " + counted(cells, "weight") + ", one for each position");
        }
        weights[value] = each(row.items(), &JsonView::big_integer);
    }
    return weights;
}

// Other readers of JSON round large numbers, so those go in strings.
Json integer_json(const Integer& number) {
    return abs(number) <= to_integer(max_coordinate) ? Json(number.get_si())
                                                     : Json(number.get_str());
}

Json cell_weights_json(const WholeWeights& weights) {
    Fields rows;
    for (const auto& [value, row] : weights) {
        rows.emplace_back(std::to_string(value),
                          Json::list(row, Json::Layout::tight, integer_json));
    }
    return rows;
}

std::string describe_weights(const WholeWeights& weights, const FiniteProblem& problem) {
    std::vector<std::string> parts;
    std::size_t described = 0;
    for (const auto& [value, row] : weights) {
        std::map<Integer, std::vector<std::string>> places;
        for (std::size_t cell = 0; cell < row.size(); ++cell) {
            if (row[cell] != 0) {
                places[row[cell]].push_back(problem.place_name(cell));
                ++described;
            }
        }
        const std::string piece =
            problem.pegs && value == 1 ? "" : " for a " + std::to_string(value);
        for (const auto& [weight, names] : places) {
            parts.push_back(weight.get_str() + piece + " on " + join(names, ", "));
        }
    }
    if (described > max_described_cells) {
        return "The certificate lists the weights.";
    }
    return "The weight is " + join(parts, "; ") + "; and otherwise 0.";
}

} // namespace

std::string Obstacle::type_name() const {
    constexpr std::array names{"invariant", "pagoda", "parity"};
    return names.at(static_cast<std::size_t>(type));
}

FactOf<RulesOut> Obstacle::applied_to(const FiniteGame& game) const {
    CellWeights exact;
    for (const auto& [value, row] : weights) {
        exact[value].assign(row.begin(), row.end());
    }
    const FactOf<RulesOut> fact = type == Type::parity   ? by_parity(game, gap, dark)
                                  : type == Type::pagoda ? by_pagoda(game, exact)
                                                         : by_invariant(game, exact, modulus);
    if (fact->terminals.empty()) {
        throw Refusal(fact->summary());
    }
    return fact;
}

Obstacle read_obstacle(const JsonView& json, std::size_t cells) {
    const std::string type = json.at("type").string();
    if (type == "invariant") {
        json.allow_keys({"type", "modulus", "weights"});
        const Integer modulus = json.at("modulus").big_integer();
        return {Obstacle::Type::invariant, read_cell_weights(json.at("weights"), cells), modulus};
    }
    if (type == "pagoda") {
        json.allow_keys({"type", "weights"});
        return {Obstacle::Type::pagoda, read_cell_weights(json.at("weights"), cells)};
    }
    if (type != "parity") {
        json.at("type").fail("the types are invariant, pagoda and parity, not " + in_quotes(type));
    }
    Obstacle obstacle{Obstacle::Type::parity};
    json.allow_keys({"type", "gap", "dark"});
    obstacle.gap = static_cast<int>(json.at("gap").integer(-max_cell_value, max_cell_value));
    for (const JsonView& cell : json.at("dark").items()) {
        obstacle.dark.insert(
            static_cast<std::size_t>(cell.integer(0, static_cast<std::int64_t>(cells) - 1)));
    }
    return obstacle;
}

Json obstacle_json(const Obstacle& obstacle) {
    Fields fields{{"type", obstacle.type_name()}};
    if (obstacle.type == Obstacle::Type::parity) {
        fields.emplace_back("gap", obstacle.gap);
        fields.emplace_back("dark", Json::list(obstacle.dark));
        return fields;
    }
    if (obstacle.type == Obstacle::Type::invariant) {
        fields.emplace_back("modulus", integer_json(obstacle.modulus));
    }
    fields.emplace_back("weights", cell_weights_json(obstacle.weights));
    return fields;
}

std::string describe_obstacle(const Obstacle& obstacle, const FiniteProblem& problem) {
    if (obstacle.type != Obstacle::Type::parity) {
        return describe_weights(obstacle.weights, problem);
    }
    return "The gap is the value " + std::to_string(obstacle.gap) +
           ", and the dark cells are the positions " + Json::list(obstacle.dark).text() + ".";
}

} // namespace pagoda
