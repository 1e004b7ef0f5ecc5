#include "notation/claimed_cells.hpp"

#include "boards/peg_game.hpp"

namespace pagoda::notation {
namespace {

/// A longer claim is neither one cell nor a count.
constexpr std::size_t max_short_claim = 100;

bool names_centre(const Values& values) {
    const Tokens& tokens = values[0].glue->lines.back().tokens;
    return values.end() == 1 && std::ranges::any_of(tokens, [](const auto& one) {
               return word_of(one).is(centre_noun);
           });
}

} // namespace

ClaimReader::ClaimReader(const List& list, const Spelling& spelling, const Naming& naming)
    : list_(list) {
    const std::vector<Spelling> all = Spelling::all(list.board);
    for (const Spelling& other : all) { // coordinates may be written in any of their ways
        if (spelling.is_signed ? other.is_signed && other.labels == 0
                               : other.script == spelling.script) {
            tries_.emplace_back(other, naming);
        }
    }
    for (const Spelling& other : std::span(all).first(list.board.has_levels() ? 0 : 2)) {
        const std::vector<Naming> usual = other.namings(list.board, {});
        if (!usual.empty() && usual[0].notation() != naming.notation()) {
            tries_.emplace_back(other, usual[0]);
        }
    }
}

std::optional<std::pair<Values, const Naming*>> ClaimReader::values_in(const Claim& claim) const {
    for (const auto& [spelling, naming] : tries_) {
        Values values = values_of(list_, spelling, claim.text, claim.text_offset);
        bool is_read = values.end() > 1 || claim.text.find('[') != std::string::npos ||
                       (names_centre(values) && !list_.board.has_levels());
        for (std::size_t at = 0; is_read && at < values.end(); ++at) {
            const Glue& glue = *values[at].glue;
            const bool is_link = at > 0 && glue.points && !glue.has_line_end;
            is_read = (values[at].kind == Kind::cell || values[at].kind == Kind::end) &&
                      glue.unknown_word.empty() && !is_link;
        }
        if (is_read) {
            return std::pair(std::move(values), &naming);
        }
    }
    return std::nullopt;
}

void ClaimReader::refuse(const Claim& claim, const std::string& wanted) const {
    list_.source.fail(claim.span.offset, list_.quoted(claim.span) + " cannot be checked: give " +
                                             wanted + ", or make it a comment with #");
}

void ClaimReader::settle(Claim& claim) const {
    const bool is_army = list_.board.has_levels();
    const bool has_cells = claim.topic == Topic::army || claim.topic == Topic::goal_cells ||
                           claim.topic == Topic::ends || claim.topic == Topic::survivors;
    // The soldiers that stayed behind may go unnamed, and must not reject the list.
    if (is_army && claim.topic == Topic::survivors && claim.is_sure) {
        claim.topic = Topic::ends;
    }
    if (!has_cells || claim.picture || claim.text.size() > max_short_claim) {
        return;
    }
    const auto found = values_in(claim);
    if (!found && claim.number && claim.topic != Topic::goal_cells) {
        claim.topic = claim.topic == Topic::army ? Topic::pegs : Topic::left;
    } else if (!found && claim.number && is_army) {
        claim.topic = Topic::goal_level;
    } else if (found && claim.topic == Topic::army && !is_army &&
               (found->first.end() == 2 || names_centre(found->first))) {
        claim.topic = Topic::vacancy;
    }
}

void ClaimReader::each_cell(const Claim& claim,
                            const std::function<void(const Cell&, Span)>& visit) const {
    const auto found = values_in(claim);
    if (!found) {
        refuse(claim, list_.board.has_levels() ? "cells as the moves have them"
                                               : "cells as the moves have them, or a picture");
    }
    const auto& [values, naming] = *found;
    if (names_centre(values)) {
        visit(other_cells(list_.board, *Problem::central(list_.board).army).at(0), claim.span);
    }
    Cell cell;
    for (std::size_t at = 0; at + 1 < values.end(); ++at) {
        if (!naming->to_board(values.numbers(at), cell)) {
            list_.source.fail(values[at].offset,
                              list_.quoted(values[at].span()) + " is not on " + list_.board.name());
        }
        visit(cell, values[at].span());
    }
}

std::vector<Cell> ClaimReader::cells(const Claim& claim) const {
    if (claim.picture) {
        return claim.picture->pegs;
    }
    std::vector<Cell> cells;
    each_cell(claim, [&](const Cell& cell, Span span) {
        if (!list_.board.contains(cell)) {
            list_.source.fail(span.offset, list_.quoted(span) + " is not on " + list_.board.name());
        }
        cells.push_back(cell);
    });
    if (cells.empty()) {
        refuse(claim, "at least one cell");
    }
    return cells;
}

Cell ClaimReader::flag_cell(const std::string& text) const {
    const Spelling& own = tries_[0].first;
    const Spelling spelling =
        own.is_signed ? Spelling{Script::bare, own.dimension, 1, 0, true} : own;
    const Values values = values_of(list_, spelling, text, 0);
    const bool is_own = values[0].kind == Kind::cell && values[0].length == text.size();
    if (Cell cell;
        is_own && naming().to_board(values.numbers(0), cell) && list_.board.contains(cell)) {
        return cell;
    }
    if (is_own && own.script != Script::hex) { // "d4" is too large for a hole's number
        throw BadInput(text + " is not on " + list_.board.name());
    }
    return parse_cell(text, list_.board);
}

Coord ClaimReader::number(const Claim& claim) const {
    if (!claim.number) {
        refuse(claim, "a whole number");
    }
    return *claim.number;
}

} // namespace pagoda::notation
