// Piles, in words.
#include "kernel/games/piles.hpp"
#include "wording/core/sentence.hpp"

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

Formula tuple_of(const auto& items, const auto& show) { return list_of(each(items, show), "("); }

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
    return prose(
        "On the given graph with {} and the chips {}, {} the chips {}{} after the firings {}.",
        counted(arcs, "arc"), counts_text(start.chips),
        is_endless ? "no play ends:" : "every play ends with", counts_text(chips),
        is_endless ? " come back" : "", counts_text(fired));
}

Prose Outcome::reason() const {
    return prose("This play {}, and no play fires a vertex more often than one that ends.",
                 is_endless ? "can go on for ever" : "ends");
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
        if (i < family.arcs.size()) {
            parts.push_back(prose("a vertex {}", vertex_name(i)));
            arcs.push_back(prose("{} send {}", vertex_name(i), family.arcs[i]));
        } else {
            parts.push_back(prose("a set {}", lowered("V", i)));
        }
    }
    return prose("Split any directed graph into {}. Let these parts hold {} chips{}{}. Then the "
                 "orders {} and {} both find enough chips for each firing, and both leave {}.",
                 listed(parts), family.chips,
                 arcs.empty() ? "" : prose(", and let {} arcs to them", listed(arcs)),
                 domain.empty() ? "" : "," + quantifier(domain), tuple_of(one, vertex_name),
                 tuple_of(other, vertex_name), tuple_of(end, closed));
}

Prose OrdersAgree::reason() { return "Both orders are played with these letters."; }

void OrdersAgree::expound(Exposition& text) { define_piles(text); }

} // namespace pagoda::piles
