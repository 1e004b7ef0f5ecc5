#include "notation/header.hpp"

#include "notation/bytes.hpp"
#include "notation/keys.hpp"

namespace pagoda::notation {
namespace {

std::string_view bare_field(std::string_view field) {
    static constexpr std::array marks{'"', '*', '`', ',', '\t', padding};
    return unwrapped(field, {marks.data(), marks.size()});
}

std::optional<Header> header_in(std::string_view line) {
    Header header;
    std::size_t words = 0;
    std::size_t known = 0;
    std::size_t letters = 0;  // words of one letter
    std::size_t numbered = 0; // axes such as "x1"
    std::set<int> axes;
    for (std::size_t at = 0, end = 0; at < line.size(); at = std::max(end, at + 1)) {
        if (is_one_of(line[at], ":=([{") || is_digit(line[at])) {
            return std::nullopt;
        }
        end = word_end(line, at);
        const Word word = word_of(line.substr(at, end - at));
        words += end > at ? 1 : 0;
        known += word.is_known() ? 1U : 0U;
        letters += end == at + 1 ? 1 : 0;
        const Role role = role_of(word);
        if (role != Role::none && std::ranges::count(header.roles, role) == 0) {
            header.roles.push_back(role);
        }
        if (word.is(axis_name)) {
            header.is_row_first = header.is_row_first.value_or(word.number == 1);
            axes.insert(word.number);
            const std::size_t digit = is_one_of(byte_at(line, end), "0123") ? 1 : 0;
            numbered += digit;
            end += digit;
        }
    }
    if (header.roles == std::vector{Role::offset}) {
        header.roles = {Role::from, Role::offset};
    }
    header.table = TableHeader(line, "|\t;,");
    const std::size_t columns = header.table.separator == ' ' ? 0 : header.table.names.size();
    const RowFields names = fields_of(line, header.table.separator); // as typed, for "pegsLeft"
    for (std::size_t column = 0; column < columns; ++column) {
        const std::optional<Topic> topic = topic_of_key(bare_field(names[column]));
        if (topic == Topic::left || topic == Topic::pegs) {
            header.counts.emplace_back(column, *topic);
        }
    }
    const bool is_telling = header.roles.size() > 1 || axes.size() > 1 || !header.counts.empty();
    // "How to get from start to end" is a title.
    const bool is_terse = columns > 0 ? words <= 3 * columns : known == words;
    // Lone letters and digits may be cells, as in "c1-c3", unless they name both axes.
    const bool has_cells = (numbered > 0 && numbered <= 3) || (letters > 1 && axes.size() < 2);
    return is_telling && is_terse && 2 * known >= words && !has_cells ? std::optional(header)
                                                                      : std::nullopt;
}

} // namespace

Role role_of(Word word) {
    return word.is(says_offset) ? Role::offset
           : word.is(says_from) ? Role::from
           : word.is(says_over) ? Role::over
           : word.is(says_to)   ? Role::to
                                : Role::none;
}

Header Header::find(std::string_view opening) {
    // Of several, the last above the rows is the header, and the others are titles.
    Header found;
    for (const std::string_view line : lines_in(opening)) {
        if (std::optional<Header> header = header_in(line)) {
            found = std::move(*header);
            found.span = {offset_in(opening, line), line.size()};
        } else if (found.span.length > 0 && has_digit(line)) {
            break;
        }
    }
    return found;
}

void Header::lift_counts(Page& page, std::size_t start, std::size_t end) const {
    const auto fields =
        fields_of(std::string_view(page.text).substr(start, end - start), table.separator, "([{");
    if (fields.size() != table.names.size() || word_of(bare_field(fields[0])).is(prose)) {
        return; // no row, or one of totals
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
