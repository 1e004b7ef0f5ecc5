#include "io/typed_rows.hpp"

#include "io/typed_list.hpp"

#include <set>

namespace pagoda {

TypedRows TypedRows::load(const std::string& flag, const Argument& argument,
                          const std::vector<std::string>& links) {
    const TypedList list(load_list_text(flag, argument), links);
    TypedRows result{list.source, {}};
    for (const TypedWords words : rows_of(list.words())) {
        TypedRow& row = result.rows.emplace_back(TypedRow{list.offset(words[0]), {}, {}});
        for (const TypedWord& word : words) {
            row.numbers.push_back(list.number(word));
            if (word.plain().size() > 1 && word.text[0] == '0') { // "1,000" is no pair
                list.fail(word, "a number may not begin with 0");
            }
            if (word.before == Joint::link) {
                row.links.emplace_back(word.link);
            }
        }
    }
    if (result.rows.empty()) {
        list.source.fail(0, "there are no numbers");
    }
    return result;
}

std::vector<Coord> TypedRows::numbers() const {
    std::vector<Coord> result;
    for (const TypedRow& row : rows) {
        result.insert(result.end(), row.numbers.begin(), row.numbers.end());
    }
    return result;
}

std::vector<Cell> TypedRows::cells(std::size_t dimension) const {
    std::vector<Cell> result;
    std::set<Cell> seen;
    for (const TypedRow& row : rows) {
        if (dimension > 1 && row.numbers.size() != dimension) {
            source.fail(row.offset, "a cell has " + counted(dimension, "coordinate") +
                                        " with commas between them, as in (1,0); this one has " +
                                        std::to_string(row.numbers.size()));
        }
        for (std::size_t first = 0; first < row.numbers.size(); first += dimension) {
            const CellView cell = CellView(row.numbers).subspan(first, dimension);
            if (!seen.insert(result.emplace_back(cell.begin(), cell.end())).second) {
                source.fail(row.offset, cell_text(cell) + " is listed twice");
            }
        }
    }
    return result;
}

std::vector<TypedRows::Link> TypedRows::linked_pairs() const {
    std::vector<Link> result;
    for (const TypedRow& row : rows) {
        if (row.links.empty() && row.numbers.size() != 2) {
            source.fail(row.offset,
                        "expected two numbers, not " + std::to_string(row.numbers.size()));
        }
        for (std::size_t i = 0; i + 1 < row.numbers.size(); ++i) {
            result.push_back(
                {row.numbers[i], row.links.empty() ? "" : row.links[i], row.numbers[i + 1]});
        }
    }
    return result;
}

} // namespace pagoda
