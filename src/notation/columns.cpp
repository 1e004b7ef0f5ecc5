#include "notation/columns.hpp"

#include "support/bytes.hpp"

#include <algorithm>

namespace pagoda::notation {
namespace {

/// A column stands no further from its move.
constexpr std::size_t max_column_distance = 64;

std::optional<Coord> number_of(const List& list, const Values& values, std::size_t index) {
    const Value& value = values[index];
    const bool is_number =
        value.kind == Kind::number ||
        (value.kind == Kind::cell && are_digits(plain_number(list.text(value.span()))));
    return is_number ? std::optional(*values.numbers(index)) : std::nullopt;
}

} // namespace

bool echoes(const Values& values, std::size_t index, std::span<const Hop> move,
            Geometry& geometry) {
    Cell cell;
    const Kind kind = values[index].kind;
    if (kind == Kind::cell) {
        geometry.find_cell(values, index, cell);
    } else if (kind == Kind::way) {
        cell = geometry.step_of(values, index);
    }
    return std::ranges::any_of(move, [&](const Hop& hop) {
        return std::ranges::any_of(geometry.paths(hop, values), [&](const Jump& path) {
            return kind == Kind::way ? minus(path[1], path[0]) == cell
                                     : std::ranges::count(path, cell) > 0;
        });
    });
}

/// A value's place is the glue between it and a move. It has one after the move before it, and one
/// before the move after it.
template <class Visit>
void Columns::each_entry(const Values& values, const Interval& interval, const Visit& visit) {
    const std::size_t count = std::min(interval.last - interval.first, max_column_distance);
    const auto mixed = [](std::uint64_t place, const Value& value) {
        return (place + value.likeness + 1) * 0x9E3779B97F4A7C15U;
    };
    std::uint64_t place = 1ULL << 40U;
    for (std::size_t i = 0; i < count && !interval.after.empty(); ++i) {
        place = mixed(place, values[interval.last - i]);
        visit(place, Entry{interval.last - i - 1, interval.after, interval.jumps});
    }
    place = 1ULL << 41U;
    for (std::size_t i = 0; i < count && !interval.before.empty(); ++i) {
        place = mixed(place, values[interval.first + i]);
        visit(place,
              Entry{interval.first + i, interval.before, interval.jumps - interval.before.size()});
    }
}

/// It is constant, echoes its move, counts, or mostly holds no cells.
std::optional<Columns::Column>
Columns::column_of(const Values& sample, const std::vector<Entry>& entries, std::size_t moves) {
    const auto holds = [&](const auto& test) {
        return static_cast<std::size_t>(std::ranges::count_if(entries, test));
    };
    const auto text = [&](const Entry& entry) { return list_.text(sample[entry.index].span()); };
    const auto number = [&](const Entry& entry) { return number_of(list_, sample, entry.index); };
    // The entries that are the one before, and this much more.
    const auto steps = [&](const auto& change) {
        return holds([&](const Entry& entry) {
            const Entry& last = *(&entry - (&entry == entries.data() ? 0 : 1));
            return &last != &entry && number(entry) && number(last) &&
                   *number(entry) - *number(last) == change(last, entry);
        });
    };
    const auto jumps = [](const Entry& last, const Entry& entry) {
        return static_cast<Coord>(entry.jumps - last.jumps);
    };
    const std::size_t size = entries.size();
    // A cell under a key such as "over" is for the move to bear out.
    const Value& head = sample[entries[0].index];
    const bool is_usual =
        2 * size > moves && !(head.kind == Kind::cell && head.glue->has_role_key());
    const Coord first = number(entries[0]).value_or(-1);
    const std::size_t by_entries = steps([](const Entry&, const Entry&) { return 1; });
    const std::size_t by_jumps = steps(jumps);
    const std::size_t up = std::max(by_entries, by_jumps);
    const std::size_t down =
        std::max(steps([&](const Entry& last, const Entry& entry) { return -jumps(last, entry); }),
                 steps([](const Entry&, const Entry& entry) { return -std::ssize(entry.move); }));
    if (is_usual &&
        holds([&](const Entry& one) { return text(one) == text(entries[0]); }) == size) {
        return Column{Content::constant, std::string(text(entries[0]))};
    }
    if (holds([&](const Entry& one) { return echoes(sample, one.index, one.move, geometry_); }) ==
        moves) {
        return Column{Content::echo};
    }
    const bool is_numbering =
        (first == 0 || first == 1) && (up > 0 || number(entries[1]) == first + 2);
    if (is_numbering ? 2 * up + 2 >= size : is_usual && up + 1 == size) {
        return Column{by_entries >= by_jumps ? Content::entries : Content::jumps, {}, first};
    }
    if (is_usual && (2 * down >= size || first + 2 == std::ssize(list_.board.cells()))) {
        return Column{Content::pegs};
    }
    const std::size_t cells = holds([&](const Entry& entry) {
        return sample[entry.index].kind == Kind::way || geometry_.is_on_board(sample, entry.index);
    });
    return is_usual && 2 * cells < size ? std::optional(Column{Content::no_cells}) : std::nullopt;
}

Columns::Columns(const List& list, const Values& sample, const Hops& hops, Geometry& geometry)
    : list_(list), geometry_(geometry) {
    std::map<std::uint64_t, std::vector<Entry>> by_place;
    Interval interval;
    each_interval(sample, hops, 0, interval, [&](std::size_t) {
        each_entry(sample, interval,
                   [&](std::uint64_t place, Entry entry) { by_place[place].push_back(entry); });
    });
    std::vector<std::pair<std::uint64_t, std::vector<Entry>>> places(by_place.begin(),
                                                                     by_place.end());
    std::ranges::stable_sort(places, std::greater(),
                             [](const auto& one) { return one.second.size(); });
    const auto moves = static_cast<std::size_t>(std::ranges::count_if(hops, &Hop::begins_move));
    std::set<std::size_t> explained;
    for (const auto& [place, entries] : places) {
        const auto is_new = [&](const Entry& entry) { return !explained.contains(entry.index); };
        std::optional<Column> column;
        if (entries.size() > 1 && std::ranges::any_of(entries, is_new)) {
            column = column_of(sample, entries, moves);
        } else if (const std::size_t index = entries[0].index;
                   moves == 1 && number_of(list, sample, index) == 1 &&
                   (sample[index].glue->is_counter ||
                    (index + 1 == hops[0].first && !sample[hops[0].first].glue->points))) {
            column = Column{Content::entries, {}, 1}; // a single move makes no column
        }
        if (column) {
            columns_.emplace(place, *column);
            std::ranges::transform(entries, std::inserter(explained, explained.end()),
                                   &Entry::index);
        }
    }
}

void Columns::count(Column& column, const Value& value, Coord number, Coord clock,
                    bool may_restart) {
    const bool goes_on = column.offset.value_or(number - clock) == number - clock;
    if (!goes_on && !may_restart && (number != column.first || column.restart)) {
        broken_ = broken_.value_or(column.restart.value_or(value.span()));
    }
    column.restart = goes_on || may_restart ? std::nullopt : std::optional(value.span());
    column.offset = number - clock;
    finding_.counts_on = goes_on;
    finding_.restarts = !goes_on;
}

const Columns::Finding& Columns::explain(const Values& values, const Interval& interval,
                                         bool may_restart, Claims& claims) {
    finding_.is_explained.assign(interval.last - interval.first, false);
    finding_.counts_on = finding_.restarts = false;
    each_entry(values, interval, [&](std::uint64_t place, Entry entry) {
        const auto found = columns_.find(place);
        if (found == columns_.end()) {
            return;
        }
        Column& column = found->second;
        const Value& value = values[entry.index];
        const std::optional<Coord> number = number_of(list_, values, entry.index);
        bool fits = number.has_value();
        if (column.content == Content::constant) {
            fits = list_.text(value.span()) == column.text || value.kind > Kind::way;
        } else if (column.content == Content::echo) {
            fits = echoes(values, entry.index, entry.move, geometry_);
        } else if (column.content == Content::no_cells) {
            fits = true;
        } else if (fits && column.content == Content::pegs) {
            claims.push_back({Topic::pegs, value.span(), false, number});
        } else if (fits) {
            const Coord clock = column.content == Content::jumps ? static_cast<Coord>(entry.jumps)
                                                                 : column.entries++;
            count(column, value, *number, clock, may_restart);
            // A number after its move starts again too late to be a sign.
            finding_.restarts = finding_.restarts && entry.move.data() == interval.after.data();
        }
        if (fits) {
            finding_.is_explained[entry.index - interval.first] = true;
        }
    });
    return finding_;
}

void Columns::check_numbering(bool is_last) const {
    std::optional<Span> fault = broken_;
    for (auto one = columns_.begin(); is_last && one != columns_.end(); ++one) {
        fault = fault ? fault : one->second.restart;
    }
    if (fault) {
        list_.source.fail(fault->offset,
                          list_.quoted(*fault) +
                              " breaks the numbering of the moves: "
                              "mend it or, if a solution begins here, give --split always");
    }
}

} // namespace pagoda::notation
