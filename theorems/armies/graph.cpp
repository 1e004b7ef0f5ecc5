// One lemma behind every board: σ^distance is a pagoda on any graph, and it needs only the last
// two pegs of a jump, so neither length nor turns matter.
#include "theorems/armies/reach.hpp"
#include "theorems/sources.hpp"
#include "theorems/theorems.hpp"

namespace pagoda {
namespace {

std::vector<Posed> bounds_under(const Rules& rules) {
    const auto below = [&](const std::string& board, Coord level) {
        return armies::stays_below(named_board(board), level, rules);
    };
    return {below("conway", 5),   Posed::in_every_dimension(rules),
            below("diagonal", 9), below("diagonal:3", 18),
            below("skew", 7),     Posed::on_every_triangle(rules),
            below("six-way", 8),  below("hexagonal", 5)};
}

/// A stem 0–1–2–3 that forks into the branches 3–4–5 and 3–6–7.
Board fork_graph() {
    std::vector<Board::Edge> edges;
    for (const auto& [from, to] :
         {std::pair{0, 1}, {1, 2}, {2, 3}, {3, 4}, {4, 5}, {3, 6}, {6, 7}}) {
        edges.push_back({Cell{from}, Cell{to}});
    }
    return Board::graph("the fork (paths 0–1–2–3, 3–4–5 and 3–6–7)", edges);
}

void add_examples(Theorem& theorem) {
    const std::vector<Cell> army{{3}, {4}, {5}, {6}, {7}};
    const Posed played =
        Posed::reachable({fork_graph(), {}, Goal::on_cells({{1}}), army}, "armies/graph/fork.json");
    theorem.pose("fork-reached", "An army on a graph reaches vertex 1", source::niculescu("§4"),
                 {played});
    theorem.pose(
        "fork-unreachable", "The same army cannot reach vertex 0", source::niculescu("§4"),
        {played, Posed::impossible({fork_graph(), Rules::loosest(), Goal::on_cells({{0}}), army})});
    // Three jumps take five pegs, so some of them are long.
    const Problem climb{Board::orthogonal(2), Rules{.long_jumps = true}, Goal::at_level(2)};
    theorem.pose("long-jump-played", "An army reaches level 2 with long jumps",
                 source::niculescu("§3.1"),
                 {Posed::reachable(climb, "armies/graph/long-jumps.json")
                      .with("pegs", 6)
                      .with("jumps", 3)
                      .with("left", 1)});
}

} // namespace

Theorem graph_theorem() {
    Theorem theorem("graph", 60, "The weight argument works on every graph, and for long jumps");
    theorem
        .claim("pagoda", "$σ^{d}$ is a pagoda on every graph, for plain and long jumps",
               source::niculescu("§4") + "; " + source::niculescu("Lemma 8"),
               [] { return pagoda_lemma(Term::sigma()); })
        .proved_in_coq({"Sigma",
                        ("forall B R d, is_distance B d ->\n  forall start final, play B R "
                         "start final -> at_most (weight d final) (weight d start)"),
                        "weight_never_rises"});
    theorem.pose("long-jumps", "Long jumps change none of the bounds", source::niculescu("§3.1"),
                 bounds_under({.long_jumps = true}));
    theorem.pose("sideways", "Sideways jumps change none of the bounds", source::eriksen("§5.2"),
                 bounds_under({.sideways = true}));
    theorem.pose("highest-level", "Conway's bound stays tight under every looser rule",
                 source::niculescu("§3.1"),
                 {armies::highest(armies::reaches(Board::orthogonal(2), 4, Rules::loosest()))});
    add_examples(theorem);
    return theorem;
}

} // namespace pagoda
