// For each claim, how to state and prove it in Coq. The sizes of armies come from the shipped
// certificates. tests/coq/test_claims.py holds each statement against the kernel's own.
#include "coq/claims.hpp"

#include "boards/named.hpp"
#include "coq/certificate.hpp"
#include "coq/lemmas.hpp"
#include "games/army/bound/step_distance.hpp"
#include "games/army/bound/weighing.hpp"
#include "games/army/minimum.hpp"
#include "games/check.hpp"
#include "problem/certificate.hpp"
#include "suite/theorem_file.hpp"

#include <functional>

namespace pagoda::coq {
namespace {

using Recipe = std::function<Proved(Project&)>;
using Recipes = std::map<std::string, Recipe>;

Recipe shipped_file(const std::string& path) {
    return [=](Project& project) { return certificate_theorem(project, Evidence().read(path)); };
}

/// The play is held to this board and level, whatever its file says.
Proved shipped_army(Project& project, const Board& board, Coord level, const Board& file_board) {
    const Source source = Evidence().read(army_path(file_board, level));
    return by_replay(project, {board, {}, Goal::at_level(level)},
                     read_certificate(JsonView::parse(source)).play);
}

Recipe army(const std::string& name, Coord level) {
    return [=](Project& project) {
        return shipped_army(project, named_board(name), level, named_board(name));
    };
}

Recipe minimum(const std::string& name, Coord level) {
    return [=](Project& project) {
        const Board board = named_board(name);
        const Source trees = Evidence().read(lower_bound_path(board, level));
        const Source play = Evidence().read(army_path(board, level));
        LowerBound bound = read_lower_bound(JsonView::parse(trees));
        bound.play = read_certificate(JsonView::parse(play)).play;
        return by_lower_bound(project, bound);
    };
}

WeightCertificate usual_weights(const std::string& name, Coord level, const Rules& rules = {}) {
    const Board board = named_board(name);
    WeightCertificate certificate{{board, rules, Goal::at_level(level)}};
    for (const Cell& target : level_targets(board, level)) {
        certificate.weights.push_back(weight_for(board, {target}));
    }
    return certificate;
}

Recipe out_of_reach(const std::string& name, Coord level, const Rules& rules = {}) {
    return [=](Project& project) { return by_weight(project, usual_weights(name, level, rules)); };
}

/// The army is the one shipped for `army_board`.
Recipe highest(const std::string& name, Coord level, const std::string& army_board) {
    return [=](Project& project) {
        const Board board = named_board(name);
        const Proved play = shipped_army(project, board, level, named_board(army_board));
        const Proved bound = by_weight_under_all_rules(project, usual_weights(name, level + 1));
        return Proved{"highest_level " + Setting(project, {board}).board + " " + number_term(level),
                      applied("conj", {applied("reachable_with_some", {"_ _ _ _ _", play.proof}),
                                       bound.proof})};
    };
}

Recipe highest(const std::string& name, Coord level) { return highest(name, level, name); }

Recipe from_library(const std::string& file, const Proved& theorem) {
    return [=](Project& project) {
        project.use(file);
        return theorem;
    };
}

Proved every_dimension(Project& project, const Rules& rules) {
    project.use("Taxicab");
    const std::string played = Setting(project, {Board::orthogonal(1), rules}).rules;
    return {"forall n, (1 <= n)%nat ->\n  unreachable (orthogonal n) " + played +
                " behind_the_line (at_level (3 * Z.of_nat n - 1))",
            "(fun n => orthogonal_unreachable n _)"};
}

Proved every_triangle(Project& project, const Rules& rules) {
    const WeightCertificate lowest = usual_weights("triangular:7", 7, rules);
    WeightCertificate apex = lowest;
    apex.problem.goal = Goal::on_cells({{0, 7}});
    const std::string played = Setting(project, lowest.problem).rules;
    const Proved out = ruled_out_by_weight(project, apex);
    project.use("Levels");
    return {"forall l, 7 <= l ->\n  unreachable (triangular l) " + played +
                " behind_the_line (at_level l)",
            applied("apex_unreachable", {"_ 7", out.proof})};
}

Recipe every_bound(const Rules& rules) {
    return [=](Project& project) {
        const auto bracketed = [](Proved proved) {
            proved.statement = "(" + proved.statement + ")";
            return proved;
        };
        Proved all = out_of_reach("hexagonal", 5, rules)(project);
        for (const Proved& bound :
             {out_of_reach("six-way", 8, rules)(project), bracketed(every_triangle(project, rules)),
              out_of_reach("skew", 7, rules)(project),
              out_of_reach("diagonal:3", 18, rules)(project),
              out_of_reach("diagonal", 9, rules)(project),
              bracketed(every_dimension(project, rules)),
              out_of_reach("conway", 5, rules)(project)}) {
            all = conjunction(bound, all);
        }
        return all;
    };
}

/// A board whose every level up to the highest has an army and a proof that it is smallest.
struct Ladder {
    std::string claims; ///< what the ids of its claims start with
    std::string board;
    Coord top;
};

void add_ladders(Recipes& recipes) {
    for (const auto& [claims, board, top] :
         {Ladder{"half-plane/", "conway", 4}, Ladder{"hexagonal/", "hexagonal", 4},
          Ladder{"diagonal/", "diagonal", 8}, Ladder{"diagonal/skew-", "skew", 6},
          Ladder{"triangular/six-way-", "six-way", 7}}) {
        for (Coord level = 1; level <= top; ++level) {
            const std::string name = "level-" + std::to_string(level);
            recipes[claims + name] = army(board, level);
            recipes["minimal-armies/" + board + "-" + name] = minimum(board, level);
        }
        recipes[claims + "unreachable"] = out_of_reach(board, top + 1);
        recipes[claims + "highest-level"] = highest(board, top);
    }
    for (Coord apex = 1; apex <= 6; ++apex) {
        const std::string number = std::to_string(apex);
        recipes["triangular/level-" + number] = army("triangular:" + number, apex);
        recipes["minimal-armies/triangular-level-" + number] =
            minimum("triangular:" + number, apex);
    }
    recipes["triangular/highest-level"] = highest("triangular:7", 6, "triangular:6");
    recipes["triangular/unreachable"] = [](Project& project) {
        return every_triangle(project, {});
    };
    recipes["half-plane/stacking"] = out_of_reach("conway", 5, {.stacking = true});
    recipes["half-plane/two-pegs"] = shipped_file("armies/conway/two-pegs.json");
}

void add_dimensions(Recipes& recipes) {
    for (const Coord n : {1, 3, 4, 5}) {
        const std::string board = "orthogonal:" + std::to_string(n);
        const std::string claims = "n-dimensional/" + std::to_string(n) + "d-";
        const Coord top = (3 * n) - 2;
        recipes[claims + "level-" + std::to_string(top)] = army(board, top);
        recipes[claims + "highest-level"] = highest(board, top);
    }
    for (Coord level = 1; level <= 7; ++level) {
        recipes["minimal-armies/orthogonal-3-level-" + std::to_string(level)] =
            minimum("orthogonal:3", level);
    }
    recipes["minimal-armies/orthogonal-4-level-10"] = minimum("orthogonal:4", 10);
    recipes["n-dimensional/line"] = out_of_reach("orthogonal:1", 2);
    recipes["n-dimensional/3d-two-pegs"] = shipped_file("armies/orthogonal-3/two-pegs.json");
    recipes["n-dimensional/unreachable"] = [](Project& project) {
        return every_dimension(project, {});
    };
    recipes["n-dimensional/reachable"] =
        from_library("EveryDimension",
                     {"forall n, (1 <= n)%nat -> highest_level (orthogonal n) (3 * Z.of_nat n - 2)",
                      "orthogonal_highest_level"});
}

void add_diagonal_dimensions(Recipes& recipes) {
    std::size_t dimension = 0;
    for (const Coord level : {2, 9, 18, 28, 40, 51, 64}) { // Eriksen's Table 4
        const std::string n = std::to_string(++dimension);
        recipes["fnk-table/unreachable-" + n] = out_of_reach("diagonal:" + n, level);
    }
    recipes["fnk-table/sharp-2"] = army("diagonal", 8);
    recipes["fnk-table/sharp-3"] = army("diagonal:3", 17);
    recipes["diagonal/3d-level-17"] = army("diagonal:3", 17);
    recipes["diagonal/3d-highest-level"] = highest("diagonal:3", 17);
}

Proved fork_goes_no_farther(Project& project) {
    const Source source = Evidence().read("armies/graph/fork.json");
    const Certificate fork = read_certificate(JsonView::parse(source));
    const Proved played =
        by_replay(project, {fork.problem.board, fork.problem.rules, fork.problem.goal}, fork.play);
    const Problem farther{fork.problem.board, Rules::loosest(), Goal::on_cells({{0}}),
                          fork.play.army};
    const Weight round_the_end{farther.goal.cells, std::nullopt};
    return conjunction(played, by_weight(project, {farther, std::nullopt, {round_the_end}}));
}

void add_graphs(Recipes& recipes) {
    recipes["graph/pagoda"] =
        from_library("Sigma", {"forall B R d, is_distance B d ->\n  forall start final, play B R "
                               "start final -> at_most (weight d final) (weight d start)",
                               "weight_never_rises"});
    recipes["graph/long-jumps"] = every_bound({.long_jumps = true});
    recipes["graph/sideways"] = every_bound({.sideways = true});
    recipes["graph/highest-level"] = highest("conway", 4);
    recipes["graph/fork-reached"] = shipped_file("armies/graph/fork.json");
    recipes["graph/fork-unreachable"] = fork_goes_no_farther;
    recipes["graph/long-jump-played"] = shipped_file("armies/graph/long-jumps.json");
}

void add_solitaire(Recipes& recipes) {
    const auto add = [&](const std::string& claim, const std::string& file) {
        recipes[claim] = shipped_file("solitaire/" + file + ".json");
    };
    add("central-solitaire/english", "english");
    for (const std::string board : {"square-9", "hexagon-5", "kagome-9"}) {
        add("board-sizes/" + board, board);
    }
    for (const std::string board : {"cube", "rubik"}) {
        add("nonplanar/" + board, board);
    }
    for (const std::string side : {"3", "4", "5", "6", "7", "8"}) {
        add("nonplanar/torus-" + side, "torus-" + side + "x" + side);
    }
}

const Recipes& all_recipes() {
    static const Recipes recipes = [] {
        Recipes all;
        for (const auto add :
             {add_ladders, add_dimensions, add_diagonal_dimensions, add_graphs, add_solitaire}) {
            add(all);
        }
        return all;
    }();
    return recipes;
}

Proved posed_theorem(Project& project, const Claim& claim) {
    const auto& [request, certificate] = *claim.posed;
    claim.proof.value()(Evidence());
    if (certificate) {
        const Source source = certificate(Evidence());
        return accepted_theorem(project, source, check_source(source, request).at(0));
    }
    const Problem problem = request.asked.pegs.value().read();
    std::optional<WeightCertificate> weights = refute_by_weight(problem, {});
    if (!weights) {
        throw unsupported("this claim without a certificate");
    }
    weights->problem.army = problem.army;
    return by_weight(project, *weights);
}

} // namespace

std::string theorem_name(const Claim& claim) {
    return claim.posed || all_recipes().contains(claim.id) ? identifier(claim.id) : "";
}

bool has_counterpart(const Claim& claim) { return claim.posed || !claim.coq.empty(); }

std::string add_claim(Project& project, const Claim& claim) {
    // The prefix keeps a user's name apart from those of Game.v.
    return project.state(claim.coq.empty() ? identifier("file " + claim.id) : claim.coq,
                         claim.posed ? posed_theorem(project, claim)
                                     : all_recipes().at(claim.id)(project));
}

} // namespace pagoda::coq
