// The evaluator's sums. Each is done in closed form where its terms are a closed form times a
// geometric factor, written out where it has few terms, and otherwise kept as a sum of pieces.
#include "exact/size_limit.hpp"
#include "kernel/laws/evaluator.hpp"

#include <algorithm>

namespace pagoda::algebra {
namespace {

constexpr Coord always_written_out = 4;
constexpr Coord max_written_terms = 10'000;
/// So many terms of an infinite sum may come before the rest has a closed form.
constexpr Coord unsettled_terms = 256;

/// The quotient of one term's factors by those of the term before: `rise` over `fall`.
struct Ratio {
    ClosedForm rise = Q5(1);
    ClosedForm fall = Q5(1);
};

/// Nothing if it depends on the index.
std::optional<Ratio> ratio_of(const std::vector<Factor>& factors, char index) {
    Ratio ratio;
    for (const auto& [kind, x, base, is_unit] : factors) {
        const Coord slope = x.coefficient(index);
        if (base.mentions({index})) {
            const ClosedForm::Factor own =
                ClosedForm::factor_of(base.terms().begin()->first, {index});
            if (slope != 0 || base.terms().size() != 1 || own.degree != 0) {
                return std::nullopt;
            }
            ratio.rise = ratio.rise * ClosedForm::exponential(own.base, x.form());
        } else if (slope != 0) {
            if (kind != Factor::Kind::power || (slope < 0 && !is_unit)) {
                return std::nullopt;
            }
            SizeLimit::check_exponent(to_integer(slope));
            ClosedForm& side = slope > 0 ? ratio.rise : ratio.fall;
            side = side * base.raised(static_cast<unsigned>(std::abs(slope)));
        }
    }
    return ratio;
}

/// Where `limits[chosen]` is the first of the greatest, or with `sign` −1 of the least.
Conditions where_tightest(const std::vector<Index>& limits, std::size_t chosen, Coord sign) {
    Conditions where;
    for (std::size_t i = 0; i < limits.size(); ++i) {
        where.push_back(sign * (limits[chosen] - limits[i]) >= (i < chosen ? 1 : 0));
    }
    return where;
}

bool has_sums(const Cases& cases) {
    return std::ranges::any_of(cases, [](const Case& one) {
        return std::ranges::any_of(one.pieces, [](const Piece& p) { return !p.indices.empty(); });
    });
}

} // namespace

// With r the ratio, Σ_{j≥k} p(j)·rʲ is rᵏ·Σᵢ Δⁱp(k)·rⁱ/(1 − r)ⁱ⁺¹, and its negative will do.
std::optional<Pieces> Evaluator::antidifference(const Piece& piece, char index,
                                                const Conditions& cell, bool is_infinite) {
    const std::string j{index};
    const std::optional<Ratio> ratio = ratio_of(piece.factors, index);
    if (!ratio) {
        return std::nullopt;
    }
    const ClosedForm& fall = ratio->fall;
    const bool is_closed = ratio->rise == Q5(1) && fall == Q5(1);
    Pieces all = is_closed ? Pieces{{piece.scale.antidifference(j), piece.factors}} : Pieces();
    for (const auto& [monomial, coefficient] : piece.scale.terms()) {
        const Q5 base = ClosedForm::factor_of(monomial, j).base;
        const ClosedForm rise = ratio->rise * base;
        if (is_infinite ? !signs.shows(Sign::positive, (fall * fall) - (rise * rise), cell)
                        : !is_closed && !signs.shows(Sign::nonzero, fall - rise, cell)) {
            return std::nullopt;
        }
        ClosedForm difference = is_closed ? ClosedForm() : ClosedForm(monomial, -coefficient);
        for (unsigned i = 0; difference != ClosedForm(); ++i) {
            all.push_back({difference * rise.raised(i) * fall, piece.factors});
            all.back().factors.push_back(Factor::power(fall - rise, -1 - Coord{i}, true));
            difference = (difference.substituted(j, ClosedForm::variable(j) + Q5(1)) * (1 / base)) -
                         difference;
        }
    }
    return all;
}

// The index runs from the greatest of its lower limits to the least of its upper ones.
std::optional<Pieces> Evaluator::summed_out(Piece piece, char index, const Conditions& cell) {
    const auto is_lower = [&](const Condition& c) { return c.slack.coefficient(index) > 0; };
    if (std::ranges::none_of(piece.conditions, is_lower)) {
        piece = piece.at({{index, -1 * Index::variable(index)}});
    }
    std::vector<Index> firsts;
    std::vector<Index> lasts;
    Conditions others;
    for (const Condition& wall : piece.conditions) {
        const Coord slope = wall.slack.coefficient(index);
        if (std::abs(slope) > 1) {
            return std::nullopt;
        }
        slope == 0 ? others.push_back(wall)
                   : (slope > 0 ? firsts : lasts).push_back(wall.slack.solved_for(index));
    }
    const std::optional<Pieces> partial =
        antidifference(piece, index, concatenated(cell, piece.conditions), lasts.empty());
    if (!partial || firsts.empty()) {
        return std::nullopt;
    }
    Pieces all;
    const auto add = [&](const Conditions& where, const Index& place, int sign) {
        for (const Piece& term : is_empty(concatenated(cell, where)) ? Pieces() : *partial) {
            all.push_back(Piece{term.scale * Q5(sign), term.factors, where, piece.indices}
                              .at({{index, place}})
                              .without(index));
        }
    };
    for (std::size_t low = 0; low < firsts.size(); ++low) {
        const Conditions from = concatenated(others, where_tightest(firsts, low, 1));
        if (lasts.empty()) {
            add(from, firsts[low], -1);
        }
        for (std::size_t high = 0; high < lasts.size(); ++high) {
            Conditions where = concatenated(from, where_tightest(lasts, high, -1));
            where.push_back(firsts[low] <= lasts[high]);
            add(where, firsts[low], -1);
            add(where, lasts[high] + 1, 1);
        }
    }
    return all;
}

// The ends of a sum lie on faces of its region, so they converge over the other indices as it does.
Pieces Evaluator::summed_where_possible(const Piece& piece, const Conditions& cell) {
    for (const char index : piece.indices) {
        if (const std::optional<Pieces> ends = summed_out(piece, index, cell)) {
            Pieces all;
            for (const Piece& end : *ends) {
                all = concatenated(std::move(all), summed_where_possible(end, cell));
            }
            return all;
        }
    }
    return {piece};
}

Cases Evaluator::closed_sum(const Formula& sum, Scope scope, const Conditions& cell,
                            const SumRange& limits) {
    const auto& [origin, first, last] = limits;
    const char letter = scope.free_letter++;
    require(letter <= last_open_letter, "there are too many variables and indices");
    const Index j = Index::variable(letter);
    const Conditions range = concatenated(cell, {j >= first.value_or(j), j <= last.value_or(j)});
    signs.names[letter] = sum.text;
    scope.locals[sum.text] = constant(origin + j.form());
    Pieces done;
    Pieces kept;
    for (auto [part, terms] : is_empty(range) ? Cases() : value(sum[2], scope, range)) {
        part.erase(part.begin(), part.begin() + std::ssize(cell));
        for (Piece piece : terms) {
            const auto index = static_cast<char>('z' - piece.indices.size());
            require(index > last_open_letter, "too many sums have no closed form");
            piece.conditions = concatenated(piece.conditions, part);
            piece = piece.at({{letter, Index::variable(index)}});
            piece.indices.insert(0, 1, index);
            const auto ends = index == 'z' ? summed_out(piece, index, cell) : std::nullopt;
            if (!ends && !piece.converges()) {
                require(closed_form_of(terms).has_value(), "no rule shows that a sum converges");
                throw Meaningless(sum, "the sum diverges: its terms do not tend to 0");
            }
            for (const Piece& end : ends ? *ends : summed_where_possible(piece, cell)) {
                (end.indices.empty() ? done : kept).push_back(end);
            }
        }
    }
    return each(cut(done, cell), [&](const Conditions& part, const Pieces& present) {
        return Cases{{part, combined(present, 1, kept, part)}};
    });
}

Cases Evaluator::written_out(const Formula& sum, Scope scope, Cases total, const ClosedForm& first,
                             Coord count) {
    for (Coord i = 0; i < count; ++i) {
        scope.locals[sum.text] = constant(first + Q5(i));
        total = each(total, [&](const Conditions& cell, const Pieces& before) {
            return each(value(sum[2], scope, cell),
                        [&](const Conditions& part, const Pieces& term) {
                            return Cases{{part, combined(before, 1, term, part)}};
                        });
        });
    }
    return total;
}

Cases Evaluator::sum(const Formula& sum, const Scope& scope, const Conditions& cell,
                     const SumRange& range) {
    const auto& [origin, first, last] = range;
    const bool has_count = first && last && (*last - *first).variables().empty();
    const Coord count = has_count ? (*last - *first + 1).constant() : max_written_terms + 1;
    try {
        if (count > always_written_out) {
            Cases closed = closed_sum(sum, scope, cell, range);
            if (count > max_written_terms || !has_sums(closed)) {
                return closed;
            }
        }
    } catch (const Refusal&) {
        if (first && !last && cell.empty()) { // a sign in the terms may settle later
            const Cases tail = closed_sum(sum, scope, cell, {origin, *first + unsettled_terms, {}});
            return written_out(sum, scope, tail, origin + first->form(), unsettled_terms);
        }
        if (count > max_written_terms) {
            throw;
        }
    }
    return written_out(sum, scope, {{cell, {}}}, origin + first->form(), count);
}

} // namespace pagoda::algebra
