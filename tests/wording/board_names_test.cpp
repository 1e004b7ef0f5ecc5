#include "kernel/board.hpp"
#include "wording/board_titles.hpp"
#include "wording/core/boards.hpp"
#include "wording/core/verbatim.hpp"
#include "wording/markup.hpp"

#include <boost/test/unit_test.hpp>

using namespace pagoda;

BOOST_AUTO_TEST_SUITE(names_of_boards)

Board ladder(Coord step) { return Board::lattice("a ladder", {{step}}).with_title("up"); }

BOOST_AUTO_TEST_CASE(a_title_is_no_part_of_a_board) {
    BOOST_CHECK(ladder(1) == ladder(1).with_title("down") && ladder(1) != ladder(2));
    const Board started = ladder(1).with_region(Piecewise::constant(1)).with_title("down");
    BOOST_CHECK(started.region() && started.without_region().title() == "down");
}

BOOST_AUTO_TEST_CASE(a_title_stands_alone_until_a_second_board_has_it) {
    BoardTitles titles;
    const Prose name = wording::full_name(ladder(1));
    BOOST_TEST(titles.shortened(name) == "\"up\" (a ladder)");
    BOOST_TEST(titles.add(ladder(1)) == 0);
    BOOST_TEST(titles.shortened(name) == "up");
    BOOST_TEST(titles.add(ladder(2)) == 1);
    BOOST_TEST(titles.shortened(name) == name);
}

BOOST_AUTO_TEST_CASE(verbatim_text_is_no_markup) {
    const std::string text = "$a^{2}$ \"$";
    BOOST_TEST(plain_text(wording::verbatim(text) + " $b^{2}$") == text + " b^2");
    BOOST_TEST(stretches(wording::verbatim(text)).at(0).words == text);
}

BOOST_AUTO_TEST_CASE(constants_are_folded_unless_the_text_is_to_be_typed) {
    using enum Piecewise::Kind;
    const auto of = Piecewise::of;
    const auto whole = Piecewise::constant;
    const Piecewise x{coordinate, 0, {}};
    for (const auto& [function, shown] :
         {std::pair{of(max, whole(1), of(plus, whole(2), whole(3))), "5"},
          {of(minus, of(plus, x, whole(1)), whole(3)), "x - 2"},
          {of(plus, of(minus, x, whole(1)), whole(1)), "x"},
          {of(minus, whole(1), {multiple, -2, {x}}), "1 + 2x"},
          {of(plus, {multiple, 0, {x}}, {multiple, 1, {x}}), "x"},
          {of(less, whole(1), whole(2)), "1 < 2"}}) {
        BOOST_TEST(function.text(1) == shown);
    }
    BOOST_TEST(of(plus, whole(2), whole(3)).text(1, true) == "2 + 3");
    BOOST_TEST(x.text(4) == "x1");
    BOOST_TEST(math(wording::formula_of(x, 4)) == "$x_{1}$");
}

BOOST_AUTO_TEST_SUITE_END()
