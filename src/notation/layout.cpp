#include "notation/layout.hpp"

#include "notation/bytes.hpp"

#include <ranges>

namespace pagoda::notation {
namespace {

constexpr std::size_t max_shapes = 256;
constexpr std::array<std::string_view, 8> way_words{"left", "right", "down",  "up",
                                                    "west", "east",  "south", "north"};

/// The tokens on the line of the value before (side 0) or after (side 1), from that value outward.
Tokens tokens_beside(const Glue& glue, std::size_t side) {
    Tokens tokens;
    for (const GlueLine& line : glue.lines) {
        if (&line != glue.lines.data() && !line.is_member) {
            if (side == 0) {
                break;
            }
            tokens.clear();
        }
        tokens.insert(tokens.end(), line.tokens.begin(), line.tokens.end());
    }
    return side == 0 ? tokens : Tokens(tokens.rbegin(), tokens.rend());
}

bool is_long_word(const std::string& token) {
    // One ideograph is a word.
    return is_word(token) && (characters_in(token) > 2 || utf8_length(token) > 2);
}

/// Those of a line that stand before one of its values.
Tokens tokens_before(const Line& line, std::size_t index) {
    auto end = std::ranges::find(line.shape, "_");
    for (std::size_t at = line.first; at < index; ++at) {
        end = std::find(end + 1, line.shape.end(), "_");
    }
    return {line.shape.begin(), end};
}

/// The depth of the innermost square bracket that closes in an interval and holds only moves; or 0.
std::size_t closed_list(const Values& values, const Interval& interval) {
    const Hop& hop = interval.before[0];
    const Value& second = values[hop.first + 1];
    // A move has a bracket of its own, as [4, 1] does, unless it is one string.
    const auto has_quote = [](const Value& value) {
        return std::ranges::any_of(value.glue->text, is_quote);
    };
    const std::string_view after = trim(values[interval.first].glue->text);
    const bool is_string = !has_quote(second) && !after.empty() && is_quote(after[0]);
    int deepest = second.low - (is_string ? 0 : 1);
    std::set<int> with_values;
    for (const Value& value : std::span(&values[interval.first], interval.last - interval.first)) {
        const int depth = value.low - value.glue->dip + value.glue->depth_change;
        with_values.insert(depth);
        // A list inside {move: 2, ...} is a part of that move.
        if (std::ranges::count(value.glue->lines.back().tokens, "move") > 0) {
            deepest = std::min(deepest, depth);
        }
    }
    for (std::size_t at = interval.first; at <= interval.last; ++at) {
        const Glue& glue = *values[at].glue;
        int depth = values[at].low - glue.dip;
        for (const auto& [bracket, place] : glue.brackets) {
            if (bracket == ']' && depth <= deepest && !with_values.contains(depth)) {
                return static_cast<std::size_t>(std::max(depth, 0));
            }
            depth += is_opener(bracket) ? 1 : -1;
            deepest = std::min(deepest, depth);
        }
    }
    return 0;
}

} // namespace

std::vector<Line> lines_of(const Values& values, std::size_t first, std::size_t last) {
    std::vector<Line> lines;
    for (std::size_t at = first; at <= last; ++at) {
        const std::vector<GlueLine>& parts = values[at].glue->lines;
        if (at > first) {
            Tokens& shape = lines.back().shape;
            shape.insert(shape.end(), parts[0].tokens.begin(), parts[0].tokens.end());
        }
        if (at < last && (at == first || parts.size() > 1)) {
            lines.push_back({parts.back().tokens, at, at});
        }
        if (at < last) {
            lines.back().shape.emplace_back("_");
            ++lines.back().end;
        }
    }
    return lines;
}

Layout::Layout(const List& list, const Reading& reading)
    : list_(list), link_(reading.shape.run != nullptr ? reading.shape.link : nullptr),
      has_ways_(reading.shape.has_ways()) {
    const Values& sample = *reading.sample;
    if (link_ != nullptr && !(link_->has_line_end && link_->key)) { // that of YAML is not seen
        links_ = {tokens_beside(*link_, 0)};
    } else if (has_ways_) {
        links_ = {{"then"}, {",", "then"}};
    }
    std::vector<bool> is_played(sample.end());
    std::size_t shared = 0;
    std::size_t lists = 0;
    Interval interval;
    each_interval(sample, reading.hops, 0, interval, [&](std::size_t) {
        const std::array beside{interval.before, interval.after};
        for (const std::size_t side : {0U, 1U}) {
            const Tokens tokens =
                tokens_beside(*sample[side == 0 ? interval.first : interval.last].glue, side);
            if (!beside[side].empty() && !tokens.empty()) {
                ++edges_[side][tokens[0]];
            }
        }
        if (interval.after.empty()) {
            return;
        }
        const Hop& next = interval.after[0];
        std::fill_n(is_played.begin() + static_cast<std::ptrdiff_t>(next.first),
                    interval.after.back().end() - next.first, true);
        if (++moves_ <= 3) {
            examples_.push_back(next.span(sample));
        }
        if (interval.before.empty()) {
            return;
        }
        const Value* const first = &sample[interval.first];
        const std::span between(first, interval.last - interval.first + 1);
        shared += std::ranges::none_of(between, &Glue::has_line_end, &Value::glue) ? 1U : 0U;
        lists = std::max(lists, closed_list(sample, interval));
        // Brackets around the jumps of one peg need not be those of a solution.
        const Hop& last = interval.before.back();
        if (last.to < 0 || next.from < 0 ||
            list.text(sample[last.index(last.to)].span()) !=
                list.text(sample[next.index(next.from)].span())) {
            depth_ = std::max<std::size_t>(depth_, std::ranges::min(between, {}, &Value::low).low);
        }
    });
    has_lists_of_one_ = lists > depth_;
    depth_ = std::max(depth_, lists);
    shares_lines_ = 2 * shared >= moves_;
    for (const Line& line : lines_of(sample, 0, sample.end() - 1)) {
        std::size_t played = 0;
        for (std::size_t at = line.first; at < line.end; ++at) {
            if (is_played[at] && played == 0 && openings_.size() < max_shapes) {
                openings_.insert(tokens_before(line, at));
            }
            played += is_played[at] ? 1U : 0U;
        }
        if (played > 1 && shapes_.size() < max_shapes) {
            shapes_.insert(line.shape);
        }
        for (const std::string& token : line.shape) {
            if (played > 0 && (is_word(token) || token == "#")) {
                ++uses_[token];
            }
        }
    }
}

/// A chain that has lost an end still shows the link, or what is left of the cell.
std::string Layout::wreck_in(Tokens tokens, std::size_t side) const {
    if (tokens.empty()) {
        return {};
    }
    const std::string& token = tokens[0];
    const std::size_t seen = edges_[side].contains(token) ? edges_[side].at(token) : 0;
    const bool dangles = std::ranges::any_of(links_, [&](Tokens link) {
        std::reverse(link.begin(), side == 0 ? link.begin() : link.end());
        return !link.empty() && std::ranges::mismatch(link, tokens).in1 == link.end();
    });
    const bool leads_on =
        side == 0 &&
        word_of(tokens[token == "," && tokens.size() > 1 ? 1 : 0]).is(says_to | says_over);
    const bool is_bullet = moves_ == 1 && side == 1 && tokens.size() == 1;
    const bool is_remnant =
        token == "?" || (is_word(token) && (token.size() == 1 || !word_of(token).is_known()));
    return ((leads_on || (dangles && !is_bullet)) && 2 * seen <= moves_ + 1) ||
                   (is_remnant && seen < 2)
               ? token
               : "";
}

/// Words before the bracket of a list name the list, and not its first move.
std::string Layout::odd_word_in(const Tokens& tokens) const {
    std::string odd;
    for (const std::string& token : tokens) {
        const Word word = word_of(token);
        const auto is_meant = [&](const auto& use) {
            return 2 * use.second > moves_ && is_one_slip_from(token, use.first);
        };
        if (word.is(denial)) {
            return token;
        }
        if (is_opener(token[0]) && &token != tokens.data() && is_one_of((&token)[-1][0], ":=")) {
            odd.clear();
        } else if (odd.empty() && (is_long_word(token) || token == "#") && !word.is_known() &&
                   std::ranges::none_of(uses_, is_meant) &&
                   (token != "#" || &token == &tokens.back())) {
            odd = token;
        }
    }
    return odd;
}

const Traits& Layout::learn(const Glue& glue) {
    Traits traits{wreck_in(tokens_beside(glue, 0), 0), wreck_in(tokens_beside(glue, 1), 1),
                  odd_word_in(glue.lines[0].tokens), odd_word_in(glue.lines.back().tokens)};
    if (link_ != nullptr && glue.likeness[1] == link_->likeness[1] && !glue.has_line_end) {
        traits.wreck_after = traits.wreck_before = ""; // the run goes on, as one of pairs does
    }
    traits.has_other_header = list_.header.is_contradicted_in(glue.text);
    traits.is_quiet =
        !traits.has_other_header &&
        (traits.wreck_after + traits.wreck_before + traits.first_word + traits.last_word).empty();
    if (glue.has_blank_line || (glue.has_line_end && shares_lines_)) {
        traits.gap = Gap::slight;
    }
    for (std::size_t i = 1; i < glue.lines.size(); ++i) {
        const GlueLine& line = glue.lines[i];
        const bool is_whole =
            !line.is_member && i + 1 < glue.lines.size() && !glue.lines[i + 1].is_member;
        for (const std::string& token : line.tokens) {
            if (word_of(token).is(game_noun) &&
                (!uses_.contains(token) || 2 * uses_.at(token) <= moves_)) {
                traits.gap = Gap::likely;
            } else if (is_whole && !is_one_of(token[0], "()[]{},")) {
                traits.gap = std::max(traits.gap, Gap::slight);
            }
        }
    }
    traits_.resize(std::max(traits_.size(), glue.index + 1));
    return *(traits_[glue.index] = std::make_unique<const Traits>(std::move(traits)));
}

bool Layout::has_new_word(const Line& line, const std::function<bool(Word)>& counts) const {
    return std::ranges::any_of(line.shape, [&](const std::string& token) {
        const auto is_meant = [&](std::string_view word) {
            return is_one_slip_from(std::string_view(token), word);
        };
        return is_long_word(token) && counts(word_of(token)) &&
               std::ranges::none_of(std::views::keys(uses_), is_meant) &&
               !(has_ways_ && std::ranges::any_of(way_words, is_meant));
    });
}

bool Layout::is_near_a_move(const Line& line) const {
    const std::string text = join(line.shape, "");
    return std::ranges::any_of(shapes_, [&](const Tokens& shape) {
        return is_one_slip_from(line.shape, shape) || is_one_slip_from(text, join(shape, ""));
    });
}

bool Layout::begins_like_a_move(const Line& line, std::size_t cell) const {
    return openings_.contains(tokens_before(line, cell));
}

std::string Layout::example(std::size_t offset) const {
    const std::string_view text = list_.source.text();
    for (const Span move : examples_) {
        const std::size_t start = line_start(text, move.offset);
        const std::size_t end = line_end(text, move.end());
        if (offset < start || offset > end) {
            return "; other moves look like " +
                   list_.quoted(end - start < 40 ? Span{start, end - start} : move);
        }
    }
    return examples_.size() < 2 ? "" : "; other moves look like " + list_.quoted(examples_[0]);
}

std::string Layout::spelling_advice(const Line& line) const {
    std::vector<std::string> usual(way_words.begin(),
                                   has_ways_ ? way_words.end() : way_words.begin());
    std::ranges::copy(std::views::keys(uses_), std::back_inserter(usual));
    for (const std::string& token : line.shape) {
        if (!is_word(token) || word_of(token).is_known() || std::ranges::count(usual, token) > 0) {
            continue;
        }
        if (token.size() == 2 && is_wide(token[0])) {
            return "; " + in_quotes(token) + " only looks like a Latin letter";
        }
        if (is_among(token, "jan feb mar apr may jun jul aug sep oct nov dec")) {
            return "; a spreadsheet may have turned it into a date";
        }
        return "; " + in_quotes(token) + " is not understood" + suggestion(token, usual);
    }
    return {};
}

} // namespace pagoda::notation
