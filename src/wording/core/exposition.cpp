#include "wording/core/exposition.hpp"

#include <algorithm>

namespace pagoda {

void Exposition::equation(const std::vector<std::string>& sides) {
    std::vector<std::string> distinct;
    for (const std::string& side : sides) {
        if (std::ranges::count(distinct, side) == 0) {
            distinct.push_back(side);
        }
    }
    if (distinct.size() > 1) {
        figures.push_back({Figure::Kind::equation, "", {distinct}});
    }
}

} // namespace pagoda
