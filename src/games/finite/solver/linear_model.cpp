#include "games/finite/solver/linear_model.hpp"

namespace pagoda::refute {

void add_entry(SparseVector& vector, std::size_t index, const Integer& amount) {
    vector[index] += amount;
    if (vector[index] == 0) {
        vector.erase(index);
    }
}

LinearModel::LinearModel(const FiniteGame& game, const Control& control)
    : start_{{}, game->start}, variables_(game->start.size()) {
    for (std::size_t cell = 0; cell < cells(); ++cell) {
        start_.positions.push_back(cell);
        const std::set<int>& values = game.values(cell);
        const int weightless = values.contains(0) ? 0 : *values.begin();
        for (const int value : values) {
            if (value != weightless) {
                variables_[cell][value] = size_++;
            }
        }
    }
    for (const auto& [match, write] : game->moves) {
        if (game.may_match(match)) {
            control.check();
            moves_.push_back(between(write, match, 1));
        }
    }
}

Difference LinearModel::goal(const Pattern& terminal) const {
    return between(start_, terminal, -1);
}

// `sign` times (`whole` less `part`), over the cells of `whole`.
Difference LinearModel::between(const Pattern& whole, const Pattern& part, int sign) const {
    std::map<std::size_t, int> given;
    for (std::size_t i = 0; i < part.positions.size(); ++i) {
        given[part.positions[i]] = part.values[i];
    }
    Difference difference;
    const auto add = [&](std::size_t cell, int value, int amount) {
        if (const auto found = variables_[cell].find(value); found != variables_[cell].end()) {
            add_entry(difference.known, found->second, amount);
        }
    };
    for (std::size_t i = 0; i < whole.positions.size(); ++i) {
        const std::size_t cell = whole.positions[i];
        add(cell, whole.values[i], sign);
        if (given.contains(cell)) {
            add(cell, given[cell], -sign);
        } else if (!variables_[cell].empty()) {
            difference.open.push_back(cell);
        }
    }
    return difference;
}

WholeWeights LinearModel::weights(const SparseVector& solution) const {
    WholeWeights weights;
    for (std::size_t cell = 0; cell < cells(); ++cell) {
        for (const auto& [value, variable] : variables_[cell]) {
            if (const auto found = solution.find(variable); found != solution.end()) {
                weights.try_emplace(value, cells()).first->second[cell] = found->second;
            }
        }
    }
    return weights;
}

} // namespace pagoda::refute
