// Piles, or chip firing. A vertex with at least one arc, and as many chips as arcs, may fire:
// it sends one chip along each of its arcs.
#pragma once

#include "kernel/games/items.hpp"
#include "kernel/term.hpp"

namespace pagoda::piles {

using Counts = std::vector<Coord>; ///< one for each vertex

struct Start {
    std::vector<std::vector<std::size_t>> arcs; ///< for each vertex, where its arcs lead
    Counts chips;
    bool operator==(const Start&) const = default;
};

/// `times` firings in a row, for all of which the vertex already holds the chips.
struct Firing {
    std::size_t vertex = 0;
    Coord times = 1;
};

/// Makes the firing, or refuses it.
void fire(const Start& start, Counts& chips, const Firing& firing);
bool can_fire(const Start& start, const Counts& chips, std::size_t vertex);

/// What every play from the start does.
struct Outcome {
    Prose sentence() const;
    Prose reason() const;
    void expound(Exposition& text) const;

    Start start;
    bool is_endless = false;
    Counts chips; ///< at the end, or at a point on a cycle
    Counts fired; ///< in the whole play, or once round that cycle
};

FactOf<Outcome> ends(const Start& start, const std::vector<Firing>& firings);

/// The last `repeat` firings lead back to the position before them.
FactOf<Outcome> endless(const Start& start, const std::vector<Firing>& firings, std::size_t repeat);

/// Games whose numbers may be variables. Only the first vertices have `arcs` listed, and only they
/// fire; so each of the others may stand for any set of vertices, with all of their chips.
struct Family {
    std::vector<std::vector<Term>> arcs; ///< how many lead from one vertex to each
    std::vector<Term> chips;
};
using Order = std::vector<std::size_t>;

/// In either order every vertex has a chip for each arc when its turn comes, and `end` is left.
struct OrdersAgree {
    Family family;
    Order one;
    Order other;
    std::vector<ClosedForm> end;
    Term::Domain domain;

    Prose sentence() const;
    static Prose reason();
    static void expound(Exposition& text);
};

FactOf<OrdersAgree> orders_agree(const Family& family, const Order& one, const Order& other);

} // namespace pagoda::piles
