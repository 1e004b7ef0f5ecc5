#include "wording/games/figures.hpp"

#include <algorithm>

namespace pagoda {

std::string set_text(const CellSet& cells) {
    return cells.size() <= most_listed ? "{" + cells_text({cells.begin(), cells.end()}) + "}"
                                       : "of " + counted(cells.size(), "listed cell");
}

void wording::show_list(Exposition& text, std::string caption, const std::vector<Prose>& items,
                        std::size_t width) {
    constexpr std::size_t most_rows = 40;
    if (items.empty() || items.size() > most_rows * width) {
        return;
    }
    Exposition::Rows rows;
    for (std::size_t i = 0; i < items.size(); ++i) {
        if (i % width == 0) {
            rows.push_back({std::to_string(i + 1) + ":"});
        }
        rows.back().push_back(items[i]);
    }
    text.picture(std::move(caption), std::move(rows));
}

void wording::show_cells(Exposition& text, std::string caption, const std::map<Cell, Prose>& marks,
                         const std::string& blank, bool is_upward) {
    constexpr Coord farthest = 20;
    const auto is_in_view = [](const auto& mark) {
        const auto is_near = [](Coord x) { return x >= -farthest && x <= farthest; };
        return mark.first.size() == 2 && std::ranges::all_of(mark.first, is_near);
    };
    if (marks.empty() || !std::ranges::all_of(marks, is_in_view)) {
        return;
    }
    const auto [least, most] =
        std::ranges::minmax(each(marks, [](const auto& mark) { return mark.first[1]; }));
    Exposition::Rows rows;
    for (Coord y = least; y <= most; ++y) {
        rows.push_back({""});
        for (Coord x = marks.begin()->first[0]; x <= marks.rbegin()->first[0]; ++x) {
            const auto found = marks.find({x, y});
            rows.back().push_back(found == marks.end() ? Prose(blank) : found->second);
        }
    }
    if (is_upward) {
        std::ranges::reverse(rows);
    }
    text.picture(std::move(caption), std::move(rows));
}

std::map<Cell, Prose> wording::marked(const CellSet& cells) {
    std::map<Cell, Prose> marks;
    for (const Cell& cell : cells) {
        marks[cell] = "●";
    }
    return marks;
}

Prose wording::numbers_text(const std::vector<Coord>& numbers) {
    return numbers.empty() ? "no place" : listed(each_math(numbers));
}

} // namespace pagoda
