#include "io/grid_entries.hpp"

#include "io/comments.hpp"
#include "io/damaged_text.hpp"
#include "io/matrix_text.hpp"
#include "io/table.hpp"
#include "support/bytes.hpp"

#include <algorithm>
#include <array>
#include <charconv>
#include <cstdlib>

namespace pagoda {
namespace {

/// The line is a part of `text`. A formula may have commas in its round brackets.
GridRow row_entries(std::string_view text, std::string_view line, char separator) {
    GridRow row;
    for (const std::string_view field : fields_of(without_empty_end(line), separator, "(")) {
        row.push_back({std::string(unwrapped(field)), offset_in(text, unwrapped(field))});
    }
    while (!row.empty() && row.back().text.empty()) {
        row.pop_back();
    }
    return row;
}

/// The parts of "-1,5e+03".
struct Decimal {
    std::string sign;
    std::string digits; ///< with its points and commas
    std::string exponent;

    static std::optional<Decimal> of(std::string_view text) {
        const std::size_t first = text.find_first_of("0123456789.,");
        const std::size_t end = std::min(text.find_first_of("eE"), text.size());
        if (first >= end) {
            return std::nullopt;
        }
        const std::string_view sign = text.substr(0, first);
        const std::string digits(text.substr(first, end - first));
        const std::string power = plain_number(text.substr(std::min(end + 1, text.size())));
        const bool has_power = !power.empty() && power.size() < 5 && is_digit(power.back()) &&
                               has_only(power, "-0123456789");
        const bool is_negative = sign == "-" || sign == "−";
        if ((!is_negative && !sign.empty() && sign != "+") || (end < text.size() && !has_power) ||
            !has_digit(digits) || !has_only(digits, "0123456789.,")) {
            return std::nullopt;
        }
        return Decimal{is_negative ? "-" : "", digits, power};
    }

    std::size_t mark() const { return digits.find_first_of(".,"); }
    /// "1,000" or "12.500", but not "0.125".
    bool could_be_thousands() const {
        return exponent.empty() && mark() > 0 && mark() <= 3 && digits[0] != '0' &&
               digits.size() == mark() + 4;
    }
};

/// NumPy saves 0.1 as 1.000000000000000056e-01. The shortest decimal with the same 64 bits is the
/// one that its user typed and sees.
Decimal shortest(const Decimal& number) {
    constexpr std::size_t numpy_length = 20;
    if (number.exponent.empty() || number.digits.size() != numpy_length) {
        return number;
    }
    const std::string text = number.sign + number.digits + "e" + number.exponent;
    std::array<char, 32> buffer{};
    const auto [end, error] =
        std::to_chars(buffer.data(), buffer.data() + buffer.size(),
                      std::strtod(text.c_str(), nullptr), std::chars_format::scientific);
    return Decimal::of({buffer.data(), end}).value_or(number);
}

/// `marks` are those that the table plainly uses for decimals.
std::string formula_of(Decimal number, std::string_view marks) {
    const std::size_t mark = number.mark();
    if (number.digits.find_last_of(".,") != mark) {
        throw BadInput("has more than one point or comma: write it without marks for thousands");
    }
    if (number.could_be_thousands() && !is_one_of(number.digits[mark], marks)) {
        std::string whole = number.digits;
        throw BadInput("may be a decimal or " + whole.erase(mark, 1) +
                       ": write it without the mark, or with a fourth decimal");
    }
    if (number.digits.starts_with('0') && number.digits.size() == 3 && mark == std::string::npos) {
        throw BadInput("seems to be the end of a number: write it without marks for thousands");
    }
    std::ranges::replace(number.digits, ',', '.');
    number = shortest(number);
    return number.sign + number.digits + (number.digits.ends_with('.') ? "0" : "") +
           (number.exponent.empty() ? "" : "*10^(" + number.exponent + ")");
}

/// Any other entry is left to the parser of formulas, unless that would misread it.
void check_formula_entry(std::string_view text) {
    if (has_any_of(text, " \t")) {
        throw BadInput("has a space in it: part all the entries in the same way, and write "
                       "numbers without spaces");
    }
    if (text.starts_with('(') && text.ends_with(')') && is_digit(text[1]) &&
        Decimal::of(text.substr(1, text.size() - 2))) {
        throw BadInput("may be negative, as in accounts: write it with a minus sign or without "
                       "brackets");
    }
}

} // namespace

bool is_operator_mark(std::string_view before, std::string_view rest) {
    return (rest.starts_with("//") || rest.starts_with('%')) &&
           !is_one_of(byte_at(before, before.size() - 1), " \t\n");
}

GridRows grid_rows(const Source& source) {
    std::string text = with_matrix_as_rows(without_comments(source.text(), is_operator_mark));
    std::ranges::replace_if(text, [](char byte) { return is_one_of(byte, "[]"); }, ' ');
    const std::vector<std::string_view> lines = lines_in(text);
    std::vector<std::string_view> untitled = lines; // a title has commas of its own
    std::erase_if(untitled, has_prose);
    GridRows table{{}, separator_of(untitled, usual_separators, "(")};
    for (const std::string_view line : lines) {
        if (GridRow row = row_entries(text, line, table.separator); !row.empty()) {
            table.rows.push_back(std::move(row));
        }
    }
    return table;
}

bool has_prose(std::string_view text) {
    const auto is_word = [](const std::string& word) {
        return word.size() > 3 && word != "sigma" && word != "sqrt";
    };
    return std::ranges::any_of(words_in(text, is_letter), is_word);
}

GridRow spelled_as_formulas(const Source& source, char separator, GridRow entries) {
    std::string marks;
    for (const GridEntry& entry : entries) {
        const auto number = Decimal::of(entry.text);
        if (number && number->mark() != std::string::npos && !number->could_be_thousands()) {
            marks += number->digits[number->mark()];
        }
    }
    // Semicolons and decimal commas come from countries where a point marks thousands.
    if (separator != ';' && !is_one_of(',', marks)) {
        marks += '.';
    }
    for (GridEntry& entry : entries) {
        refuse_damage(source, {entry.offset, entry.text.size()});
        try {
            if (const auto number = Decimal::of(entry.text)) {
                entry.text = formula_of(*number, marks);
            } else {
                check_formula_entry(entry.text);
            }
        } catch (const BadInput& error) {
            source.fail(entry.offset, in_quotes(entry.text) + " " + error.what());
        }
    }
    return entries;
}

bool is_written_zero(std::string_view text) {
    const auto number = Decimal::of(text);
    return number && has_only(number->digits, "0.,");
}

} // namespace pagoda
