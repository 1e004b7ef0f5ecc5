// A layer holds one position of each class reached by a given number of moves, with the number of
// ways to reach any position of that class. Symmetric positions have symmetric moves, so playing
// the moves of the one position carries those totals on to the next layer.
#include "engine/counters.hpp"
#include "engine/layer_shard.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <deque>
#include <numeric>
#include <utility>

namespace pagoda::states {
namespace {

constexpr std::size_t slots_per_task = 2048;
constexpr std::size_t words_per_batch = 16384;
constexpr std::size_t shards_per_job = 8;

[[gnu::always_inline]] inline std::size_t shard_of(const Word* position, std::size_t words,
                                                   Word mask, std::size_t shards) {
    return ((neighbourhood(position, words, mask) & 0xFFFFFFFFU) * shards) >> 32U;
}

struct Layer {
    Layer(EntryShape entry_shape, std::size_t expected, const LayerProblem& problem)
        : shape(entry_shape),
          mask(problem.filter != nullptr ? problem.filter->page_cells() : ~Word{0}) {
        const Control& control = problem.control;
        const std::size_t count = std::min(shards_per_job * control.jobs, expected / 256 + 1);
        for (std::size_t i = 0; i < count; ++i) {
            shards.emplace_back(shape, expected / count, control);
        }
    }

    std::size_t size() const {
        std::size_t total = 0;
        for (const LayerShard& shard : shards) {
            total += shard.size();
        }
        return total;
    }

    std::vector<std::span<const Word>> pieces() const {
        std::vector<std::span<const Word>> all;
        for (const LayerShard& shard : shards) {
            for (auto rest = shard.slots(); !rest.empty(); rest = rest.subspan(all.back().size())) {
                all.push_back(rest.first(std::min(rest.size(), slots_per_task * shape.stride())));
            }
        }
        return all;
    }

    const LayerShard& shard_for(const Word* position) const {
        return shards[shard_of(position, shape.words, mask, shards.size())];
    }

    EntryShape shape;
    Word mask; // of a `neighbourhood`, whose moves then look at the same few pages of the filter
    std::deque<LayerShard> shards;
};

mpz_class ways_of(const Word* entry, EntryShape shape) {
    mpz_class ways;
    mpz_import(ways.get_mpz_t(), shape.limbs, -1, sizeof(Word), 0, 0, entry + shape.words);
    return ways;
}

// One thread's buffers and tallies. Children are handled in batches, a stage at a time.
class alignas(128) Expander {
public:
    explicit Expander(const LayerProblem& problem)
        : problem_(problem), rules_(problem.game.rule_buffer()),
          children_(words_per_batch + rules_.size() * problem.game.words()),
          parents_(children_.size()) {}

    void expand(std::span<const Word> slots, EntryShape shape, Layer& next) {
        const PackedGame& game = problem_.game;
        std::size_t count = 0;
        for (std::size_t at = 0; at < slots.size(); at += shape.stride()) {
            const Word* parent = &slots[at];
            pacer_.poll();
            tally(parent, shape);
            for (const RuleIndex rule : game.legal(parent, rules_)) {
                game.play(parent, rule, &children_[count * shape.words]);
                parents_[count++] = static_cast<std::uint32_t>(at);
            }
            if (count * shape.words >= words_per_batch) {
                deliver(std::exchange(count, 0), slots, shape, next);
            }
        }
        deliver(count, slots, shape, next);
    }

    std::uint64_t positions = 0;
    mpz_class solutions;

private:
    void tally(const Word* entry, EntryShape shape) {
        positions += problem_.with_levels ? problem_.symmetry.class_size(entry) : 0;
        if (problem_.with_solutions && problem_.game.is_goal(entry)) {
            solutions += ways_of(entry, shape);
        }
    }

    void deliver(std::size_t count, std::span<const Word> slots, EntryShape shape, Layer& next) {
        if (problem_.filter != nullptr) {
            count = problem_.filter->keep_members(children_.data(), parents_.data(), count);
        }
        problem_.symmetry.canonicalise(children_.data(), count);
        entries_.resize(std::max(entries_.size(), count * next.shape.stride()));
        if (shape.stride() == 2 && next.shape.stride() == 2) {
            sort_by_shard(count, slots.data(), {1, 1}, {1, 1}, next);
        } else {
            sort_by_shard(count, slots.data(), shape, next.shape, next);
        }
        // Threads begin at different shards, or they would queue behind each other all the way.
        const std::size_t first =
            shard_of(children_.data(), shape.words, ~Word{0}, next.shards.size());
        for (std::size_t turn = 0; turn < next.shards.size(); ++turn) {
            const std::size_t shard = (first + turn) % next.shards.size();
            const std::size_t begin = shard == 0 ? 0 : ends_[shard - 1];
            next.shards[shard].add(std::span(entries_).subspan(begin, ends_[shard] - begin));
        }
    }

    // A counting sort of the children into entries_. Each shard's part ends at ends_.
    [[gnu::always_inline]] void sort_by_shard(std::size_t count, const Word* slots, EntryShape from,
                                              EntryShape to, const Layer& next) {
        const std::size_t shards = next.shards.size();
        const Word mask = next.mask;
        ends_.assign(shards + 1, 0);
        for (std::size_t i = 0; i < count; ++i) {
            ends_[shard_of(&children_[i * to.words], to.words, mask, shards) + 1] += to.stride();
        }
        std::partial_sum(ends_.begin(), ends_.end(), ends_.begin());
        for (std::size_t i = 0; i < count; ++i) {
            const Word* child = &children_[i * to.words];
            std::size_t& end = ends_[shard_of(child, to.words, mask, shards)];
            Word* entry = &entries_[std::exchange(end, end + to.stride())];
            copy_words(child, to.words, entry);
            for (std::size_t limb = 0; limb < to.limbs; ++limb) {
                const Word ways = limb < from.limbs ? slots[parents_[i] + from.words + limb] : 0;
                entry[to.words + limb] = problem_.with_solutions ? ways : 1;
            }
        }
    }

    const LayerProblem& problem_;
    Pacer pacer_{problem_};
    std::vector<RuleIndex> rules_;
    Array<Word> children_;
    Array<std::uint32_t> parents_; // where each child's parent is in the slots
    Array<Word> entries_;
    std::vector<std::size_t> ends_;
};

// No sum can overflow these limbs: a rule of a graded game leads to a position from at most one
// other, so a class receives at most one term for each rule and symmetry.
std::size_t limbs_after(const Layer& layer, const LayerProblem& problem) {
    if (!problem.with_solutions) {
        return 1;
    }
    std::size_t bits = 0;
    for (const LayerShard& shard : layer.shards) {
        bits = std::max(bits, shard.ways_bits());
    }
    bits += static_cast<std::size_t>(
        std::bit_width(problem.game.rules.size() * problem.symmetry.elements().size()));
    return (bits + word_bits - 1) / word_bits;
}

// A solution is a play to some position of `layer`, and one to its twin in `other`, reversed.
mpz_class solutions_through(const Layer& layer, const Layer& other, const LayerProblem& problem) {
    std::vector<mpz_class> totals(problem.control.jobs);
    const auto pieces = layer.pieces();
    problem.control.share(pieces.size(), [&](std::size_t piece, std::size_t worker) {
        std::vector<std::pair<const Word*, Word>> twins;
        for (std::size_t at = 0; at < pieces[piece].size(); at += layer.shape.stride()) {
            if (const Word* entry = &pieces[piece][at]; layer.shape.is_used(entry)) {
                Word twin = problem.reversal->twin(problem.game, *entry);
                problem.symmetry.canonicalise(&twin, 1);
                __builtin_prefetch(other.shard_for(&twin).home(&twin));
                twins.emplace_back(entry, twin);
            }
        }
        mpz_class total;
        for (const auto& [entry, twin] : twins) {
            if (const Word* found = other.shard_for(&twin).find(&twin)) {
                total += ways_of(found, other.shape) / problem.symmetry.class_size(&twin) *
                         ways_of(entry, layer.shape);
            }
        }
        totals[worker] += total;
    });
    return std::accumulate(totals.begin(), totals.end(), mpz_class(0));
}

} // namespace

Census count_layers(const LayerProblem& problem) {
    const PackedGame& game = problem.game;
    const Control& control = problem.control;
    std::deque<std::optional<Expander>> expanders(control.jobs);
    Layer layer({game.words(), 1}, 1, problem);
    std::vector<Word> start(game.packed_start(), game.packed_start() + game.words());
    start.push_back(1);
    layer.shards.front().add(start);

    Census census;
    for (std::size_t depth = 0, previous_size = 1, seen = 0; layer.size() != 0; ++depth) {
        seen += layer.size();
        control.share(layer.shards.size(), [&](std::size_t shard, std::size_t /*worker*/) {
            layer.shards[shard].compact(layer.mask);
        });
        control.report(fmt::format("move {}: {} positions so far", depth, seen));
        const std::size_t expected =
            layer.size() * std::min<std::size_t>(layer.size() * 8 / previous_size + 1, 16) / 8;
        Layer next({game.words(), limbs_after(layer, problem)}, expected, problem);
        const auto pieces = layer.pieces();
        control.share(pieces.size(), [&](std::size_t piece, std::size_t worker) {
            if (!expanders[worker]) {
                expanders[worker].emplace(problem);
            }
            expanders[worker]->expand(pieces[piece], layer.shape, next);
        });
        if (const Reversal* reversal = problem.reversal;
            reversal != nullptr && 2 * (depth + 1) >= reversal->moves) {
            const Layer& middle = reversal->moves % 2 == 0 ? next : layer;
            return {.solutions = {false, solutions_through(middle, next, problem)}};
        }
        census.levels.push_back({0, layer.size()});
        for (auto& expander : expanders) {
            if (expander) {
                census.levels.back().positions += std::exchange(expander->positions, 0);
                census.solutions.number += std::exchange(expander->solutions, 0);
            }
        }
        previous_size = layer.size();
        layer = std::move(next);
    }
    return census;
}

} // namespace pagoda::states
