#include "problem/native_jumps.hpp"

#include "io/cell_stream.hpp"
#include "problem/referee.hpp"

namespace pagoda {

Verdict check_native_play(const JsonView& root, const std::string& list, const Problem& stated,
                          const CheckRequest& request) {
    Referee referee(root.source(), problem_to_solve(stated, request.asked), request);
    const Problem& problem = referee.problem();
    CellStream jumps(root.at(list), problem.board.dimension());
    CellStream army(root.at("army"), problem.board.dimension());
    for (Cell soldier; army.next(soldier);) {
        if (problem.reserves != Reserves::as_needed) {
            referee.place(soldier, {army.offset(), army.length()});
        }
    }
    if (problem.army) {
        referee.place_rest(*problem.army);
    }
    Jump path;
    bool has_more = jumps.next(path);
    if (!has_more && list == "jumps") {
        root.at(list).fail("there are no jumps, so there is nothing to check");
    }
    for (; has_more; has_more = jumps.next(path)) {
        referee.jump(path, {jumps.offset(), jumps.length()});
    }
    Locator locator(root.source());
    return referee.verdict(locator);
}

} // namespace pagoda
