// The lines by which an identity was proved, each with what leads to it from the line before.
#include "kernel/series/identity.hpp"
#include "wording/core/sentence.hpp"
#include "wording/series/sums.hpp"

#include <algorithm>
#include <cctype>
#include <map>
#include <set>
#include <utility>

namespace pagoda::algebra {

using namespace wording;

namespace {

/// The names that a tree shows, each with what it stands for, and its sums within sums.
struct Outline {
    explicit Outline(const Sum& formula) { add(formula.tree(), ""); }

    void add(const Formula& node, std::string outer) {
        if (node.is(Shape::call) && node.text != "#") {
            names.emplace(node.text, *node.means<Sum>());
        } else if (node.is(Shape::sum)) {
            for (const char index : outer) {
                nested.insert(index + node.text);
            }
            outer += node.text;
        }
        for (const Formula& part : node.parts()) {
            add(part, outer);
        }
    }

    std::map<std::string, Sum> names;
    std::set<std::string> nested; ///< the index of the outer sum, and that of the inner
};

/// The names that only one of two lines has, but for those that came with the formula for another.
std::vector<Prose> spelled_out(const Outline& before, const Outline& after) {
    std::map<std::string, Sum> changed = before.names;
    for (const auto& [name, meant] : after.names) {
        if (changed.erase(name) == 0) {
            changed.emplace(name, meant);
        }
    }
    std::vector<Prose> names;
    for (const auto& entry : changed) {
        const auto brings_it = [&](const auto& other) {
            return Outline(other.second).names.contains(entry.first);
        };
        if (std::ranges::none_of(changed, brings_it)) {
            names.push_back(math(letter(entry.first)));
        }
    }
    return names;
}

/// Words one case of a proof.
class CaseWriter {
public:
    CaseWriter(const Identity& claim, const Calculation& calculation)
        : claim_(claim), lines_(calculation.lines),
          cell_(concatenated(claim.domain, calculation.where)) {
        for (const Condition& wall : calculation.where) {
            Formula shown = formula_of(wall);
            shown.relation = implies(cell_, {-1 * wall.slack}) ? Relation::equal : shown.relation;
            add_once(place_, math(shown));
            for (const char name : wall.slack.variables()) {
                if (const auto [first, last] = range_of(cell_, name); first && first == last) {
                    fixed_[name] = *first;
                }
            }
        }
        if (shown(lines_.back().formula) != shown(claim.right)) { // the kernel saw no difference
            lines_.push_back({claim.right});
        }
    }

    /// A line that is mere arithmetic continues the display before it.
    void write(Exposition& text) const {
        Prose caption = place_.empty() ? "" : "for " + listed(place_) + ", ";
        std::vector<Formula> sides{shown(claim_.left)};
        const Sum* before = &claim_.left;
        for (const Line& line : lines_) {
            define_notation(line.formula, text);
            if (const Prose why = grounds(*before, line); before == &claim_.left) {
                caption += why;
            } else if (!why.empty()) {
                text.equation(std::exchange(sides, {}), opening(caption));
                caption = why + "this is ";
            }
            sides.push_back(shown(line.formula));
            before = &line.formula;
        }
        text.equation(sides, opening(caption));
    }

    /// Clauses such as "putting $j + 1$ for $j$, ", or nothing.
    Prose grounds(const Sum& before, const Line& line) const {
        std::vector<Prose> used;
        for (const Instance& instance : line.known.instances()) {
            add_once(used, cited(instance, equation(shown(before), shown(line.formula))));
        }
        const auto earlier = each(line.earlier, [&](const EarlierCase& one) {
            return math(shown(claim_.left.at(one.values)));
        });
        const Outline old(before);
        const Outline next(line.formula);
        std::vector<Prose> exchanged;
        for (const std::string& pair : old.nested) {
            if (next.nested.contains({pair[1], pair[0]})) {
                add_once(exchanged, math(letter({pair[0]})));
                add_once(exchanged, math(letter({pair[1]})));
            }
        }
        std::vector<Prose> changes;
        std::vector<Prose> singles;
        for (const auto& [index, value, is_single] : line.known.steps()) {
            const Index here = value.at(fixed_);
            add_once(is_single ? singles : changes,
                     is_single ? math(equation(formula_of(index), formula_of(here)))
                               : prose("{} for {}", formula_of(here), formula_of(index)));
        }
        const auto clause = [](const char* words, const std::vector<Prose>& items) -> Prose {
            return items.empty() ? "" : words + listed(items) + ", ";
        };
        const bool only_rewrites =
            used.empty() && earlier.empty() && shown(line.formula) != number(0);
        return clause("by the formula for ",
                      only_rewrites ? spelled_out(old, next) : std::vector<Prose>()) +
               clause("using ", used) + clause("by the induction hypothesis for ", earlier) +
               clause("exchanging the sums over ", exchanged) + clause("putting ", changes) +
               clause(singles.size() == 1 ? "treating apart the term "
                                          : "treating apart the terms ",
                      singles);
    }

    /// With a capital, and without the space at its end.
    static Prose opening(Prose clauses) {
        if (!clauses.empty()) {
            clauses.front() = static_cast<char>(std::toupper(clauses.front()));
            clauses.pop_back();
        }
        return clauses;
    }

private:
    Formula shown(const Sum& formula) const { return formula.at(fixed_).shown(); }

    /// With the conditions that this case does not always meet.
    Prose cited(const Instance& instance, const Formula& link) const {
        const auto& [known, values] = instance;
        const Formula says =
            equation(shown(known->left.at(values)), shown(known->right.at(values)));
        std::vector<Prose> conditions;
        for (const Condition& wall : substituted(known->domain, values)) {
            if (!implies(cell_, wall)) {
                conditions.push_back(math(formula_of(wall)));
            }
        }
        return (says == link ? Prose("an earlier step") : math(says)) +
               (conditions.empty() ? "" : " where " + listed(conditions));
    }

    const Identity& claim_;
    std::vector<Line> lines_;
    Conditions cell_;
    std::vector<Prose> place_;
    Index::Values fixed_; ///< the variables that have one value in this case
};

bool is_one_line(const TermsAgree& proof) {
    return proof.cases.size() == 1 && proof.cases[0].lines.size() == 1;
}

} // namespace

Prose TermsAgree::reason() const {
    const Sum difference = claim.left - claim.right;
    const Prose induction = measure ? prose("By induction on {}.", formula_of(*measure)) : "";
    if (!is_one_line(*this)) {
        return measure ? induction : "A calculation.";
    }
    if (shows_cells(difference)) {
        return "The cells within a given distance form a box, with as many cells as the product of "
               "its sides.";
    }
    const Prose why = CaseWriter(claim, cases[0]).grounds(claim.left, cases[0].lines[0]);
    if (why.empty() && difference.variables().empty()) {
        return "Exact arithmetic in $ℚ(√5)$.";
    }
    return induction + (measure ? " " : "") +
           CaseWriter::opening(why.empty() ? "multiplied out, " : why) + " the two sides agree.";
}

void TermsAgree::expound(Exposition& text) const {
    if (!is_one_line(*this)) {
        for (const Calculation& one : cases) {
            CaseWriter(claim, one).write(text);
        }
    }
}

} // namespace pagoda::algebra
