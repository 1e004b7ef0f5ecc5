#include "games/check.hpp"

#include "io/encoding.hpp"
#include "io/native.hpp"
#include "notation/move_list.hpp"
#include "notation/setting.hpp"
#include "support/text.hpp"

namespace pagoda {
namespace {

constexpr std::size_t opening_bytes = 1U << 16U;

/// Whether the text may be an object that names its format, board, goal or rules.
bool has_claims(std::string_view text) {
    if (!trim(text.substr(0, opening_bytes)).starts_with('{')) {
        return false;
    }
    for (std::size_t at = text.find('"'); at != std::string_view::npos;
         at = text.find('"', at + 1)) {
        for (const std::string_view key : {"format\"", "board\"", "goal\"", "rules\"", "\\"}) {
            if (text.substr(at + 1).starts_with(key)) {
                return true;
            }
        }
        if (text[at - 1] == '{' && text[at - std::min<std::size_t>(at, 2)] == '\n' &&
            trim(text.substr(at - std::min<std::size_t>(at, 3), 2)).ends_with('}')) {
            break; // one object to a line
        }
    }
    return false;
}

/// A damaged certificate must not be taken for a list in some looser notation.
bool is_native(std::string_view text, const std::optional<JsonView>& outline) {
    if (!outline) {
        const std::string_view part = has_claims(text) ? text : text.substr(0, opening_bytes);
        return part.find("\"pagoda-") != std::string_view::npos ||
               (part.find("\"format\"") != std::string_view::npos &&
                part.find("\"version\"") != std::string_view::npos);
    }
    const std::optional<JsonView> format = outline->find("format");
    if (format && format->is_string() && lower_case(format->string()).starts_with("pagoda")) {
        return true;
    }
    const auto has = [&](const char* key) { return outline->find(key).has_value(); };
    if (has("kind") && has("version")) {
        return true;
    }
    return (format || has("kind") || (has("version") && has("board"))) && !has("moves") &&
           !has("solution") && !has("solutions");
}

/// All of them, or only the one that was asked for.
std::vector<Verdict> picked(std::vector<Verdict> all, std::optional<std::size_t> solution) {
    if (solution > all.size()) {
        throw BadInput("--solution: the file holds only " + counted(all.size(), "solution"));
    }
    if (solution) {
        return {all[*solution - 1]};
    }
    return all;
}

} // namespace

UserFile::UserFile(const Source& source)
    : text_(decoded(source)),
      outline_(has_claims(text_.text()) ? JsonView::outline(text_) : std::nullopt),
      is_native_(is_native(text_.text(), outline_)) {}

Subject UserFile::subject() const {
    if (!is_native_) {
        return BoardPicture{notation::board_named_in(text_, outline_), {}};
    }
    read_kind(root());
    return subject_of(root());
}

Verdict UserFile::native_verdict(const CheckRequest& request) const {
    const JsonView json = root();
    const std::string kind = read_kind(json);
    if (!request.conventions.flags().empty()) {
        throw BadInput(request.conventions.flags() +
                       " cannot change how a native certificate is read");
    }
    for (const GameChecks& game : all_game_checks()) {
        if (game.kinds.contains(kind)) {
            // Only a list of jumps is streamed, and can do with the outline.
            return game.kinds.at(kind)(kind == "jumps" ? json : JsonView::parse(text_), request);
        }
    }
    json.at("kind").fail("unknown kind of certificate " + in_quotes(kind));
}

std::vector<Verdict> UserFile::verdicts(const CheckRequest& request) const {
    const Polling polling = request.finishes_play ? Polling({}) : request.control.polling();
    std::vector<Verdict> all = picked(is_native_ ? std::vector{native_verdict(request)}
                                                 : check_move_list(text_, outline_, request),
                                      request.solution);
    const std::vector<std::string>& assumed = request.asked.assumed;
    for (Verdict& verdict : all) {
        if (verdict.is_accepted()) {
            request.asked.require_answer(verdict.is_refutation());
        }
        if (request.is_strict) {
            verdict.hold_strictly();
        }
        verdict.assumed.insert(verdict.assumed.begin(), assumed.begin(), assumed.end());
        verdict.sketches = request.asked.sketches;
    }
    return all;
}

std::vector<Verdict> check_source(const Source& source, const CheckRequest& request) {
    try {
        return UserFile(source).verdicts(request);
    } catch (...) {
        return {Verdict::of_exception()};
    }
}

} // namespace pagoda
