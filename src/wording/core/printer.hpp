// The one printer of formulas. What it prints of a tree that can be typed reads back as that tree.
#pragma once

#include "kernel/formula.hpp"

#include <string_view>

namespace pagoda::wording {

/// `markup` stands between the dollar signs of a sentence, and `typed` spells its signs in ASCII.
enum class Style : std::uint8_t { markup, typed, latex, mathml };

struct Printed {
    std::string text;
    std::size_t width = 0;                ///< roughly, in characters
    bool is_tall = false;                 ///< it has a fraction or a sum sign
    std::vector<std::size_t> breaks = {}; ///< the places in `text` where a line may end
};

/// In a display, LaTeX's brackets grow around what is tall.
Printed print(const Formula& formula, Style style, bool is_display = false);

/// Such as "Σ_{j=L}^{∞} σ^{j}".
inline std::string markup(const Formula& formula) { return print(formula, Style::markup).text; }
inline std::string latex(const Formula& formula) { return print(formula, Style::latex).text; }

/// The command for a character within a formula, if it needs one.
std::string_view latex_command(std::string_view character);

} // namespace pagoda::wording
