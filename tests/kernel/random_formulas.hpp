// Random formulas in every form, in the variables n and k. PAGODA_ROUNDS gives a longer run.
#pragma once

#include "tests/kernel/plain_value.hpp"

#include <algorithm>
#include <cstdlib>
#include <random>

namespace pagoda::plain {

constexpr std::size_t effort = 40'000;

inline int rounds() {
    const char* asked = std::getenv("PAGODA_ROUNDS");
    return asked == nullptr ? 150 : std::stoi(asked);
}

/// In a pattern, E is a formula, L a linear one, B a base, C a small number and J a new index.
class Writer {
public:
    std::string pick(const std::vector<std::string>& options) {
        return options[random_() % options.size()];
    }

    std::string filled(const std::string& pattern, int depth, std::string letters = "nk") {
        const char index = static_cast<char>('a' + letters.size());
        const auto letter = [&] { return std::string(1, letters[random_() % letters.size()]); };
        std::string text;
        for (const char mark : pattern) {
            if (mark == 'E') {
                text += "(" +
                        filled(depth == 0 ? pick(leaves_) : pick(forms_), depth - 1, letters) + ")";
            } else if (mark == 'L') {
                text += "(" +
                        filled(pick({"V", "V + C", "C - V", "V - V", "V + V", "2V - C", "C"}), 0,
                               letters) +
                        ")";
            } else if (mark == 'B') {
                text += pick({"s", "s", "phi", "2", "(-1)", "(1/2)", "(-s)"});
            } else if (mark == 'C') {
                text += std::to_string(random_() % 4);
            } else if (mark == '#') { // from here on the index is in view
                letters += index;
            } else {
                text += mark == 'V' ? letter() : std::string(1, mark == 'J' ? index : mark);
            }
        }
        return text;
    }

    std::string bounds() {
        return filled(pick({"n >= C, k >= C", "n >= -C, k >= n", "n, k", "n >= 1, k = 0..n",
                            "n = -2..3, k >= 0", "n <= C, k >= 1", "n >= 1, k != 0"}),
                      0);
    }

    /// Some are true by their shape.
    std::string statement(int depth) {
        const std::string left = filled("E", depth);
        const std::string right = filled(pick({"E", "C", "0", "0"}), 0);
        std::string text = "for " + bounds() + ": " + left;
        text += pick({" = ", " != ", " < ", " <= ", " > ", " >= "});
        return text + pick({right, right, left + " + " + right, "-" + left});
    }

private:
    std::mt19937 random_{1};
    std::vector<std::string> leaves_{
        "L",  "L",           "B^L",         "C",   "|L|",     "s^|L|",     "fib(L)", "[L >= L]",
        "L!", "binom(L, L)", "binom(L, C)", "L^L", "s^(L*L)", "max(L, L)", "[L = L]"};
    std::vector<std::string> forms_{"E + E",
                                    "E - E",
                                    "E * E",
                                    "E * E",
                                    "E / E",
                                    "E / L",
                                    "E / B^L",
                                    "E^2",
                                    "|E|",
                                    "max(E, E)",
                                    "min(E, E)",
                                    "E",
                                    "sum(J = L..L, #E)",
                                    "sum(J = n*k..n*k + L, #E)",
                                    "sum(J = L..L, #E * B^J)",
                                    "sum(J = C..L, #E * L^J)"};
};

inline std::vector<Point> points_of(const Proposition& whole, int reach) {
    std::vector<Point> points;
    for (int n = -reach; n <= reach; ++n) {
        for (int k = -reach; k <= reach; ++k) {
            const Point point{{"n", n}, {"k", k}};
            if (std::ranges::all_of(
                    whole.bounds, [&](const Formula& bound) { return value(bound, point) == 1; })) {
                points.push_back(point);
            }
        }
    }
    return points;
}

} // namespace pagoda::plain
