#include "notation/candidates.hpp"

#include <algorithm>

namespace pagoda::notation {
namespace {

/// A table has no more columns before its cells.
constexpr std::uint32_t max_repeats = 12;

/// Among the parts of one jump, which must all fit into the matcher's lookahead.
constexpr std::size_t max_labels = 4;

/// In which the values of one jump may stand.
constexpr auto orders = [] {
    using enum Role;
    return std::array{
        Roles{from, to},       Roles{to, from},       Roles{from, over},     Roles{over, from},
        Roles{from, offset},   Roles{offset, from},   Roles{from, way},      Roles{way, from},
        Roles{from, over, to}, Roles{from, to, over}, Roles{over, from, to}, Roles{to, from, over},
        Roles{to, over, from}, Roles{over, to, from}, Roles{from, way, to},  Roles{way, from, to}};
}();

using Candidates = std::vector<Candidate>;
using Starts = std::vector<std::size_t>;

/// Those of one jump, without any label between them.
using Parts = std::vector<const Value*>;

/// The number in {"from": …, "step": 3, "to": …}, as sorted keys have it.
bool is_label(const Value& value) {
    const Glue& glue = *value.glue;
    return glue.key == Role::none && glue.axis < 0 && value.kind != Kind::end &&
           (glue.is_counter || value.kind > Kind::way);
}

bool is_any_number(const Value& value) {
    return value.kind == Kind::number && !value.glue->is_counter;
}

/// Other words before a move may be a title's, but its keys count, as in {"to": …, "peg": …}.
Role role_keyed(const Value& value, const Value& next) {
    const Glue& first = *value.glue;
    const Glue& second = *next.glue;
    if (!first.key || !(second.key || first.names_owner) || value.kind != Kind::cell) {
        return Role::none;
    }
    const bool counts_down = first.key == Role::none && second.key == Role::none &&
                             second.names_owner && first.owner > second.owner; // x2 before x1
    return counts_down ? Role::to : *first.key;
}

/// The roles that the words in a window, or else the header, give to its values.
std::vector<Role> roles_said(const Parts& parts, const Header& header) {
    std::vector<Role> said{role_keyed(*parts[0], *parts[1])};
    for (const Value* const part : std::span(parts).subspan(1)) {
        said.push_back(part->kind == Kind::cell ? part->glue->role : Role::none);
    }
    const bool is_silent = std::ranges::count(said, Role::none) == std::ssize(said);
    const bool is_table = header.roles.size() == parts.size() && !parts[1]->glue->points;
    return is_silent && is_table && parts[1]->kind == Kind::cell ? header.roles : said;
}

/// A jump is a jump either way round, so only words may put its end first. And only they may make
/// the second of two cells anything but the landing.
bool allows(const Roles& order, const std::vector<Role>& said, const Parts& parts) {
    for (std::size_t i = 0; i < order.size(); ++i) {
        const Role role = order[i];
        if ((role == Role::none) != (i >= said.size())) {
            return false;
        }
        if (role == Role::none) {
            break;
        }
        const Value& value = *parts[i];
        // "over d3 from d2", "d3 is jumped by d2"
        const bool may_lead = value.glue->role == Role::over || parts[1]->glue->is_passive;
        const bool is_usual = role == Role::from
                                  ? i == 0 || order[0] == Role::way || said[0] != Role::none
                              : role == Role::over ? said.size() == 3 || (i == 0 && may_lead)
                                                   : role != Role::offset;
        const bool is_said = said[i] == role || (said[i] == Role::none && role == Role::over &&
                                                 value.glue->may_be_over);
        if ((value.kind == Kind::way) != (role == Role::way) ||
            (!is_said && (said[i] != Role::none || !is_usual))) {
            return false;
        }
    }
    return true;
}

/// What three cells in this order are called, if anything.
const Grouping* grouping_of(const Roles& order) {
    const auto* const found = std::ranges::find(groupings, order, &Grouping::roles);
    return order[2] == Role::none || found == groupings.end() ? nullptr : found;
}

Hop hop_of(const Roles& roles) {
    Hop hop{.begins_move = true};
    std::for_each(roles.begin(), std::ranges::find(roles, Role::none),
                  [&](Role role) { hop.append(role); });
    return hop;
}

/// A template that is seen only once must be plain, or it could be any two numbers in prose.
void add(const Template& shape, const Grouping* grouping, const Starts& starts,
         const Values& values, Candidates& found) {
    Candidate candidate{shape, grouping, {}};
    std::size_t& moves = candidate.runs;
    const auto labels =
        static_cast<std::size_t>(std::ranges::count_if(shape.slots, &Slot::is_label));
    std::size_t end = 0;
    for (const std::size_t start : starts) {
        if (start >= end) {
            end = shape.match(values, start, candidate.hops);
            candidate.values += end > start ? end - start - labels : 0;
            moves += end > start ? 1 : 0;
        }
    }
    const auto is_plain = [&](const Hop& hop) {
        const Value* const first = &values[hop.first];
        return std::all_of(first + 1, first + hop.size, [](const Value& value) {
            return value.glue->is_plain() && value.repeats <= 2;
        });
    };
    // A bare line end joins two cells only if each cell has a line to itself.
    const auto straddles = [&](const Hop& hop) {
        const std::span move(&values[hop.first], hop.end() - hop.first);
        const auto is_bare_end = [](const Value& value) {
            return value.glue->has_line_end && value.glue->role == Role::none && value.low == 0;
        };
        const Value& next = values[hop.end()];
        return std::ranges::any_of(move.subspan(1), is_bare_end) &&
               !(std::ranges::all_of(move, &Glue::has_line_end, &Value::glue) &&
                 (next.glue->has_line_end || next.kind == Kind::end));
    };
    if (moves > 0 && !straddles(candidate.hops[0]) &&
        (moves > 1 || candidate.values > 3 || is_plain(candidate.hops[0]))) {
        found.push_back(std::move(candidate));
    }
}

void add_runs(const Values& values, const List& list, Candidates& found) {
    std::map<std::uint32_t, Starts> by_link;
    const auto is_linked = [&](std::size_t at) {
        return at > 0 && values[at - 1].kind == Kind::cell && values[at].kind == Kind::cell;
    };
    for (std::size_t at = 1; at < values.end(); ++at) {
        if (is_linked(at) && (!is_linked(at - 1) || values[at].repeats == 0)) {
            by_link[values[at].likeness].push_back(at - 1);
        }
    }
    for (const auto& [likeness, starts] : by_link) {
        const Glue& link = *values[starts[0] + 1].glue;
        const bool is_worded = link.points || link.role == Role::to;
        if ((link.role != Role::none && link.role != Role::to) ||
            role_keyed(values[starts[0]], values[starts[0] + 1]) > Role::from ||
            (list.header.roles.size() > 1 && !is_worded && !list.flags.grouping)) {
            continue;
        }
        const auto long_runs = std::ranges::count_if(starts, [&](std::size_t start) {
            return is_linked(start + 2) && values[start + 2].repeats > 0;
        });
        for (const Grouping& run : groupings) {
            const std::string_view flag = run.flag;
            const bool is_likely = flag == "pairs"    ? 2 * long_runs > std::ssize(starts)
                                   : flag == "clicks" ? false
                                                      : flag == "chain" || link.role == Role::none;
            if ((list.flags.grouping ? list.flags.grouping == flag : is_likely) &&
                (run.stride > 0 || list.rules.long_jumps)) {
                add({{{Kind::cell, likeness}}, hop_of(run.roles), &run, &link, is_worded}, &run,
                    starts, values, found);
            }
        }
    }
}

/// The rows of two or three cells and directions, each with the places where it starts.
std::map<std::vector<Slot>, Starts> windows_in(const Values& values) {
    std::map<std::vector<Slot>, Starts> by_slots;
    for (const bool may_have_labels : {false, true}) {
        for (std::size_t at = 0; at < values.end(); ++at) {
            std::vector<Slot> slots{{values[at].kind}};
            std::size_t labels = 0;
            for (std::size_t i = at + 1; values[at].kind <= Kind::way && slots.size() < labels + 3;
                 ++i) {
                const Value& value = values[i];
                // Two whole numbers in a row may be a cell.
                const bool is_passed = may_have_labels && labels < max_labels && is_label(value) &&
                                       !(is_any_number(value) && is_any_number(values[i - 1]));
                if (!is_passed && (value.kind > Kind::way || (labels > 0 && !value.glue->key))) {
                    break;
                }
                slots.push_back({value.kind, value.likeness, value.repeats, is_passed});
                labels += is_passed ? 1 : 0;
                if (!is_passed && value.repeats < max_repeats && may_have_labels == (labels > 0)) {
                    by_slots[slots].push_back(at);
                }
            }
        }
    }
    return by_slots;
}

void add_windows(const Values& values, const List& list, Candidates& found) {
    for (const auto& [slots, starts] : windows_in(values)) {
        Parts parts;
        for (std::size_t i = 0; i < slots.size(); ++i) {
            if (!slots[i].is_label) {
                parts.push_back(&values[starts[0] + i]);
            }
        }
        const std::vector<Role> said = roles_said(parts, list.header);
        const Glue& link = *parts[1]->glue;
        for (const Roles& order : orders) {
            const Grouping* const row = grouping_of(order);
            const bool is_wanted =
                row == nullptr || list.flags.grouping.value_or(row->flag) == row->flag;
            if (is_wanted && allows(order, said, parts)) {
                Hop hop{.begins_move = true};
                for (std::size_t next = 0; const Slot& slot : slots) {
                    hop.append(slot.is_label ? Role::none : order[next++]);
                }
                const bool is_worded = link.points || hop.way >= 0 || hop.to < 0 ||
                                       std::ranges::count(said, Role::none) < std::ssize(said);
                add({slots, hop, nullptr, &link, is_worded}, is_worded ? nullptr : row, starts,
                    values, found);
            }
        }
    }
}

} // namespace

std::vector<Candidate> candidates_in(const Values& values, const List& list) {
    Candidates found;
    add_runs(values, list, found);
    if (list.flags.grouping != "clicks") {
        add_windows(values, list, found);
    }
    std::ranges::stable_sort(found, std::greater(), &Candidate::values);
    return found;
}

} // namespace pagoda::notation
