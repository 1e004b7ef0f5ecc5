#include "kernel/split_weights.hpp"

#include "kernel/internal/mint.hpp"
#include "kernel/internal/window.hpp"
#include "kernel/statements/plays.hpp"

#include <algorithm>

namespace pagoda {
namespace {

/// The weights of one leaf are its own on the window, and its tail times `outside` elsewhere.
class SplitWeighing {
public:
    /// `start` is what the start weighs by `outside` alone.
    SplitWeighing(const Board& board, const Rules& rules, const CaseTree& tree, Q5 start,
                  const std::function<bool(const Cell&)>& is_start,
                  std::function<Q5(const Cell&)> outside)
        : tree_(tree), window_(board, rules, tree.window), outside_(std::move(outside)),
          start_outside_(std::move(start)) {
        // A jump that lifts a peg from the window lands at most two steps from it.
        std::vector<Cell> landings = tree.window;
        std::set<Cell> known(landings.begin(), landings.end());
        for (int step = 0; step < 2; ++step) {
            for (const Cell& cell : std::vector(landings)) {
                std::ranges::copy_if(board.neighbours(cell), std::back_inserter(landings),
                                     [&](const Cell& next) { return known.insert(next).second; });
                expect_work(landings.size() * board.jump_shapes(rules) * 20);
            }
        }
        for (const Cell& cell : landings) { // so the window's own jumps come first, in its order
            for (const Jump& jump : board.jumps_onto(cell, rules)) {
                jumps_.push_back(
                    {window_.place(jump[0]), window_.place(jump[1]), window_.place(jump[2])});
                gains_outside_.push_back(beyond(jump[2]) - beyond(jump[1]) - beyond(jump[0]));
            }
        }
        for (const Cell& cell : tree.window) {
            starts_.push_back(is_start(cell));
            start_outside_ -= starts_.back() ? outside_(cell) : 0;
        }
        expect_work(tree.nodes.size() / 2 * jumps_.size());
    }

    Q5 weight(const CaseTree::Leaf& leaf, const Cell& cell) const {
        return own(leaf, window_.place(cell)) + (beyond(cell) * leaf.tail);
    }

    /// `needed` is the least that a position weighs if it meets the goal.
    because::EveryCaseIsTooLight
    refute_all(bool is_level, const std::function<Q5(const CaseTree::Leaf&)>& needed) const {
        std::vector<Q5> shares;
        const std::size_t leaves = window_.refute_every_case(
            tree_.nodes, [&](const CaseTree::Leaf& leaf, const std::vector<TreeCase>& cases) {
                shares.push_back(refute(leaf, cases, needed(leaf)));
            });
        return {{tree_, leaves}, is_level, std::move(shares)};
    }

private:
    static void expect_work(std::size_t jumps) {
        if (jumps > max_weighed_jumps) {
            throw OutOfBudget("the tree has too many cases or too large a window to check");
        }
    }

    Integer own(const CaseTree::Leaf& leaf, std::size_t place) const {
        return to_integer(place < leaf.weights.size() ? leaf.weights[place] : 0);
    }

    Q5 beyond(const Cell& cell) const {
        return window_.place(cell) == tree_.window.size() ? outside_(cell) : 0;
    }

    // At the end the pegs weigh at most the start's weight plus Σ gain × count. Each case adds
    // its inequality, times its multiplier, to what is needed and to the gains.
    Q5 refute(const CaseTree::Leaf& leaf, const std::vector<TreeCase>& cases, Q5 needed) const {
        const std::vector<Integer> gains = leaf_gains<Integer>(jumps_, leaf, cases);
        Q5 start = start_outside_ * leaf.tail;
        for (std::size_t i = 0; i < leaf.cases.size(); ++i) {
            (cases[i].sign > 0 ? needed : start) +=
                Integer(to_integer(leaf.cases[i]) * to_integer(cases[i].sign * cases[i].least));
        }
        for (std::size_t jump = 0; jump < gains.size(); ++jump) {
            const Q5& outside = gains_outside_[jump];
            require(outside == 0 ? gains[jump] <= 0 : (outside * leaf.tail) + gains[jump] <= 0,
                    "a jump gains weight");
        }
        for (std::size_t place = 0; place < starts_.size(); ++place) {
            start += starts_[place] ? own(leaf, place) : Integer();
        }
        require(start < needed, "the start weighs as much as the goal needs");
        return start / needed;
    }

    const CaseTree& tree_;
    CaseWindow window_;
    std::function<Q5(const Cell&)> outside_;
    Q5 start_outside_;
    std::vector<bool> starts_;
    std::vector<CaseWindow::Places> jumps_;
    std::vector<Q5> gains_outside_;
};

} // namespace

FactOf<Unreachable> unreachable_by_cases(const FactOf<Total>& total, const Rules& rules,
                                         const std::vector<Cell>& cells, const CaseTree& tree) {
    const Pagoda& pagoda = *total->pagoda;
    require(rules.within(pagoda.rules), "the weight is no pagoda under these rules");
    const std::vector<Cell> given = total->army.value_or(std::vector<Cell>());
    const std::set<Cell> army(given.begin(), given.end());
    const SplitWeighing weighing(
        pagoda.board, rules, tree, total->weight,
        [&](const Cell& cell) {
            return total->army ? army.contains(cell) : pagoda.board.in_army(cell);
        },
        [&](const Cell& cell) { return pagoda.at(cell); });
    const auto needed = [&](const CaseTree::Leaf& leaf) {
        Q5 sum;
        for (const Cell& cell : std::set<Cell>(cells.begin(), cells.end())) {
            sum += weighing.weight(leaf, cell);
        }
        return sum;
    };
    return Mint::fact(Unreachable{pagoda.board, rules, Goal::on_cells(cells), total->army},
                      weighing.refute_all(false, needed), {total});
}

FactOf<Unreachable> held_below_by_cases(const Board& board, const Rules& rules,
                                        const std::vector<Cell>& army, Coord level,
                                        const CaseTree& tree) {
    const std::set<Cell> pegs(army.begin(), army.end());
    require(pegs.size() == army.size(), "a peg is listed twice");
    const SplitWeighing weighing(
        board, rules, tree, army.size(), [&](const Cell& cell) { return pegs.contains(cell); },
        [](const Cell&) { return Q5(1); });
    const auto needed = [&](const CaseTree::Leaf& leaf) {
        for (const Cell& cell : tree.window) {
            require(cell.back() < level || weighing.weight(leaf, cell) >= leaf.tail,
                    "a cell of the level weighs less than one outside the window");
        }
        return Q5(leaf.tail);
    };
    return Mint::fact(Unreachable{board, rules, Goal::at_level(level), army},
                      weighing.refute_all(true, needed));
}

} // namespace pagoda
