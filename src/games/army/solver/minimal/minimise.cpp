#include "games/army/solver/minimal/minimise.hpp"

#include "games/army/solver/minimal/prover.hpp"
#include "games/army/solver/search/find_army.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <deque>

namespace pagoda::minimal {
namespace {

/// Cases differ greatly in size, so each part gets several.
constexpr std::size_t cases_per_part = 4;
/// Every part repeats the steps that lead to the shares, so after this many one case each will do.
constexpr std::size_t shared_steps_per_part = 16;

/// For an army of this size, one step of the tree costs more than a turn of the army search.
constexpr std::int64_t large_army = 500;

class Minimiser {
public:
    Minimiser(const Task& task, const Control& control)
        : task_(task), control_(control), army_(task.army) {
        const Goal& aim = task.problem.goal;
        for (const Cell& target :
             aim.level ? level_targets(task.problem.board, *aim.level) : aim.cells) {
            const auto start = Control::Clock::now();
            Prover& prover = provers_.emplace_back(task.problem.board, task.problem.rules.jumps(),
                                                   target, goal(), control_);
            // Leave time for the last check: a window takes twice as long to check as to make.
            if (control_.deadline) {
                *control_.deadline -= 2 * (Control::Clock::now() - start);
            }
            for (const std::vector<CaseTree>& earlier : task.earlier) {
                prover.tree().merge(earlier.at(provers_.size() - 1));
            }
        }
    }

    Outcome run() {
        ran_out_ = run_within_budget([this] { search(); });
        return outcome();
    }

private:
    struct OpenCase {
        Prover* prover;
        Trail trail;
    };

    void search() {
        if (task_.part.count > 1) {
            spread();
            park_other_parts();
        }
        while (!stopped()) {
            look_for_smaller_army();
            Prover& prover = *std::ranges::min_element(
                provers_, {}, [](const Prover& each) { return each.tree().root().pending; });
            if (prover.tree().root().pending >= goal()) {
                break;
            }
            const Trail trail = prover.tree().weakest();
            const std::int64_t before = proved();
            advance(prover, trail);
            Tree::settle_and_skip(trail);
            idle_steps_ = proved() > before ? 0 : idle_steps_ + 1;
        }
    }

    std::int64_t pegs() const { return static_cast<std::int64_t>(army_.army.size()); }
    std::int64_t goal() const { return std::min(pegs(), task_.at_least.value_or(pegs())); }

    std::int64_t proved() const {
        std::int64_t least = pegs();
        for (const Prover& prover : provers_) {
            least = std::min(least, prover.tree().root().proved);
        }
        return least;
    }

    std::optional<Stop> stopped() const {
        std::size_t bytes = 0;
        for (const Prover& prover : provers_) {
            bytes += prover.bytes();
        }
        const bool is_full = bytes >= control_.memory_limit / 4; // writing and checking need copies
        return is_full ? Stop::out_of_memory : ran_out_ ? ran_out_ : control_.stopped();
    }

    void advance(Prover& prover, const Trail& trail) {
        keep_if_smaller(prover.advance(trail, goal()));
        control_.progress(
            fmt::format("from {} to {} pegs; {} nodes searched", proved(), pegs(), ++steps_));
    }

    /// A bound that has stopped rising may be right, and the tree is slow to find an army for
    /// it. So the army search gets a turn at longer and longer intervals, and early if the gap
    /// is small.
    void look_for_smaller_army() {
        const bool is_close = pegs() - proved() <= 2 + pegs() / 100;
        const std::size_t wait = std::size_t{is_close ? 2U : 128U} << (2 * hunts_);
        const bool is_due = idle_steps_ >= wait || (is_close && pegs() > large_army && hunts_ < 4);
        if (!is_due || task_.at_least || task_.part.count > 1 || proved() >= goal()) {
            return;
        }
        Control control = control_;
        control.seed += ++hunts_;
        const ArmySearch search{task_.problem, proved(), std::size_t{2} << hunts_};
        keep_if_smaller(find_army(search, control).play);
    }

    void keep_if_smaller(std::optional<Play> found) {
        if (found && found->army.size() < army_.army.size()) {
            army_ = std::move(*found);
        }
    }

    std::vector<OpenCase> open_cases() {
        std::vector<OpenCase> cases;
        for (Prover& prover : provers_) {
            for (Trail& trail : prover.tree().open_leaves(goal())) {
                cases.push_back({&prover, std::move(trail)});
            }
        }
        return cases;
    }

    /// Splits the shallowest cases until there are enough to share out.
    void spread() {
        const auto wanted = [&] {
            const std::size_t parts = task_.part.count;
            return steps_ < shared_steps_per_part * parts ? cases_per_part * parts : parts;
        };
        for (auto cases = open_cases(); !cases.empty() && cases.size() < wanted() && !stopped();
             cases = open_cases()) {
            const OpenCase& next = *std::ranges::min_element(cases, {}, [](const OpenCase& open) {
                return std::pair(open.trail.leaf().pending, open.trail.path.size());
            });
            advance(*next.prover, next.trail);
            Tree::settle(next.trail);
        }
    }

    void park_other_parts() {
        std::size_t position = 0;
        for (const OpenCase& open : open_cases()) {
            open.trail.leaf().is_parked = !task_.part.takes(position++);
            for (Node* above : open.trail.nodes | std::views::take(open.trail.path.size())) {
                above->is_shared = true;
            }
            Tree::settle(open.trail);
        }
    }

    Outcome outcome() const {
        Outcome result{{task_.problem, proved(), {}, army_},
                       proved() >= goal() ? std::nullopt : stopped()};
        const std::int64_t aim = std::max(goal(), proved());
        for (const Prover& prover : provers_) {
            const CaseTree& tree =
                result.certificate.trees.emplace_back(prover.tree().written(aim));
            result.cases += (tree.nodes.size() + 1) / 2;
            result.open_cases += prover.tree().root().leaves_below(aim);
        }
        return result;
    }

    const Task& task_;
    Control control_;
    Play army_;
    std::deque<Prover> provers_;
    std::size_t steps_ = 0;
    std::size_t idle_steps_ = 0; // since the bound last rose
    unsigned hunts_ = 0;
    std::optional<Stop> ran_out_;
};

} // namespace

Outcome minimise(const Task& task, const Control& control) {
    return Minimiser(task, control).run();
}

} // namespace pagoda::minimal
