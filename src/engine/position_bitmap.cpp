#include "engine/position_bitmap.hpp"

#include "engine/bitmap_closure.hpp"
#include "exact/errors.hpp"
#include "support/lists.hpp"

#include <gmpxx.h>

#include <algorithm>
#include <atomic>

namespace pagoda::states {
namespace {

constexpr std::size_t blocks_between_checks = std::size_t{1} << 16U;

std::size_t block_count(const FlipSpace& space) {
    return bit(std::max(space.dimension(), least_closure_dimension)) / word_bits /
           PositionBitmap::block_words;
}

// With few pegs on many cells, nearly all of a bitmap would stay empty.
bool has_few_pegs(const PackedGame& game, const FlipSpace& space) {
    mpz_class arrangements = 0;
    for (std::size_t pegs = 0; pegs <= ones(*game.packed_start()); ++pegs) {
        mpz_class choices;
        mpz_bin_uiui(choices.get_mpz_t(), game.cells(), pegs);
        arrangements += choices;
    }
    return arrangements * 64 < mpz_class(1) << space.dimension();
}

// A basis of the flips in the span that a permutation leaves as they are.
std::vector<Word> fixed_flips(const PackedGame& game, const FlipSpace& space,
                              const Permutation& element) {
    std::vector<Word> fixed;
    std::vector<std::pair<Word, Word>> moved; // a flip, and how its image differs from it
    for (Word flip : space.basis()) {
        Word difference = 0;
        permute(game, element, &flip, &difference);
        difference ^= flip;
        for (const auto& [other, other_difference] : moved) {
            if ((difference & bit(lowest(other_difference))) != 0) {
                flip ^= other;
                difference ^= other_difference;
            }
        }
        if (difference == 0) {
            fixed.push_back(flip);
        } else {
            moved.emplace_back(flip, difference);
        }
    }
    return fixed;
}

} // namespace

std::optional<FlipSpace> PositionBitmap::space_if_worthwhile(const PackedGame& game,
                                                             const Control& control) {
    const auto space = FlipSpace::of(game);
    const bool fits = space && block_count(*space) * sizeof(Block) <= control.memory_limit / 3 * 2;
    return fits && !has_few_pegs(game, *space) ? space : std::nullopt;
}

FlipSpace PositionBitmap::space_of(const PackedGame& game) {
    if (const auto space = FlipSpace::of(game)) {
        return *space;
    }
    throw BadInput("the bitmap method needs a peg game of at most 64 cells whose position class "
                   "has at most 2^36 members");
}

PositionBitmap::PositionBitmap(const FlipSpace& space, const Control& control)
    : space_(space), control_(control), blocks_(zeroed<Block>(block_count(space), control)) {}

PositionBitmap PositionBitmap::reachable(const PackedGame& game, const FlipSpace& space,
                                         const Control& control) {
    Literals start;
    for (std::size_t cell = 0; cell < game.cells(); ++cell) {
        start.push_back({cell, game.start[cell]});
    }
    PositionBitmap bitmap(space, control);
    fill_closure(bitmap.blocks_, {game, space, {start}, game.rules}, control);
    return bitmap;
}

PositionBitmap PositionBitmap::winnable(const PackedGame& game, const FlipSpace& space,
                                        const Control& control) {
    std::vector<Rule> undoing = game.rules;
    for (Rule& rule : undoing) {
        for (Literal& literal : rule.needs) {
            literal.code = code_at(rule.writes, literal.cell).value_or(literal.code);
        }
        for (Literal& literal : rule.writes) {
            literal.code ^= 1U;
        }
    }
    PositionBitmap bitmap(space, control);
    fill_closure(bitmap.blocks_, {game, space, game.goals, undoing}, control);
    return bitmap;
}

std::size_t PositionBitmap::keep_members(Word* positions, std::uint32_t* tags,
                                         std::size_t count) const {
    // Asking for a batch of words before reading any hides the time that memory takes.
    std::array<Word, 64> indices; // NOLINT(cppcoreguidelines-pro-type-member-init)
    std::size_t kept = 0;
    for (std::size_t first = 0; first < count; first += indices.size()) {
        const std::size_t batch = std::min(indices.size(), count - first);
        for (std::size_t i = 0; i < batch; ++i) {
            indices[i] = space_.index(positions[first + i]);
            __builtin_prefetch(&word_of(indices[i]));
        }
        for (std::size_t i = 0; i < batch; ++i) {
            positions[kept] = positions[first + i];
            tags[kept] = tags[first + i];
            kept += has_index(indices[i]) ? 1U : 0U;
        }
    }
    return kept;
}

Word PositionBitmap::page_cells() const {
    Word cells = 0;
    for (std::size_t cell = 0; cell < word_bits; ++cell) {
        cells |= space_.index(bit(cell)) >= bit(least_closure_dimension) ? bit(cell) : 0;
    }
    return cells;
}

std::uint64_t PositionBitmap::size() const {
    std::atomic<std::uint64_t> total = 0;
    const std::size_t piece = std::min(blocks_.size(), blocks_between_checks);
    control_.share(blocks_.size() / piece, [&](std::size_t task, std::size_t /*worker*/) {
        std::uint64_t members = 0;
        for (const Block& block : std::span(blocks_).subspan(task * piece, piece)) {
            for (const Word word : block.word) {
                members += ones(word);
            }
        }
        total += members;
    });
    return total;
}

// The fixed positions are the start plus the fixed flips, and a Gray code walks through them.
std::vector<std::uint64_t>
PositionBitmap::fixed_by(const PackedGame& game, const Permutation& element, bool by_pegs) const {
    const std::vector<Word> flips = fixed_flips(game, space_, element);
    if (flips.size() == space_.dimension() && !by_pegs) {
        return {size()};
    }
    const std::vector<Word> steps = each(flips, [&](Word flip) { return space_.index(flip); });
    std::vector<std::uint64_t> members(by_pegs ? game.cells() + 1 : 1);
    Word position = *game.packed_start();
    Word index = space_.index(position);
    for (Word turn = 1;; ++turn) {
        members[by_pegs ? ones(position) : 0] += has_index(index) ? 1U : 0U;
        if (turn == bit(steps.size())) {
            return members;
        }
        if (turn % blocks_between_checks == 0) {
            control_.check();
        }
        position ^= flips[lowest(turn)];
        index ^= steps[lowest(turn)];
    }
}

} // namespace pagoda::states
