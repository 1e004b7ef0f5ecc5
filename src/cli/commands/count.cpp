#include "engine/count.hpp"

#include "cli/limit_flags.hpp"
#include "cli/peg_problem.hpp"
#include "games/finite/finite_problem.hpp"
#include "io/json.hpp"
#include "support/output.hpp"
#include "support/text.hpp"
#include "wording/markup.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <map>

namespace pagoda {
namespace {

states::Instructions chosen_instructions(const std::string& name) {
    using enum states::Instructions;
    const std::map<std::string, states::Instructions> named{{"auto", states::best_instructions()},
                                                            {"portable", portable},
                                                            {"avx2", avx2},
                                                            {"avx512", avx512}};
    if (std::ranges::count(states::supported_instructions(), named.at(name)) == 0) {
        throw BadInput("--instructions: this processor does not have " + name);
    }
    return named.at(name);
}

states::CountOptions count_options(const FlagValues& given) {
    using enum states::CountMethod;
    const std::map<std::string, states::CountMethod> methods{
        {"auto", automatic}, {"bitmap", bitmap}, {"layers", layers}, {"graph", graph}};
    const auto named = [&](const char* figure) {
        return std::ranges::count(given.all("--only"), figure) > 0;
    };
    const bool usual = !given.has("--only");
    return {.positions = usual || named("positions"),
            .classes = usual || named("positions-up-to-symmetry"),
            .solutions = usual || named("solutions"),
            .depth = named("depth"),
            .method = methods.at(given.text("--method").value_or("auto")),
            .instructions = chosen_instructions(given.text("--instructions").value_or("auto")),
            .by_move = given.has("--by-move")};
}

/// As strings, because most readers of JSON round large numbers.
using Figures = std::vector<std::pair<std::string, std::string>>;

Figures count_fields(const states::Counts& counts) {
    Figures fields;
    const auto add = [&](const char* name, std::optional<std::uint64_t> figure) {
        if (figure) {
            fields.emplace_back(name, std::to_string(*figure));
        }
    };
    add("positions", counts.positions);
    add("positions_up_to_symmetry", counts.classes);
    if (const auto& solutions = counts.solutions) {
        fields.emplace_back("solutions",
                            solutions->infinite ? "infinite" : solutions->number.get_str());
    }
    add("depth", counts.depth);
    if (counts.stopped) {
        fields.emplace_back("undecided", describe(*counts.stopped));
    }
    return fields;
}

std::string count_text(const std::string& game, const Figures& fields) {
    std::string text = printable(game) + "\n";
    for (auto [name, value] : fields) {
        std::ranges::replace(name, '_', ' ');
        text += fmt::format("  {:<26}{}\n", name, value);
    }
    return text;
}

std::string count_json(const Figures& figures, const std::vector<states::Level>& levels) {
    Fields fields(figures.begin(), figures.end());
    if (!levels.empty()) {
        fields.emplace_back(
            "by_move", Json::list(levels, Json::Layout::tight, [](auto level) {
                return Json(Fields{{"positions", std::to_string(level.positions)},
                                   {"positions_up_to_symmetry", std::to_string(level.classes)}});
            }));
    }
    return json_line(fields);
}

std::string levels_text(const std::vector<states::Level>& levels) {
    constexpr auto row = "  {:>5}{:>16}{:>16}\n";
    std::string text =
        levels.empty() ? "" : "\n" + fmt::format(row, "moves", "positions", "up to symmetry");
    for (std::size_t moves = 0; const auto& [positions, classes] : levels) {
        text += fmt::format(row, moves++, positions, classes);
    }
    return text;
}

ExitCode run_count(const FlagValues& given) {
    const states::CountOptions options = count_options(given);
    const Control control = start_search(given);
    const Asked asked = resolve_pegs(given, Expect::either);
    const FiniteGame game = [&] {
        const Polling polling = control.polling();
        return finite_problem(asked).game;
    }();
    print_assumptions(asked);
    const states::Counts counts = states::count(*game, options, control);
    const Figures fields = count_fields(counts);
    print(format_of(given) == "json"
              ? count_json(fields, counts.by_move)
              : count_text(plain_text(game.name()), fields) + levels_text(counts.by_move));
    return counts.stopped ? ExitCode::undecided : ExitCode::holds;
}

} // namespace

Command count_command() {
    const std::vector<std::string> figures{"positions", "positions-up-to-symmetry", "solutions",
                                           "depth"};
    return {"count",
            80,
            "Count the reachable positions and the solutions of a finite game",
            {"pagoda count --board english",
             "pagoda count --board triangle:5 --vacate a1 --finish any --only solutions",
             "pagoda count --board 8-puzzle --only positions --only depth"},
            {without(peg_flags(), {"--level", "--region"}),
             {{"--only", "FIGURE", "Find just this, of " + join(figures, ", ") + "; repeatable",
               figures, true},
              {"--by-move", "", "Also list the positions after each number of moves"}},
             without(search_flags(), {"--seed"}),
             {Flag::choice("--method", "How to hold the positions",
                           {"auto", "bitmap", "layers", "graph"}),
              Flag::choice("--instructions", "The vector instructions to use",
                           {"auto", "portable", "avx2", "avx512"}),
              format_flag()}},
            run_count};
}

} // namespace pagoda
