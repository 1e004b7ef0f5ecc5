// A set of positions with one bit for each member of the position class. A move then acts on 512
// positions at once: mask those that it matches, permute the bits, and merge them into another
// block. Where the class fits in memory, this is far faster than visiting positions one by one.
#pragma once

#include "engine/array.hpp"
#include "engine/flip_space.hpp"
#include "engine/symmetry.hpp"

#include <cstdint>
#include <optional>

namespace pagoda::states {

class PositionBitmap {
public:
    /// The game's class, if play may fill a fair part of a bitmap, and that takes at most two
    /// thirds of the memory.
    static std::optional<FlipSpace> space_if_worthwhile(const PackedGame& game,
                                                        const Control& control);
    /// Throws `BadInput` if the game has none.
    static FlipSpace space_of(const PackedGame& game);

    static PositionBitmap reachable(const PackedGame& game, const FlipSpace& space,
                                    const Control& control);
    /// The positions of the class from which a goal can be reached.
    static PositionBitmap winnable(const PackedGame& game, const FlipSpace& space,
                                   const Control& control);

    bool contains(Word position) const { return has_index(space_.index(position)); }

    /// Moves the members to the front, each with its tag, and returns how many there are.
    std::size_t keep_members(Word* positions, std::uint32_t* tags, std::size_t count) const;

    /// Positions that agree on these cells have their bits within the same four kilobytes.
    Word page_cells() const;

    std::uint64_t size() const;

    /// The members that a permutation leaves as they are: by their number of pegs, or all at 0.
    std::vector<std::uint64_t> fixed_by(const PackedGame& game, const Permutation& element,
                                        bool by_pegs) const;

    static constexpr std::size_t block_words = 8;
    struct alignas(block_words * sizeof(Word)) Block {
        Word word[block_words];
    };

private:
    PositionBitmap(const FlipSpace& space, const Control& control);

    const Word& word_of(Word index) const {
        return blocks_[index / word_bits / block_words].word[index / word_bits % block_words];
    }
    bool has_index(Word index) const { return (word_of(index) & bit(index % word_bits)) != 0; }

    const FlipSpace& space_;
    const Control& control_;
    Array<Block> blocks_;
};

} // namespace pagoda::states
