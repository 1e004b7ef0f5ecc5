#pragma once

#include "kernel/formula.hpp"

#include <map>

namespace pagoda {

/// Words with formulas between dollar signs. A formula that was printed into them keeps its tree,
/// from which it is set in any other style; one that an author typed has none.
class Prose : public std::string {
public:
    Prose(std::string words = {}) : std::string(std::move(words)) {}
    Prose(const char* words) : std::string(words) {}
    Prose(const std::string& markup, const Formula& tree)
        : std::string("$" + markup + "$"), trees_{{markup, tree}} {}

    Prose& operator+=(const Prose& more) {
        append(more);
        trees_.insert(more.trees_.begin(), more.trees_.end());
        return *this;
    }
    /// By their markup.
    const std::map<std::string, Formula>& trees() const { return trees_; }

private:
    std::map<std::string, Formula> trees_;
};

template <class First, class Second>
    requires std::disjunction_v<std::is_same<std::decay_t<First>, Prose>,
                                std::is_same<std::decay_t<Second>, Prose>>
Prose operator+(First&& first, Second&& second) {
    return std::move(Prose(std::forward<First>(first)) += std::forward<Second>(second));
}

} // namespace pagoda
