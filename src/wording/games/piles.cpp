// Piles, in words.
#include "kernel/games/piles.hpp"
#include "wording/core/boards.hpp"

namespace pagoda::piles {
namespace {

using namespace wording;

std::string counts_text(const Counts& counts) {
    Integer total = 0;
    for (const Coord count : counts) {
        total += to_integer(count);
    }
    return counts.size() <= most_listed ? cell_text(counts) : "(" + total.get_str() + " in all)";
}

Prose tuple_text(const auto& items, const auto& show) {
    return math(list_of(each(items, show), "("));
}

Formula vertex_name(std::size_t vertex) { return lowered("v", vertex); }

void define_piles(Exposition& text) {
    text.define("Each vertex of a directed graph holds some chips. One that has an arc, and as "
                "many chips as arcs, may fire: it sends a chip along each. A play ends when no "
                "vertex can fire.");
}

} // namespace

Prose Outcome::sentence() const {
    std::size_t arcs = 0;
    for (const auto& heads : start.arcs) {
        arcs += heads.size();
    }
    return "On the given graph with " + counted(arcs, "arc") + " and the chips " +
           counts_text(start.chips) +
           (is_endless ? ", no play ends: the chips " : ", every play ends with the chips ") +
           counts_text(chips) + (is_endless ? " come back" : "") + " after the firings " +
           counts_text(fired) + ".";
}

Prose Outcome::reason() const {
    return std::string(is_endless ? "This play can go on for ever" : "This play ends") +
           ", and no play fires a vertex more often than one that ends.";
}

void Outcome::expound(Exposition& text) const {
    define_piles(text);
    if (chips.size() > most_listed) {
        return;
    }
    Exposition::Rows rows{{"vertex", "arcs to", "chips", "firings", "chips after"}};
    for (std::size_t vertex = 0; vertex < chips.size(); ++vertex) {
        const auto& heads = start.arcs[vertex];
        rows.push_back({std::to_string(vertex), cell_text(Cell(heads.begin(), heads.end())),
                        std::to_string(start.chips[vertex]), std::to_string(fired[vertex]),
                        std::to_string(chips[vertex])});
    }
    text.table("", rows);
}

Prose OrdersAgree::sentence() const {
    std::vector<Prose> parts;
    std::vector<Prose> arcs;
    for (std::size_t i = 0; i < family.chips.size(); ++i) {
        const bool fires = i < family.arcs.size();
        parts.push_back(fires ? "a vertex " + math(vertex_name(i))
                              : "a set " + math(lowered("V", i)));
        if (fires) {
            arcs.push_back(math(vertex_name(i)) + " send " + math(family.arcs[i]));
        }
    }
    return "Split any directed graph into " + listed(parts) + ". Let these parts hold " +
           math(family.chips) + " chips" +
           (arcs.empty() ? "" : ", and let " + listed(arcs) + " arcs to them") +
           (domain.empty() ? "" : "," + quantifier(domain)) + ". Then the orders " +
           tuple_text(one, vertex_name) + " and " + tuple_text(other, vertex_name) +
           " both find enough chips for each firing, and both leave " + tuple_text(end, closed) +
           ".";
}

Prose OrdersAgree::reason() { return "Both orders are played with these letters."; }

void OrdersAgree::expound(Exposition& text) { define_piles(text); }

} // namespace pagoda::piles
