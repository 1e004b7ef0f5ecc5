#include "games/flags.hpp"

#include "boards/patterns.hpp"
#include "games/game.hpp"
#include "io/position_text.hpp"
#include "io/region.hpp"
#include "io/sketch.hpp"
#include "io/typed_list.hpp"
#include "support/shown_error.hpp"
#include "support/text.hpp"
#include "wording/core/boards.hpp"

#include <algorithm>

namespace pagoda {
namespace {

/// Puts the flag's name before any complaint.
template <class Read> auto read_flag(const std::string& flag, const Read& read) {
    try {
        return read();
    } catch (const ShownError& error) {
        throw ShownError(flag + ": " + error.what(), error.excerpt);
    } catch (const BadInput& error) {
        throw BadInput(flag + ": " + error.what());
    } catch (const IllegalPlay& fault) {
        throw BadInput(flag + ": " + fault.what());
    }
}

void allow_only(const ProblemFlags& flags, const Flags& allowed, const std::string& game) {
    for (const auto& [flag, values] : flags.typed) {
        if (flag != "--board" && std::ranges::count(allowed, flag, &Flag::name) == 0) {
            throw BadInput(flag + " does not apply to " + game);
        }
    }
}

void expect_at_most_one(const ProblemFlags& flags, const std::vector<std::string>& names) {
    if (std::ranges::count_if(names, [&](const std::string& name) { return flags.has(name); }) >
        1) {
        throw BadInput("give only one of " + wording::listed(names));
    }
}

/// Reads the start and the goal of a game of pegs.
class PegResolver {
public:
    PegResolver(const ProblemFlags& flags, const BoardPicture& picture, Asked& asked)
        : flags_(flags), picture_(picture), asked_(asked),
          board_(flags.has("--region") ? with_typed_region(picture.board, flags.region_origin,
                                                           *flags.text("--region"))
                                       : picture.board) {}

    PartialProblem problem() {
        allow_only(flags_, peg_flags(), board_.name());
        show_picture("--board", {picture_.drawn_pegs(), picture_.symbols},
                     picture_.pegs ? "o is a peg" : "o is a hole");
        if (picture_.has_weights) {
            asked_.assumed.emplace_back(
                "the third number of each edge is a weight, which plays no part");
        }
        PartialProblem problem{.board = board_, .goal = goal()};
        // To name a board or a goal is to ask about the usual game, and not about the file's own.
        const bool is_usual_game = flags_.has("--board") || problem.goal;
        problem.has_region = is_usual_game || flags_.has("--region");
        if (is_usual_game || flags_.has("--rules")) {
            problem.rules = rules();
        }
        read_start(problem);
        return problem;
    }

private:
    void show_picture(const std::string& flag, const DrawnPosition& picture,
                      const std::string& key = "o is a peg") {
        if (picture.symbols.roles.empty()) {
            return;
        }
        asked_.assumed.push_back("in the picture of " + flag + ", " + picture.symbols.legend());
        asked_.sketches.push_back(flag + " as read (" + key + "):");
        for (const std::string& line : sketch(picture_.board, picture.pegs)) {
            asked_.sketches.push_back("  " + line);
        }
    }

    void expect_finite(const std::string& flag, const std::string& instead) const {
        if (board_.has_levels()) {
            throw BadInput(flag + " is for finite boards; use " + instead);
        }
    }

    /// Whether the flag's value is this word.
    bool says(const std::string& flag, const std::string& word) const {
        const std::optional<Argument> value = flags_.argument(flag);
        if (!value || lower_case(value->text()) != word) {
            return false;
        }
        read_flag(flag, [&] { value->expect_one_meaning([](const Argument&) {}); });
        return true;
    }

    MoveRules rules() const {
        const MoveRules parsed = MoveRules::parse(flags_.text("--rules").value_or("plain"));
        if (board_.has_levels() && !parsed.are_jumps()) {
            throw BadInput(
                "on an army board the rules are plain, long, sideways and stacking" +
                std::string(parsed.diagonal ? "; for diagonals, use --board diagonal" : ""));
        }
        return parsed;
    }

    std::optional<std::vector<Cell>> figure(const Argument& value) const {
        return value.is_file() ? std::nullopt : named_pattern(value.text(), board_);
    }

    /// Whether moving an army along its line changes nothing that is asked. A file to check
    /// names its columns, and comes with another expectation.
    bool are_columns_alike() const {
        return asked_.expect == Expect::either && !flags_.has("--target") && !board_.region() &&
               board_.walls().empty() && board_.kind() != Board::Kind::honeycomb;
    }

    /// The pegs of a picture, unless a guess would decide them.
    std::vector<Cell> sure_pegs(const std::string& flag, const DrawnPosition& picture,
                                PictureOf purpose) const {
        const Argument value = flags_.argument(flag).value();
        const std::string name = value.is_file() ? value.text() : in_quotes(value.text());
        // Whoever types a start has our own symbols in mind, unless they pasted Wikipedia's.
        const bool may_be_inverted = purpose == PictureOf::start && rules() == MoveRules() &&
                                     (value.is_file() || picture.symbols.roles.contains("·"));
        return read_flag(flag, [&] {
            if (may_be_inverted) {
                refuse_inverted_start(name, picture, board_);
            }
            refuse_doubtful_pegs(name, picture, board_, purpose);
            if (picture.is_afloat && !are_columns_alike()) {
                throw FileError(name, {},
                                "it matters here where the army stands: put a + in its "
                                "line, over the column x = 0");
            }
            return picture.pegs;
        });
    }

    /// A picture, or the name of a classic figure.
    DrawnPosition drawn(const std::string& flag) {
        DrawnPosition position = read_flag(flag, [&] {
            return flags_.read(flag, [&](const Argument& value) {
                const auto pegs = figure(value);
                return pegs ? DrawnPosition{*pegs, {}}
                            : load_drawn_pegs(value, board_, asked_.symbols);
            });
        });
        show_picture(flag, position);
        return position;
    }

    /// A list of cells, or a file with a picture of them.
    Named<std::vector<Cell>> listed(const std::string& flag, PictureOf purpose) {
        const Argument value = flags_.argument(flag).value();
        const Source source = read_flag(flag, [&] {
            value.expect_one_meaning([&](const Argument& typed) {
                listed_cells(load_list_text("", typed), board_, CellNames::of(board_));
            });
            return load_list_text("", value);
        });
        if (const auto position =
                read_flag(flag, [&] { return drawn_cells(source, board_, asked_.symbols); })) {
            show_picture(flag, *position);
            return whatever_the_names(sure_pegs(flag, *position, purpose));
        }
        return [flag, source, board = board_](const CellNames& names) {
            return read_flag(flag, [&] {
                std::vector<Cell> cells = listed_cells(source, board, names);
                expect_no_repeat(cells, names.name);
                return cells;
            });
        };
    }

    void read_start(PartialProblem& problem) {
        expect_at_most_one(flags_, {"--army", "--vacate", "--start"});
        if (flags_.has("--army")) {
            problem.is_army_listed = true;
            problem.army = [board = board_,
                            army = listed("--army", PictureOf::start)](const CellNames& names) {
                std::vector<Cell> pegs = army(names);
                read_flag("--army", [&] { return replay(board, {}, {}, {pegs, {}}); });
                return pegs;
            };
        } else if (flags_.has("--vacate")) {
            expect_finite("--vacate", "--army");
            if (!flags_.argument("--vacate")->is_file() && says("--vacate", "any")) {
                throw BadInput("--vacate takes the holes that start empty; `pagoda survey --board "
                               "BOARD` tries every one");
            }
            problem.army = [board = board_, holes = listed("--vacate", PictureOf::cells)](
                               const CellNames& names) { return other_cells(board, holes(names)); };
        } else if (says("--start", "least")) {
            problem.reserves = Reserves::as_needed;
        } else if (says("--start", "full")) {
            if (!board_.has_levels()) {
                throw BadInput("--start full is for army boards; use --vacate");
            }
            problem.reserves = Reserves::full;
        } else if (flags_.has("--start")) {
            expect_finite("a picture after --start", "least, full or --army");
            problem.army =
                whatever_the_names(sure_pegs("--start", drawn("--start"), PictureOf::start));
            problem.ends_in_centre = figure(*flags_.argument("--start")).has_value();
        } else if (picture_.pegs) {
            problem.army = whatever_the_names(
                sure_pegs("--board", {*picture_.pegs, picture_.symbols}, PictureOf::start));
            if (!asked_.expect) {
                asked_.assumed.emplace_back(
                    "the start is the one in the board's picture (--vacate sets another)");
            }
        }
    }

    /// The position that --finish or --goal asks for, if either does.
    Named<Goal> last_position() {
        expect_at_most_one(flags_, {"--finish", "--goal"});
        if (flags_.has("--goal")) {
            expect_finite("--goal", "--level or --target");
            const std::vector<Cell> pegs = sure_pegs("--goal", drawn("--goal"), PictureOf::goal);
            if (pegs.empty()) {
                throw BadInput("--goal: the goal has no peg, and every move leaves one");
            }
            return whatever_the_names(exactly_on(pegs));
        }
        if (!flags_.has("--finish")) {
            return {};
        }
        expect_finite("--finish", "--level or --target");
        if (says("--finish", "any")) {
            return whatever_the_names(Goal{{}, {}, 1});
        }
        return [pegs = listed("--finish", PictureOf::goal)](const CellNames& names) {
            return exactly_on(pegs(names));
        };
    }

    Named<Goal> goal() {
        const std::optional<Coord> level = flags_.count("--level", max_coordinate);
        if (level && !board_.has_levels()) {
            throw BadInput("--level: " + board_.name() +
                           " has no levels; use --finish or --target");
        }
        Named<Goal> last = last_position();
        const std::vector<std::string> targets = flags_.all("--target");
        if (!level && targets.empty()) {
            return last;
        }
        if (asked_.expect && !targets.empty() && (level || last)) {
            throw BadInput(level ? "give --level or --target, not both"
                                 : "give only one of --finish, --target and --goal");
        }
        return [level, last, targets, board = board_](const CellNames& names) {
            Goal goal = last ? last(names) : Goal{level, {}, {}};
            std::vector<Cell> cells;
            read_flag("--target", [&] {
                for (const std::string& target : targets) {
                    cells.push_back(parse_cell(target, board, names));
                }
                expect_no_repeat(cells, names.name);
            });
            goal.cells.insert(goal.cells.end(), cells.begin(), cells.end());
            goal.cells = without_repeats(goal.cells);
            return goal;
        };
    }

    const ProblemFlags& flags_;
    const BoardPicture& picture_;
    Asked& asked_;
    Board board_;
};

AskedPuzzle resolve_puzzle(const ProblemFlags& flags, const FiniteProblem& puzzle, bool is_whole) {
    allow_only(flags, {{"--start", "", ""}, {"--goal", "", ""}},
               (puzzle.tiles ? "a sliding puzzle" : "a game file") +
                   std::string(", which takes --start and --goal"));
    const auto drawn = [&](const std::string& flag) -> std::optional<Position> {
        if (!flags.has(flag)) {
            return std::nullopt;
        }
        return flags.read(flag, [&](const Argument& value) {
            return puzzle.tiles ? load_drawn_tiles(value, *puzzle.tiles) : load_drawn_values(value);
        });
    };
    // The name of a sliding puzzle says nothing of its start, but a game file does.
    const bool has_both = is_whole || (!puzzle.tiles && flags.has("--board"));
    return {puzzle.redrawn(drawn("--start"), drawn("--goal")), has_both || flags.has("--start"),
            has_both || flags.has("--goal")};
}

std::any resolve_other(const ProblemFlags& flags, const GameBoard& board, bool is_whole) {
    const std::vector<GameChecks> games = all_game_checks();
    const GameChecks& game = *std::ranges::find(games, board.game, &GameChecks::board);
    allow_only(flags, game.flags, board.game);
    return game.resolve(board, flags, is_whole && flags.may_ask_any_game);
}

std::any resolve_without_pegs(const ProblemFlags& flags, const Subject& subject, bool is_whole) {
    try {
        const auto* puzzle = std::get_if<FiniteProblem>(&subject);
        return puzzle != nullptr ? resolve_puzzle(flags, *puzzle, is_whole)
                                 : resolve_other(flags, std::get<GameBoard>(subject), is_whole);
    } catch (const FileError& error) { // its place is not in the file that is being checked
        throw BadInput(error.what());
    }
}

} // namespace

Flags peg_flags() {
    return {
        {"--board", "BOARD", "A name from `pagoda list --boards`, or a file"},
        Flag{"--region", "FORMULA",
             "Where soldiers may start, such as \"max(|x|,|y|) > 4\" (default: behind the line)"}
            .under(army_heading),
        {"--rules", "RULES", "Other ways of moving, with commas between them"},
        {"--army", "CELLS|FILE", "The start: pegs on these cells, such as \"(0,0) (0,-1)\""},
        Flag{"--vacate", "CELLS", "The start: all but these holes are full"}.under(finite_heading),
        {"--start", "least|full|PICTURE",
         "The start: the soldiers that are needed, all behind the line, a picture "
         "such as \"xxx/x.x/xxx\", or on english cross, plus, fireplace, pyramid or lamp"},
        Flag{"--level", "L", "The goal: a peg on this level or higher"}.under(army_heading),
        {"--target", "CELL", "The goal: a peg on this cell; repeatable", {}, true},
        Flag{"--finish", "CELLS|any", "The goal: pegs here and nowhere else, or one anywhere"}
            .under(finite_heading),
        Flag{"--goal", "PICTURE", "The goal: the last position"}.under(finite_heading),
        {"--symbols", "peg=o,hole=.,off=x",
         "What the symbols of a picture mean; any part may be left out, and grid=square or "
         "grid=triangular added"}};
}

Flags problem_flags() {
    Flags all = peg_flags();
    for (const GameChecks& game : all_game_checks()) {
        for (const Flag& flag : game.flags) {
            if (std::ranges::count(all, flag.name, &Flag::name) == 0) {
                all.push_back(flag.under(heading_of_game(game.board)));
            }
        }
    }
    return all;
}

Asked resolve(const ProblemFlags& flags, std::optional<Expect> expect,
              const std::function<Subject()>& otherwise) {
    Asked asked{.expect = expect};
    if (const auto symbols = flags.text("--symbols")) {
        asked.symbols = read_flag("--symbols", [&] { return Symbols::parse(*symbols); });
    }
    if (!flags.has("--board") && !otherwise) {
        throw BadInput("--board is required");
    }
    if (flags.typed.size() == flags.typed.count("--symbols")) {
        return asked;
    }
    const auto named = [&](const Argument& value) { return subject_named(value, asked.symbols); };
    const Subject subject = flags.has("--board")
                                ? read_flag("--board", [&] { return flags.read("--board", named); })
                                : otherwise();
    asked.board = flags.text("--board").value_or("that of the file");
    const bool is_whole = expect.has_value();
    if (const auto* picture = std::get_if<BoardPicture>(&subject)) {
        const PartialProblem part = PegResolver(flags, *picture, asked).problem();
        asked.pegs = is_whole ? part.completed() : part;
    } else {
        asked.other = resolve_without_pegs(flags, subject, is_whole);
    }
    if (!expect && (flags.has("--goal") || (asked.pegs && asked.pegs->goal))) {
        asked.expect = Expect::reachable;
    }
    return asked;
}

const PartialProblem& pegs_of(const Asked& asked) {
    if (!asked.pegs) {
        throw BadInput(in_quotes(asked.board) + " is not a peg board");
    }
    return *asked.pegs;
}

} // namespace pagoda
