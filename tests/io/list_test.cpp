#include "boards/named.hpp"
#include "io/cell_names.hpp"
#include "io/graph_file.hpp"
#include "io/table_header.hpp"
#include "io/typed_list.hpp"
#include "io/typed_rows.hpp"
#include "support/text.hpp"
#include "tests/refusals.hpp"

#include <string>
#include <vector>

namespace pagoda {
namespace {

using Texts = std::vector<std::string>;
using TextPairs = std::vector<std::pair<std::string, std::string>>;

std::string names(const std::string& text, const std::string& board_name,
                  bool is_numbered = false) {
    const Board board = named_board(board_name);
    CellNames naming = CellNames::of(board);
    naming.has_hole_numbers = is_numbered;
    Texts parts;
    for (const Cell& cell : listed_cells(load_list_text("", text), board, naming)) {
        parts.push_back(cell_name(cell, board));
    }
    return join(parts, " ");
}

BoardPicture edge_list(const std::string& text) {
    return read_edge_list(Source::of_text("e", text));
}

} // namespace

BOOST_AUTO_TEST_SUITE(lists)

BOOST_AUTO_TEST_CASE(every_spelling_of_two_cells) {
    for (const std::string& text :
         Texts{"(1,0) (2,3)", "1,0 2,3", "1.00e+00 0E+00\n2.0 3", "1 0; 2 3", "1 0, 2 3",
               "[[1, 0], [2, 3]]", "1;0\n2;3", "x,y\n1,0\n2,3\n", "y;x\r\n0;1\r\n3;2",
               "row col\n0 1\n3 2", "x1\tx2\n1\t0\n2\t3", "\"x\",\"y\"\n\"1\",\"0\"\n\"2\",\"3\"",
               R"("1,0","2,3")", "x,y,\n1,0,\n2,3,\n,,\n", "Army for level 4\n\nx,y\n1.0,0.0\n+2,3",
               "id,x,y,remarks\n7,1,0,\"a, b\"\n8,2,3,", ",x,y\n0,1,0\n1,2,3",
               "```csv\n1,0 # first\n#second\n2,3\n```"}) {
        BOOST_TEST_CONTEXT(text) {
            BOOST_CHECK_EQUAL(names(text, "conway"), "(1, 0) (2, 3)");
            BOOST_CHECK_EQUAL(names(text, "square:5"), "b1 c4");
            BOOST_CHECK_EQUAL(cells_text(TypedRows::load("--clear", text).cells(2)),
                              cells_text({{1, 0}, {2, 3}}));
        }
    }
    BOOST_CHECK_EQUAL(names("0,−1", "conway"), "(0, -1)");
    BOOST_CHECK_EQUAL(names("cell\nb1\nC4", "square:5"), "b1 c4");
}

BOOST_AUTO_TEST_CASE(a_comment_is_no_part_of_a_list_or_its_header) {
    for (const std::string& text :
         Texts{"/* not\n4,4 */ 1,0\n2,3 % last", "(1,0)//4,4\n(2,3)", "sep=,\n1,0\n%% 4,4\n2,3",
               "y,x # the row first\n0,1 // near\n3,2", "name,x,y\npeg #1,1,0\npeg #2,2,3 # far",
               "\ty,x\n\t0,1\n\t3,2", "name,x,y\npeg; #1,1,0\npeg #2,2,3",
               "Army, by Bob, today\n1,0 # first\n2,3", "name,x,y\n\"#1\",1,0\n\"#2\",2,3"}) {
        BOOST_TEST_CONTEXT(text) { BOOST_CHECK_EQUAL(names(text, "conway"), "(1, 0) (2, 3)"); }
    }
    BOOST_CHECK_EQUAL(names("\thole\n1\t2\n2\t3", "square:5"), "b1 c1");
    CHECK_BAD_INPUT(names("1,0\n/* 2,3\n4,4", "conway"), "is no whole number");
    // The words of a remark do not make a damaged first line a title.
    CHECK_BAD_INPUT(names("dd # the first cell\nd5", "square:5"), "\"dd\"");
}

BOOST_AUTO_TEST_CASE(a_header_is_read_as_in_a_list_of_moves) {
    for (const std::string& text : Texts{
             "row,col\nMy army\n0,1\n3,2", "fromRow;fromCol\n0;1\n3;2", "Y coord,X coord\n0,1\n3,2",
             "(y,x)\n0,1\n3,2", "x2 x1\n0 1\n3 2", "Row major, column first\n1,0\n2,3",
             "Target cell\n1 0\n2 3", "id,name,x,y\n7,#1,1,0\n8,#2,2,3"}) {
        BOOST_TEST_CONTEXT(text) { BOOST_CHECK_EQUAL(names(text, "conway"), "(1, 0) (2, 3)"); }
    }
    for (const char* const line : {"How to get from start to end", "c1-c3", "From: D, To: A",
                                   "Solved, one peg left", "A to C from B"}) {
        BOOST_CHECK_MESSAGE(TableHeader::find(line).names.empty(), line);
    }
}

BOOST_AUTO_TEST_CASE(an_error_value_in_any_language_is_no_comment) {
    for (const std::string error : {"#N/A", "#NV", "#WERT!", "#DIV/0!", "#NOM?", "#¡VALOR!", "#Н/Д",
                                    "#ЗНАЧ!", "#ÜBERLAUF!", "#YOK", "#HIÁNYZIK"}) {
        for (const std::string& text :
             {"cell\n" + error + "\nb1", "b1\n" + error, "b1, " + error,
              error + ";" + error + "\n1;2", "x\ty\n1\t2\n" + error + "\t3"}) {
            BOOST_TEST_CONTEXT(text) {
                CHECK_BAD_INPUT(names(text + "\n", "square:5"), "a spreadsheet's error");
            }
        }
        BOOST_CHECK_EQUAL(names("cell,note\nb1," + error + "\n", "square:5"), "b1");
    }
    CHECK_BAD_INPUT(names("1;2\n#####;3", "square:5"), "a spreadsheet's error");
    CHECK_BAD_INPUT(names("Err:502,Err:502\n1,2", "square:5"), "Err:502");
    for (const std::string comment :
         {"# NV", "#TODO", "#TODO,,", "#D4", "#3,4", "#ROW,COL", "#####", "#注释"}) {
        BOOST_CHECK_EQUAL(names(comment + "\nb1", "square:5"), "b1");
    }
}

BOOST_AUTO_TEST_CASE(a_decimal_comma_or_another_encoding_is_named) {
    for (const std::string text : {"x;y\n1,0;2,0", "x\ty\n1\t2\n0,5\t1"}) {
        CHECK_BAD_INPUT(names(text, "conway"), "has a decimal comma");
    }
    BOOST_CHECK_EQUAL(names("1,0;2,3", "conway"), "(1, 0) (2, 3)");
    CHECK_BAD_INPUT(names("0,0\n0,\2261", "conway"), "not in UTF-8");
    BOOST_CHECK_EQUAL(names("L\366sung\n1,0", "conway"), "(1, 0)");
}

BOOST_AUTO_TEST_CASE(coordinates_and_hole_numbers) {
    struct Case {
        std::string text, alone, beside_numbers;
    };
    for (const auto& [text, alone, beside_numbers] :
         std::vector<Case>{{"(1,2)", "b3", "b3"},
                           {"1,2", "b3", "b3"},
                           {"(1 2)", "b3", "b3"},
                           {"x y\n1 2", "b3", "b3"},
                           {"7", "b2", "b2"},
                           {"1\n2\n", "a1 b1", "a1 b1"},
                           {"1 2; 3 4", "b3 d5", "a1 b1 c1 d1"},
                           {"1,2,3", "a1 b1 c1", "a1 b1 c1"},
                           {"1 25", "a1 e5", "a1 e5"},
                           {"1,2 7 c1", "b3 b2 c1", "b3 b2 c1"}}) {
        BOOST_TEST_CONTEXT(text) {
            BOOST_CHECK_EQUAL(names(text, "square:5"), alone);
            BOOST_CHECK_EQUAL(names(text, "square:5", true), beside_numbers);
        }
    }
    BOOST_CHECK_EQUAL(names("1 2", "square:5", true), "a1 b1");
    BOOST_CHECK_EQUAL(names("1,2,3,4", "square:5", true), "a1 b1 c1 d1");
    CHECK_BAD_INPUT(names("1 2", "square:5"),
                    R"-(write "(1, 2)" for the one, or "(0, 0), (1, 0)")-");
    CHECK_BAD_INPUT(names("1,2,3,4", "square:5"), "may be coordinates or holes");
    BOOST_CHECK(parse_cell("1 2", named_board("square:5")) == (Cell{1, 2}));
    BOOST_CHECK(parse_cell("17", named_board("english")) == (Cell{3, 3}));
    BOOST_CHECK(parse_cell("5", named_board("box:2x2x2")) == (Cell{0, 0, 1}));
    CHECK_BAD_INPUT(parse_cell("1,2 3,4", named_board("square:5")), "more than one cell");
    CHECK_BAD_INPUT(parse_cell("1", named_board("conway")), "has 2 coordinates");
}

BOOST_AUTO_TEST_CASE(a_damaged_list_is_never_another_list) {
    for (const auto& [text, reason] : TextPairs{{"0", "a number from 1 to 25"},
                                                {"26", "a number from 1 to 25"},
                                                {"9,9", "(9, 9) is not on square:5"},
                                                {"J10", "J10 is not on square:5"},
                                                {"1 2 40 3", "\"40\" is no cell"},
                                                {"a1-c1", "\"a1-c1\" is no cell"},
                                                {"(1,2,3)", "has 2 coordinates"},
                                                {"1,2\n3", "has 2 coordinates"},
                                                {"1 2\n3 9", "(3, 9) is not on"},
                                                {"a1\n5", "has 2 coordinates"},
                                                {"x,y\n1,\n2,", "this row has 1 field"},
                                                {"1,1,2\n2,1,3", "is left over"},
                                                {"NaN,1\n2,3", "\"NaN\" is no whole number"},
                                                {"#N/A,1\n2,3", "\"#N/A\" is no whole number"},
                                                {"pegs 1,1\n2,3", "\"pegs\" is no"},
                                                {"cell\n#REF!\nd5", "#REF!"},
                                                {"cell\n５\nd5", "５"},
                                                {"dd\nd5", "\"dd\""},
                                                {"y,x\n1\n2,3", "names 2 columns"},
                                                {"id,x,y\n1,1,2\nTotal,1,2", "3 fields"},
                                                {"1,,2", "a number is missing"},
                                                {"(1,2", "cut short"},
                                                {"1,2)", "closes no bracket"},
                                                {"", "no cell is given"},
                                                {"army.txt", "neither a list nor a file"}}) {
        BOOST_TEST_CONTEXT(text) { CHECK_BAD_INPUT(names(text, "square:5"), reason); }
    }
}

BOOST_AUTO_TEST_CASE(every_spelling_of_a_path) {
    const Board path = graph6_board("Ch").value();
    for (const std::string& text : Texts{
             "0 1\n1 2\n2 3", "0-1 1-2 2-3", "0-1-2-3", "0 1, 1 2, 2 3", "[(0, 1), (1, 2), (2, 3)]",
             "Path of 4 vertices\nu,v\n0,1\n1,2\n2,3", "% path\n0 -- 1;\n1 2 {}\n2 3 {'weight': 5}",
             "0 1 1.0\n1 2 .5\n2 3 7", "0,1,1\n1,2,1\n2,3,1", "4 3\n0 1 9\n1 2 8\n2 3 7",
             "from to weight\n0 1 2\n1 2 3\n2 3 1", "edge,source,target\n7,0,1\n8,1,2\n9,2,3",
             "cost,a,b\n7,0,1\n8,1,2\n9,2,3", "u colour v\n0 7 1\n1 7 2\n2 8 3"}) {
        BOOST_CHECK_MESSAGE(edge_list(text).board == path, text);
    }
}

BOOST_AUTO_TEST_CASE(a_damaged_edge_is_never_passed_over) {
    for (const auto& [text, reason] :
         TextPairs{{"O 1\n1 2", "e:1:1: expected an edge"},
                   {"zero 1\n1 2", "e:1:1: expected an edge"},
                   {"O l\n1 2", "e:1:1: expected an edge"},
                   {"edges 0-1\n1-2", "e:1:1: expected an edge"},
                   {"0 1\n2\n2 3", "e:2:1: expected an edge"},
                   {"0 1\n1 2 3\n2 3", "e:2:1: expected an edge"},
                   {"0 1\n1 3 1.5", "and a weight"},
                   {"0,-1", "expected a number before"},
                   {"x,y\n0,1\n1,2", "by its header this is a list of cells"},
                   {"4 3\n0 1\n1 2\n2 3", "numbers of vertices and edges"},
                   {"from over to\n0 1 2\n1 2 3\n2 3 4", "a weight or a vertex"},
                   {"0 1 2\n1 2 3\n2 3 4", "a weight or a vertex"}}) {
        BOOST_TEST_CONTEXT(text) { CHECK_BAD_INPUT(edge_list(text), reason); }
    }
    BOOST_CHECK(!graph6_board("Chh"));
}

BOOST_AUTO_TEST_SUITE_END()

} // namespace pagoda
