#include "io/table_header.hpp"

#include "support/bytes.hpp"
#include "support/lists.hpp"

#include <algorithm>
#include <array>
#include <map>
#include <set>

namespace pagoda {
namespace {

using CellRole = TableHeader::Role;

/// Of a word in the name of a column.
struct ColumnWord {
    enum Kind : std::uint8_t { unknown, filler, part, cell, weight, count, index, notes };
    Kind kind = unknown;
    CellRole role = CellRole::none;
    int axis = -1;
};

ColumnWord column_word(const std::string& word) {
    using enum ColumnWord::Kind;
    static const auto known = [] {
        constexpr std::array<std::pair<ColumnWord, std::string_view>, 12> rows{{
            {{part, CellRole::from}, from_words},
            {{part, CellRole::over}, over_words},
            {{part, CellRole::to}, to_words},
            {{part, CellRole::none, 0}, "x c col column"},
            {{part, CellRole::none, 1}, "y r row"},
            {{part, CellRole::none, 2}, "z"},
            {{cell}, "cell hole vertex node u v"},
            {{weight}, "weight value w length cost distance"},
            {{count}, "pegs marbles soldiers pieces left remaining count"},
            {{index}, "id index no"},
            {{notes}, "name label comment comments note notes remark remarks"},
            {{filler},
             "move moves jump jumps step turn n nr num number total of peg piece marble soldier "
             "position pos square coord coordinate dir direction used needed steps cells holes "
             "path level game solution first next last final the and at"},
        }};
        std::map<std::string, ColumnWord> words;
        for (const auto& [meaning, names] : rows) {
            for (const std::string& name : split(names, ' ')) {
                words[name] = meaning;
                for (const char* const lead : {"from", "src", "start", "to", "dst", "end"}) {
                    if (meaning.axis >= 0) { // "fromx" and "dx"
                        words[lead + name] = {part, words[lead].role, meaning.axis};
                        words["d" + name] = {part, CellRole::offset, meaning.axis};
                    }
                }
            }
        }
        return words;
    }();
    return known.contains(word) ? known.at(word) : ColumnWord();
}

std::vector<ColumnWord> column_words(std::string_view name) {
    return each(words_in(name, is_letter), column_word);
}

/// Whether every word of the name is known, and one is of this kind.
bool is_named(const std::string& name, ColumnWord::Kind kind) {
    const std::vector<ColumnWord> words = column_words(name);
    return std::ranges::count(words, ColumnWord::unknown, &ColumnWord::kind) == 0 &&
           std::ranges::count(words, kind, &ColumnWord::kind) > 0;
}

/// Brackets and colons make a move or a claim, and so do digits, but for those of "x1 y1 x2 y2".
bool has_only_names(std::string_view line) {
    std::size_t digits = 0;
    for (std::size_t at = 0; (at = line.find_first_of("0123456789:=([{", at)) < line.size(); ++at) {
        const std::size_t start = skip_back(line, at, is_letter);
        if (!is_one_of(line[at], "0123") ||
            column_word(lower_case(line.substr(start, at - start))).axis < 0) {
            return false;
        }
        ++digits;
    }
    return digits == 0 || digits > 3;
}

bool is_plain_header(const TableHeader& header) {
    const std::vector<std::string> words = words_in(join(header.names, " "), is_letter);
    std::set<int> axes;
    std::size_t known = 0;
    for (const ColumnWord& word : each(words, column_word)) {
        known += word.kind == ColumnWord::unknown ? 0 : 1;
        axes.insert(word.axis);
    }
    axes.erase(-1);
    const auto is_count = [](const std::string& name) { return is_named(name, ColumnWord::count); };
    const bool is_spaced = header.separator == ' ';
    // "How to get from start to end" is a title.
    const bool is_terse = is_spaced ? known == words.size()
                                    : words.size() <= std::min(3 * header.names.size(), 2 * known);
    // Lone letters may be cells, unless they name the axes.
    const bool has_cells = std::ranges::count(words, 1U, &std::string::size) > 1;
    const auto is_mover = [&](const std::string& name) {
        return !header.roles.empty() && is_among(name, mover_words);
    };
    const bool is_telling =
        header.roles.size() > 1 || (!is_spaced && (std::ranges::any_of(header.names, is_count) ||
                                                   std::ranges::any_of(header.names, is_mover)));
    return is_terse && (axes.size() > 1 || (is_telling && !has_cells));
}

/// What one column gives of a jump. They compare in their usual order.
struct JumpPart {
    CellRole role = CellRole::none;
    char number = 0; ///< as in "x1"
    int axis = -1;   ///< if it is a single coordinate
    auto operator<=>(const JumpPart&) const = default;
};

std::optional<JumpPart> part_named(const std::string& name) {
    JumpPart part{.number = has_digit(name) ? name.back() : '\0'};
    std::vector<int> axes;
    for (const ColumnWord& word : column_words(name)) {
        part.role = std::max(part.role, word.role);
        if (word.axis >= 0) {
            axes.push_back(word.axis);
        }
    }
    part.axis = axes.size() == 1 ? axes[0] : -1;
    const bool is_part =
        part.role != CellRole::none || !axes.empty() || is_among(name, mover_words);
    return is_part ? std::optional(part) : std::nullopt;
}

} // namespace

std::vector<std::string> heading_words(std::string_view line) {
    return words_in(line, [](char byte) { return !is_one_of(byte, " ()[]{},;:=\"'\t\r"); });
}

TableHeader::TableHeader(std::string_view line, std::string_view separators)
    : separator(separator_of({line}, separators)) {
    const std::size_t outer = line.find_first_of(separators);
    if (separator == ' ' && outer != std::string_view::npos) { // one name, beside columns with none
        separator = line[outer];
    }
    for (const std::string_view field : fields_of(line, separator)) {
        std::string spaced; // as "pegsLeft" is two words
        for (const char byte : field) {
            const bool is_hump = is_upper(byte) && !spaced.empty() && spaced.back() >= 'a';
            spaced.append(is_hump ? " " : "") += byte;
        }
        names.push_back(join(heading_words(spaced), "_"));
        if (part_named(names.back()).value_or(JumpPart()).axis >= 0) {
            coordinates.push_back(names.size() - 1);
        }
    }
    for (const ColumnWord& word : column_words(join(names, " "))) {
        if (word.role != Role::none) {
            add_once(roles, word.role);
        }
        if (word.axis >= 0 && !is_row_first) {
            is_row_first = word.axis == 1;
        }
    }
    if (roles == std::vector{Role::offset}) {
        roles = {Role::from, Role::offset};
    }
}

bool TableHeader::is_in_usual_order() const {
    const auto is_unknown = [](const std::string& name) {
        return column_word(name).kind == ColumnWord::unknown;
    };
    std::vector<JumpPart> parts;
    std::vector<std::string> gap;
    for (const std::string& name : names) {
        std::optional<JumpPart> part = part_named(name);
        if (!part) {
            gap.push_back(name);
            continue;
        }
        // Several unknown names, such as "ox,oy", may be a cell that geometry will check.
        const bool is_parted = gap.size() == 1 || !std::ranges::all_of(gap, is_unknown);
        gap.clear();
        part->axis *= is_row_first == true ? -1 : 1;
        const bool is_past_landing =
            !parts.empty() && parts.back().role == Role::to && part->role == Role::offset;
        if (!parts.empty() && (is_parted || is_past_landing || *part <= parts.back())) {
            return false;
        }
        parts.push_back(*part);
    }
    return parts.empty() || parts[0].role != CellRole::none || parts.back().role == CellRole::none;
}

TableHeader TableHeader::find(std::string_view text) {
    TableHeader found;
    for (const std::string_view line : lines_in(text)) {
        const TableHeader header =
            has_only_names(line) ? TableHeader(line, "|\t;,") : TableHeader();
        if (!header.names.empty() && is_plain_header(header)) {
            found = header;
            found.span = {offset_in(text, line), line.size()};
        } else if (!found.names.empty() && has_digit(line)) {
            break;
        }
    }
    return found;
}

bool TableHeader::has_notes_in(std::size_t column) const {
    return column_word(names[column]).kind == ColumnWord::notes;
}

bool TableHeader::has_weights_in(std::size_t column) const {
    return is_named(names[column], ColumnWord::weight);
}

bool TableHeader::names_edge() const {
    const auto is_vertex = [](const std::string& name) {
        return is_named(name, ColumnWord::cell) || is_named(name, ColumnWord::part);
    };
    return coordinates.empty() && std::ranges::count_if(names, is_vertex) == 2;
}

std::vector<std::size_t> TableHeader::data_columns() const {
    constexpr int not_understood = 4;
    const auto rank = [&](std::size_t column) {
        const std::string& name = names[column];
        int place = has_weights_in(column)             ? 3
                    : is_named(name, ColumnWord::cell) ? 1
                                                       : not_understood;
        for (const ColumnWord& word : column_words(is_named(name, ColumnWord::part) ? name : "")) {
            place = word.axis >= 0            ? word.axis
                    : word.role == Role::from ? 0
                    : word.role == Role::to   ? 1
                                              : place;
        }
        return std::pair(place, is_digit(name.back()) ? name.back() : '0'); // x1 before x2
    };
    std::vector<std::size_t> columns;
    for (std::size_t column = 0; column < names.size(); ++column) {
        if (!names[column].empty() && column_word(names[column]).kind < ColumnWord::index) {
            columns.push_back(column);
        }
    }
    const auto is_understood = [&](std::size_t column) {
        return rank(column).first != not_understood;
    };
    if (names_edge() || std::ranges::all_of(columns, is_understood)) {
        std::ranges::stable_sort(columns, {}, rank);
    } else {
        std::ranges::stable_partition(columns,
                                      [&](auto column) { return !has_weights_in(column); });
    }
    return columns;
}

} // namespace pagoda
