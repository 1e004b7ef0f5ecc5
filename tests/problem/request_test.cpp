#include "problem/request.hpp"

#include "boards/named.hpp"
#include "io/region.hpp"
#include "problem/referee.hpp"
#include "tests/refusals.hpp"

using namespace pagoda;

BOOST_AUTO_TEST_SUITE(requests)

Asked asking(PartialProblem part) { return {.board = part.board.name(), .pegs = std::move(part)}; }

Asked asking(const Board& board, const Goal& goal) {
    return asking({.board = board, .rules = MoveRules(), .goal = whatever_the_names(goal)});
}

BOOST_AUTO_TEST_CASE(what_is_left_out_is_as_in_the_central_game) {
    PartialProblem part{named_board("english")};
    const Problem central = part.completed().read();
    BOOST_CHECK(central.goal == exactly_on({{3, 3}}) && central.army->size() == 32);
    BOOST_CHECK(!part.read().army && !part.read().goal.is_set());
    part.army = whatever_the_names(other_cells(part.board, {{2, 0}}));
    BOOST_CHECK(part.completed().read().goal == exactly_on({{2, 0}}));
    part.army = whatever_the_names(other_cells(part.board, {{2, 0}, {3, 0}}));
    BOOST_CHECK(part.completed().read().goal == (Goal{{}, {}, 1}));
    part.reserves = Reserves::as_needed;
    CHECK_BAD_INPUT(part.completed(), "leaves the start open");
}

BOOST_AUTO_TEST_CASE(a_play_must_meet_both_goals) {
    const Board conway = named_board("conway");
    const Problem stated{conway, {}, Goal::at_level(3)};
    BOOST_CHECK(problem_to_solve(stated, asking(conway, Goal::at_level(2))).goal.level == 3);
    BOOST_CHECK(problem_to_solve(stated, asking(conway, Goal::at_level(4))).goal.level == 4);
    BOOST_CHECK(problem_to_solve(stated, asking(conway, Goal::on_cells({{1, 1}}))).goal ==
                (Goal{3, {{1, 1}}, {}}));
    const Problem two_left{named_board("english"), {}, {{}, {}, 2}};
    CHECK_REFUSED(problem_to_solve(two_left, asking(two_left.board, {{}, {}, 1})),
                  "the file's goal is 2 pegs");
}

BOOST_AUTO_TEST_CASE(a_file_gets_no_freedom_that_was_not_given) {
    const Board conway = named_board("conway");
    const auto within = [&](const char* region) { return with_typed_region(conway, "", region); };
    const Problem loose{conway, MoveRules::parse("long"), Goal::at_level(1)};
    const Problem high{within("y <= 4"), {}, Goal::at_level(5)};
    const Asked level = asking(conway, Goal::at_level(5));
    BOOST_CHECK(problem_to_solve(loose, {}).rules == loose.rules);
    CHECK_BAD_INPUT(problem_to_solve(loose, level), "add --rules long");
    CHECK_BAD_INPUT(
        problem_to_solve(loose, asking({.board = conway, .rules = MoveRules::parse("stacking")})),
        "looser than");
    CHECK_BAD_INPUT(problem_to_solve(high, level), "add --region 'y <= 4'");
    CHECK_BAD_INPUT(problem_to_solve(high, asking({within("y <= 3")})), "another region");
    CHECK_BAD_INPUT(problem_to_solve(high, asking({named_board("skew")})), "asked about is skew");
    BOOST_CHECK(problem_to_solve(high, asking({within("not 2y > 9")})).board == high.board);
    BOOST_CHECK(problem_to_solve(high, asking({.board = conway, .has_region = false})).board ==
                high.board);
}

BOOST_AUTO_TEST_CASE(a_refutation_of_every_army_covers_each) {
    const Problem all{named_board("conway"), {}, Goal::at_level(5)};
    Problem few = all;
    few.army = {{0, 0}};
    BOOST_CHECK(!problem_to_refute(all, Asked::of(few)).army);
    CHECK_REFUSED(problem_to_refute(few, Asked::of(all)), "start is not");
    CHECK_REFUSED(problem_to_refute(all, Asked::of({all.board, {}, Goal::at_level(4)})),
                  "goal is not");
}

BOOST_AUTO_TEST_CASE(a_refutation_is_held_to_the_looser_rules) {
    const auto under = [](const char* rules) {
        return Problem{named_board("conway"), MoveRules::parse(rules), Goal::at_level(5)};
    };
    for (const auto& [own, asked] : {std::pair{"long", "plain"}, {"plain", "long"}}) {
        BOOST_CHECK(problem_to_refute(under(own), Asked::of(under(asked))).rules.long_jumps);
    }
    CHECK_BAD_INPUT(problem_to_refute(under("long"), Asked::of(under("sideways"))),
                    "not about --rules sideways");
}

BOOST_AUTO_TEST_CASE(the_referee_plays_moves_that_are_no_jumps) {
    const Source source = Source::of_text("list", "a1-c1");
    const CheckRequest request;
    const Board row = named_board("rectangle:3x1");
    const auto verdict_on = [&](const std::vector<Cell>& pegs, const Goal& goal) {
        Referee referee(source, {row, MoveRules::parse("pennies"), goal}, request);
        referee.place_rest(pegs);
        referee.jump({{0, 0}, {1, 0}, {2, 0}}, {0, 5});
        Locator locator(source);
        return referee.verdict(locator);
    };
    const std::vector<Cell> ends{{0, 0}, {2, 0}};
    BOOST_CHECK(verdict_on(ends, exactly_on({{1, 0}})).fact().as<Solvable>() != nullptr);
    BOOST_TEST(verdict_on(ends, exactly_on({{2, 0}})).error.value().message ==
               "goal not reached: c1 is empty at the end");
    BOOST_CHECK(!verdict_on(ends, {{}, {}, 2}).is_accepted());
    BOOST_TEST(
        verdict_on({{0, 0}}, {}).error.value().message.starts_with("jump 1: no peg to move on c1"));
    BOOST_TEST(verdict_on(row.cells(), {})
                   .error.value()
                   .message.starts_with("jump 1: the landing cell b1"));
}

BOOST_AUTO_TEST_SUITE_END()
