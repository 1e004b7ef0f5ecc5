#include "engine/layer_shard.hpp"

#include <algorithm>
#include <numeric>
#include <utility>

namespace pagoda::states {
namespace {

constexpr std::size_t prefetch_distance = 24;
constexpr std::size_t most_buckets = 2048;
constexpr std::size_t max_shard_slots = bit(32);

[[gnu::always_inline]] inline void add_ways(const Word* ways, std::size_t limbs, Word* total) {
    Word carry = 0;
    for (std::size_t limb = 0; limb < limbs; ++limb) {
        const bool first = __builtin_add_overflow(total[limb], ways[limb], &total[limb]);
        const bool second = __builtin_add_overflow(total[limb], carry, &total[limb]);
        carry = first || second ? 1 : 0;
    }
}

// Where the search for a position begins.
[[gnu::always_inline]] inline std::size_t home_slot(EntryShape shape, const Word* position,
                                                    std::size_t capacity) {
    return ((hash_words(position, shape.words) >> 32U) * capacity >> 32U) * shape.stride();
}

// The slot that holds the position, or the empty one where it belongs.
[[gnu::always_inline]] inline std::size_t
slot_of(EntryShape shape, const Word* position, std::span<const Word> slots, std::size_t capacity) {
    std::size_t slot = home_slot(shape, position, capacity);
    // One branch, where && would make two.
    while ((unsigned{shape.is_used(&slots[slot])} &
            unsigned{!same_words(&slots[slot], position, shape.words)}) != 0) {
        slot = slot + shape.stride() == slots.size() ? 0 : slot + shape.stride();
    }
    return slot;
}

// Returns the number of new positions. Inlined, so that a constant shape unrolls its loops.
[[gnu::always_inline]] inline std::size_t
merge_entries(EntryShape shape, std::span<const Word> entries, std::span<Word> slots) {
    const std::size_t stride = shape.stride();
    const std::size_t capacity = slots.size() / stride;
    std::size_t added = 0;
    for (std::size_t at = 0, ahead = 0; at < entries.size(); at += stride) {
        for (; ahead < std::min(entries.size(), at + prefetch_distance * stride); ahead += stride) {
            __builtin_prefetch(&slots[home_slot(shape, &entries[ahead], capacity)]);
        }
        const Word* entry = &entries[at];
        if (!shape.is_used(entry)) {
            continue;
        }
        const std::size_t slot = slot_of(shape, entry, slots, capacity);
        added += shape.is_used(&slots[slot]) ? 0U : 1U;
        copy_words(entry, shape.words, &slots[slot]);
        add_ways(entry + shape.words, shape.limbs, &slots[slot + shape.words]);
    }
    return added;
}

} // namespace

void LayerShard::add(std::span<const Word> entries) {
    const std::scoped_lock lock(mutex_);
    const std::size_t most = size_ + entries.size() / shape_.stride();
    if (most * 3 >= capacity_ * 2) {
        resize(std::max(most * 3, expected_ * 7 / 4 + 1));
    }
    merge(entries);
}

const Word* LayerShard::find(const Word* position) const {
    const Word* entry =
        size_ == 0 ? nullptr : &slots_[slot_of(shape_, position, slots_, capacity_)];
    return entry != nullptr && shape_.is_used(entry) ? entry : nullptr;
}

const Word* LayerShard::home(const Word* position) const {
    return slots_.data() + home_slot(shape_, position, capacity_);
}

void LayerShard::resize(std::size_t capacity) {
    if (capacity > max_shard_slots) {
        throw Stopped(Stop::out_of_memory);
    }
    const Array<Word> old =
        std::exchange(slots_, zeroed<Word>(capacity * shape_.stride(), control_));
    capacity_ = capacity;
    size_ = 0;
    merge(old);
}

void LayerShard::merge(std::span<const Word> entries) {
    if (shape_.words == 1 && shape_.limbs == 1) {
        size_ += merge_entries({1, 1}, entries, slots_);
    } else if (shape_.words == 1 && shape_.limbs == 2) {
        size_ += merge_entries({1, 2}, entries, slots_);
    } else {
        size_ += merge_entries(shape_, entries, slots_);
    }
}

void LayerShard::compact(Word mask) {
    const std::size_t stride = shape_.stride();
    std::size_t end = 0;
    for (std::size_t at = 0; at < slots_.size(); at += stride) {
        copy_words(&slots_[at], stride, &slots_[end]);
        end += shape_.is_used(&slots_[end]) ? stride : 0;
    }
    std::vector<std::size_t> starts(std::min(size_ / 64, most_buckets) + 2);
    const auto bucket = [&, buckets = starts.size() - 1](std::size_t at) {
        return (neighbourhood(&slots_[at], shape_.words, mask) >> 32U) * buckets >> 32U;
    };
    for (std::size_t at = 0; at < end; at += stride) {
        starts[bucket(at) + 1] += stride;
    }
    std::partial_sum(starts.begin(), starts.end(), starts.begin());
    Array<Word> sorted(end);
    for (std::size_t at = 0; at < end; at += stride) {
        std::size_t& start = starts[bucket(at)];
        copy_words(&slots_[at], stride, &sorted[std::exchange(start, start + stride)]);
    }
    slots_ = std::move(sorted);
    for (std::size_t limb = 0; limb < shape_.limbs; ++limb) {
        Word any = 0;
        for (std::size_t at = shape_.words + limb; at < end; at += stride) {
            any |= slots_[at];
        }
        if (any != 0) {
            ways_bits_ = limb * word_bits + static_cast<std::size_t>(std::bit_width(any));
        }
    }
}

} // namespace pagoda::states
