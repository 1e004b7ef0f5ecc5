#include "notation/lex.hpp"

#include "boards/grid.hpp"
#include "io/cell_names.hpp"
#include "notation/bytes.hpp"
#include "notation/jump_keys.hpp"
#include "notation/keys.hpp"
#include "support/lists.hpp"

#include <charconv>

namespace pagoda::notation {
namespace {

/// No value is longer, so one that starts before this margin ends inside the page.
constexpr std::size_t lex_margin = 1U << 11U;
/// Of the values of one jump, so many may stand between two coordinates of a cell.
constexpr std::size_t max_parts = 5;
constexpr std::size_t max_glues = 1'000'000;

enum class Start : std::uint8_t { nothing, digit, letter, bracket, mark };

constexpr auto value_starts = [] {
    std::array<Start, 256> starts{};
    for (std::size_t code = 0; code < starts.size(); ++code) {
        const char byte = static_cast<char>(code);
        starts[code] = is_digit(byte)              ? Start::digit
                       : is_letter(byte)           ? Start::letter
                       : is_one_of(byte, "([")     ? Start::bracket
                       : is_one_of(byte, "-+\xe2") ? Start::mark
                                                   : Start::nothing;
    }
    return starts;
}();

/// Row by row from the bottom left, around the cell that they start from.
constexpr std::string_view arrow_ways = "↙↓↘←   →↖↑↗";

/// The length of the text's start, if it has this shape with a digit for each 9; otherwise 0.
std::size_t shaped_length(std::string_view text, std::string_view shape) {
    const auto fits = [](char byte, char wanted) {
        return wanted == '9' ? is_digit(byte) : byte == wanted;
    };
    return std::ranges::equal(text.substr(0, shape.size()), shape, fits) ? shape.size() : 0;
}

} // namespace

std::vector<Spelling> Spelling::all(const Board& board) {
    const std::size_t dimension = board.dimension();
    const Coord columns =
        board.has_levels() ? 0 : std::clamp<Coord>(box_sides(board.cells())[0] - 1, 0, max_step);
    std::vector<Spelling> all{{Script::algebraic, 2, column_letters(columns).size()},
                              {Script::brackets, dimension, 1, 0, true}};
    if (dimension <= 3) {
        all.push_back({Script::keyed, dimension, 1, 0, true});
    }
    for (std::size_t labels = 0; labels < (dimension > 1 ? 3U : 1U); ++labels) {
        all.push_back({Script::bare, dimension, 1, labels, true});
    }
    all.insert(all.end(), {{Script::number}, {Script::letter}});
    if (board.cells().size() > 26) {
        all.push_back({Script::word});
    }
    all.push_back({Script::hex, 1, board.cells().size() < 16 ? 1U : 2U});
    return all;
}

std::vector<Naming> Spelling::namings(const Board& board, const Conventions& flags) const {
    using enum Script;
    constexpr std::array script_of_notation{algebraic, bare, number, hex, number, letter, letter};
    const Script own = is_signed ? bare : script == word ? letter : script;
    std::vector<Naming> namings = Naming::all(board, flags);
    std::erase_if(namings, [&](const Naming& one) {
        return script_of_notation.at(static_cast<std::size_t>(one.notation())) != own;
    });
    return namings;
}

Lexer::Lexer(const List& list, const Spelling& spelling, std::size_t offset)
    : list_(list), spelling_(spelling), text_("\n"), base_(offset - 1) {}

Lexer::Lexer(const List& list, const Spelling& spelling) : Lexer(list, spelling, 0) {
    keys_ = list.header.keys;
}

// The text ends in a zero byte, as every string does, so these need not count.

/// What goes on after its first digits: 12:00:01, 2026-01-05, 0.25, and 4.0, which is whole.
[[gnu::noinline]] Lexer::Found Lexer::odd_number_at(std::size_t at, std::size_t end,
                                                    Coord& number) const {
    const std::string_view text = text_;
    const bool is_year = end - at == 4;
    const std::size_t clock = shaped_length(text.substr(end), is_year ? "-99-99" : ":99:99") +
                              shaped_length(text.substr(end), "/99/9999");
    if (clock > 0) {
        const std::size_t fraction = shaped_length(text.substr(end + clock), ",999") +
                                     shaped_length(text.substr(end + clock), ".999");
        return {end + clock + (is_year ? 0 : fraction), Kind::other};
    }
    if (is_one_of(text[end], "-/:")) {
        return {end, Kind::number};
    }
    end = text[end] == '.' ? skip(text, end + 1, is_digit) : end;
    end += shaped_length(text.substr(end), "e+99") + shaped_length(text.substr(end), "E+99");
    const std::string whole = plain_number(text.substr(at, end - at));
    const bool is_whole = whole.size() < 17 && !has_any_of(whole, ".+");
    number = is_whole ? std::stoll(whole) : 0;
    return {end, is_whole && std::abs(number) <= max_coordinate ? Kind::number : Kind::other};
}

/// There is a digit at `at`, or a minus and a digit.
inline Lexer::Found Lexer::digits_at(std::size_t at, Coord& number) const {
    const char* const text = text_.data();
    const bool is_negative = text[at] == '-';
    const std::size_t first = at + (is_negative ? 1 : 0);
    std::size_t end = first + scan_digits(text + first, number);
    if (end == first) [[unlikely]] { // there are more than 15
        end = skip(text_, first, is_digit);
        if (std::from_chars(text + first, text + end, number).ec != std::errc() ||
            number > max_coordinate) {
            return {end, Kind::other};
        }
    }
    number = is_negative ? -number : number;
    return {end, Kind::number};
}

inline Lexer::Found Lexer::number_at(std::size_t at, Coord& number) const {
    const Found digits = digits_at(at, number);
    const char next = text_[digits.end];
    if (next == '-' && is_one_of(text_[digits.end + 1], "\r\n\0") && spelling_.is_signed) {
        return {digits.end + 1, Kind::other}; // as some ledgers write a negative number
    }
    const bool goes_on =
        next >= '-' && is_one_of(next, "-./:eE") &&
        (is_letter(next) ? text_[digits.end + 1] == '+' : is_digit(text_[digits.end + 1]));
    return goes_on && digits.kind == Kind::number ? odd_number_at(at, digits.end, number) : digits;
}

/// Where the next coordinate of the same cell starts, or 0: after ", ", or as in "pos-3-1".
inline std::size_t Lexer::next_coordinate(std::size_t at) const {
    const char* const text = text_.data();
    const auto starts_number = [&](std::size_t i) {
        return is_digit(text[i]) || (text[i] == '-' && is_digit(text[i + 1]));
    };
    if (text[at] == ',' && starts_number(at + 1)) {
        return at + 1;
    }
    const bool is_bare = spelling_.script == Script::bare;
    if (is_bare && (text[at] == '-' || text[at] == '_') && is_digit(text[at + 1])) {
        return at + 1;
    }
    const auto is_space = [&](char c) {
        return is_blank(c) || c == '"' || (!is_bare && c == '\n');
    };
    std::size_t next = skip(text_, at, is_space);
    if (is_one_of(text[next], ",;|")) {
        next = skip(text_, next + 1, is_space);
    } else if (text[next] == '\n') { // YAML has a line for each
        const std::size_t dash = skip(text_, next + 1, is_blank);
        next = text[dash] == '-' && text[dash + 1] == ' ' ? dash + 2 : at;
    }
    return next > at && starts_number(next) ? next : 0;
}

bool Lexer::is_label(std::size_t at) const {
    const bool is_first = std::find(&text_[glue_start_], &text_[at], '\n') != &text_[at];
    return (is_first ? 0 : on_line_) < spelling_.labels;
}

/// The cell that begins with the value `first`, or else that value alone.
inline Lexer::Found Lexer::coordinates_from(Found first, Coord* numbers) const {
    Found last = first;
    for (std::size_t axis = 1; axis < spelling_.dimension && last.kind == Kind::number; ++axis) {
        const std::size_t next = next_coordinate(last.end);
        last = next == 0 ? Found{} : number_at(next, numbers[axis]);
    }
    return last.kind == Kind::number ? Found{last.end, Kind::cell} : first;
}

inline Lexer::Found Lexer::at_digit(std::size_t at, Coord* numbers) const {
    const Script script = spelling_.script;
    if (script == Script::hex) {
        if (const Found hex = lone_letter_at(at, numbers); hex.kind != Kind::glue) {
            return hex;
        }
    }
    const Found first = number_at(at, numbers[0]);
    const bool may_be_cell = (script == Script::bare || script == Script::number) &&
                             (spelling_.labels == 0 || !is_label(at));
    return may_be_cell ? coordinates_from(first, numbers) : first;
}

inline Lexer::Found Lexer::at_bracket(std::size_t at, Coord* numbers) const {
    const auto is_space = [](char byte) { return is_blank(byte) || is_one_of(byte, "\n\""); };
    const std::size_t next = skip(text_, at + 1, is_space);
    if (spelling_.script != Script::brackets ||
        !is_digit(text_[next + (text_[next] == '-' ? 1 : 0)])) {
        return {at + 1};
    }
    const Found cell = coordinates_from(number_at(next, numbers[0]), numbers);
    const std::size_t close = skip(text_, cell.end, is_space);
    return cell.kind == Kind::cell && text_[close] == (text_[at] == '(' ? ')' : ']')
               ? Found{close + 1, Kind::cell}
               : Found{at + 1};
}

/// A letter, or a hexadecimal number, that is not part of a word or the article of one.
[[gnu::noinline]] Lexer::Found Lexer::lone_letter_at(std::size_t at, Coord* numbers) const {
    const std::string_view text = up_to_a_word_after(at);
    const std::size_t end = skip(text, at, is_alphanumeric);
    const std::string_view next = text.substr(end, word_end(text, end + 1) - end);
    const bool is_article = is_one_of(text[at], "aAI") && next.size() > 4 && next[0] == ' ' &&
                            !word_of(next.substr(1)).is(suits_moves);
    const bool is_part =
        is_alphanumeric(text[at - 1]) || (text[at - 1] == '\'' && is_letter(byte_at(text, at - 2)));
    if (is_part || is_article) {
        return {end};
    }
    // Two cells that have lost their link, as against "to" in a sentence.
    const std::string_view word = text.substr(at, end - at);
    const bool is_in_sentence = text_[end] == ' ' && is_alphanumeric(text_[end + 1]);
    if (word.size() > spelling_.letters && word.size() <= 3 && is_letter(word[0]) &&
        is_letter(word.back()) &&
        !(word_of(word).is_known() &&
          (is_in_sentence || word.size() == 3 || word_of(word).is(says_role)))) {
        return {end, Kind::other};
    }
    if (spelling_.script == Script::letter) {
        numbers[0] = static_cast<unsigned char>(text[at]);
        const bool is_named = list_.board.cells().size() > 26
                                  ? mirror_cell(text[at]).has_value()
                                  : (text[at] | 0x20) - 'a' < std::ssize(list_.board.cells());
        return end == at + 1 ? Found{end, is_named ? Kind::cell : Kind::other}
                             : Found{word_end(text, at)};
    }
    const bool has_prefix = text.substr(at, 2) == "0x";
    const std::string digits(text.substr(at, end - at).substr(has_prefix ? 2 : 0));
    if (digits.empty() || digits.size() > (has_prefix ? 2 : spelling_.letters) ||
        !has_only(digits, "0123456789abcdefABCDEF")) {
        return {word_end(text, at)};
    }
    numbers[0] = std::stoi(digits, nullptr, 16);
    return {end, Kind::cell};
}

/// A word is a run of mirror letters unless two of its letters name no cell, or it is known.
[[gnu::noinline]] Lexer::Found Lexer::word_letter_at(std::size_t at, Coord* numbers) const {
    if (!is_letter(text_[at - 1])) {
        const std::size_t end =
            skip(up_to_a_word_after(at), at, [](char c) { return is_letter(c) || c == '_'; });
        if (const auto key = key_ending_at(text_, end);
            key && key->name.size() > 1 && word_of(key->name).is_known()) {
            return {end}; // such as "toX" or "to_hole"
        }
        const std::string_view word(&text_[at], skip(text_, at, is_letter) - at);
        const auto is_odd = [](char letter) { return !mirror_cell(letter); };
        const bool is_known = word.size() > 2 && word_of(word).is_known();
        if (std::ranges::count_if(word, is_odd) > (is_known ? 0 : 1) ||
            (is_known && text_[at + word.size()] == '_')) {
            return {at + word.size()};
        }
    }
    numbers[0] = static_cast<unsigned char>(text_[at]);
    return {at + 1, mirror_cell(text_[at]) ? Kind::cell : Kind::other};
}

/// "up", "north-east", "U", and each letter of "LU".
[[gnu::noinline]] Lexer::Found Lexer::way_at(std::size_t at, Coord* numbers) const {
    const std::string_view text = up_to_a_word_after(at);
    const auto is_spelled = [](char byte) { return is_one_of(byte, "UDLR"); };
    if (text.substr(at, 3) == "NaN" || text.substr(at, 3) == "N/A") { // their N is not north
        return {at + 3};
    }
    std::size_t end = word_end(text, at);
    // Where no step is diagonal, "LU" is left and then up.
    const auto spells_ways = [&] {
        return list_.board.dimension() == 2 && !list_.finder.has_diagonals();
    };
    const bool is_one_letter =
        is_spelled(text[at]) && skip(text, at, is_spelled) >= end && spells_ways();
    const Word word = word_of(text.substr(at, is_one_letter ? 1 : end - at));
    if (!word.is(direction)) {
        return {end};
    }
    const bool is_compass = end - at <= 2 && !is_one_of(text[at], "udlr");
    if (is_one_of(text_[end], "0123456789:=_") ||
        (is_quote(text_[end]) && value_start(text_, end) != 0) ||
        (is_compass && !is_upper(text[end - 1])) || text[at - 1] == '_' ||
        (end == at + 1 && is_wide(text[at - 1]))) {
        return {end};
    }
    numbers[0] = Coord{word.right};
    numbers[1] = Coord{word.up};
    if (word.right == 0 && end - at > 1 && is_one_of(text_[end], "- ")) {
        const std::size_t second_end = word_end(up_to_a_word_after(end + 1), end + 1);
        const Word second = word_of({&text_[end + 1], second_end - end - 1});
        if (second.is(direction) && second.up == 0 && (text_[end] == '-' || !spells_ways())) {
            numbers[0] = Coord{second.right};
            end = second_end;
        }
    }
    return {is_one_letter ? at + 1 : end, Kind::way};
}

inline Lexer::Found Lexer::at_letter(std::size_t at, Coord* numbers) const {
    const Script script = spelling_.script;
    if (script >= Script::letter) {
        return script == Script::word ? word_letter_at(at, numbers) : lone_letter_at(at, numbers);
    }
    const std::size_t end = skip(up_to_a_word_after(at), at + 1, is_letter);
    if (script == Script::algebraic && is_digit(text_[end])) {
        if (text_[at] == 'x' && end - at > (is_digit(text_[at - 1]) ? 1 : spelling_.letters)) {
            return {at + 1}; // as in d2xd4, or "d2-d4 xd3"
        }
        if (end - at <= spelling_.letters) {
            numbers[0] = column_of_letters({&text_[at], end - at});
            const Found row = digits_at(end, numbers[1]);
            return {row.end, row.kind == Kind::number ? Kind::cell : Kind::other};
        }
    }
    if (script == Script::keyed && is_digit(text_[end]) && value_start(text_, end + 1) != 0) {
        return {end + 1}; // as in x1=0
    }
    return way_at(at, numbers);
}

inline Lexer::Found Lexer::at_mark(std::size_t at, Coord* numbers) const {
    const std::string_view text = text_;
    const char next = text_[at + 1];
    if (text[at] == '-' && is_digit(next)) {
        const char before = text[skip_back(text, at, [](char c) { return c == padding; }) - 1];
        const bool is_sign = spelling_.is_signed && !is_alphanumeric(before) && !is_closer(before);
        return is_sign ? at_digit(at, numbers) : Found{at + 1};
    }
    if (spelling_.script >= Script::letter || (!is_wide(text[at]) && next != 'x' && next != 'y')) {
        return {at + 1};
    }
    if (!is_wide(text[at])) { // "+x"
        numbers[0] = numbers[1] = 0;
        numbers[next - 'x'] = text[at] == '+' ? 1 : -1;
        return is_alphanumeric(text_[at + 2]) ? Found{at + 1} : Found{at + 2, Kind::way};
    }
    const std::size_t place = arrow_ways.find(first_character(text.substr(at)));
    if (place == std::string_view::npos || utf8_length(text.substr(at)) == 0) {
        return {at + 1};
    }
    numbers[0] = static_cast<Coord>(place / 3 % 3) - 1;
    numbers[1] = static_cast<Coord>(place / 9) - 1;
    // Between two cells, "→" is only a link.
    const bool is_last = is_one_of(byte_at(text, skip(text, at + 3, is_blank)), ",;\n");
    return numbers[1] != 0 || is_last ? Found{at + 3, Kind::way} : Found{at + 1};
}

/// The glue before `at`, with a column's key where its field begins.
std::string Lexer::keyed_glue(std::size_t at) {
    if (std::find(&text_[glue_start_], &text_[at], '\n') != &text_[at]) {
        const std::string_view line = rest_of_line(text_, line_start(text_, at));
        fields_ = each(list_.header.whole_fields_in(line), [&](std::string_view field) {
            return Span{base_ + offset_in(text_, field), field.size()};
        });
    }
    std::string text(&text_[glue_start_], at - glue_start_);
    const auto field = std::ranges::upper_bound(fields_, base_ + at, {}, &Span::end);
    if (field != fields_.end() && base_ + at - field->offset <= text.size()) {
        text.insert(text.size() - (base_ + at - field->offset),
                    keys_[static_cast<std::size_t>(field - fields_.begin())]);
    }
    return text;
}

[[gnu::noinline]] const Glue& Lexer::glue_before(std::size_t at) {
    const std::string_view text(&text_[glue_start_], at - glue_start_);
    const Glue* const usual = *successor_;
    if (usual != nullptr && usual->text == text) {
        return *usual;
    }
    if (list_.glues.size() > max_glues) {
        list_.source.fail(base_ + at, "a list has at most " + std::to_string(max_glues) +
                                          " different texts between its numbers and cells");
    }
    return keys_.empty() ? list_.glues.find(text) : list_.glues.find(keyed_glue(at));
}

/// The length of the glue at `at`, if it is that which last came here before a cell.
inline std::size_t Lexer::familiar_length(std::size_t at) const {
    const Glue* const usual = *successor_;
    if (usual == nullptr) {
        return 0;
    }
    const char* text = &text_[at];
    for (const char byte : usual->text) {
        if (byte != *text++) {
            return 0;
        }
    }
    return usual->text.size();
}

inline Lexer::Found Lexer::value_at(std::size_t at, Coord* numbers) const {
    switch (value_starts[static_cast<unsigned char>(text_[at])]) {
    case Start::digit:
        return at_digit(at, numbers);
    case Start::bracket:
        return at_bracket(at, numbers);
    case Start::letter:
        return at_letter(at, numbers);
    case Start::mark:
        return at_mark(at, numbers);
    default:
        return {at + 1};
    }
}

[[gnu::noinline]] void Lexer::enter_brackets(const Glue& glue) {
    for (const auto& [bracket, at] : glue.brackets) {
        const std::size_t offset = base_ + glue_start_ + at;
        if (is_opener(bracket)) {
            outer_bracket_ = depth_ == 0 ? offset : outer_bracket_;
            if (depth_ == max_nesting) {
                list_.source.fail(outer_bracket_, "brackets are nested too deeply");
            }
            closers_[depth_++] = closer_of(bracket);
        } else if (depth_ > 0 && closers_[depth_ - 1] == bracket) {
            --depth_;
        } else if ((depth_ > 0 || bracket != ')') && !stray_bracket_) { // "1)" is a label
            stray_bracket_ = offset;
        }
    }
}

/// Gathers numbers with keys into cells. True if this one has joined an earlier one.
[[gnu::noinline]] bool Lexer::add_coordinate(Values& values, Value& value) {
    const Glue& glue = *value.glue;
    const Coord number = *values.next_numbers();
    const auto axis = static_cast<std::size_t>(glue.axis);
    if (value.kind != Kind::number || axis >= spelling_.dimension) {
        return false;
    }
    // A cell that lacks a coordinate must not take that of the next move.
    std::erase_if(partial_, [&](const Partial& one) {
        return one.index + max_parts < values.end() ||
               (glue.names_owner && one.owner == glue.owner && (one.axes & (1U << axis)) != 0);
    });
    auto cell = std::ranges::find_if(partial_, [&](const Partial& one) {
        return (one.owner == glue.owner || (glue.owner == 0 && !one.names_owner)) &&
               (one.axes & (1U << axis)) == 0;
    });
    const bool joins = cell != partial_.end();
    if (!joins) {
        cell = partial_.insert(cell, {values.end(), glue.owner, glue.names_owner, 0});
    }
    values.numbers(cell->index)[axis] = number;
    cell->axes |= 1U << axis;
    Value& first = values[cell->index];
    if (cell->index + 1 == values.end()) {
        first.length = static_cast<std::uint32_t>(value.span().end() - first.offset);
    }
    if (cell->axes + 1 == 1U << spelling_.dimension) {
        first.kind = Kind::cell;
        partial_.erase(cell);
    }
    return joins;
}

inline void Lexer::add(Values& values, std::size_t at, const Glue& glue, Found found) {
    const int low = std::max(static_cast<int>(depth_) + glue.dip, 0);
    const std::uint32_t likeness = glue.likeness[low > 0 ? 1 : 0];
    if (!glue.brackets.empty()) {
        enter_brackets(glue);
    }
    Value& value = values.next();
    value = {base_ + at,
             &glue,
             static_cast<std::uint32_t>(found.end - at),
             likeness,
             likeness == likeness_ ? repeats_ + 1 : 0,
             static_cast<std::uint16_t>(low),
             found.kind};
    glue_start_ = found.end;
    if (*successor_ != &glue ||
        found.kind != Kind::cell) { // a dash at its end might be a sign next time
        const bool is_safe = keys_.empty() && (!spelling_.is_signed || !glue.text.ends_with('-'));
        *successor_ = found.kind == Kind::cell && is_safe ? &glue : nullptr;
    }
    successor_ = &successors_[glue.index % successors_.size()];
    on_line_ = glue.has_line_end ? 1 : on_line_ + 1;
    if (spelling_.script != Script::keyed || !add_coordinate(values, value)) {
        likeness_ = likeness;
        repeats_ = value.repeats;
        values.keep();
    }
}

// A long list spends most of its time here, so all is inlined but what is marked as rare.
[[gnu::flatten]] void Lexer::read(Values& values, bool is_last) {
    const std::size_t limit = text_.size() - (is_last ? 0 : std::min(text_.size(), lex_margin));
    std::size_t at = next_;
    while (at < limit) {
        Coord* const numbers = values.next_numbers();
        // Familiar glue holds no value, so it is passed over whole if a cell follows it again.
        std::size_t start = at + (at == glue_start_ ? familiar_length(at) : 0);
        Found found = value_at(start, numbers);
        if (start > at && (found.kind != Kind::cell || start >= limit)) {
            found = value_at(start = at, numbers);
        }
        if (found.kind != Kind::glue) {
            add(values, start, start > at ? **successor_ : glue_before(start), found);
        }
        at = found.end;
    }
    if (is_last) {
        add(values, at, glue_before(at), {at, Kind::end});
    }
    const std::size_t done = glue_start_ - std::min<std::size_t>(glue_start_, 8); // to look back
    text_.erase(0, done);
    base_ += done;
    glue_start_ -= done;
    next_ = at - done;
}

void Lexer::check_brackets(bool is_last) const {
    if (stray_bracket_) {
        list_.source.fail(*stray_bracket_, "this bracket closes none of its kind");
    }
    if (is_last && depth_ > 0) {
        list_.source.fail(outer_bracket_, "this bracket is never closed");
    }
}

Values values_of(const List& list, const Spelling& spelling, std::string_view text,
                 std::size_t offset) {
    Values values(spelling.dimension);
    Lexer lexer(list, spelling, offset);
    lexer.text().append(text);
    lexer.read(values, true);
    return values;
}

} // namespace pagoda::notation
