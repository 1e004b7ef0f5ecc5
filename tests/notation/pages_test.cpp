// A long list is read a page at a time, and where the pages part must make no difference.
#include "tests/notation/lists.hpp"

#include <fmt/format.h>

using pagoda::notation::transcript;
using pagoda::notation::verdicts_on;

namespace {

constexpr int long_list_jumps = 2500;

/// Jumps side by side, with {0} for the number of each, {1} for its column and {2} for the pegs
/// left.
std::string long_list(const char* shape, int odd_one = -1, const char* odd_shape = "") {
    std::string text;
    for (int i = 1; i <= long_list_jumps; ++i) {
        text += fmt::format(fmt::runtime(i == odd_one ? odd_shape : shape), i, (7 * i) - 9000,
                            (2 * long_list_jumps) - i);
    }
    return text;
}

} // namespace

BOOST_AUTO_TEST_SUITE(pages)

BOOST_AUTO_TEST_CASE(every_layout_gives_the_same_jumps_wherever_it_is_cut) {
    const std::string wanted = transcript("conway", long_list("({1},-1) -> ({1},1)\n"));
    BOOST_TEST(std::ranges::count(wanted, '>') == long_list_jumps);
    for (const char* const shape :
         {"{0}. ({1},−1) → ({1},1) /* fine */\n", "{0},{1},-1,{1},1\r\n", "({1},-1) up, ",
          "{{fromX: {1}, toX: {1}, fromY: -1, toY: 1, pegsLeft: {2}}}\n",
          "- from: [{1}, -1]\n  id: {0}\n  ms: 0.5\n  step: {0}\n  to: [{1}, 1]\n",
          "Jump ({1},-1) over ({1},0) to ({1},1). {2} pegs left.\n"}) {
        for (const std::size_t shift : {0U, 1U, 5U, 11U}) {
            BOOST_CHECK_MESSAGE(transcript("conway", std::string(shift, ' ') + long_list(shape)) ==
                                    wanted,
                                shape << shift);
        }
    }
}

BOOST_AUTO_TEST_CASE(a_header_lends_its_keys_on_every_page) {
    const std::string wanted = transcript("conway", long_list("({1},-1) -> ({1},1)\n"));
    for (const std::size_t shift : {0U, 1U, 5U, 11U}) {
        const std::string table = std::string(shift, '\n') + "to_y,from_x,step,from_y,to_x\n" +
                                  long_list("1,{1},{0},-1,{1}\r\n");
        BOOST_CHECK_MESSAGE(transcript("conway", table) == wanted, shift);
    }
}

BOOST_AUTO_TEST_CASE(a_fault_far_beyond_the_sample_is_found) {
    for (const char* const odd :
         {"{0}. ({1},-1) -> ({1},1 ({2} pegs left)\n", "7. ({1},-1) -> ({1},1) ({2} pegs left)\n",
          "{0}. ({1},-1) -> ({1},1) (3 pegs left)\n",
          "{0}. undo ({1},-1) -> ({1},1) ({2} pegs left)\n"}) {
        const std::string text = long_list("{0}. ({1},-1) -> ({1},1) ({2} pegs left)\n", 2345, odd);
        BOOST_TEST(verdicts_on("conway", text).at(0).error.value().place.line == 2345U, odd);
    }
}

BOOST_AUTO_TEST_CASE(the_moves_may_follow_a_long_army_or_a_long_log) {
    const std::string moves = long_list("({1},-1) up\n");
    for (const std::string& head : {"army = [" + long_list("({1},0), ({1},-1),\n") + "]\n",
                                    long_list("searched {2} nodes\n")}) {
        const auto verdicts = verdicts_on("conway", head + moves);
        BOOST_TEST((verdicts.size() == 1 && verdicts[0].is_accepted()));
        BOOST_TEST(verdicts[0].tally.value().pegs == 2U * long_list_jumps);
    }
}

BOOST_AUTO_TEST_SUITE_END()
