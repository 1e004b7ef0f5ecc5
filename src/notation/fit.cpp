#include "notation/fit.hpp"

#include "io/cell_names.hpp"
#include "io/damaged_text.hpp"
#include "notation/bytes.hpp"
#include "notation/candidates.hpp"
#include "notation/lift.hpp"
#include "support/lists.hpp"

namespace pagoda::notation {
namespace {

/// The sample is as many values as the first of these that holds any jumps.
constexpr std::array<std::size_t, 3> sample_sizes{600, 10'000, 150'000};
constexpr std::size_t bytes_for_a_value = 12;

/// The lifted start of a list.
struct Opening {
    Opening(const List& list, std::size_t bytes) {
        Lifter lifter(list);
        for (std::size_t kept = 0; !is_whole && kept < bytes && claims.size() < bytes;) {
            const std::size_t before = text.size();
            is_whole = !lifter.read(text, claims);
            kept += static_cast<std::size_t>(std::count_if(&text[before], text.data() + text.size(),
                                                           [](char byte) { return byte > ' '; }));
        }
    }

    std::string text;
    Claims claims;
    bool is_whole = false;
};

/// The values of one spelling, and the ways to name them.
struct Sample {
    Spelling spelling;
    std::vector<Naming> namings;
    std::shared_ptr<const Values> values;
    std::size_t cells = 0;
    std::size_t numbers = 0;
};

std::vector<Sample> samples_of(const List& list, const Opening& opening, std::size_t size) {
    std::vector<Sample> samples;
    bool has_brackets = false;
    bool has_keys = !list.header.keys.empty() && list.header.coordinates.size() > 1;
    for (const Spelling& spelling : Spelling::all(list.board)) {
        Conventions flags = list.flags;
        if (!flags.axes && spelling.script == Script::keyed) {
            flags.axes = "xy";
        } else if (!flags.axes && list.header.is_row_first && spelling.is_signed) {
            flags.axes = *list.header.is_row_first ? "yx" : "xy";
        }
        Sample sample{spelling, spelling.namings(list.board, flags), {}};
        // A looser spelling must not rescue a damaged cell, or read numbers against their keys.
        const Script script = spelling.script;
        const bool is_one_number = script == Script::number || script == Script::hex;
        if (sample.namings.empty() || (script == Script::bare && (has_brackets || has_keys)) ||
            (is_one_number && (has_keys || list.header.coordinates.size() > 3))) {
            continue;
        }
        constexpr std::size_t page = 4096;
        Values values(spelling.dimension);
        Lexer lexer(list, spelling);
        for (std::size_t at = 0; at <= opening.text.size() && values.end() <= size; at += page) {
            lexer.text().append(opening.text, at, page);
            lexer.read(values, at + page > opening.text.size());
        }
        values.cut_at(size);
        for (std::size_t at = 0; at < values.end(); ++at) {
            sample.cells += values[at].kind == Kind::cell ? 1U : 0U;
            sample.numbers += values[at].kind == Kind::number ? 1U : 0U;
        }
        const bool prevails =
            spelling.dimension > 1 && 2 * spelling.dimension * sample.cells > sample.numbers;
        has_brackets = has_brackets || (script == Script::brackets && prevails);
        has_keys =
            has_keys || (script == Script::keyed && prevails && sample.cells > sample.numbers);
        sample.values = std::make_shared<const Values>(std::move(values));
        samples.push_back(std::move(sample));
    }
    if (samples.empty()) {
        throw BadInput("no list for " + list.board.name() + " can be read with " +
                       list.flags.flags());
    }
    return samples;
}

/// Hexadecimal cells are digits and letters together; either alone is another spelling.
bool mixes_digits_and_letters(const List& list, const Values& values, const Hops& hops) {
    std::set<bool> kinds;
    for (const Hop& hop : hops) {
        for (std::size_t at = hop.first; at < hop.end(); ++at) {
            std::ranges::transform(list.text(values[at].span()), std::inserter(kinds, kinds.end()),
                                   is_digit);
        }
    }
    return kinds.size() == 2;
}

/// Whether most of the numbers that follow a letter are the rows of named cells. "1. d2-d3" is no
/// jump from 1 over 2 to 3, while in "p4-p1" the letter only stands for "peg".
bool takes_rows_for_holes(const List& list, const Values& values, const Hops& hops) {
    if (!is_lettered(list.board)) {
        return false;
    }
    std::vector<Cell> named;
    for (const Hop& hop : hops) {
        for (std::size_t at = hop.first; at < hop.end(); ++at) {
            const std::string_view letters = word_up_to(list.source.text(), values[at].offset);
            if (letters.size() == 1 || letters.size() == 2) {
                named.push_back({column_of_letters(letters), *values.numbers(at) - 1});
            }
        }
    }
    const auto is_on_board = [&](const Cell& cell) { return list.board.contains(cell); };
    return !named.empty() && 2 * std::ranges::count_if(named, is_on_board) >= std::ssize(named);
}

/// Whether the cells of these hops belong to another spelling.
bool is_misspelled(const List& list, const Sample& sample, const Hops& hops) {
    const Script script = sample.spelling.script;
    return (script == Script::hex && !mixes_digits_and_letters(list, *sample.values, hops)) ||
           (script == Script::number && takes_rows_for_holes(list, *sample.values, hops));
}

std::string row_advice(const List& list) {
    return std::string("this row of cells is not a chain of jumps, nor pairs or triples of them: "
                       "say what it is with --grouping") +
           (list.board.has_levels() ? ", or, if the numbers are squares, give --width and --line"
                                    : "; --grouping clicks is the vacancy, then each peg picked "
                                      "and each hole landed in");
}

class Contest {
public:
    Contest(const List& list) : list_(list) {}

    void enter(const Sample& sample);
    std::vector<Reading> winners() const;

private:
    bool is_beyond_doubt(const Sample& sample, const Candidate& candidate, std::size_t jumps) const;

    const List& list_;
    std::size_t best_ = 1;
    std::vector<Reading> leaders_;
    bool is_doubtful_row_ = false; ///< the first is one long row of cells, not all of them jumps
    /// For a list that is mostly illegal, but can be read in only one way.
    std::pair<std::size_t, std::size_t> most_beyond_doubt_;
    std::optional<Reading> beyond_doubt_;
    bool is_on_board_ = false; ///< its first cell
};

Reading reading_of(const Sample& sample, const Naming& naming, const Candidate& candidate) {
    const auto is_in_row = [](const Hop& hop) { return hop.size > 2 || !hop.begins_move; };
    const bool has_rows = std::ranges::any_of(candidate.hops, is_in_row);
    return {sample.spelling,
            naming,
            candidate.shape,
            sample.values,
            has_rows ? candidate.grouping : nullptr,
            candidate.hops};
}

/// Its cells have only one meaning, and words or a true jump bear out its template.
bool Contest::is_beyond_doubt(const Sample& sample, const Candidate& candidate,
                              std::size_t jumps) const {
    const Script script = sample.spelling.script;
    const bool is_named = script == Script::algebraic || sample.namings.size() == 1;
    const Template& shape = candidate.shape;
    // Which of a row's bare numbers make its cells is a guess, unless an arrow parts them.
    const bool is_row =
        script == Script::bare && !sample.spelling.is_plain() && !shape.link->points;
    const bool is_marked = shape.is_worded && shape.link->is_plain() && !is_row;
    return is_named && script < Script::letter &&
           (is_marked || list_.flags.grouping || (jumps > 0 && !sample.spelling.is_numeric()));
}

void Contest::enter(const Sample& sample) {
    const Values& values = *sample.values;
    for (const Candidate& candidate : candidates_in(values, list_)) {
        const std::size_t worth = candidate.values * sample.spelling.dimension;
        const std::size_t hops = candidate.hops.size();
        if (worth < best_) {
            break;
        }
        if (!list_.flags.notation && is_misspelled(list_, sample, candidate.hops)) {
            continue;
        }
        list_.request.control.check();
        for (const Naming& naming : sample.namings) {
            Geometry geometry(list_, naming);
            // Half of a record of clicks picks a peg up, and is no jump.
            const std::size_t penalty = candidate.shape.is_clicks() ? 1 : 2;
            const auto score = [&](std::size_t wrong) {
                return worth - std::min(worth, penalty * worth * wrong / hops);
            };
            const bool is_fallback = leaders_.empty() && &naming == sample.namings.data();
            std::size_t wrong = 0;
            for (std::size_t i = 0; i < hops && (is_fallback || score(wrong) >= best_); ++i) {
                wrong += geometry.is_jump(candidate.hops[i], values) ? 0U : 1U;
            }
            if (score(wrong) >= best_) {
                leaders_.erase(leaders_.begin(),
                               score(wrong) > best_ ? leaders_.end() : leaders_.begin());
                const bool is_row = !candidate.shape.is_worded && !list_.flags.grouping &&
                                    candidate.runs == 1 && candidate.values > 8;
                is_doubtful_row_ = leaders_.empty() ? is_row && wrong > 0 : is_doubtful_row_;
                leaders_.push_back(reading_of(sample, naming, candidate));
                best_ = score(wrong);
            } else if (const std::pair rank(worth, hops - wrong);
                       is_fallback && rank > most_beyond_doubt_ &&
                       is_beyond_doubt(sample, candidate, hops - wrong)) {
                most_beyond_doubt_ = rank;
                is_on_board_ = geometry.is_on_board(values, candidate.hops[0].first);
                beyond_doubt_ = reading_of(sample, naming, candidate);
            }
        }
    }
}

/// Readings count as one if they give the same jumps, or if a symmetry relates them.
std::vector<Reading> Contest::winners() const {
    // A few true jumps may be found by chance among the digits of many false ones.
    if (beyond_doubt_ &&
        (leaders_.empty() || (is_on_board_ && most_beyond_doubt_.first >= 2 * best_))) {
        return {*beyond_doubt_};
    }
    if (is_doubtful_row_) {
        list_.source.fail((*leaders_[0].sample)[leaders_[0].hops[0].first].offset,
                          row_advice(list_));
    }
    std::vector<Reading> readings;
    std::set<std::vector<std::vector<Jump>>> seen;
    for (const Reading& next : leaders_) {
        Geometry geometry(list_, next.naming);
        const auto paths_of = [&](const Hop& hop) { return geometry.paths(hop, *next.sample); };
        if (!seen.insert(each(next.hops, paths_of)).second) {
            continue;
        }
        const auto original = std::ranges::find_if(readings, [&](const Reading& other) {
            // The board's own names have a1 at the top left.
            return other.sample == next.sample && other.shape.slots == next.shape.slots &&
                   other.shape.run == next.shape.run && other.shape.hop.to == next.shape.hop.to &&
                   (next.naming.notation() == Notation::algebraic ||
                    (!next.shape.has_ways() && other.naming.is_image_of(next.naming)));
        });
        original == readings.end() ? readings.push_back(next)
                                   : original->images.push_back(next.naming);
    }
    return readings;
}

/// What to try on a list in which the sample's first values make no jumps.
std::string advice(const List& list, const Sample& sample) {
    const Values& values = *sample.values;
    std::size_t on_line = 1;
    for (; on_line + 1 < values.end() && !values[on_line].glue->has_line_end; ++on_line) {
    }
    const Glue& glue = *values[values.end() > 2 ? std::min<std::size_t>(on_line, 2) : 1].glue;
    for (const Glue* const near : {values[1].glue, &glue}) {
        for (const std::string& token : near->lines[0].tokens) {
            if (is_word(token) && !word_of(token).is_known()) {
                return "the word " + in_quotes(token) + " is not understood; write each jump as " +
                       "its two ends, with \"->\" between them";
            }
        }
    }
    if (on_line > 4) {
        return row_advice(list);
    }
    return "however the cells are numbered, most of these are not jumps on " + list.board.name() +
           ": check --board, or give --notation and --base";
}

[[noreturn]] void refuse_unfit(const List& list, const Opening& opening,
                               const std::vector<Sample>& samples) {
    const auto atoms = [](const Sample& one) {
        return one.spelling.script < Script::letter ? one.cells * one.spelling.dimension : 0;
    };
    const Sample& best = *std::ranges::max_element(samples, {}, atoms);
    const Values& values = *best.values;
    for (std::size_t at = 0; at < values.end(); ++at) {
        const std::string_view text = list.text(values[at].span());
        if (text.size() > 15 && has_only(text, "-0123456789")) {
            list.source.fail(values[at].offset, "a coordinate is at most 10^15 in size");
        }
    }
    if (best.cells > 0) {
        const std::string_view line = rest_of_line(list.text({values[0].offset, 1000}), 0);
        list.source.fail(values[0].offset,
                         "no jumps found: " + advice(list, best) +
                             (has_part(line, ";") ? decimal_comma_advice(line) : ""));
    }
    if (const auto start = std::ranges::find_if(opening.claims, &Claim::is_start);
        start != opening.claims.end()) {
        list.source.fail(start->span.offset,
                         "the file lists a start and no jumps, so there is nothing to check");
    }
    throw BadInput(no_jumps);
}

} // namespace

void Reading::find_hops(const List& list) {
    hops.clear();
    Matcher(shape, {list, naming}).read(*sample, hops);
}

Conventions Reading::conventions() const {
    Conventions flags = naming.conventions();
    if (grouping != nullptr) {
        flags.grouping = grouping->flag;
    }
    return flags;
}

std::vector<std::string> Reading::assumptions(const Conventions& flags) const {
    std::vector<std::string> lines = naming.assumptions(flags);
    if (grouping != nullptr && !flags.grouping) {
        lines.push_back(std::string("a row of cells is ") + grouping->meaning + " (--grouping " +
                        grouping->flag + ")");
    }
    return lines;
}

std::vector<Reading> fit(const List& list) {
    for (std::size_t round = 0;; ++round) {
        const std::size_t size = sample_sizes.at(round);
        const Opening opening(list, size * bytes_for_a_value);
        const std::vector<Sample> samples = samples_of(list, opening, size);
        Contest contest(list);
        for (const Sample& sample : samples) {
            contest.enter(sample);
        }
        std::vector<Reading> readings = contest.winners();
        for (Reading& reading : readings) { // again, with the phrases beside the template
            reading.find_hops(list);
        }
        const auto is_drawn = [](const Claim& claim) { return claim.picture != nullptr; };
        if (!readings.empty() || std::ranges::count_if(opening.claims, is_drawn) > 1) {
            return readings;
        }
        const auto is_cut = [&](const Sample& sample) { return sample.values->end() > size; };
        if (size == sample_sizes.back() ||
            (opening.is_whole && std::ranges::none_of(samples, is_cut))) {
            refuse_unfit(list, opening, samples);
        }
    }
}

} // namespace pagoda::notation
