#include "notation/list_judge.hpp"

#include "notation/positions.hpp"
#include "notation/setting.hpp"
#include "notation/solutions.hpp"
#include "problem/referee.hpp"
#include "support/text.hpp"

#include <utility>

namespace pagoda::notation {
namespace {

/// The most holes that the boards of all a file's solutions may have together.
constexpr std::size_t max_shared_pegs = 100'000'000;
constexpr std::size_t max_kept_starts = 64;
constexpr std::size_t max_quoted_stretches = 5;

/// "(3, 3)" as a shell takes it.
std::string flag_value(std::string name) {
    std::erase_if(name,
                  [](char letter) { return letter == '(' || letter == ')' || letter == ' '; });
    return name;
}

struct SolutionCounter : SolutionListener {
    void begin_solution(const Claims&, const Move&) override { ++count; }
    void play(const Move&) override {}
    void end_solution(const Claims&) override {}
    std::size_t count = 0;
};

class ListJudge : public SolutionListener, Player {
public:
    ListJudge(const List& list, const Interpretation& way, const Problem& setting,
              const CheckRequest& request)
        : list_(list), source_(list.source), request_(request), way_(way), setting_(setting),
          names_{[&way](const std::string& text) { return way.reading.parse(text); },
                 [reading = way.reading](const Cell& cell) { return reading.name(cell); },
                 way.dialect.form == Form::number || way.dialect.form == Form::hex},
          asked_(problem_to_solve(setting, request.asked, names_)),
          interpreter_(way.interpreter(list)), positions_(list), locator_(source_) {}

    void begin_solution(const Claims& claims, const Move& first) override;
    void play(const Move& move) override;
    void end_solution(const Claims& claims) override;
    Judgement finish(const Remainder& remainder);

private:
    void jump(const Jump& path, Span span) override;
    void no_jump(const Jump& ends, Span span, const std::string& cause) override;
    void one_of(const std::vector<Jump>& paths, Span span) override;
    bool has_peg(const Cell& cell) const override { return referee_->pegs_on(cell) > 0; }

    std::string quoted(Span span) const {
        return in_quotes(source_.text().substr(span.offset, span.length));
    }
    std::vector<Cell> cells_of(const Claim& claim);
    Goal goal_of(const Claims& claims);
    void check_settings(const Claims& claims);
    void look_for_drawn_start(const Claims& claims, const Move& first);
    void place_start(const Claims& claims);
    void place_shared(const std::vector<Cell>& key, const std::function<std::vector<Cell>()>& pegs);
    void restart(const Referee& start) {
        referee_ ? referee_->restart(start) : void(referee_ = start);
    }
    void vacate(const Jump& first_move);
    void limit_size(const Move& first);
    std::set<Cell> pegs_if_readable(const Claim& picture);
    bool shows_end(const Claim& picture);
    std::optional<std::string> contradiction(const Claim& total);

    const List& list_;
    const Source& source_;
    const CheckRequest& request_;
    const Interpretation& way_;
    const Problem& setting_;
    CellNames names_;
    Problem asked_;
    Interpreter interpreter_;
    Positions positions_;
    Locator locator_;
    std::vector<std::string> assumed_ = way_.assumptions(request_.conventions);
    Judgement judgement_;
    std::vector<std::size_t> first_offsets_; ///< of each solution
    std::vector<Span> unchecked_;            ///< claims that are loose, and do not hold
    std::set<std::string> checked_settings_;
    std::size_t placed_ = 0;

    Goal stated_goal_;
    std::optional<Referee> empty_;                ///< before any peg is placed
    std::map<std::vector<Cell>, Referee> starts_; ///< copies of `empty_`, by their vacancy
    std::optional<std::pair<std::set<Cell>, Span>> drawn_start_;
    std::optional<Referee> referee_;
    bool awaits_vacancy_ = false;
    std::size_t written_moves_ = 0;
    std::string start_assumption_;
};

// ---- The start and the goal

/// Those that a claim lists or draws, or else the centre.
std::vector<Cell> ListJudge::cells_of(const Claim& claim) {
    std::vector<Cell> cells;
    if (!claim.text.empty()) {
        std::ranges::copy(claim.is_start() ? positions_.start_in(claim) : positions_.pegs_in(claim),
                          std::back_inserter(cells));
    } else if (!claim.cells) {
        cells = other_cells(setting_.board, *Problem::central(setting_.board).army);
    } else {
        claim.cells->each([&](const Cell& written, Span span) {
            if (!way_.reading.to_board(written, cells.emplace_back()) ||
                !setting_.board.contains(cells.back())) {
                source_.fail(span.offset, quoted(span) + " is not on " + setting_.board.name());
            }
        });
    }
    return cells;
}

Goal ListJudge::goal_of(const Claims& claims) {
    Goal goal;
    for (const Claim& claim : claims) {
        std::optional<Coord> left;
        if (claim.topic == Topic::goal_level || claim.topic == Topic::goal_row) {
            if (!setting_.board.has_levels()) {
                source_.fail(claim.span.offset,
                             "the goal is a level, and " + setting_.board.name() + " has none");
            }
            goal.level =
                std::max(goal.level, std::optional(claim.topic == Topic::goal_row
                                                       ? way_.reading.level_of(claim.number)
                                                       : claim.number));
        } else if (claim.topic == Topic::goal_left) {
            left = claim.number;
        } else if (claim.is_goal()) {
            const std::vector<Cell> cells = cells_of(claim);
            try {
                expect_no_repeat(cells, names_.name);
            } catch (const BadInput& error) {
                source_.fail(claim.span.offset, error.what());
            }
            goal.cells.insert(goal.cells.end(), cells.begin(), cells.end());
            left = claim.text.empty() ? left : std::ssize(cells);
        }
        if (left && (*left < 1 || (goal.left && *goal.left != static_cast<std::size_t>(*left)))) {
            source_.fail(claim.span.offset,
                         "no play can end with the pegs that this goal asks for");
        }
        goal.left = left ? static_cast<std::size_t>(*left) : goal.left;
    }
    return goal;
}

void ListJudge::check_settings(const Claims& claims) {
    for (const Claim& claim : claims) {
        if (claim.topic <= Topic::rules &&
            checked_settings_.insert(static_cast<char>(claim.topic) + claim.text).second &&
            !check_setting(source_, claim, setting_)) {
            unchecked_.push_back(claim.span);
        }
    }
}

/// The first picture above the jumps that shows pegs and holes, and not the end of the last
/// solution. It holds for later solutions too.
void ListJudge::look_for_drawn_start(const Claims& claims, const Move& first) {
    for (const Claim& claim : claims) {
        if (claim.topic != Topic::position || claim.text.empty() ||
            (referee_ && shows_end(claim))) {
            continue;
        }
        std::set<Cell> pegs;
        try {
            pegs = positions_.start_in(claim);
        } catch (const FileError&) {
            unchecked_.push_back(claim.span);
        }
        if (pegs.size() < 2 || pegs.size() == setting_.board.cells().size()) {
            continue;
        }
        // Some programs draw each position above the jump that led to it.
        const std::vector<Jump> jumps =
            way_.draws_each_move ? interpreter_.jumps_of(first) : std::vector<Jump>();
        if (jumps.size() == 1 && pegs.contains(jumps[0].back()) && !pegs.contains(jumps[0][0]) &&
            !pegs.contains(jumps[0][1])) {
            pegs.erase(jumps[0].back());
            pegs.insert(jumps[0].begin(), jumps[0].end() - 1);
        }
        drawn_start_ = {std::move(pegs), claim.span};
        return;
    }
}

/// Places the start that the file gives. If it gives a vacancy as well as the pegs, they must
/// agree.
void ListJudge::place_start(const Claims& claims) {
    const auto find = [&](Topic topic) {
        const auto last = std::ranges::find(claims.rbegin(), claims.rend(), topic, &Claim::topic);
        return last == claims.rend() ? nullptr : &*last;
    };
    const Claim* const army = find(Topic::army);
    const Claim* const vacancy = find(Topic::vacancy);
    const std::vector<Cell> holes = vacancy != nullptr ? cells_of(*vacancy) : std::vector<Cell>();
    const auto place = [&](const auto& pegs, Span span) {
        std::ranges::for_each(pegs, [&](const Cell& peg) { referee_->place(peg, span); });
    };
    const auto assume_drawn = [&](Span span) {
        start_assumption_ = "the start is the picture on line " +
                            std::to_string(locator_.place(span.offset).line) + ", where " +
                            positions_.symbols().legend();
    };
    if (army != nullptr && army->cells) {
        Cell cell;
        army->cells->each([&](const Cell& written, Span span) {
            if (!way_.reading.to_board(written, cell)) {
                source_.fail(span.offset, quoted(span) + " is not on " + setting_.board.name());
            }
            referee_->place(cell, span);
        });
    } else if (army != nullptr) {
        std::vector<Cell> pegs = cells_of(*army);
        if (pegs.size() == setting_.board.cells().size() && !holes.empty()) {
            pegs = other_cells(setting_.board, holes);
        }
        place(pegs, army->span);
        assume_drawn(army->span);
    } else if (drawn_start_ &&
               (vacancy == nullptr || std::ranges::none_of(holes, [&](const Cell& hole) {
                    return drawn_start_->first.contains(hole);
                }))) {
        place(drawn_start_->first, drawn_start_->second);
        assume_drawn(drawn_start_->second);
    } else if (vacancy != nullptr) {
        place(other_cells(setting_.board, holes), vacancy->span);
    }
    if (!asked_.army && vacancy != nullptr &&
        std::ranges::any_of(holes, [&](const Cell& hole) { return has_peg(hole); })) {
        source_.fail(vacancy->span.offset, "the file's start has a peg on this empty hole");
    }
}

/// Copies an earlier solution's start with the same `key`, which costs far less than placing it.
void ListJudge::place_shared(const std::vector<Cell>& key,
                             const std::function<std::vector<Cell>()>& pegs) {
    if (const auto known = starts_.find(key); known != starts_.end()) {
        restart(known->second);
        return;
    }
    restart(*empty_);
    referee_->place_rest(pegs());
    if (starts_.size() < max_kept_starts) {
        starts_.emplace(key, *referee_);
    }
}

/// Counts the solutions as soon as their starts become costly, so as to refuse at once.
void ListJudge::limit_size(const Move& first) {
    const std::size_t pegs = std::max(referee_->tally().pegs, setting_.board.cells().size());
    const std::size_t done = judgement_.verdicts.size();
    SolutionCounter counter;
    if (done == 2 && pegs * max_solutions > max_shared_pegs) {
        read_solutions(list_, way_, {}, counter);
    }
    placed_ += done == 0 ? 0 : pegs;
    if (placed_ > max_shared_pegs ||
        counter.count * setting_.board.cells().size() > max_shared_pegs + pegs) {
        source_.fail(first.span().offset, "the solutions of a file start with at most " +
                                              counted(max_shared_pegs, "peg") + " in all");
    }
}

void ListJudge::begin_solution(const Claims& claims, const Move& first) {
    request_.control.check();
    check_settings(claims);
    look_for_drawn_start(claims, first);
    const bool is_stated = (drawn_start_ || std::ranges::any_of(claims, &Claim::is_start)) &&
                           asked_.reserves != Reserves::as_needed;
    const bool is_open = !is_stated && !asked_.army && asked_.reserves == Reserves::none;
    const bool is_army = setting_.board.has_levels();
    const Reserves reserves = is_open && is_army ? Reserves::as_needed : asked_.reserves;
    if (const Goal goal = goal_of(claims);
        !empty_ || goal != stated_goal_ || reserves != empty_->problem().reserves) {
        Problem problem = problem_to_solve({setting_.board, setting_.rules, stated_goal_ = goal},
                                           request_.asked, names_);
        problem.reserves = reserves;
        empty_.emplace(source_, problem, request_);
        starts_.clear();
    }
    awaits_vacancy_ = is_open && !is_army;
    judgement_.has_open_start = judgement_.has_open_start || is_open;
    start_assumption_ =
        is_open && is_army ? "the army is the least that the jumps need (--start least)" : "";
    if (asked_.army && !is_stated) {
        place_shared({}, [&] { return *asked_.army; });
    } else {
        restart(*empty_);
    }
    if (is_stated) {
        place_start(claims);
        referee_->place_rest(asked_.army.value_or(std::vector<Cell>()));
    }
    if (Cell hole; awaits_vacancy_ && way_.grouping == Grouping::clicks &&
                   way_.reading.to_board(first.stops[0].cell, hole)) {
        vacate({hole});
    }
    limit_size(first);
    first_offsets_.push_back(first.span().offset);
    written_moves_ = 0;
}

void ListJudge::vacate(const Jump& first_move) {
    const MoveRules& rules = setting_.rules;
    const bool is_merge = rules.pennies && !rules.straight && first_move.size() == 3;
    const Cell hole = first_move.empty() ? Cell() : is_merge ? first_move[1] : first_move.back();
    awaits_vacancy_ = false;
    place_shared({hole}, [&] { return other_cells(setting_.board, {hole}); });
    if (setting_.board.contains(hole)) {
        const std::string name = names_.name(hole);
        start_assumption_ =
            "every hole but " + name + " starts full (--vacate " + flag_value(name) + ")";
    }
}

// ---- The jumps

void ListJudge::play(const Move& move) {
    ++written_moves_;
    judgement_.cells += move.stops.size();
    if (way_.dialect.is_drawn && move.stops.size() == 1) {
        referee_->reject_jump({}, move.span(),
                              "no move of one peg leads to this picture from the one before");
    } else {
        interpreter_.play(move, *this);
    }
}

void ListJudge::jump(const Jump& path, Span span) {
    if (awaits_vacancy_) {
        vacate(path);
    }
    referee_->jump(path, span);
}

void ListJudge::no_jump(const Jump& ends, Span span, const std::string& cause) {
    if (awaits_vacancy_) {
        vacate(ends);
    }
    if (!referee_->has_failed()) {
        referee_->reject_jump(ends, span, quoted(span) + " is not a jump on this board: " + cause);
    }
}

// Where just one of the paths can be played, the list can only mean that one.
void ListJudge::one_of(const std::vector<Jump>& paths, Span span) {
    const Referee& game = *referee_;
    std::vector<const Jump*> playable;
    for (const Jump& path : paths) {
        const auto can_lift = [&](const Cell& cell) {
            return awaits_vacancy_ || has_peg(cell) || game.in_reserve(cell);
        };
        const bool is_blocked =
            has_peg(path.back()) ||
            (game.problem().reserves == Reserves::full && game.in_reserve(path.back()));
        if (std::all_of(path.begin(), path.end() - 1, can_lift) &&
            (!is_blocked || setting_.rules.stacking)) {
            playable.push_back(&path);
        }
    }
    if (playable.size() > 1 && !referee_->has_failed()) {
        source_.fail(span.offset, quoted(span) + " may be " + path_text(*playable[0], names_.name) +
                                      " or " + path_text(*playable[1], names_.name) +
                                      ": write all its cells, or give the start with --army");
    }
    jump(playable.empty() ? paths[0] : *playable[0], span);
}

// ---- The totals

std::set<Cell> ListJudge::pegs_if_readable(const Claim& picture) {
    try {
        return positions_.pegs_in(picture);
    } catch (const FileError&) {
        return {};
    }
}

bool ListJudge::shows_end(const Claim& picture) {
    const std::set<Cell> pegs = pegs_if_readable(picture);
    return pegs.size() == referee_->tally().left &&
           std::ranges::all_of(pegs, [&](const Cell& peg) { return has_peg(peg); });
}

/// What the play has instead, if the total is wrong.
std::optional<std::string> ListJudge::contradiction(const Claim& total) {
    const Tally& tally = referee_->tally();
    const auto is = [&](std::size_t count) { return std::cmp_equal(total.number, count); };
    // An army that is not given may have more soldiers than take part.
    const auto is_pegs = [&](std::size_t count) {
        return is(count) || (referee_->problem().reserves != Reserves::none &&
                             std::cmp_greater(total.number, count));
    };
    const auto are_occupied = [&] {
        bool are_all = true;
        Cell cell;
        total.cells->each([&](const Cell& written, Span) {
            are_all = are_all && way_.reading.to_board(written, cell) && has_peg(cell);
        });
        return are_all;
    };
    const auto unless = [](bool holds, const auto& truth) {
        return holds ? std::nullopt : std::optional<std::string>(truth());
    };
    const bool is_moves =
        is(tally.jumps) || is(tally.moves) || is(written_moves_); // people count all three ways
    const auto moves = [&] {
        return "the list has " + counted(tally.jumps, "jump") + ", in " +
               counted(tally.moves, "move");
    };
    const auto left = [&] {
        return "the list goes from " + counted(tally.pegs, "peg") + " to " +
               std::to_string(tally.left);
    };
    switch (total.topic) {
    case Topic::jumps:
        return unless(is(tally.jumps), moves);
    case Topic::moves:
        return unless(is_moves, moves);
    case Topic::pegs:
        return unless(is_pegs(tally.pegs) || is(tally.left) || is(setting_.board.cells().size()),
                      left);
    case Topic::left:
        return unless(is_pegs(tally.left) || (total.cells && are_occupied()), left);
    case Topic::level:
        return unless(!tally.level || *tally.level >= total.number,
                      [&] { return "the list reaches level " + std::to_string(*tally.level); });
    case Topic::ends:
        return unless(total.cells ? are_occupied() : shows_end(total),
                      [] { return "the list ends otherwise"; });
    case Topic::number:
        return unless(is_moves || is(tally.pegs) || is(tally.left) ||
                          is(setting_.board.cells().size()) || is(judgement_.verdicts.size() + 1) ||
                          is(judgement_.verdicts.size() + 2),
                      moves);
    default:
        return std::nullopt;
    }
}

void ListJudge::end_solution(const Claims& claims) {
    const Tally& tally = referee_->tally();
    if (tally.jumps == 0 && !referee_->has_failed()) {
        throw BadInput("no jumps found, so there is nothing to check");
    }
    check_settings(claims);
    std::vector<std::string> notes;
    for (const Claim& claim : claims) {
        const auto truth = referee_->has_failed() ? std::nullopt : contradiction(claim);
        // "Moves: 48213" counts those that a search tried.
        const bool is_statistic =
            claim.number >= 1000 && std::cmp_greater(claim.number, 10 * tally.pegs);
        const bool is_above = claim.span.offset < first_offsets_.back();
        if (!truth || is_statistic) {
            continue;
        }
        if (claim.topic == Topic::number && claim.is_firm &&
            (!is_above || (claim.number > 9 && way_.dialect.has_plain_cells()))) {
            source_.fail(claim.span.offset,
                         quoted(claim.span) + " is neither a jump nor a total: " + *truth);
        }
        if (claim.is_firm && claim.topic != Topic::number) {
            referee_->reject_claim(claim.span,
                                   "the file states " +
                                       (claim.text.empty() ? quoted(claim.span) : "this position") +
                                       ", but " + *truth);
        } else if (claim.topic != Topic::number || claim.is_firm) {
            unchecked_.push_back(claim.span);
            notes.push_back("line " + std::to_string(locator_.place(claim.span.offset).line) +
                            " says " + std::to_string(claim.number) + ", but " + *truth);
        }
    }
    // A picture below the last jump should show the end, unless it is the start of the next game.
    const auto is_picture = [](const Claim& claim) {
        return claim.topic == Topic::position && !claim.text.empty();
    };
    const auto is_explained = [&](const Claim& claim) {
        return is_picture(claim) &&
               (shows_end(claim) || pegs_if_readable(claim).size() >= tally.pegs);
    };
    if (!referee_->has_failed() && std::ranges::any_of(claims, is_picture) &&
        std::ranges::none_of(claims, is_explained)) {
        unchecked_.push_back(std::ranges::find_if(claims, is_picture)->span);
    }
    Verdict verdict = referee_->verdict(locator_);
    verdict.notes.insert(verdict.notes.end(), notes.begin(), notes.end());
    verdict.assumed.reserve(assumed_.size() + 2);
    verdict.assumed = assumed_;
    if (!start_assumption_.empty()) {
        verdict.assumed.push_back(start_assumption_);
    }
    judgement_.verdicts.push_back(std::move(verdict));
}

Judgement ListJudge::finish(const Remainder& remainder) {
    std::vector<Verdict>& verdicts = judgement_.verdicts;
    if (verdicts.empty()) {
        throw BadInput("no jumps found, so there is nothing to check");
    }
    if (verdicts.size() > 1 && !request_.conventions.split) {
        const std::string count = "the file holds " + counted(verdicts.size(), "solution") +
                                  " (--split never makes it one)";
        std::ranges::for_each(verdicts,
                              [&](Verdict& verdict) { verdict.assumed.push_back(count); });
    }
    // A line belongs to the solution that it is in or follows.
    std::vector<std::pair<Span, bool>> stretches;
    std::ranges::for_each(remainder.ignored,
                          [&](Span span) { stretches.emplace_back(span, true); });
    std::ranges::for_each(unchecked_, [&](Span span) { stretches.emplace_back(span, false); });
    std::ranges::sort(stretches, {}, [](const auto& stretch) { return stretch.first.offset; });
    for (const auto& [span, is_like_jump] : stretches) {
        const auto next =
            std::upper_bound(first_offsets_.begin() + 1, first_offsets_.end(), span.offset);
        Verdict& verdict = verdicts[static_cast<std::size_t>(next - first_offsets_.begin()) - 1];
        const std::size_t line = locator_.place(span.offset).line;
        if (verdict.ignored.empty() || verdict.ignored.back() != line) {
            verdict.ignored.push_back(line);
            if (is_like_jump && verdict.ignored.size() <= max_quoted_stretches) {
                verdict.assumed.push_back("no jump is meant by " + quoted(span) + " on line " +
                                          std::to_string(line));
            }
        }
    }
    judgement_.has_gaps = remainder.has_gaps;
    return std::move(judgement_);
}

} // namespace

Judgement judge_list(const List& list, const Interpretation& way, const Problem& setting,
                     const CheckRequest& request) {
    for (std::vector<LateClaim> late;;) {
        ListJudge judge(list, way, setting, request);
        const Remainder remainder = read_solutions(list, way, late, judge);
        if (remainder.late.empty() || !late.empty()) {
            return judge.finish(remainder);
        }
        late = remainder.late;
    }
}

} // namespace pagoda::notation
