#include "notation/lift.hpp"

#include "notation/bytes.hpp"
#include "notation/sentences.hpp"

namespace pagoda::notation {
namespace {

constexpr std::size_t page_bytes = 1U << 14U;
/// A claim may begin this far before the word that gives it away, and a line is a row of a table or
/// a picture only if it ends this soon.
constexpr std::size_t lift_margin = 1U << 10U;

/// One letter alone starts no claim.
constexpr auto starts_word = [](Bytes byte, Bytes next) {
    const auto are_letters = [](Bytes some) {
        return ((some | 0x20) >= 'a') & ((some | 0x20) <= 'z');
    };
    return are_letters(byte) & are_letters(next);
};
/// Only at a line that starts with a blank, a mark, o or x. Those of a long list seldom do.
constexpr auto starts_word_or_odd_row = [](Bytes byte, Bytes next) {
    const Bytes is_odd = ((next < '0') & (next != '(')) | ((next | 0x20) == 'o') |
                         ((next | 0x20) == 'x') | (next == '|');
    return starts_word(byte, next) | ((byte == '\n') & is_odd);
};
constexpr auto starts_word_or_row = [](Bytes byte, Bytes next) {
    return starts_word(byte, next) | (byte == '\n') | (byte == '[');
};

constexpr auto starts_gap = [](Bytes byte, Bytes next) { return (byte == ' ') & (next == ' '); };

} // namespace

Claim& Page::lift(Claim claim, std::size_t start, std::size_t end) {
    claim.span = {base + start, end - start};
    blank(text, start, end);
    return claims.emplace_back(std::move(claim));
}

SharedPosition Page::lift_picture(PictureFinder& finder, std::size_t start) {
    const FoundPicture found = finder.at(text, start, base);
    for (const std::string_view line : found.labels) {
        lift({Topic::labels}, offset_in(text, line), offset_in(text, line) + line.size());
    }
    for (const std::string_view row : found.rows) {
        // The brackets stay, so that they still pair up.
        const auto is_drawn = [](char byte) { return byte != '\n' && nesting(byte) == 0; };
        char* const first = &text[offset_in(text, row)];
        std::replace_if(first, first + row.size(), is_drawn, ' ');
    }
    return found.position;
}

Lifter::Lifter(const List& list, Pictures pictures)
    : list_(list), pictures_(list.source, list.board, list.request.asked.symbols),
      cleaner_(list.source, pictures_), reads_pictures_(pictures == Pictures::read) {
    fill(opening_bytes);
    blank(page_.text, list_.header.span.offset, list_.header.span.end());
    keys_.emplace(list.source, page_.text);
}

void Lifter::fill(std::size_t size) {
    list_.request.control.check();
    if (page_.text.size() < size) {
        cleaner_.read(size - page_.text.size(), page_.text, comments_);
    }
}

void Lifter::lift_line(std::size_t start) {
    const std::string_view rest = std::string_view(page_.text).substr(start, lift_margin);
    const bool may_start_row = pictures_.may_start_row(rest);
    if (!may_start_row && !has_gaps_ && !list_.header.lifts_rows()) {
        return;
    }
    const std::string_view line = rest_of_line(rest, 0);
    const std::size_t end = start + line.size();
    const bool may_be_drawn =
        reads_pictures_ && (may_start_row || has_part(line, "  ")) && pictures_.may_have_row(line);
    if (line.size() > 3 && is_letter(line[0]) && line[1] == ':' && is_letter(line[2]) &&
        line[3] == '=') { // the vacancy and the finish, before jumps in mirror letters
        const std::size_t at = page_.base + start;
        page_.claims.push_back({Topic::vacancy, {at, 1}, true, {}, {line[0]}, at});
        page_.lift({Topic::finish, {}, true, {}, {line[2]}, at + 2}, start, start + 4);
    } else if (auto picture = may_be_drawn ? page_.lift_picture(pictures_, start) : nullptr) {
        page_.claims.push_back({.topic = Topic::position,
                                .span = {page_.base + start, end - start},
                                .picture = picture});
    } else if (pictures_.is_like_comment(line)) {
        page_.lift({Topic::comment}, start + line.find('#'), end);
    } else if (may_be_drawn && pictures_.has_row(line)) {
        lift_up_to(end); // the row may be part of a key's value, or of a matrix
        if (pictures_.has_row(std::string_view(page_.text).substr(start, end - start))) {
            pictures_.refuse_stray_row(page_.base + start);
        }
    } else if (list_.header.lifts_rows()) {
        list_.header.lift_row(page_, start, end);
    }
}

void Lifter::lift_matrix(std::size_t start) {
    const std::string_view text = std::string_view(page_.text).substr(start, pictures_.reach());
    std::size_t size = 1;
    for (int depth = 1; depth > 0 && depth <= 2 && size < text.size(); ++size) {
        depth += (text[size] == '[' ? 1 : 0) - (text[size] == ']' ? 1 : 0);
    }
    if (text[size - 1] != ']') {
        return;
    }
    if (auto picture = pictures_.in_value(text.substr(0, size), page_.base + start)) {
        page_.lift({.topic = Topic::position, .picture = picture}, start, start + size);
    }
}

/// Returns the end of the word.
std::size_t Lifter::lift_word(std::size_t start) {
    const std::size_t end = word_end(page_.text, start);
    const Word word = word_of(std::string_view(page_.text).substr(start, end - start));
    if (!word.is(never_a_key) && value_start(page_.text, end) != 0) {
        while (!keys_->lift(page_, start, end, pictures_, cleaner_.is_done())) {
            fill(2 * page_.text.size());
        }
    }
    if (word.is(starts_claim) && page_.text[start] != ' ') {
        lift_sentence(page_, start, end, word);
    }
    return end;
}

/// A comment claims nothing, but it may head a solution, as in Markdown.
void Lifter::lift_comment(Span comment) {
    Page inside{std::string(list_.text(comment).substr(0, lift_margin)), comment.offset, {}};
    const std::size_t start = find_byte(inside.text, 0, inside.text.size(), starts_word);
    if (const Word word = word_of(word_at(inside.text, start)); word.is(game_noun | level_noun)) {
        lift_sentence(inside, start, word_end(inside.text, start), word);
    }
    if (!inside.claims.empty() && inside.claims[0].topic == Topic::heading) {
        page_.claims.push_back(inside.claims[0]);
    }
    page_.claims.push_back({Topic::comment, comment});
}

void Lifter::lift_up_to(std::size_t limit) {
    const auto next_stop = [&] {
        return next_ >= limit ? next_
               : has_rows_    ? find_byte(page_.text, next_, limit, starts_word_or_row)
                              : find_byte(page_.text, next_, limit, starts_word_or_odd_row);
    };
    while ((next_ = next_stop()) < limit) {
        if (page_.text[next_] == '\n') {
            lift_line(++next_);
        } else if (page_.text[next_] == '[') {
            lift_matrix(next_++);
        } else {
            next_ = lift_word(next_);
        }
    }
}

bool Lifter::read(std::string& text, Claims& claims) {
    const std::size_t margin = lift_margin + pictures_.reach();
    fill(next_ + page_bytes + margin);
    const bool is_last = cleaner_.is_done();
    const std::size_t limit = page_.text.size() - (is_last ? 0 : margin);
    has_rows_ =
        !list_.board.has_levels() || list_.header.lifts_rows() || page_.base == 0 || is_last;
    has_gaps_ = !has_rows_ ||
                find_byte(page_.text, next_, page_.text.size(), starts_gap) < page_.text.size();
    if (page_.base == 0) {
        lift_line(0);
    }
    lift_up_to(limit);
    const std::size_t done = is_last ? page_.text.size() : next_ - lift_margin;
    const auto later = std::ranges::lower_bound(comments_, page_.base + next_, {}, &Span::offset);
    std::for_each(comments_.begin(), later, [&](Span comment) { lift_comment(comment); });
    comments_.erase(comments_.begin(), later);
    std::ranges::stable_sort(page_.claims, {}, [](const Claim& one) { return one.span.offset; });
    std::ranges::move(page_.claims, std::back_inserter(claims));
    page_.claims.clear();
    text.append(page_.text, 0, done);
    page_.text.erase(0, done);
    page_.base += done;
    next_ -= std::min(next_, done);
    return !is_last;
}

} // namespace pagoda::notation
