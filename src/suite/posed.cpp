#include "suite/posed.hpp"

#include "boards/named.hpp"
#include "games/army/bound/answer.hpp"
#include "games/check.hpp"
#include "games/finite/proof.hpp"
#include "games/flags.hpp"
#include "kernel/case_tree.hpp"
#include "kernel/dimensions.hpp"
#include "kernel/games/exhaustion.hpp"
#include "kernel/reach.hpp"
#include "kernel/stuck.hpp"
#include "problem/game_replay.hpp"
#include "support/text.hpp"
#include "wording/core/sentence.hpp"

#include <filesystem>

namespace pagoda {
namespace {

/// Of a file with several solutions, each must be accepted.
std::vector<Verdict> accepted_verdicts(const Source& source, const CheckRequest& request) {
    std::vector<Verdict> verdicts = check_source(source, request);
    for (const Verdict& verdict : verdicts) {
        if (!verdict.is_accepted()) {
            throw Refusal(
                FileError(source.name(), verdict.error->place, verdict.error->message).what());
        }
    }
    return verdicts;
}

void require_figure(const std::string& name, const Figure& claimed, const Figure& found) {
    require(claimed.least <= found.least && found.most <= claimed.most,
            "the claim has " + name + " = " + claimed.text() + ", and the evidence " +
                found.text());
}

void require_figures(const Verdict& verdict, const std::map<std::string, Figure>& figures) {
    const auto* puzzle = verdict.fact().as<Solvable>();
    for (const auto& [name, figure] : figures) {
        require(verdict.tally || (puzzle != nullptr && name == "moves"),
                "this evidence has no figure " + in_quotes(name));
        require_figure(name, figure,
                       verdict.tally ? (*verdict.tally).*figure_names().at(name)
                                     : puzzle->moves.size());
    }
}

void require_no_move_left(const Record& record) {
    const Problem& problem = record.problem;
    GameReplay game(problem.board, problem.rules, problem.name);
    for (const Cell& peg : record.play.army) {
        game.place(peg);
    }
    for (const Jump& path : record.play.jumps) {
        game.jump(path);
    }
    const FactOf<Solvable> played(game.finish({}));
    for (const Rewrite& move : played->game->moves) {
        require(!matches(move.match, played->end), "the play does not end stuck: a move is left");
    }
}

/// A fact that holds its play, so that a proof can draw it, and has the claim's name for the board.
FactOf<Reaches> replayed(const Posed& posed, const Record& record, const Goal& goal) {
    return replay(pegs_of(posed.request.asked).board, record.problem.rules.jumps(), goal,
                  record.play);
}

/// Without a figure to say otherwise, the army and the bound must meet.
void require_minimum(const SmallestArmy& smallest, const std::map<std::string, Figure>& figures) {
    const Figure found(smallest.least.pegs.get_ui(), smallest.most);
    if (figures.contains("pegs")) {
        require_figure("pegs", figures.at("pegs"), found);
    } else {
        require(smallest.is_exact(), "the evidence leaves the minimum open: " + found.text());
    }
}

/// If no move can be played from the given start, which is not the goal.
std::optional<Fact> stuck_at_start(const Problem& problem) {
    try {
        if (problem.board.has_levels()) {
            return never_jumps(problem.board, problem.rules.jumps(), problem.goal, *problem.army);
        }
        const FiniteGame game = problem.game();
        return by_closed_set(game, {game->start});
    } catch (const Refusal&) {
        return std::nullopt;
    } catch (const BadInput&) { // it is no finite game, but may yet be weighed
        return std::nullopt;
    }
}

Fact ruled_out_by_weight(const Posed& posed) {
    PartialProblem asked = pegs_of(posed.bound_request().asked);
    const Problem problem = asked.read();
    if (const auto stuck = problem.army && !posed.weight ? stuck_at_start(problem) : std::nullopt) {
        return *stuck;
    }
    if (problem.goal.level) {
        asked.army = nullptr; // a level is weighed against every army
    }
    try {
        const BoundAnswer answer = answer_bound(asked, posed.weight);
        require(answer.rules_out, join(answer.lines, " ") + (answer.is_pagoda ? posed.advice : ""));
        return *answer.fact;
    } catch (const BadInput&) {
        if (posed.weight) {
            throw;
        }
        throw Refusal("The weight σ^distance does not apply to this problem." + posed.advice);
    }
}

Fact ruled_out(const Posed& posed, const Evidence& evidence) {
    if (posed.bound) {
        return posed.bound_verdict(posed.bound->open(evidence)).fact();
    }
    if (posed.extent == Posed::Extent::every_dimension) {
        const Rules rules = pegs_of(posed.request.asked).read().rules.jumps();
        return level_unreachable_in_every_dimension(rules, 3, -1); // the level 3n − 1
    }
    const Fact fact = ruled_out_by_weight(posed);
    return posed.extent == Posed::Extent::every_triangle
               ? on_every_raised_board(FactOf<Unreachable>(fact))
               : fact;
}

} // namespace

Source CertificateFile::open(const Evidence& evidence) const {
    return named_in.empty() ? evidence.read(path) : Source::open(path);
}

bool CertificateFile::is_missing() const {
    std::error_code ignored;
    return !named_in.empty() && (!std::filesystem::exists(path, ignored) ||
                                 std::filesystem::is_directory(path, ignored));
}

std::string Figure::text() const {
    return std::to_string(least) + (least == most ? "" : ".." + std::to_string(most));
}

const std::map<std::string, std::size_t Tally::*>& figure_names() {
    static const std::map<std::string, std::size_t Tally::*> all{{"pegs", &Tally::pegs},
                                                                 {"jumps", &Tally::jumps},
                                                                 {"moves", &Tally::moves},
                                                                 {"left", &Tally::left}};
    return all;
}

Posed Posed::reachable(const Problem& problem, const std::string& play) {
    Posed posed{.play = CertificateFile{play}};
    posed.request.asked = Asked::of(problem, Expect::reachable);
    posed.request.keeps_play = true;
    return posed;
}

Posed Posed::impossible(const Problem& problem) {
    Posed posed{.says = Says::impossible};
    posed.request.asked = Asked::of(problem, Expect::impossible);
    return posed;
}

Posed Posed::in_every_dimension(const MoveRules& rules) {
    Posed posed = impossible({Board::orthogonal(1), rules, Goal::at_level(2)});
    posed.extent = Extent::every_dimension;
    return posed;
}

Posed Posed::on_every_triangle(const MoveRules& rules) {
    Posed posed = impossible({named_board("triangular:" + std::to_string(lowest_lost_apex)), rules,
                              Goal::at_level(lowest_lost_apex)});
    posed.extent = Extent::every_triangle;
    return posed;
}

Posed Posed::with(const std::string& name, Figure figure) const {
    Posed posed = *this;
    posed.figures.insert_or_assign(name, figure);
    return posed;
}

void Posed::expect_files() const {
    for (const std::optional<CertificateFile>& file : {play, bound}) {
        if (file && file->is_missing()) {
            throw FileError(file->named_in, file->place,
                            "there is no file " + in_quotes(file->path) +
                                "; paths are relative to the theorem's file. To have it found, "
                                "run `pagoda solve " +
                                file->named_in + "`");
        }
    }
}

CheckRequest Posed::bound_request() const {
    if (says == Says::impossible) {
        return request;
    }
    // It is about every army, and the way to read the play is nothing to it.
    Problem problem = pegs_of(request.asked).read();
    problem.army.reset();
    problem.reserves = Reserves::none;
    if (says == Says::minimal) {
        return {Asked::of(problem)};
    }
    problem.goal = Goal::at_level(problem.goal.level.value() + 1);
    return {Asked::of(problem, Expect::impossible)};
}

Verdict Posed::play_verdict(const Source& source) const {
    const std::vector<Verdict> verdicts = accepted_verdicts(source, request);
    try {
        for (const Verdict& verdict : verdicts) {
            require_figures(verdict, figures);
            if (ends_stuck) {
                require_no_move_left(*verdict.record);
            }
            if (says == Says::minimal && !bound) {
                const auto* smallest = verdict.fact().as<SmallestArmy>();
                require(smallest != nullptr,
                        "a play does not show that no smaller army does it." + advice);
                require_minimum(*smallest, figures);
            }
        }
    } catch (const Refusal& refusal) {
        throw Refusal(source.name() + ": " + refusal.what());
    }
    return verdicts.at(0);
}

Verdict Posed::bound_verdict(const Source& source) const {
    Verdict verdict = accepted_verdicts(source, bound_request()).at(0);
    require(says != Says::minimal || verdict.fact().as<NeedsPegs>() != nullptr ||
                verdict.fact().as<SmallestArmy>() != nullptr,
            source.name() + ": it is no lower bound");
    return verdict;
}

Fact Posed::established(const Evidence& evidence) const {
    if (says == Says::impossible) {
        return ruled_out(*this, evidence);
    }
    const Verdict played = play_verdict(play.value().open(evidence));
    if (says == Says::highest) {
        return highest_level(replayed(*this, *played.record, pegs_of(request.asked).read().goal),
                             FactOf<Unreachable>(ruled_out(*this, evidence)));
    }
    if (says == Says::minimal && bound) {
        const Fact least = bound_verdict(bound->open(evidence)).fact();
        const FactOf<NeedsPegs> needed(least.as<NeedsPegs>() != nullptr ? least
                                                                        : least.premises().at(0));
        const auto smallest =
            smallest_army(needed, replayed(*this, *played.record, needed->goal()));
        require_minimum(*smallest, figures);
        return smallest;
    }
    const auto* army = played.fact().as<Reaches>();
    return army != nullptr ? replayed(*this, *played.record, army->goal) : played.fact();
}

std::string Posed::ending() const {
    std::vector<std::string> parts;
    if (figures.contains("moves")) {
        parts.push_back("takes " + figures.at("moves").text() + " moves");
    }
    if (figures.contains("left")) {
        parts.push_back("leaves " + figures.at("left").text() + " of its pegs");
    }
    if (ends_stuck) {
        parts.emplace_back("ends with no move possible");
    }
    return parts.empty() ? "" : "The play " + wording::listed(parts) + ".";
}

} // namespace pagoda
