#include "games/other_games.hpp"

namespace pagoda {

void require_as_flagged(bool is_same, const std::string& flag) {
    require(is_same, "the file is about another problem than the one that " + flag + " states");
}

Verdict goal_verdict(const Fact& fact, std::optional<std::size_t> moves) {
    Verdict verdict = Verdict::accepted(fact, moves ? Proves::reachable : Proves::impossible);
    if (moves) {
        verdict.has_goal = true;
        verdict.fields = {{"moves", static_cast<std::int64_t>(*moves)}};
    }
    return verdict;
}

} // namespace pagoda
