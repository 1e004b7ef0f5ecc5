#include "io/symbols.hpp"

#include "exact/errors.hpp"
#include "support/bytes.hpp"

#include <algorithm>
#include <array>
#include <vector>

namespace pagoda {
namespace {

constexpr std::array<std::string_view, 18> customary_symbols{"●", "•", "@", "*", "x",
                                                             "1", "p", "#",             // solid
                                                             "o", "+", "2", "0", "○",   // open
                                                             "_", "·", ".", "-", "-1"}; // faint
constexpr std::array<std::string_view, 3> role_names{"peg", "hole", "off"};
constexpr std::array<std::string_view, 2> grid_parts{"grid=square", "grid=triangular"};

bool is_long_symbol(std::string_view text) { return text == "-1" || text == blank_symbol; }

} // namespace

Symbols Symbols::with(std::string_view text) const {
    Symbols symbols = *this;
    for (const std::string& part : split(text, ',')) {
        if (const auto* const named = std::ranges::find(grid_parts, trim(part));
            named != grid_parts.end()) {
            symbols.grid = static_cast<Grid>(named - grid_parts.begin());
            continue;
        }
        const std::size_t equals = std::min(part.find('='), part.size());
        const std::string name = lower_case(trim(std::string_view(part).substr(0, equals)));
        const auto* const found = std::ranges::find(role_names, name);
        if (found == role_names.end() || equals == part.size()) {
            throw BadInput("write the symbols as in peg=o,hole=.,off=x,grid=triangular, not " +
                           in_quotes(part));
        }
        const auto role = static_cast<Role>(found - role_names.begin());
        std::string_view rest = trim(std::string_view(part).substr(equals + 1));
        if (rest.empty() && role != Role::off) {
            throw BadInput(name + " needs a symbol; for a space, write blank");
        }
        while (!rest.empty()) {
            const std::string symbol(is_long_symbol(rest) ? rest : first_character(rest));
            if (symbols.roles.try_emplace(symbol, role).first->second != role) {
                throw BadInput(in_quotes(symbol) + " is given two meanings");
            }
            rest = trim(rest.substr(symbol.size()));
        }
    }
    return symbols;
}

std::string Symbols::shown(Role role) const {
    const auto found = std::ranges::find_if(roles, [&](const auto& entry) {
        return entry.second == role && entry.first != blank_symbol;
    });
    return found == roles.end() ? "" : found->first;
}

bool Symbols::knows(std::string_view symbol) const {
    return is_customary(symbol) || std::ranges::any_of(roles, [&](const auto& entry) {
               return lower_case(entry.first) == lower_case(symbol);
           });
}

std::string Symbols::flag() const {
    std::vector<std::string> parts;
    for (std::size_t role = 0; role < role_names.size(); ++role) {
        for (const auto& [symbol, its_role] : roles) {
            if (its_role == static_cast<Role>(role)) {
                parts.push_back(std::string(role_names.at(role)) + "=" + symbol);
            }
        }
    }
    if (grid) {
        parts.emplace_back(grid_parts.at(static_cast<std::size_t>(*grid)));
    }
    const std::string value = join(parts, ",");
    return "--symbols " + (has_any_of(value, "*#?~&$!<>|;()[]\\`\"") ? "'" + value + "'" : value);
}

std::string Symbols::legend() const {
    constexpr std::array meanings{"a peg", "an empty hole", "off the board"};
    std::vector<std::string> clauses;
    for (std::size_t role = 0; role < meanings.size(); ++role) {
        std::vector<std::string> named;
        for (const auto& [symbol, its_role] : roles) {
            if (its_role == static_cast<Role>(role)) {
                named.push_back(symbol == blank_symbol ? "a blank" : in_quotes(symbol));
            }
        }
        if (!named.empty()) {
            clauses.push_back(join(named, " or ") + " is " + meanings.at(role));
        }
    }
    return join(clauses, ", ") + " (" + flag() + ")";
}

std::size_t symbol_rank(std::string_view symbol) {
    return static_cast<std::size_t>(std::ranges::find(customary_symbols, lower_case(symbol)) -
                                    customary_symbols.begin());
}

bool is_customary(std::string_view symbol) {
    return symbol_rank(symbol) < customary_symbols.size();
}

bool looks_empty(std::string_view symbol) {
    return is_customary(symbol) && symbol_rank(symbol) >= symbol_rank("2");
}

bool is_plainly_fuller(std::string_view peg, std::string_view hole) {
    const auto lies_between = [&](std::string_view first_of_group) {
        return symbol_rank(peg) < symbol_rank(first_of_group) &&
               symbol_rank(first_of_group) <= symbol_rank(hole);
    };

    return peg != "2" && hole != "2" && (lies_between("o") || lies_between("_"));
}

} // namespace pagoda
