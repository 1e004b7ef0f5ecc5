#include "notation/header.hpp"

#include "notation/bytes.hpp"
#include "notation/keys.hpp"
#include "support/lists.hpp"

namespace pagoda::notation {
namespace {

std::string_view bare_field(std::string_view field) {
    static constexpr std::array marks{'"', '*', '`', ',', '\t', padding};
    return unwrapped(field, {marks.data(), marks.size()});
}

bool holds_number(std::string_view field) { return is_whole_number(bare_field(field)); }

/// A number, a direction, or what a program writes for one that it lacks.
bool holds_datum(std::string_view field) {
    return holds_number(field) || word_of(bare_field(field)).is(direction | no_value);
}

bool are_totals(const RowFields& fields) {
    const auto first = std::ranges::find_if_not(fields, &std::string_view::empty);
    return first != fields.end() && is_among(lower_case(bare_field(*first)), total_words);
}

/// Such as "Best,d4" or "Found,,,12".
bool are_summary(const RowFields& fields) { return word_of(bare_field(fields[0])).is(prose); }

/// The first coordinate that is no whole number.
std::optional<std::size_t> damaged_column(const Header& header, const RowFields& fields) {
    const auto found = std::ranges::find_if_not(
        header.coordinates, [&](std::size_t column) { return holds_number(fields[column]); });
    return found == header.coordinates.end() ? std::nullopt : std::optional(*found);
}

/// As a title such as "From start to finish" does not, although a line may have as many fields.
bool heads_rows(const Header& header, std::string_view rows) {
    const bool has_coordinates = !header.coordinates.empty();
    const auto is_link = [](char before, char byte) {
        return byte == '>' || (byte == '-' && is_digit(before));
    };
    const auto is_row = [&](std::string_view line) {
        return !header.whole_fields_in(line).empty() &&
               std::ranges::any_of(line, is_alphanumeric) &&
               (has_coordinates || std::ranges::adjacent_find(line, is_link) == line.end());
    };
    return (header.separator != ' ' || has_coordinates) &&
           std::ranges::any_of(lines_in(rows), is_row);
}

std::string key_of(const std::string& name) {
    const std::string key = join(words_in(name, is_alphanumeric), "_");
    return key.empty() ? "" : " " + key + "=";
}

} // namespace

Header Header::find(const Source& source) {
    const std::string_view opening = source.text().substr(0, opening_bytes);
    Header header{TableHeader::find(opening), {}};
    header.line = trim(opening.substr(header.span.offset, header.span.length));
    if (header.separator == ' ' && !header.names.empty() && header.names[0] == "#") {
        // NumPy writes it so.
        const Span span = header.span;
        header = {TableHeader(header.line.substr(1)), header.line};
        header.span = span;
    }
    const bool is_shuffled = !header.is_in_usual_order();
    if (!header.names.empty() &&
        heads_rows(header, without_comments(opening.substr(header.span.end())))) {
        if (is_shuffled || header.is_row_first == true) {
            header.keys = each(header.names, key_of);
        }
    } else if (is_shuffled && header.coordinates.size() > 3 && header.separator != ' ') {
        source.fail(header.span.offset, "no row has a field for each column of this header");
    } else {
        header.coordinates.clear();
    }
    for (std::size_t column = 0; column < header.names.size() && header.separator != ' ';
         ++column) {
        const std::optional<Topic> topic = topic_of_key(bare_field(header.names[column]));
        if (topic == Topic::left || topic == Topic::pegs) {
            header.counts.emplace_back(column, *topic);
        }
    }
    return header;
}

bool Header::is_contradicted_in(std::string_view text) const {
    const std::string_view lines = text.substr(0, text.rfind('\n') + 1);
    const TableHeader other = TableHeader::find(lines.substr(lines.find('\n') + 1));
    const bool orders_cells = other.roles.size() > 1 || other.is_row_first;
    const bool are_alike =
        other.names == names || (keys.empty() && other.is_in_usual_order() &&
                                 other.roles == roles && other.is_row_first == is_row_first);
    return other.separator != ' ' && orders_cells && !are_alike;
}

RowFields Header::fields_in(std::string_view row) const {
    RowFields fields = fields_of(row, separator, "([{");
    while (fields.size() > names.size() && fields.back().empty()) {
        fields.pop_back();
    }
    return fields;
}

bool Header::fits(const RowFields& fields) const {
    return fields.size() == names.size() && !are_totals(fields);
}

RowFields Header::whole_fields_in(std::string_view row) const {
    RowFields fields = fields_in(row);
    return fits(fields) && !damaged_column(*this, fields) ? std::move(fields) : RowFields();
}

Resemblance Header::resemblance(const RowFields& fields, bool has_cells) const {
    const bool is_full = fits(fields);
    const bool names_cells = !keys.empty() || roles.size() > 1 || is_row_first.has_value();
    if (has_cells && names_cells && separator != ' ' && is_full && !are_summary(fields)) {
        return Resemblance::strong;
    }
    const std::size_t data = filtered(fields, holds_datum).size();
    if (coordinates.size() < 2 || data < (is_full ? 1U : 2U) || are_totals(fields)) {
        return Resemblance::none;
    }
    const bool is_sentence = separator == ' ' && 2 * data + (is_full ? 1 : 0) <= fields.size();
    const bool is_short = !is_full && data + 1 < coordinates.size();
    // As a spreadsheet saves "Nodes,120".
    const bool is_filled_out =
        is_full && fields[coordinates.back()].empty() && (data == 1 || are_summary(fields));
    return is_sentence || is_short || is_filled_out ? Resemblance::slight : Resemblance::strong;
}

std::string Header::damage_in(const RowFields& fields) const {
    if (!fits(fields)) {
        return "; this row does not have a field for each column of the header";
    }
    const std::optional<std::size_t> column = damaged_column(*this, fields);
    return column ? "; the column " + in_quotes(names[*column]) + " needs a whole number" : "";
}

void Header::lift_row(Page& page, std::size_t start, std::size_t end) const {
    const std::string_view row = std::string_view(page.text).substr(start, end - start);
    if (trim(row) == line) {
        blank(page.text, start, end);
    }
    if (counts.empty()) {
        return;
    }
    const RowFields fields = fields_in(row);
    if (fields.size() != names.size() || are_summary(fields)) {
        return;
    }
    for (const auto& [column, topic] : counts) {
        const std::string_view field = bare_field(fields[column]);
        if (const std::string number = plain_number(field);
            !number.empty() && number.size() < 18 && are_digits(number)) {
            const std::size_t at = offset_in(page.text, field);
            // A total may be the last count, or a sum.
            page.lift({topic, {}, !are_totals(fields), std::stoll(number)}, at, at + field.size());
        }
    }
}

} // namespace pagoda::notation
