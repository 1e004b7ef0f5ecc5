#include "kernel/case_tree.hpp"

#include "kernel/internal/mint.hpp"
#include "kernel/internal/window.hpp"
#include "kernel/statements/plays.hpp"

#include <algorithm>

namespace pagoda {
namespace {

// Numbers are below 2⁴⁰ and a list in memory has fewer than 2⁴⁴ of them. The largest values
// below are such a list's sum times one more number, so they stay under 2¹²⁶.
__extension__ using Wide = __int128;

/// On each cell of the window: pegs landed − pegs taken ≥ `least`, which is the pegs wanted less
/// those at the start. The leaf's sum reads Σ gain × count ≥ need, and must rule out `most_jumps`.
void refute_leaf(const CaseWindow& window, const std::vector<int>& least,
                 const CaseTree::Leaf& leaf, const std::vector<TreeCase>& cases,
                 std::int64_t most_jumps) {
    Wide need = 0;
    for (std::size_t i = 0; i < leaf.weights.size(); ++i) {
        need += Wide{leaf.weights[i]} * least[i];
    }
    for (std::size_t i = 0; i < leaf.cases.size(); ++i) {
        need += Wide{leaf.cases[i]} * cases[i].least;
    }
    Wide best = 0;
    for (const Wide gain : leaf_gains<Wide>(window.jumps(), leaf, cases)) {
        best = std::max(best, gain);
    }
    require(most_jumps < 0 || need > best * most_jumps,
            "the leaf does not rule out an army of " + std::to_string(most_jumps + 1));
}

because::EveryCaseNeedsJumps::Outline refute_smaller_armies(const Board& board, const Rules& rules,
                                                            std::int64_t pegs,
                                                            const CaseTree& tree) {
    try {
        const CaseWindow window(board, rules, tree.window);
        std::vector<int> least;
        for (const Cell& cell : tree.window) {
            least.push_back((cell == tree.target ? 1 : 0) - (board.in_army(cell) ? 1 : 0));
        }
        // A smaller army has at most pegs − 1 pegs, and one of them is left at the end.
        return {tree, window.refute_every_case(tree.nodes, [&](const CaseTree::Leaf& leaf,
                                                               const std::vector<TreeCase>& cases) {
                    refute_leaf(window, least, leaf, cases, pegs - 2);
                })};
    } catch (const Refusal& refusal) {
        throw Refusal("the tree for " + cell_text(tree.target) + ": " + refusal.what());
    }
}

} // namespace

FactOf<NeedsPegs> needs_pegs_by_cases(const Board& board, const Rules& rules, Coord level,
                                      std::int64_t pegs, const std::vector<CaseTree>& trees) {
    require_tree_number(pegs, 1, "the number of pegs");
    const std::vector<Cell> targets = level_targets(board, level);
    require(std::ranges::equal(trees, targets, {}, &CaseTree::target),
            "the trees must be for these targets, in order: " + cells_text(targets));
    because::EveryCaseNeedsJumps cases{board, pegs, {}};
    for (const CaseTree& tree : trees) {
        cases.trees.push_back(refute_smaller_armies(board, rules, pegs, tree));
    }
    return Mint::fact(NeedsPegs{board, rules, level, to_integer(pegs)}, cases);
}

FactOf<NeedsPegs> target_needs_pegs(const Board& board, const Rules& rules, std::int64_t pegs,
                                    const CaseTree& tree) {
    require_tree_number(pegs, 1, "the number of pegs");
    require(board.contains(tree.target), "the target is off the board");
    return Mint::fact(NeedsPegs{board, rules, tree.target.back(), to_integer(pegs), tree.target},
                      because::EveryCaseNeedsJumps{
                          board, pegs, {refute_smaller_armies(board, rules, pegs, tree)}, false});
}

std::optional<Q5> SmallestArmy::value() const { return is_exact() ? least.value() : std::nullopt; }

FactOf<SmallestArmy> smallest_army(const FactOf<NeedsPegs>& bound, const FactOf<Reaches>& army) {
    require(army->board == bound->board, "the army and the bound are for different boards");
    require(army->rules.within(bound->rules), "the army plays by looser rules than the bound's");
    require(army->tally.level >= bound->level, "the army does not reach the bound's level");
    require(!bound->target || std::ranges::count(army->goal.cells, *bound->target) > 0,
            "the army does not reach the bound's target");
    return Mint::fact(SmallestArmy{*bound, army->tally.pegs}, because::BoundMeetsArmy{},
                      {bound, army});
}

} // namespace pagoda
