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

/// Not if they are no row, or one of totals.
bool is_of_move(const RowFields& fields) {
    return !fields.empty() && !word_of(bare_field(fields[0])).is(prose);
}

bool is_number(std::string_view field) {
    const std::string number = plain_number(bare_field(field));
    return has_digit(number) && are_digits(number.substr(number.starts_with('-') ? 1 : 0));
}

std::vector<std::size_t> columns_without_number(const Header& header, const RowFields& fields) {
    return filtered(header.coordinates,
                    [&](std::size_t column) { return !is_number(fields[column]); });
}

/// As a title such as "From start to finish" does not, although a line may have as many fields.
bool heads_rows(const Header& header, std::string_view text) {
    const std::vector<std::size_t>& coordinates = header.coordinates;
    const auto is_link = [](char before, char byte) {
        return byte == '>' || (byte == '-' && is_digit(before));
    };
    const auto is_row = [&](std::string_view line) {
        const RowFields fields = header.fields_in(line);

        return !fields.empty() && std::ranges::any_of(line, is_alphanumeric) &&
               columns_without_number(header, fields).empty() &&
               (!coordinates.empty() || std::ranges::adjacent_find(line, is_link) == line.end());
    };
    return (header.separator != ' ' || !coordinates.empty()) &&
           std::ranges::any_of(lines_in(text), is_row);
}

std::string key_of(const std::string& name) {
    const std::string key = join(words_in(name, is_alphanumeric), "_");
    return key.empty() ? "" : " " + key + "=";
}

} // namespace

Header Header::find(const Source& source, std::size_t bytes) {
    const std::string_view opening = source.text().substr(0, bytes);
    Header header{TableHeader::find(opening), {}};
    header.line = trim(opening.substr(header.span.offset, header.span.length));
    if (header.separator == ' ' && !header.names.empty() && header.names[0] == "#") {
        // NumPy writes it so.
        const Span span = header.span;
        header = {TableHeader(header.line.substr(1)), header.line};
        header.span = span;
    }
    const bool is_shuffled = !header.is_in_usual_order();
    if (is_shuffled || header.is_row_first == true) {
        if (heads_rows(header, without_comments(opening.substr(header.span.end())))) {
            header.keys = each(header.names, key_of);
        } else if (is_shuffled && header.coordinates.size() > 3 && header.separator != ' ') {
            source.fail(header.span.offset, "no row has a field for each column of this header");
        }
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
    return fields.size() == names.size() ? fields : RowFields();
}

RowFields Header::keyed_fields(std::string_view row) const {
    RowFields fields = fields_in(row);
    if (fields.empty() && coordinates.size() > 1 &&
        filtered(fields_of(row, separator), is_number).size() >=
            std::max<std::size_t>(coordinates.size() - 1, 2)) {
        throw BadInput("this row does not have a field for each column of the header");
    }
    if (fields.empty() || is_among(lower_case(bare_field(fields[0])), "total totals sum")) {
        return {};
    }
    const std::vector<std::size_t> damaged = columns_without_number(*this, fields);
    if (2 * damaged.size() > coordinates.size()) {
        return {}; // a remark, which a spreadsheet has filled out with separators
    }
    if (!damaged.empty()) {
        throw BadInput("the column " + in_quotes(names[damaged[0]]) + " needs a whole number");
    }
    return fields;
}

bool Header::has_row_at(std::string_view text, std::size_t offset) const {
    const bool names_cells = !keys.empty() || roles.size() > 1 || coordinates.size() > 1;
    constexpr std::size_t reach = 1000; // to either side, in a longer line
    const std::size_t before = std::min(offset, reach);
    const std::string_view near = text.substr(offset - before, before + reach);
    return names_cells && separator != ' ' &&
           is_of_move(fields_in(rest_of_line(near, line_start(near, before))));
}

void Header::lift_row(Page& page, std::size_t start, std::size_t end) const {
    const std::string_view row = std::string_view(page.text).substr(start, end - start);
    if (trim(row) == line) {
        blank(page.text, start, end);
    }
    const RowFields fields = fields_in(row);
    if (!is_of_move(fields)) {
        return;
    }
    for (const auto& [column, topic] : counts) {
        const std::string_view field = bare_field(fields[column]);
        if (const std::string number = plain_number(field);
            !number.empty() && number.size() < 18 && are_digits(number)) {
            const std::size_t at = offset_in(page.text, field);
            page.lift({topic, {}, true, std::stoll(number)}, at, at + field.size());
        }
    }
}

} // namespace pagoda::notation
