#include "problem/verdict_text.hpp"

#include "io/json.hpp"
#include "problem/diagram.hpp"
#include "problem/referee.hpp"
#include "support/lists.hpp"
#include "support/output.hpp"
#include "support/text.hpp"
#include "wording/markup.hpp"

namespace pagoda {
namespace {

std::string outcome_word(const Verdict& verdict) {
    constexpr std::array words{"accepted", "rejected", "unreadable", "undecided"};
    return words.at(static_cast<std::size_t>(verdict.code()));
}

std::string statement_of(const Verdict& verdict) { return plain_text(verdict.sentence()); }

/// The highest row says nothing of a play from a region, unless a level is its goal.
std::string tally_text(const Tally& tally, const Verdict& verdict) {
    const bool has_level =
        tally.level && (verdict.region.empty() || (verdict.problem && verdict.problem->goal.level));
    return counted(tally.pegs, "peg") + ", " + counted(tally.jumps, "jump") + ", " +
           counted(tally.moves, "move") + ", " + std::to_string(tally.left) + " left" +
           (has_level ? ", level " + std::to_string(*tally.level) : "");
}

std::string headline(const std::string& file, const Verdict& verdict, std::size_t number) {
    std::string line = file;
    if (verdict.error && verdict.error->place.line > 0) {
        line += ":" + std::to_string(verdict.error->place.line) + ":" +
                std::to_string(verdict.error->place.column);
    }
    line = printable(line) + ": " + (number > 0 ? "solution " + std::to_string(number) + ": " : "");
    const std::string word = outcome_word(verdict);
    if (verdict.error) {
        return line + (verdict.code() == ExitCode::fails ? coloured(word, Colour::red) : word) +
               ": " +
               printable(message_of(verdict) +
                         (verdict.start.empty() ? "" : "; the start is " + verdict.start));
    }
    return line + coloured(word, Colour::green) + ": " +
           (is_aimless(verdict) ? "legal, no goal checked. " : "") +
           printable(statement_of(verdict));
}

} // namespace

// An unreadable file's message quotes the user, so it holds no markup.
std::string message_of(const Verdict& verdict) {
    return verdict.code() == ExitCode::not_judged ? verdict.error->message
                                                  : plain_text(verdict.error->message);
}

bool is_aimless(const Verdict& verdict) {
    return verdict.is_accepted() && verdict.tally && !verdict.has_goal;
}

std::vector<std::string> verdict_details(const Verdict& verdict) {
    std::vector<std::string> lines;
    lines.reserve(verdict.notes.size() + verdict.assumed.size() + 1);
    if (!verdict.board.empty()) {
        lines.push_back(
            verdict.board + ", " +
            (verdict.region.empty() ? "" : "starting where " + verdict.region + ", ") +
            (verdict.rules.empty() ? "plain" : join(verdict.rules, " and ")) + " rules" +
            (verdict.tally
                 ? (verdict.error ? "; until then: " : ": ") + tally_text(*verdict.tally, verdict)
                 : ""));
    }
    for (const std::string& note : verdict.notes) {
        lines.push_back(plain_text(note));
    }
    for (const std::string& assumption : verdict.assumed) {
        lines.push_back("assumed: " + assumption);
    }
    if (!verdict.ignored.empty()) {
        const auto numbers = each(verdict.ignored, [](auto line) { return std::to_string(line); });
        lines.push_back((numbers.size() == 1 ? "ignored: line " : "ignored: lines ") +
                        join(numbers, ", "));
    }
    for (const std::string& hint : verdict.hints) {
        lines.push_back("hint: " + hint);
    }
    return lines;
}

std::string verdict_text(const std::string& file, const Verdict& verdict, std::size_t number) {
    std::string text = headline(file, verdict, number) + "\n";
    text.reserve(512);
    const auto add = [&](const std::string& line) {
        text.append("  ").append(printable(line)) += '\n';
    };
    std::ranges::for_each(verdict.excerpt, add);
    std::ranges::for_each(verdict_details(verdict), add);
    std::ranges::for_each(verdict.sketches, add);
    return text;
}

std::string verdict_json(const std::string& file, const Verdict& verdict, std::size_t number) {
    Fields fields{{"file", file}, {"verdict", outcome_word(verdict)}};
    const auto add = [&](const Fields& more) { append(fields, more); };
    if (number > 0) {
        fields.emplace_back("solution", number);
    }
    if (!verdict.board.empty()) {
        add({{"board", verdict.board}, {"rules", verdict.rules}});
    }
    if (!verdict.region.empty()) {
        add({{"region", verdict.region}});
    }
    if (const auto& tally = verdict.tally) {
        add({{"pegs", tally->pegs},
             {"jumps", tally->jumps},
             {"moves", tally->moves},
             {"left", tally->left}});
        if (tally->level) {
            fields.emplace_back("level", tally->level);
        }
    }
    fields.emplace_back("goal", !verdict.has_goal       ? "none"
                                : verdict.is_accepted() ? "reached"
                                                        : "missed");
    if (verdict.is_accepted()) {
        constexpr std::array words{"reachable", "impossible", "lower-bound"};
        fields.emplace_back("proves", words.at(static_cast<std::size_t>(verdict.proves())));
        fields.emplace_back("statement", statement_of(verdict));
    }
    add({{"assumed", verdict.assumed}, {"ignored", verdict.ignored}});
    if (!verdict.hints.empty()) {
        fields.emplace_back("hints", verdict.hints);
    }
    add(verdict.fields);
    if (const auto& error = verdict.error) {
        const auto counted_from_one = [](std::size_t count) {
            return count > 0 ? Json(count) : Json();
        };
        fields.emplace_back("error", Fields{{"message", message_of(verdict)},
                                            {"line", counted_from_one(error->place.line)},
                                            {"column", counted_from_one(error->place.column)},
                                            {"jump", counted_from_one(error->jump)}});
    }
    return json_line(fields);
}

void trace(const Record& record, const std::function<void(const std::string&)>& write) {
    const Source no_file = Source::of_view("", "");
    const CheckRequest request;
    const Problem& problem = record.problem;
    const Board lined = lined_board(problem.board, problem.rules);
    Referee game(no_file, {.board = problem.board, .rules = problem.rules, .name = problem.name},
                 request);
    game.place_rest(record.play.army);
    const auto pegs_on = [&](const Cell& cell) { return game.pegs_on(cell); };
    for (const Jump& path : record.play.jumps) {
        const bool is_merge = pegs_on(path[1]) == 0;
        game.jump(path, {});
        const auto between = each(std::span(path).subspan(1, path.size() - 2), problem.name);
        std::string text =
            "jump " + std::to_string(game.tally().jumps) + ": " + problem.name(path.front()) +
            (is_merge ? " and " + problem.name(path.back()) + " merge on " + between[0]
                      : " over " + join(between, ", ") + " to " + problem.name(path.back())) +
            "; " + counted(game.tally().left, "peg") + " left\n";
        for (const std::string& line : diagram({lined, problem.name, pegs_on, path, {}})) {
            text += "    " + line + "\n";
        }
        write(text);
    }
}

} // namespace pagoda
