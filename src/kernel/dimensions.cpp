#include "kernel/dimensions.hpp"

#include "kernel/comparison.hpp"
#include "kernel/internal/mint.hpp"
#include "kernel/products.hpp"
#include "kernel/statements/plays.hpp"

#include <algorithm>

namespace pagoda {
namespace {

NoPairAtOffset pair_offset(const UnreachableInEveryDimension& pair) {
    const std::vector<Cell>& cells = pair.first.goal.cells;
    require(cells.size() == 2, "a case is not about two pegs");
    Cell offset = minus(cells[1], cells[0]);
    offset.pop_back();
    return {RisingLevel::through(cells[0].size(), pair.level, pair.rise), offset};
}

/// Every way to continue `parts`, in falling order, with at most `room` more in all.
void require_shapes(const std::set<Cell>& covered, const Cell& parts, Coord room) {
    for (Coord part = 1; part <= std::min(room, parts.empty() ? room : parts.back()); ++part) {
        Cell longer = parts;
        longer.push_back(part);
        require(covered.contains(longer), "the offset " + cell_text(longer) + " is not ruled out");
        require_shapes(covered, longer, room - part);
    }
}

Coord plain_level(const Reaches& play) {
    require(play.board == Board::orthogonal(play.board.dimension()) && play.rules == Rules{} &&
                play.goal.level,
            "the play does not reach a level by plain jumps along the axes");
    return play.goal.level.value_or(0);
}

} // namespace

RisingLevel RisingLevel::through(std::size_t dimension, Coord level, Coord rise) {
    return {rise, checked_add(level, checked_multiply(rise, -static_cast<Coord>(dimension)))};
}

Fact level_unreachable_in_every_dimension(const Rules& rules, Coord rise, Coord constant) {
    const Term n = Term::variable("n", 1);
    return Mint::fact(LevelUnreachableInEveryDimension{{rise, constant}, rules},
                      {pagoda_in_every_dimension(Norm::taxicab),
                       equal(half_space_weight(Norm::taxicab, n, (rise * n) + constant), 1)});
}

FactOf<UnreachableInEveryDimension> unreachable_in_every_dimension(const FactOf<Total>& total,
                                                                   const Rules& rules,
                                                                   const Goal& goal, Coord rise) {
    const Pagoda& pagoda = *total->pagoda;
    require(pagoda.board == Board::orthogonal(pagoda.board.dimension()) && !total->army &&
                !pagoda.own && pagoda.weight.distance->norm() == Norm::taxicab,
            "the total is not the taxicab weight of a half-space with steps along the axes");
    const Coord level = pagoda.weight.centres[0].back();
    const auto on_level = [&](const Cell& cell) { return cell.back() == level; };
    require(level > 0 && std::ranges::all_of(pagoda.weight.centres, on_level) &&
                std::ranges::all_of(goal.cells, on_level) && goal == Goal::on_cells(goal.cells),
            "the centres and the goal are not cells of one level above the line");
    const FactOf<Unreachable> first = unreachable(pagoda.board, rules, goal, {total});
    const Fact step = at_most(box_weight({{}}, {0}) * pow(Term::sigma(), rise), 1);
    return Mint::fact(UnreachableInEveryDimension{*first, level, rise},
                      because::NewAxisAddsNoWeight{rise}, {first, step});
}

Fact no_such_pair(const FactOf<UnreachableInEveryDimension>& pair) {
    return Mint::fact(pair_offset(*pair), {pair});
}

Fact pegs_stand_apart(const std::vector<FactOf<UnreachableInEveryDimension>>& pairs,
                      Coord distance) {
    require(!pairs.empty(), "the cases are not about one level");
    const RisingLevel level = pair_offset(*pairs.front()).level;
    std::set<Cell> covered;
    std::vector<Fact> premises;
    for (const auto& pair : pairs) {
        const FactOf<NoPairAtOffset> shape(no_such_pair(pair));
        require(shape->level == level, "the cases are not about one level");
        covered.insert(shape->offset);
        premises.push_back(shape);
    }
    require_shapes(covered, {}, distance - 1);
    return Mint::fact(PegsStandApart{level, distance}, premises);
}

Fact reachable_in_every_dimension(const FactOf<Reaches>& first, const FactOf<Reaches>& pattern) {
    const std::size_t dimension = first->board.dimension();
    const RisingLevel level =
        RisingLevel::through(dimension, plain_level(*first), plain_level(*pattern));
    require(pattern->board.dimension() == 2 && pattern->play, "the pattern is not a planar play");
    std::set<Coord> columns;
    for (const Cell& peg : pattern->play->army) {
        require(columns.insert(peg[0]).second, "the pattern has two pegs in one column");
    }
    return Mint::fact(ReachableInEveryDimension{level, dimension},
                      because::SlicesDeliverPattern{pattern->play->army, level.rise},
                      {first, pattern});
}

} // namespace pagoda
