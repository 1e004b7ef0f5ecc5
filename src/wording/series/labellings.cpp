// The labellings of kernel/series/labelling.hpp, in words.
#include "kernel/series/labelling.hpp"
#include "wording/core/sentence.hpp"

namespace pagoda::labelling {
namespace {

using namespace wording;

Formula omega_to(Coord exponent) { return power_of("ω", exponent); }

Formula equation_of(const Root& label) {
    return equation(omega_to(label.high) + omega_to(label.low), 1);
}

/// Of |i|, |j| and 1.
Formula in_sizes(const Cell& form) { return linear(form, {size_of("i"), size_of("j")}); }

Prose cells_of(const Root& label, bool with_steps) {
    Prose classes;
    for (const auto& [cell, steps] : label.steps) {
        const Prose moves = with_steps ? " with the steps " + math(steps) : "";
        if (label.period == Cell{1, 1}) {
            return "In the plane" + moves;
        }
        classes += (classes.empty() ? "" : (with_steps ? "; " : ", ")) + math(cell) + moves;
    }
    return prose("On the board whose cells are, modulo {}, {}", label.period, classes);
}

/// Up to the first full stop.
Prose labelled(const Radial& label, bool with_steps) {
    if (const auto* root = std::get_if<Root>(&label)) {
        return prose("{}, label each cell $ω^{|i| + |j|}$, where $ω > 0$ and {}.",
                     cells_of(*root, with_steps), equation_of(*root));
    }
    const auto& [offset, degree] = std::get<InversePower>(label);
    return prose("In Conway's game, label each cell {}.",
                 1 / raised(in_sizes({1, 1, offset}), degree));
}

void define_labelling(Exposition& text) {
    text.define("In a jump, a peg steps over a neighbouring peg to the empty cell beyond, and the "
                "peg jumped over is removed. In Conway's game the steps follow the axes.");
    text.define("The cells are $(i, j)$ and the target is the origin. For level $L$, the army may "
                "stand on any cells with $j ≥ L$.");
    text.define("A position weighs the sum of its pegs' labels. If no jump gains weight, and all "
                "the cells with $j ≥ L$ weigh less than the target, level $L$ is unreachable.");
}

} // namespace

Prose Diverges::sentence() const {
    const auto terms = each(arguments, [](const Cell& x) { return called("f", {in_sizes(x)}); });
    return prose("Label each cell of the plane {}, where $f$ is any positive function. For every "
                 "$L$, the cells with $j ≥ L$ have an infinite total weight.",
                 added_up(terms));
}

Prose Diverges::reason() {
    return "One term of the label is the same positive number all along a row or a column, and "
           "infinitely many cells of that line have $j ≥ L$.";
}

void Diverges::expound(Exposition& text) { define_labelling(text); }

Prose JumpGains::sentence() const {
    return prose("In Conway's game, label the cells $(±i, ±j)$ with {}, for $i, j ≥ 0$. The jump "
                 "from {} over {} to {} gains weight.",
                 raised(formula_of(label.base), formula_of(label.exponent)), jump[0], jump[1],
                 jump[2]);
}

Prose JumpGains::reason() { return "Its two pegs weigh less than its landing."; }

void JumpGains::expound(Exposition& text) { define_labelling(text); }

Prose NoJumpGains::sentence() const { return labelled(label, true) + " No jump gains weight."; }

Prose NoJumpGains::reason() const {
    const auto* root = std::get_if<Root>(&label);
    if (root == nullptr) {
        return "Labels fall with the distance $|i| + |j|$. A jump that lands at distance $d$ lifts "
               "pegs from distances at most $d + 1$ and $d + 2$, and with the denominators cleared "
               "those two weigh at least as much as the landing.";
    }
    return prose("Every path of two steps is tried. If it lands at distance $d = |i| + |j|$, it "
                 "lifts pegs from distances at most {} and {}, and {}.",
                 letter("d") + root->low, letter("d") + root->high, equation_of(*root));
}

void NoJumpGains::expound(Exposition& text) const {
    define_labelling(text);
    const auto* root = std::get_if<Root>(&label);
    if (root == nullptr || root->period == Cell{1, 1}) {
        return;
    }
    Exposition::Rows rows;
    for (Coord j = 0; j <= 2 * root->period[1]; ++j) {
        rows.push_back({math(j) + ":"});
        for (Coord i = 0; i < 3 * root->period[0]; ++i) {
            const Cell residue{i % root->period[0], j % root->period[1]};
            rows.back().emplace_back(root->steps.contains(residue) ? "●" : "·");
        }
    }
    text.picture("The cells ● of the board, from the column $i = 0$:", rows);
}

Prose Weighed::sentence() const {
    return prose("{} The cells with {} together weigh {} than the origin.", labelled(label, false),
                 letter("j") >= level, is_lighter ? "less" : "more");
}

void Weighed::expound(Exposition& text) { define_labelling(text); }

Prose ShellsAreSummed::reason() const {
    return prose("At distance {} there are $2t + 1$ of them: one on the axis, and two in each of "
                 "$t$ nearer rows.",
                 level + letter("t"));
}

Prose QuadrantsAreSummed::reason() const {
    const auto terms =
        each(tips, [](const auto& tip) { return product(tip.second, omega_to(tip.first)); });
    const Formula sum = omega_to(level) * added_up(terms) / raised(1 - omega_to(stride), 2);
    const Formula limit =
        (Q5(estimate) * 10'000).is_integer() ? rounded(estimate, 4) : number(estimate);
    const Prose quadrants =
        prose("Each cell with {} and {} is the tip of a quadrant, whose cells are {} apart. ",
              between(number(-stride), letter("i"), number(stride - 1)),
              between(number(level), letter("j"), number(level + stride - 1)), number(stride));
    const Formula bound(letter("ω"), total < 1 ? Relation::at_most : Relation::greater, limit);
    return prose("{}Along the rows and then the columns the sum is geometric, and it comes to {}. "
                 "That rises with $ω$, and {}, where it is about {}. The origin weighs 1.",
                 stride == 1 ? "" : quadrants, sum, bound, rounded(total));
}

} // namespace pagoda::labelling
