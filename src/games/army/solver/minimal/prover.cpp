#include "games/army/solver/minimal/prover.hpp"

#include <algorithm>
#include <cmath>

namespace pagoda::minimal {
namespace {

constexpr double tolerance = 1e-5;
/// A case counts as done this far past a whole number of jumps, which leaves room for rounding.
constexpr double margin = 0.02;
/// From this size a program is folded by its symmetries, and cut down before it is split.
constexpr int large_program = 8000;
/// With this many jumps, rounding the duals would overrun a time limit.
constexpr std::size_t slow_rounding = 200'000;
/// After this many splits that gained nothing, a node aims only at the next whole number.
constexpr int stall_limit = 2;
/// Fractional counts widen the first window by at most this many shells.
constexpr int spare_shells = 4;

/// Each jump of the window takes about this much, in its programs and in the check of a tree.
constexpr std::size_t bytes_per_hop = 250;

std::size_t most_hops(const Control& control) {
    return std::clamp<std::size_t>(control.memory_limit / bytes_per_hop, large_program, 2'000'000);
}

bool is_whole(const Counts& counts) {
    return std::ranges::all_of(counts, [](const auto& entry) {
        return std::abs(entry.second - std::round(entry.second)) < tolerance;
    });
}

/// Whether the counts take more pegs than there are from some cell that has no row.
bool overdraws(const Relaxation& relaxation, const Scope& scope, const Counts& counts) {
    std::map<Place, double> taken;
    for (const auto& [column, count] : counts) {
        taken[relaxation.hop(column).from] += count;
        taken[relaxation.hop(column).over] += count;
    }
    return std::ranges::any_of(taken, [&](const auto& entry) {
        return scope.row(entry.first) == Scope::none &&
               entry.second + relaxation.need(entry.first) > tolerance;
    });
}

Play play_of(const Relaxation& relaxation, const Counts& counts) {
    Hops hops;
    for (const auto& [column, count] : counts) {
        hops.insert(hops.end(), static_cast<std::size_t>(std::lround(count)),
                    relaxation.on_terrain(relaxation.hop(column)));
    }
    return relaxation.terrain().play(std::move(hops));
}

/// The value of a linear program from which it proves `pegs`.
double enough_for(std::int64_t pegs) { return static_cast<double>(pegs) - 2 + margin; }

} // namespace

Prover::Prover(const Board& board, const Rules& rules, const Cell& target, std::int64_t pegs,
               const Control& control)
    : control_(control), terrain_(board, rules, {target}, std::nullopt),
      tree_(Relaxation(terrain_, target)),
      spare_cost_(std::max(1e5, 100 * static_cast<double>(pegs))) {
    Relaxation& relaxation = tree_.relaxation();
    // A small window is made even if the time is up, so that there is a bound to keep.
    const Control growing = control.for_seconds(control.seconds_left() / 3);
    const auto grow = [&] {
        return (relaxation.columns() < large_program || !growing.should_stop()) &&
               relaxation.grow(most_hops(control_));
    };
    while (relaxation.army_cells() < pegs && grow()) {
    }
    grow();
    first_radius_ = relaxation.radius();
    const Trail root = tree_.weakest();
    root.leaf().proof = std::make_shared<const Proof>(fibonacci_proof(relaxation));
    Tree::settle(root);
}

std::optional<Play> Prover::advance(const Trail& trail, std::int64_t goal) {
    Node& node = trail.leaf();
    const Relaxation& relaxation = tree_.relaxation();
    if (!node.scope) {
        node.scope = std::make_shared<const Scope>(useful_scope(relaxation, trail.path));
    }
    const std::shared_ptr<const Scope> whole = node.scope;
    if (whole->variable_count >= large_program && node.basis.empty() &&
        advance_folded(trail, goal)) {
        return std::nullopt;
    }
    Program program(relaxation, *whole, trail.path, spare_cost_, control_);
    const double jumps = program.solve(node.basis);
    node.basis = program.basis();
    if (record(node, trail.path, program.multipliers(), jumps, goal) || control_.should_stop()) {
        return std::nullopt;
    }
    const Counts counts = program.counts();
    if (is_whole(counts)) {
        return finish_whole(node, counts);
    }
    if (!(overdraws(relaxation, *whole, counts) && widen(node, false)) &&
        !(node.stalls == stall_limit && ban_waste(trail, program.multipliers()))) {
        branch(trail, program, goal);
    }
    return std::nullopt;
}

/// Whether that was a step. If not, the whole program has to be solved.
bool Prover::advance_folded(const Trail& trail, std::int64_t goal) {
    Node& node = trail.leaf();
    const Relaxation& relaxation = tree_.relaxation();
    const Scope folded = folded_scope(relaxation, trail.path, *node.scope, control_);
    Program program(relaxation, folded, trail.path, spare_cost_, control_);
    const double jumps = program.solve({});
    const Duals duals = program.multipliers();
    return record(node, trail.path, duals, jumps, goal) || control_.should_stop() ||
           (overdraws(relaxation, folded, program.counts()) && widen(node, false)) ||
           ban_waste(trail, duals);
}

/// Whether the node now proves more.
bool Prover::record(Node& node, const Path& path, const Duals& duals, double jumps,
                    std::int64_t goal) {
    node.jumps = jumps;
    const double pegs = std::min(1 + std::ceil(jumps - tolerance), static_cast<double>(goal));
    const bool is_too_late = control_.should_stop() && tree_.relaxation().columns() > slow_rounding;
    if (is_too_late || !(pegs > static_cast<double>(node.proof->pegs))) {
        return false;
    }
    Proof proof = round_duals(tree_.relaxation(), path, duals, std::llround(pegs));
    if (proof.pegs <= node.proof->pegs) {
        return false;
    }
    bytes_ += sizeof proof.weights.front() * (proof.weights.size() + proof.cases.size());
    node.proof = std::make_shared<const Proof>(std::move(proof));
    node.stalls = 0;
    return true;
}

bool Prover::widen(Node& node, bool is_forced) {
    Relaxation& relaxation = tree_.relaxation();
    const bool may_grow = is_forced || relaxation.radius() < first_radius_ + spare_shells;
    if (node.scope->variables.size() == relaxation.columns() &&
        !(may_grow && relaxation.grow(most_hops(control_)))) {
        return false;
    }
    node.forget_programs();
    return true;
}

// Splits into "no jump is wasted" and "some jump is". The second case gains a peg at once, and
// the first has a much smaller program.
bool Prover::ban_waste(const Trail& trail, const Duals& duals) {
    Node& node = trail.leaf();
    const Relaxation& relaxation = tree_.relaxation();
    const double slack = enough_for(node.proof->pegs + 1) - node.jumps;
    Split split{wasteful_columns(relaxation, trail.path, *node.scope, duals, slack), 0};
    Path path = trail.path;
    path.push_back({&split, false});
    Scope rest = useful_scope(relaxation, path);
    if (split.columns.empty() || 2 * rest.variable_count > node.scope->variable_count) {
        return false;
    }
    divide(node, std::move(split));
    node.children[0].scope = std::make_shared<const Scope>(std::move(rest));
    node.children[0].stalls = stall_limit + 1;
    return true;
}

std::optional<Play> Prover::finish_whole(Node& node, const Counts& counts) {
    const Relaxation& relaxation = tree_.relaxation();
    const bool is_overdrawn = overdraws(relaxation, *node.scope, counts);
    if (is_overdrawn && widen(node, true)) {
        return std::nullopt;
    }
    node.is_parked = true; // there is nothing to split on
    const bool uses_spares = node.jumps >= spare_cost_ - 1;
    return is_overdrawn || uses_spares ? std::nullopt : std::optional(play_of(relaxation, counts));
}

void Prover::branch(const Trail& trail, Program& program, std::int64_t goal) {
    Node& node = trail.leaf();
    const bool is_stalled = node.stalls >= stall_limit;
    const double enough =
        std::max(enough_for(is_stalled ? node.proof->pegs + 1 : goal), node.jumps + margin);
    std::optional<Choice> choice = brancher_.choose(tree_.relaxation(), program, node.jumps, enough,
                                                    trail.path.size(), is_stalled);
    if (control_.should_stop()) {
        return;
    }
    if (!choice || trail.path.size() >= Tree::max_depth) {
        node.is_parked = true;
        return;
    }
    const std::shared_ptr<const Scope> scope = node.scope;
    divide(node, std::move(choice->split));
    for (const std::size_t side : {0U, 1U}) {
        Node& child = node.children[side];
        Path path = trail.path;
        path.push_back({node.split, side == 1});
        program.push(path.back());
        const double jumps = program.solve(choice->bases.at(side));
        child.stalls = node.stalls + (is_stalled || jumps < node.jumps + tolerance ? 1 : 0);
        record(child, path, program.multipliers(), jumps, goal);
        if (child.proof->pegs < goal) {
            child.scope = scope;
            child.basis = program.basis();
            bytes_ += child.basis.size();
        }
        program.pop_row();
        child.refresh();
    }
}

void Prover::divide(Node& node, Split split) {
    bytes_ += 2 * sizeof(Node) + split.columns.size() * sizeof(Column);
    Node child;
    child.proof = node.proof;
    child.jumps = node.jumps;
    child.refresh();
    // Whatever can run out of memory comes first, so that the tree stays whole.
    std::vector<Node> children(2, child);
    node.split = tree_.keep(std::move(split));
    node.children = std::move(children);
    node.forget_programs();
}

} // namespace pagoda::minimal
