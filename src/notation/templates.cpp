#include "notation/templates.hpp"

#include <algorithm>

namespace pagoda::notation {
namespace {

bool is_kind(const Values& values, std::size_t at, Kind kind) {
    return at < values.end() && values[at].kind == kind;
}

/// The role of a cell that goes on with a phrase; `Role::none` for any other value.
Role phrase_role(const Values& values, std::size_t at) {
    if (!is_kind(values, at, Kind::cell)) {
        return Role::none;
    }
    const Glue& glue = *values[at].glue;
    return glue.is_plain() && !glue.ends_phrase ? glue.role : Role::none;
}

bool is_after_and(const Values& values, std::size_t at) {
    return is_kind(values, at, Kind::cell) && trim(values[at].glue->text) == "and";
}

std::size_t match_run(const Template& shape, const Values& values, std::size_t at, Hops& hops) {
    std::size_t end = at + 1;
    while (is_kind(values, end, Kind::cell) && values[end].likeness == shape.slots[0].likeness) {
        ++end;
    }
    Hop hop = shape.hop;
    std::size_t stride = shape.run->stride;
    if (stride == 0) {
        stride = std::max<std::size_t>(end - at, 3);
        hop.size = static_cast<std::int32_t>(stride);
        hop.overs = hop.size - 2;
        (hop.from == 0 ? hop.to : hop.from) = hop.size - 1;
    }
    std::size_t matched = at;
    for (hop.first = at; hop.end() <= end; hop.first += stride) {
        hop.begins_move = hop.first == matched;
        hops.push_back(hop);
        matched = hop.end();
    }
    return matched;
}

std::size_t match_window(const Template& shape, const Values& values, std::size_t at, Hops& hops) {
    for (std::size_t i = 1; i < shape.slots.size(); ++i) {
        if (at + i >= values.end() ||
            shape.slots[i] != Slot{values[at + i].kind, values[at + i].likeness,
                                   values[at + i].repeats, shape.slots[i].is_label}) {
            return at;
        }
    }
    Hop& hop = hops.emplace_back(shape.hop);
    hop.first = at;
    std::size_t end = hop.end();
    // "left, then up"
    while (shape.hop.way + 1 == shape.hop.size && is_kind(values, end, Kind::way) &&
           values[end].glue->is_plain() && !values[end].glue->ends_phrase) {
        hops.push_back({.first = end++ - 1, .size = 2, .way = 1});
    }
    return end;
}

} // namespace

std::size_t Template::match(const Values& values, std::size_t at, Hops& hops) const {
    if (values[at].kind != slots[0].kind) {
        return at;
    }
    return run != nullptr ? match_run(*this, values, at, hops)
                          : match_window(*this, values, at, hops);
}

/// "A to C", "A over B", "A over B and C to D", "C from A". Each must be a jump.
[[gnu::noinline]] std::size_t Matcher::match_phrase(const Values& values, std::size_t at,
                                                    Hops& hops) {
    const Role second = phrase_role(values, at + 1);
    Hop hop{.first = at, .begins_move = true};
    const Role first = second == Role::from ? Role::to : Role::from;
    if (values[at].glue->has_role_key() && values[at].glue->key != first) {
        return at;
    }
    hop.append(first);
    if (second == Role::from || second == Role::over) {
        hop.append(second);
    }
    while (second == Role::over && is_after_and(values, hop.end())) {
        hop.append(Role::over);
    }
    if (hop.to < 0 && phrase_role(values, hop.end()) == Role::to) {
        hop.append(Role::to);
    }
    if (hop.size == 1 || !geometry_.is_jump(hop, values)) {
        return at;
    }
    hops.push_back(hop);
    return hop.end();
}

/// Whether the template has a better right to the last hop, which is a phrase: it finds a jump that
/// starts inside it, or the same jump just before or after it.
[[gnu::noinline]] bool Matcher::is_preempted(const Values& values, const Hops& hops) {
    const Hop& phrase = hops.back();
    Hops others(hops.end() - (hops.size() > 1 ? 2 : 1), hops.end() - 1);
    for (std::size_t at = phrase.first + 1; at <= phrase.end() && at < values.end(); ++at) {
        template_.match(values, at, others);
    }
    const std::vector<Jump> paths = geometry_.paths(phrase, values);
    return std::ranges::any_of(others, [&](const Hop& other) {
        const bool overlaps = other.first > phrase.first && other.first < phrase.end();
        return other.from >= 0 && other.end() >= phrase.first &&
               (overlaps ? geometry_.is_jump(other, values)
                         : geometry_.paths(other, values) == paths);
    });
}

std::size_t Matcher::match(const Values& values, std::size_t at, Hops& hops) {
    const std::size_t before = hops.size();
    std::size_t end = template_.match(values, at, hops);
    // A phrase may be the longer: "A over B to C" where the template is "A over B".
    const bool may_be_phrase = end == at || (end < values.end() && !values[end].glue->ends_phrase);
    if (may_be_phrase && values[at].kind == Kind::cell) {
        const std::size_t phrase_end = match_phrase(values, at, hops);
        if (phrase_end > end && (end > at || !is_preempted(values, hops))) {
            hops[before] = hops.back();
            hops.resize(before + 1);
            end = phrase_end;
        } else if (phrase_end > at) {
            hops.pop_back();
        }
    }
    // "A-C, over B", and "A over B to C" even if that is no jump.
    if (const Role role = end > at ? phrase_role(values, end) : Role::none;
        role == Role::over ? hops.back().over < 0 && hops.back().way < 0
                           : role == Role::to && hops.back().over >= 0 && hops.back().to < 0) {
        hops.back().append(role);
        ++end;
    }
    return end;
}

[[gnu::flatten]] void Matcher::read(const Values& values, Hops& hops) {
    const bool is_whole = is_kind(values, values.end() - 1, Kind::end);
    const std::size_t limit =
        values.end() - (is_whole ? 0 : std::min(values.end(), lookahead_values));
    while (next_ < limit) {
        const std::size_t before = hops.size();
        const std::size_t end = match(values, next_, hops);
        if (end > limit) {
            hops.resize(before);
            return;
        }
        next_ = std::max(end, next_ + 1);
    }
}

} // namespace pagoda::notation
