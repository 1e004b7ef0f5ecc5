// What a step of a proof shows besides its sentence and its reason. All text is in the markup of
// sentences, and wording/steps.hpp sets it as text, LaTeX or HTML.
#pragma once

#include "kernel/board.hpp"
#include "kernel/prose.hpp"

namespace pagoda {

struct Exposition {
    using Rows = std::vector<std::vector<Prose>>;

    struct Figure {
        enum class Kind : std::uint8_t { equation, table, picture };
        Kind kind;
        Prose caption;
        Rows rows;
    };

    /// A definition. Each is printed once, before the first claim that needs it.
    void define(Prose sentence) { setting.push_back(std::move(sentence)); }

    /// Formulas that are all equal. One that repeats is left out. One alone needs a caption.
    void equation(const std::vector<Formula>& sides, Prose caption = {});
    bool has_equation_for(const Formula& first_side) const;

    /// The first row is the heading. A row may be short.
    void table(Prose caption, Rows rows) {
        figures.push_back({Figure::Kind::table, std::move(caption), std::move(rows)});
    }

    /// A grid, from the top down. An empty row is drawn as a line across it.
    void picture(Prose caption, Rows rows) {
        figures.push_back({Figure::Kind::picture, std::move(caption), std::move(rows)});
    }

    std::vector<Prose> setting;
    std::vector<Figure> figures;
    std::vector<Board> boards; ///< that the step is about, so that their titles can be defined
};

} // namespace pagoda
