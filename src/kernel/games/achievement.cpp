#include "kernel/games/achievement.hpp"

#include "kernel/internal/mint.hpp"

#include <algorithm>
#include <bitset>
#include <numeric>

namespace pagoda::achievement {
namespace {

CellSet at_origin(const CellSet& cells) {
    CellSet moved;
    for (const Cell& cell : cells) {
        moved.insert(minus(cell, *cells.begin()));
    }
    return moved;
}

CellSet image(const CellSet& cells, const std::vector<std::size_t>& axes, unsigned reversed) {
    CellSet result;
    for (const Cell& cell : cells) {
        Cell turned;
        for (const std::size_t axis : axes) {
            turned.push_back(checked_multiply(cell[axis], (reversed >> axis & 1U) == 0 ? 1 : -1));
        }
        result.insert(turned);
    }
    return at_origin(result);
}

/// As forms in positive variables, `high` is more than `low`.
bool exceeds(const Cell& high, const Cell& low) {
    return high != low && std::ranges::equal(high, low, std::greater_equal());
}

CellSet partial_sums(const std::vector<Cell>& gaps) {
    Cell stone(gaps.empty() ? 1 : gaps[0].size(), 0);
    CellSet stones{stone};
    for (const Cell& gap : gaps) {
        expect(exceeds(gap, *stones.begin()), "a gap must be positive");
        stones.insert(stone = plus(stone, gap));
    }
    return stones;
}

/// One cell of each class modulo the period.
std::vector<Cell> residues(const Cell& period) {
    std::vector<Cell> cells{{}};
    for (const Coord side : period) {
        expect(side >= 1 && side <= max_paving_cells / std::ssize(cells),
               "a period must have from 1 to " + counted(max_paving_cells, "cell"));
        std::vector<Cell> longer;
        for (Coord i = 0; i < side * std::ssize(cells); ++i) {
            longer.emplace_back(cells[static_cast<std::size_t>(i / side)]).push_back(i % side);
        }
        cells = std::move(longer);
    }
    return cells;
}

/// On her turn she wins in `moves` if she holds all of `needs` and he holds none of `zone`.
struct Threat {
    std::bitset<max_strategy_cells> needs;
    std::bitset<max_strategy_cells> zone;
    std::size_t moves = 1;
};

class StrategyChecker {
public:
    explicit StrategyChecker(const Creature& creature) : creature_(creature) {}

    /// `threats` is complete beyond `index`.
    Threat threat(const Node& node, std::size_t index, const std::vector<Threat>& threats) {
        Threat result;
        require(node.then.empty() ? creature_.orientations().contains(at_origin(node.copy))
                                  : node.copy.empty(),
                "it must either complete a copy of the creature or go on");
        for (const Cell& cell : node.copy) {
            result.needs.set(number(cell));
        }
        auto unanswered = ~result.zone;
        for (const std::size_t next : node.then) {
            require(next > index && next < threats.size(), "it must go on with a later node");
            unanswered &= threats[next].zone;
            result.needs |= threats[next].needs;
            result.zone |= threats[next].zone;
            result.moves = std::max(result.moves, threats[next].moves + 1);
        }
        if (!node.then.empty() && unanswered.any()) {
            throw Refusal("the reply " + name(unanswered) + " is not answered");
        }
        result.needs.reset(number(node.play));
        result.zone.set(number(node.play));
        return result;
    }

    std::string name(const std::bitset<max_strategy_cells>& cells) const {
        return cell_text(std::ranges::find_if(numbers_, [&](const auto& entry) {
                             return cells[entry.second];
                         })->first);
    }

    /// In a family, two different forms must not be able to name the same cell.
    bool are_cells_distinct() const {
        return !creature_.is_family() ||
               std::ranges::adjacent_find(numbers_, [](const auto& low, const auto& high) {
                   return !exceeds(high.first, low.first);
               }) == numbers_.end();
    }

private:
    std::size_t number(const Cell& cell) {
        require(cell.size() == creature_.dimension(), "a cell is not on the board");
        const std::size_t result = numbers_.try_emplace(cell, numbers_.size()).first->second;
        if (result >= max_strategy_cells) {
            throw BadInput("a strategy may name at most " + counted(max_strategy_cells, "cell"));
        }
        return result;
    }

    const Creature& creature_;
    std::map<Cell, std::size_t> numbers_;
};

} // namespace

Creature::Creature(const CellSet& stones) : Creature(stones, false) {}

Creature::Creature(const CellSet& stones, bool is_family)
    : stones_(at_origin(stones)), is_family_(is_family) {
    expect(stones.size() <= max_stones && dimension() >= 1 && dimension() <= 3,
           "a creature has 1 to " + counted(max_stones, "stone") + ", in 1 to 3 dimensions");
    std::vector<std::size_t> axes(dimension());
    std::iota(axes.begin(), axes.end(), 0);
    const unsigned all_axes = (1U << dimension()) - 1;
    do { // A family lies on the line, where the only other copy has every sign changed.
        for (unsigned reversed = 0; reversed <= all_axes; reversed += is_family ? all_axes : 1) {
            orientations_.insert(image(stones_, axes, reversed));
        }
    } while (!is_family && std::next_permutation(axes.begin(), axes.end()));
}

Creature Creature::of_gaps(const std::vector<Coord>& gaps) {
    std::vector<Cell> forms;
    std::ranges::transform(gaps, std::back_inserter(forms), [](Coord gap) { return Cell{gap}; });
    return Creature(partial_sums(forms));
}

Creature Creature::family(const std::vector<Cell>& gaps) { return {partial_sums(gaps), true}; }

FactOf<Result> wins(const Creature& creature, const Strategy& strategy) {
    require(!strategy.empty(), "the strategy is empty");
    StrategyChecker checker(creature);
    std::vector<Threat> threats(strategy.size());
    for (std::size_t index = strategy.size(); index-- > 0;) {
        try {
            threats[index] = checker.threat(strategy[index], index, threats);
        } catch (const Refusal& refusal) {
            throw WrongItem(index, refusal.what());
        }
    }
    if (threats[0].needs.any()) {
        throw Refusal("a copy needs " + checker.name(threats[0].needs) + ", which was not played");
    }
    require(checker.are_cells_distinct(), "two forms may name the same cell");
    return Mint::fact(Result{creature, threats[0].moves},
                      RepliesAreAnswered{strategy.size(),
                                         strategy.size() <= most_listed ? strategy : Strategy(),
                                         creature.is_family()});
}

FactOf<Result> loses(const Creature& creature, const Paving& paving) {
    require(!creature.is_family(), "a paving is for one creature");
    require(paving.period.size() == creature.dimension(), "each axis needs a period");
    const std::vector<Cell> origins = residues(paving.period);
    std::map<Cell, Cell> to_partner;
    check_each(paving.pairs, [&](const std::pair<Cell, Cell>& pair) {
        require(pair.first.size() == creature.dimension(), "a cell is not on the board");
        for (const auto& [cell, partner] : {pair, {pair.second, pair.first}}) {
            const Cell step = minus(partner, cell);
            require(to_partner.emplace(residue(cell, paving.period), step).second,
                    cell_text(cell) + " is in two pairs");
        }
    });
    for (const CellSet& shape : creature.orientations()) {
        for (const Cell& origin : origins) {
            if (std::ranges::none_of(shape, [&](const Cell& stone) {
                    const auto found = to_partner.find(residue(plus(origin, stone), paving.period));
                    return found != to_partner.end() && shape.contains(plus(stone, found->second));
                })) {
                throw Refusal("no pair blocks the copy " + set_text(shape) + " moved by " +
                              cell_text(origin));
            }
        }
    }
    return Mint::fact(Result{creature, std::nullopt}, CopiesHoldPairs{paving});
}

FactOf<ParallelogramLoses> parallelogram_loses(const std::vector<Term>& gaps, const Term& u,
                                               const Term& i, const Term& j) {
    for (const Term& whole : {u, i, j}) {
        require(whole.form().is_integer_linear(), "$" + whole.written() + "$ may not be whole");
    }
    require((u - 1).is_nonnegative(), "a run may be empty");
    std::vector<Term> stones{0};
    for (const Term& gap : gaps) {
        require((gap - 1).is_nonnegative(), "the gap $" + gap.written() + "$ may be below 1");
        stones.push_back(stones.back() + gap);
    }
    const Term one = (2 * i + 1) * u;
    const Term other = (2 * j + 1) * u;
    for (const Term& corner : {one, other, one + other}) {
        require(std::ranges::count(stones, corner.form(), &Term::form) > 0,
                "there is no stone at $" + corner.written() + "$");
    }
    const Term all = stones.back() + one + other;
    return Mint::fact(ParallelogramLoses{gaps, u, {one.form(), other.form()}, all.domain()},
                      all.premises());
}

// A copy that holds a given pair is fixed by its orientation and the two stones on that pair.
FactOf<BeatsPavings> beats_pavings(const Creature& creature, Coord window) {
    require(!creature.is_family(), "a window is for one creature");
    BeatsPavings result{creature, window};
    std::map<Cell, Coord> with_offset;
    for (const CellSet& shape : creature.orientations()) {
        Integer translates = 1;
        for (std::size_t axis = 0; axis < creature.dimension(); ++axis) {
            const auto [low, high] =
                std::ranges::minmax(shape, {}, [&](const Cell& stone) { return stone[axis]; });
            translates *= std::max<Integer>(0, to_integer(window) - to_integer(high[axis]) +
                                                   to_integer(low[axis]));
        }
        result.copies += translates;
        for (const Cell& low : shape) {
            for (auto high = shape.upper_bound(low); high != shape.end(); ++high) {
                result.copies_per_pair =
                    std::max(result.copies_per_pair, ++with_offset[minus(*high, low)]);
            }
        }
    }
    require(result.copies > 0, "the window holds no copy");
    result.pairs = power(to_integer(window), creature.dimension()) / 2;
    require(result.copies > result.pairs * to_integer(result.copies_per_pair),
            "the window's " + result.pairs.get_str() + " pairs might block its " +
                result.copies.get_str() + " copies");
    return Mint::fact(std::move(result));
}

} // namespace pagoda::achievement
