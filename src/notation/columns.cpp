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

/// A 1 under a key such as "step", or just before the move; in a table, on its row.
bool is_label_of(const List& list, const Values& values, std::size_t index, const Hop& move) {
    const Glue& gap = *values[move.first].glue;
    const bool is_beside = index + 1 == move.first && !gap.points &&
                           (!gap.has_line_end || list.header.coordinates.empty());
    return number_of(list, values, index) == 1 && (values[index].glue->is_counter || is_beside);
}

/// Whether a value has a key or a header, and that has no word such as "step".
bool names_no_counter(const List& list, const Glue& glue) {
    if (glue.key) {
        return !glue.is_counter;
    }
    const std::vector<std::string> words = words_in(join(list.header.names, " "), is_letter);
    const auto is_counter = [](const std::string& word) { return word_of(word).is(counter); };
    return !words.empty() && std::ranges::none_of(words, is_counter);
}

/// The number that follows the next move as this value follows the last.
std::optional<Coord> number_after_next(const List& list, const Values& values,
                                       const Interval& interval, std::size_t index) {
    const std::size_t distance = index - interval.first;
    if (interval.after.empty() || distance >= lookahead_values) {
        return std::nullopt;
    }
    const std::size_t next = interval.after.back().end() + distance;
    return next < values.end() && values[next].likeness == values[index].likeness
               ? number_of(list, values, next)
               : std::nullopt;
}

std::span<const Cell> cells_in(std::span<const Cell> path, Role part) {
    return part == Role::from   ? path.first(1)
           : part == Role::over ? path.subspan(1, path.size() - 2)
           : part == Role::to   ? path.last(1)
                                : path;
}

std::string name_of(Role part) {
    return part == Role::from   ? "start"
           : part == Role::over ? "jumped cell"
           : part == Role::to   ? "landing"
                                : "offset";
}

/// What its key, or a word since the value before it on its line, says that a cell is.
Role role_said(const Value& value) {
    const Glue& glue = *value.glue;
    if (value.kind != Kind::cell || (glue.has_line_end && !glue.has_role_key())) {
        return Role::none;
    }
    const bool says_over = glue.may_be_over && glue.role == Role::from; // as in "by jumping"
    return glue.has_role_key() ? glue.key.value_or(Role::none) : says_over ? Role::over : glue.role;
}

} // namespace

bool echoes(const Values& values, std::size_t index, std::span<const Hop> move, Geometry& geometry,
            Role part) {
    part = part == Role::none ? values[index].glue->key.value_or(part) : part;
    Cell cell;
    const Kind kind = values[index].kind;
    const bool is_step = kind == Kind::way || (kind == Kind::cell && part == Role::offset);
    if (is_step) {
        cell = geometry.step_of(values, index);
    } else if (kind == Kind::cell) {
        geometry.find_cell(values, index, cell);
    }
    return std::ranges::any_of(move, [&](const Hop& hop) {
        return std::ranges::any_of(geometry.paths(hop, values), [&](const Jump& path) {
            return is_step ? cell == minus(path[1], path[0]) || cell == minus(path.back(), path[0])
                           : std::ranges::count(cells_in(path, part), cell) > 0;
        });
    });
}

/// A value's place is the glue between it and a move. It has one after the move before it, and one
/// before the move after it. A numbering may also stand inside that move, as sorted keys have it.
/// That one comes first, so that any other overrules it on where a solution begins.
template <class Visit>
void Columns::each_entry(const Values& values, const Interval& interval, const Visit& visit) {
    const std::size_t count = std::min(interval.last - interval.first, max_column_distance);
    const auto mixed = [](std::uint64_t place, const Value& value) {
        return (place + value.likeness + 1) * 0x9E3779B97F4A7C15U;
    };
    if (!interval.after.empty()) {
        const Hop& hop = interval.after[0];
        for (std::size_t at = hop.first + 1; at + 1 < hop.end(); ++at) {
            if (values[at].glue->is_counter) {
                visit(mixed(1ULL << 42U, values[at]), Entry{at, interval.after, interval.jumps});
            }
        }
    }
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

/// The one part of its move that each entry must be. Unless words say which, one in the move's row
/// is the part that the move leaves out, and any other is what most entries are.
Role Columns::part_echoed(const Values& sample, const std::vector<Entry>& entries) {
    const Value& head = sample[entries[0].index];
    const Hop& hop = entries[0].move[0];
    if (const Role said = role_said(head); said != Role::none) {
        return said;
    }
    const bool follows_bare = entries[0].index >= hop.end() && !head.glue->has_line_end &&
                              std::ranges::none_of(head.glue->text, is_letter);
    const bool is_in_row =
        list_.header.names.empty() ? follows_bare : list_.header.roles.size() > 2;
    if (is_in_row && (hop.over < 0) != (hop.to < 0)) {
        return hop.over < 0 ? Role::over : Role::to;
    }
    const auto matches = [&](Role part) {
        return std::ranges::count_if(entries, [&](const Entry& entry) {
            return echoes(sample, entry.index, entry.move, geometry_, part);
        });
    };
    return std::ranges::max({Role::from, Role::over, Role::to, Role::offset}, {}, matches);
}

/// It is constant, echoes its move, counts, or mostly holds no cells.
std::optional<Columns::Column>
Columns::column_of(const Values& sample, const std::vector<Entry>& entries, std::size_t moves) {
    const auto holds = [&](const auto& test) {
        return static_cast<std::size_t>(std::ranges::count_if(entries, test));
    };
    const auto text = [&](const Entry& entry) { return list_.text(sample[entry.index].span()); };
    const auto number = [&](const Entry& entry) { return number_of(list_, sample, entry.index); };
    // The entries whose number passes a test with that of the one before.
    const auto follow = [&](const auto& test) {
        return holds([&](const Entry& entry) {
            const Entry& last = *(&entry - (&entry == entries.data() ? 0 : 1));
            return &last != &entry && number(entry) && number(last) && test(last, entry);
        });
    };
    const auto steps = [&](const auto& change) {
        return follow([&](const Entry& last, const Entry& entry) {
            return *number(entry) - *number(last) == change(last, entry);
        });
    };
    const auto jumps = [](const Entry& last, const Entry& entry) {
        return static_cast<Coord>(entry.jumps - last.jumps);
    };
    const std::size_t size = entries.size();
    // A cell after a word such as "over" is for the move to bear out.
    const Value& head = sample[entries[0].index];
    const bool is_usual = 2 * size > moves && role_said(head) == Role::none;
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
    Column echo{.content = Content::echo, .part = part_echoed(sample, entries)};
    const std::size_t echoed = holds([&](const Entry& one) {
        return echoes(sample, one.index, one.move, geometry_, echo.part);
    });
    if (echoed == moves) {
        return echo;
    }
    // A score after each move may start like a numbering, but that only goes up or starts again.
    const auto lags = [&](const Entry& last, const Entry& entry) {
        return number(entry) == number(last) ||
               (number(entry) < number(last) && number(entry) != first);
    };
    const bool is_score = entries[0].index >= entries[0].move[0].end() && follow(lags) > 0 &&
                          names_no_counter(list_, *head.glue);
    const bool is_numbering =
        !is_score && (first == 0 || first == 1) && (up > 0 || number(entries[1]) == first + 2);
    if (is_numbering ? 2 * up + 2 >= size : is_usual && up + 1 == size) {
        return Column{by_entries >= by_jumps ? Content::entries : Content::jumps, {}, first};
    }
    if (is_usual && (2 * down >= size || first + 2 == std::ssize(list_.board.cells()))) {
        return Column{Content::pegs};
    }
    if (size == moves && head.kind == Kind::cell &&
        (2 * echoed > size || head.glue->has_role_key())) {
        return echo; // whose wrong entries will be refused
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
        } else if (moves == 1 && is_label_of(list, sample, entries[0].index, hops[0])) {
            column = Column{Content::entries, {}, 1}; // a single move makes no column
        }
        if (column) {
            columns_.emplace(place, *column);
            std::ranges::transform(entries, std::inserter(explained, explained.end()),
                                   &Entry::index);
        }
    }
}

bool Columns::count(Column& column, const Value& value, Coord number, Coord clock,
                    bool may_restart) {
    const bool goes_on = column.offset.value_or(number - clock) == number - clock;
    if (!goes_on && !may_restart && (number != column.first || column.restart)) {
        broken_ = broken_.value_or(column.restart.value_or(value.span()));
    }
    column.restart = goes_on || may_restart ? std::nullopt : std::optional(value.span());
    column.offset = number - clock;
    return goes_on;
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
            fits = echoes(values, entry.index, entry.move, geometry_, column.part);
            if (!fits && value.kind == Kind::cell) {
                list_.source.fail(value.offset, list_.quoted(value.span()) + " is not the " +
                                                    name_of(column.part) +
                                                    " of the move beside it");
            }
        } else if (column.content == Content::no_cells) {
            fits = true;
        } else if (fits && column.content == Content::pegs) {
            claims.push_back({Topic::pegs, value.span(), false, number});
        } else if (fits) {
            const Coord clock = column.content == Content::jumps ? static_cast<Coord>(entry.jumps)
                                                                 : column.entries++;
            const bool goes_on = count(column, value, *number, clock, may_restart);
            if (entry.move.data() == interval.after.data()) {
                finding_.counts_on = goes_on;
                finding_.restarts = !goes_on;
            } else if (const auto next = number_after_next(list_, values, interval, entry.index)) {
                finding_.counts_on = *next > *number;
                finding_.restarts = *next < *number && *next == column.first;
            }
        }
        if (fits && entry.index < interval.last) {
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
