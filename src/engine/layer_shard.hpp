#pragma once

#include "engine/array.hpp"
#include "engine/word.hpp"

#include <mutex>
#include <span>

namespace pagoda::states {

/// An entry is a position followed by the number of ways to it, lowest limb first. That number is
/// never zero, so zero marks an empty slot.
struct EntryShape {
    std::size_t words;
    std::size_t limbs;

    constexpr std::size_t stride() const { return words + limbs; }
    constexpr bool is_used(const Word* entry) const {
        Word any = entry[words];
        for (std::size_t limb = 1; limb < limbs; ++limb) {
            any |= entry[words + limb];
        }
        return any != 0;
    }
};

/// A hash that positions share if they differ only outside `mask`, in their first word. Its low
/// half picks their shard, and its high half their place once that is compact.
[[gnu::always_inline]] inline Word neighbourhood(const Word* position, std::size_t words,
                                                 Word mask) {
    return hash_words(position + 1, words - 1, mixed(*position & mask));
}

/// A part of a hash table of entries, which one thread at a time may add to.
class LayerShard {
public:
    /// It takes its memory when it is first added to, so that threads share the work of clearing.
    LayerShard(EntryShape shape, std::size_t expected, const Control& control)
        : shape_(shape), expected_(expected), control_(control) {}

    /// Adds the ways of each entry to those of its position. The sums must fit the shape.
    void add(std::span<const Word> entries);

    /// Gives back the empty slots, and puts the entries of a `neighbourhood` near each other. After
    /// that nothing can be added or found.
    void compact(Word mask);

    /// Its entry, or null.
    const Word* find(const Word* position) const;
    /// Where `find` looks first. The caller prefetches it: g++ drops a call that does only that.
    const Word* home(const Word* position) const;

    std::size_t size() const { return size_; }
    std::span<const Word> slots() const { return slots_; }

    /// After `compact`, the length in bits of the largest number of ways.
    std::size_t ways_bits() const { return ways_bits_; }

private:
    void resize(std::size_t capacity);
    void merge(std::span<const Word> entries);

    EntryShape shape_;
    std::size_t expected_;
    const Control& control_;
    std::mutex mutex_;
    std::size_t size_ = 0;
    std::size_t capacity_ = 0;
    std::size_t ways_bits_ = 0;
    Array<Word> slots_;
};

} // namespace pagoda::states
