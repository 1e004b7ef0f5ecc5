#include "kernel/total.hpp"

#include "kernel/internal/mint.hpp"
#include "kernel/statements/weights.hpp"

namespace pagoda {

FactOf<Total> total(const FactOf<Pagoda>& pagoda) {
    return is_product(*pagoda) ? total_by_products(pagoda) : total_by_splitting(pagoda);
}

FactOf<Total> total_of(const FactOf<Pagoda>& pagoda, const std::vector<Cell>& army) {
    require(std::set<Cell>(army.begin(), army.end()).size() == army.size(),
            "a peg is listed twice");
    return Mint::fact(Total{pagoda, army, pagoda->of(army)}, because::PegsAreAdded{pagoda, army},
                      {pagoda});
}

} // namespace pagoda
