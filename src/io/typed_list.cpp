#include "io/typed_list.hpp"

#include "io/damaged_text.hpp"
#include "io/encoding.hpp"
#include "support/bytes.hpp"

#include <algorithm>

namespace pagoda {
namespace {

constexpr std::size_t max_typed_words = 4'000'000;

class TypedScanner {
public:
    TypedScanner(const Source& source, const std::vector<std::string>& links)
        : source_(source), links_(links) {}

    std::vector<TypedWord> scan() {
        while (!rest().empty()) {
            if (is_one_of(rest()[0], " \t\r'")) {
                ++at_;
            } else if (is_one_of(rest()[0], punctuation)) {
                separator();
            } else if (links_.empty() || !take_link()) {
                word();
            }
        }
        if (!closers_.empty() || !link_.empty()) {
            source_.fail(at_, "the list is cut short");
        }
        return std::move(words_);
    }

private:
    static constexpr std::string_view punctuation = "()[]{},;\"\n";

    std::string_view rest() const { return source_.text().substr(at_); }

    void word() {
        const std::string_view ends = links_.empty() ? " \t\r'" : " \t\r'<->";
        const std::size_t length = skip(rest(), 1, [&](char byte) {
            return is_digit(byte) || (!is_one_of(byte, punctuation) && !is_one_of(byte, ends));
        });
        if (gap_ != 0 && joint_ > Joint::bracket) {
            source_.fail(gap_, "a number is missing here");
        }
        if (words_.size() == max_typed_words) {
            source_.fail(at_, "there may be at most " + counted(max_typed_words, "number"));
        }
        words_.push_back({rest().substr(0, length), link_.empty() ? joint_ : Joint::link, link_,
                          closers_.ends_with(')')});
        at_ += length;
        joint_ = Joint::space;
        link_ = {};
        gap_ = 0;
    }

    bool take_link() {
        const std::string_view symbol = rest().substr(0, rest().find_first_not_of("<->"));
        if (std::ranges::count(links_, symbol) == 0) {
            return false;
        }
        if (joint_ != Joint::space || !link_.empty()) {
            source_.fail(at_, "expected a number before " + in_quotes(symbol));
        }
        link_ = symbol;
        at_ += symbol.size();
        return true;
    }

    /// A quoted field such as "0,1" stands alone, as if in brackets; "0" is just a word.
    void quotation_mark() {
        if (at_ >= quoted_until_) {
            const std::string_view field = rest().substr(0, rest().find_first_of("\"\n", 1) + 1);
            quoted_until_ = at_ + field.size();
            is_group_quoted_ = has_any_of(field, ",; ");
        }
        joint_ = is_group_quoted_ ? std::min(joint_, Joint::bracket) : joint_;
    }

    void separator() {
        const char letter = rest()[0];
        if (!link_.empty()) {
            source_.fail(at_, "expected a number after " + in_quotes(link_));
        }
        if (letter == '"') {
            quotation_mark();
        } else if (letter == ',' || letter == ';') {
            gap_ = joint_ == Joint::comma || joint_ == Joint::semicolon ? at_ : gap_;
            joint_ = joint_ != Joint::space ? joint_
                     : letter == ','        ? Joint::comma
                                            : Joint::semicolon;
        } else if (letter == '\n') {
            joint_ = Joint::line_end;
        } else {
            bracket(letter);
        }
        ++at_;
    }

    void bracket(char letter) {
        if (is_opener(letter)) {
            closers_ += closer_of(letter);
        } else if (closers_.ends_with(letter)) {
            closers_.pop_back();
        } else {
            source_.fail(at_, in_quotes(rest().substr(0, 1)) + " closes no bracket");
        }
        joint_ = std::min(joint_, Joint::bracket);
    }

    const Source& source_;
    const std::vector<std::string>& links_;
    std::size_t at_ = 0;
    std::vector<TypedWord> words_;
    std::string closers_;
    std::size_t quoted_until_ = 0;
    bool is_group_quoted_ = false;
    // What has stood since the last word.
    Joint joint_ = Joint::line_end;
    std::string_view link_;
    std::size_t gap_ = 0; ///< where an empty field ended
};

Joint tightest_joint(TypedWords words) {
    return words.size() < 2 ? Joint::line_end
                            : std::ranges::max(words.subspan(1), {}, &TypedWord::before).before;
}

template <class Test> std::vector<TypedWords> parted_before(TypedWords words, const Test& parts) {
    std::vector<TypedWords> pieces;
    for (auto first = words.begin(); first != words.end();) {
        const auto last = std::find_if(first + 1, words.end(),
                                       [&](const TypedWord& word) { return parts(word.before); });
        pieces.emplace_back(first, last);
        first = last;
    }
    return pieces;
}

} // namespace

std::vector<TypedWords> parted(TypedWords words, Joint tightest) {
    return parted_before(words, [&](Joint joint) { return joint <= tightest; });
}

std::vector<TypedWords> runs_of(TypedWords words) {
    std::vector<TypedWords> runs;
    for (const TypedWords group : parted(words, Joint::bracket)) {
        const bool has_tighter = tightest_joint(group) > Joint::semicolon;
        const auto pieces = parted(group, has_tighter ? Joint::semicolon : Joint::bracket);
        runs.insert(runs.end(), pieces.begin(), pieces.end());
    }
    return runs;
}

std::vector<TypedWords> rows_of(TypedWords words) {
    std::vector<TypedWords> rows;
    for (const TypedWords run : runs_of(words)) {
        const Joint tightest = tightest_joint(run);
        auto pieces = parted_before(run, [](Joint joint) { return joint == Joint::comma; });
        const auto is_like_first = [&](TypedWords piece) {
            return piece.size() > 1 && piece.size() == pieces[0].size();
        };
        if (tightest != Joint::comma || !std::ranges::all_of(pieces, is_like_first)) {
            pieces = parted_before(run, [&](Joint joint) { return joint < tightest; });
        }
        rows.insert(rows.end(), pieces.begin(), pieces.end());
    }
    return rows;
}

TypedList::TypedList(const Source& text, const std::vector<std::string>& links)
    : ListBody(without_headings(text)) {
    if (misfit) {
        throw FileError(*misfit);
    }
    refuse_damage(source, {0, source.text().size()});
    words_ = TypedScanner(source, links).scan();
    const auto comma = std::ranges::find(words_, Joint::comma, &TypedWord::before);
    if (is_one_of(separator, ";\t") && comma != words_.end()) {
        fail(comma[-1], "a column holds one number in each row" +
                            decimal_comma_advice(rest_of_line(source.text(), offset(comma[-1]))));
    }
}

void TypedList::fail(const TypedWord& word, const std::string& cause) const {
    source.fail(offset(word), cause);
}

Coord TypedList::number(const TypedWord& word, Coord most) const {
    if (!word.is_number()) {
        fail(word, "expected a whole number, not " + in_quotes(word.text));
    }
    return source.placing(offset(word),
                          [&] { return parse_bounded(word.plain(), -most, most, "this"); });
}

Source load_list_text(const std::string& name, const Argument& argument) {
    if (argument.is_file()) {
        return decoded(argument.open());
    }
    const std::string& text = argument.text();
    if (std::ranges::any_of(text, is_letter) && has_any_of(text, "/.") && !has_part(text, "\n")) {
        throw BadInput(in_quotes(text) + " is neither a list nor a file");
    }
    return decoded(Source::of_text(name, text));
}

} // namespace pagoda
