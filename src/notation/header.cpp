#include "notation/header.hpp"

#include "notation/bytes.hpp"
#include "notation/keys.hpp"

namespace pagoda::notation {
namespace {

std::string_view bare_field(std::string_view field) {
    static constexpr std::array marks{'"', '*', '`', ',', '\t', padding};
    return unwrapped(field, {marks.data(), marks.size()});
}

} // namespace

Header Header::find(std::string_view opening) {
    Header header{TableHeader::find(opening), {}};
    for (std::size_t column = 0; column < header.names.size() && header.separator != ' ';
         ++column) {
        const std::optional<Topic> topic = topic_of_key(bare_field(header.names[column]));
        if (topic == Topic::left || topic == Topic::pegs) {
            header.counts.emplace_back(column, *topic);
        }
    }
    return header;
}

void Header::lift_counts(Page& page, std::size_t start, std::size_t end) const {
    const auto fields =
        fields_of(std::string_view(page.text).substr(start, end - start), separator, "([{");
    if (fields.size() != names.size() || word_of(bare_field(fields[0])).is(prose)) {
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
