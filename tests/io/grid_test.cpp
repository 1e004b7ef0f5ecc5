#include "boards/named.hpp"
#include "io/number_grid.hpp"
#include "support/text.hpp"
#include "tests/refusals.hpp"

#include <string>
#include <utility>
#include <vector>

namespace pagoda {
namespace {

using GridCases = std::vector<std::pair<std::string, std::string>>;

std::string grid_numbers(const std::string& text, const std::string& board) {
    std::vector<std::string> numbers;
    for (const GridEntry& entry :
         read_number_grid(Source::of_text("g", text), named_board(board)).entries) {
        numbers.push_back(entry.text);
    }
    return join(numbers, " ");
}

} // namespace

BOOST_AUTO_TEST_SUITE(grids)

BOOST_AUTO_TEST_CASE(every_layout_of_a_cross) {
    for (const std::string text : {
             "  5\n1 2 0\n  3",
             "# by x\n. 5 .\n1 2 0 // middle\n. 3 .\n",
             "/* by\nx */ 5\n1 2 0 % middle\n3",
             "0, 5, 0,\n1, 2, 0,\n0, 3, 0,",
             "sep=;\r\n;5;;\r\n1;2;0;\r\n;;;\r\n;3;;",
             "\t5\n1\t2\t0\n\t3",
             "\t  5\n\t1 2 0\n\t  3",
             "\"\",\"5\",\"\"\n\"1\",\"2\",\"0\"\n\"\",\"3\",\"\"",
             "Weights, by hand\nSaved: today\n\n5\n1 2 0\n3",
             ",0,1,2\n0,,5,\n1,1,2,0\n2,,3,",
             "  a b c\n1   5\n2 1 2 0\n3   3",
             "0,1,2\n0,5,0\n1,2,0\n0,3,0",
             "[[0, 5, 0], [1, 2, 0], [0, 3, 0]]",
             "w = np.array([[nan, 5, nan],\n  [1, 2,\n   0],\n  [0.0, 3, 0.]])",
             "```\n[[0 5 0]\n [1 2 0]\n [0 3 0]]\n```",
             "b1: 5\na2: 1\nb2 = 2 # middle\nb3: 3",
             "My weights\nb1 5\na2 1\nb2 2\nb3 3",
             R"({"b1": 5, "a2": 1, "b2": 2, "b3": 3})",
             "{\n (1, 0): 5,\n (0, 1): 1, (1, 1): 2,\n 5: 3\n}",
             "(1,0) 5\n(0,1) 1\n(1,1) 2\n(1,2) 3",
             "weight;y;x;remarks\n5;0;1;top\n1;1;0;\n2;1;1;\n3;2;1;",
             "hole,weight\n1,5\n2,1\n3,2\n5,3",
         }) {
        BOOST_TEST_CONTEXT(text) {
            BOOST_CHECK_EQUAL(grid_numbers(text, "diamond:2"), "5 1 2 0 3");
        }
    }
    BOOST_CHECK_EQUAL(grid_numbers("1\n2\n3", "path:3"), "1 2 3");
    BOOST_CHECK_EQUAL(grid_numbers("0: 1\n2: 3", "path:3"), "1 0 3");
}

BOOST_AUTO_TEST_CASE(every_spelling_of_a_number) {
    for (const auto& [text, numbers] :
         GridCases{{"1. +2", "1.0 2"},
                   {"0,5;−1,500", "0.5 -1.500"},
                   {"1.618 1", "1.618 1"},
                   {"1.618;0.618", "1.618 0.618"},
                   {"5.0e-01 1E+03", "5.0*10^(-01) 1*10^(03)"},
                   {"1.000000000000000056e-01 (1/2)", "1*10^(-01) (1/2)"},
                   {"(-1),s^2", "(-1) s^2"}}) {
        BOOST_TEST_CONTEXT(text) { BOOST_CHECK_EQUAL(grid_numbers(text, "path:2"), numbers); }
    }
}

BOOST_AUTO_TEST_CASE(a_doubtful_number_is_refused) {
    for (const auto& [text, reason] :
         GridCases{{"900\t1,000", "g:1:5: \"1,000\" may be a decimal or 1000"},
                   {"900,\"1,000\"", "may be a decimal or 1000"},
                   {"900;1.000", "may be a decimal or 1000"},
                   {"0,5\t1.000", "may be a decimal or 1000"},
                   {"1,000", "the end of a number"},
                   {"1;1.200,25", "more than one point or comma"},
                   {"1;1 200", "has a space in it"},
                   {"1,2 -1", "has a space in it"},
                   {"1 (0.5)", "g:1:3: \"(0.5)\" may be negative"}}) {
        BOOST_TEST_CONTEXT(text) { CHECK_BAD_INPUT(grid_numbers(text, "path:2"), reason); }
    }
}

BOOST_AUTO_TEST_CASE(decimal_commas_and_damaged_values_are_named) {
    for (const auto& [text, reason] :
         GridCases{{"0,5\n1,5\n2,5", "\"0,5\" has a decimal comma, write 0.5"},
                   {"weight\n1\n-1,5\n2", "write -1.5"},
                   {"0,5 1,5 2,5", "has a decimal comma"},
                   {"1;#NV;2", "a spreadsheet's error"},
                   {"1;\2261;2", "not in UTF-8"}}) {
        BOOST_TEST_CONTEXT(text) { CHECK_BAD_INPUT(grid_numbers(text, "path:3"), reason); }
    }
    BOOST_CHECK_EQUAL(grid_numbers("vertex,weight\n0,5\n1,5\n2,5", "path:3"), "5 5 5");
}

BOOST_AUTO_TEST_CASE(a_damaged_table_is_never_another) {
    for (const auto& [text, reason] :
         GridCases{{"5\n1 2 0", "the grid has 2 rows"},
                   {"5\n1 2 0\n3\n11", "g:4:1: the grid has 4 rows"},
                   {"7 8 9\n5\n1 2 0\n3", "the grid has 4 rows"},
                   {"5\n1,,0\n3", "g:2:3: the board has a hole here"},
                   {"5\n1 2\n3", "g:2:1: this row has 2 numbers"},
                   {"0 5 1\n1 2 0\n3", "g:1:5: the board has no hole here"},
                   {"0 . 0\n1 2 0\n3", "g:1:3: the board has a hole here"},
                   {"b1: 5\na1: 1", "g:2:1: a1 is not on diamond:2"},
                   {"b1: 5\nB1: 1", "listed twice"},
                   {"b1: 5\nb2 1", "g:2:1: expected a cell, a colon and a number"},
                   {"b1: 5\nb2:", "g:2:4: a number is missing"},
                   {"cell,weight\nb1,\nb2,1", "g:2:1: expected a cell and its number"},
                   {"cell,weight\nb1,1\nTotal,1", "\"Total\" is no cell"},
                   {"# nothing", "there are no numbers"}}) {
        BOOST_TEST_CONTEXT(text) { CHECK_BAD_INPUT(grid_numbers(text, "diamond:2"), reason); }
    }
}

BOOST_AUTO_TEST_CASE(a_row_of_numbers_is_no_formula) {
    for (const std::string text :
         {"2 -1 -1", "2\u00a0-1", "1,1,2", "# by x\n1 1 2", "d2: 1", "1\n2", "s s^2"}) {
        BOOST_CHECK_MESSAGE(!lone_formula(Source::of_text("g", text)), text);
    }
    for (const std::string text : {"x -1", "2 - 1", "s^2", "max(1, 2)", "|x - 3| + |y|"}) {
        BOOST_CHECK_EQUAL(lone_formula(Source::of_text("g", "# mine\n" + text)).value_or(""), text);
    }
}

BOOST_AUTO_TEST_CASE(a_remainder_or_a_quotient_is_no_comment) {
    for (const std::string text : {"x % 2", "x // 2", "(x + 1)//2"}) {
        BOOST_CHECK_EQUAL(lone_formula(Source::of_text("g", text)).value_or(""), text);
    }
    BOOST_CHECK_EQUAL(lone_formula(Source::of_text("g", "x // the column")).value_or(""), "x");
    BOOST_CHECK_EQUAL(grid_numbers("1 3//2", "path:2"), "1 3//2");
    BOOST_CHECK_EQUAL(grid_numbers("0: 1 // near\n1: 3//2", "path:2"), "1 3//2");
    BOOST_CHECK(!lone_formula(Source::of_text("g", "1 2 // by x")));
}

BOOST_AUTO_TEST_CASE(the_sign_in_a_sum_is_no_assignment) {
    BOOST_CHECK(lone_formula(Source::of_view("", "sum(j=1..9, 1/(j + x))")));
    BOOST_CHECK(lone_formula(Source::of_view("", "sum(j=1..9, j)")));
    BOOST_CHECK(!lone_formula(Source::of_view("", "(3,1) = 1")));
}

BOOST_AUTO_TEST_SUITE_END()

} // namespace pagoda
