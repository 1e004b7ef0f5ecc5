#include "boards/named.hpp"
#include "io/army_picture.hpp"
#include "io/board_picture.hpp"
#include "io/position_picture.hpp"
#include "io/sketch.hpp"
#include "support/text.hpp"
#include "tests/refusals.hpp"

#include <algorithm>
#include <string>
#include <vector>

namespace pagoda {
namespace {

/// With "/" between the rows, unless they are on lines of their own.
Source drawn(const std::string& text) {
    const bool has_lines = text.find('\n') != std::string::npos;
    return Source::of_text("p", has_lines ? text : join(split(text, '/'), "\n"));
}

Symbols declared(const std::string& flag) {
    return flag.empty() ? Symbols{} : Symbols::parse(flag);
}

/// Cell (x, y) is character x of row y: o for a peg, . for an empty hole.
std::string redrawn(const Board& board, const std::vector<Cell>& pegs) {
    std::vector<std::string> rows;
    for (const Cell& cell : board.cells()) {
        rows.resize(static_cast<std::size_t>(cell[1]) + 1);
        rows.back().resize(static_cast<std::size_t>(cell[0]), ' ');
        rows.back() += std::ranges::count(pegs, cell) > 0 ? 'o' : '.';
    }
    return join(rows, "/");
}

std::string redrawn(const BoardPicture& picture) {
    return (grid_of(picture.board) == Grid::triangular ? "triangular " : "") +
           redrawn(picture.board, picture.pegs.value_or(picture.board.cells()));
}

struct PictureCase {
    std::string text;
    std::string expected;
    std::string symbols = {};
};

std::optional<DrawnPosition> found(const std::string& text, const std::string& board) {
    return find_position(Drawing(drawn(text), {}), named_board(board));
}

} // namespace

BOOST_AUTO_TEST_SUITE(pictures)

BOOST_AUTO_TEST_CASE(boards_are_read) {
    const std::string cross = " o/oo./ o";
    for (const auto& [text, expected, symbols] : std::vector<PictureCase>{
             {" o/oo./ o", cross},
             {"  X/X X O/  X", cross},
             {"-●-/●●○/-●-", cross},
             {"#1#/110/#1#", cross},
             {"xox/oo./xox", cross},
             {"-1 1 -1/1 1 0/-1 1 -1", cross},
             {"-1,x,-1/x,x,o/-1,x,-1", cross},
             {"-1.0 1.0 -1.0/1.0 1.0 0.0/-1.0 1.0e+00 -1.0", cross},
             {"sep=,/,o,/o,o,./,o,", cross},
             {"\to/o\to\t./\to", cross},
             {R"("";"o";""/"o";"o";"."/"";"o";"")", cross},
             {"[[2,1,2],[1,1,0],[2,1,2]]", cross},
             {"The small cross/# by us/ o/oo./ o//Five holes", cross},
             {",o,,Remarks/o,o,.,\"an o, or x\"/,o,,checked", cross},
             {"a;b;c;Notes/;1;;top/1;1;0;/;1;;2", cross},
             {"% 1 by us/ o/oo. # the middle/ o", cross},
             {"# o # # the top/o o ./# o # # the foot", cross},
             {"#o#  // the top\noo.\n#o#", cross},
             {"# # a title/# by us # in May/ o/oo./ o", cross},
             {"3 3/ o/oo./ o", cross},
             {"3x3/ 1/110/ 1", cross},
             {"  a b c/1   o/2 o o ./3   o", cross},
             {"jump 1: c2 over b2/    o     ← b1/ o (o)(.)/    o", cross},
             {"3x3:OPOPPHOPO", cross},
             {"3x1:POH", "o ."},
             {"o-o-o/| | |/o-.-o", "ooo/o.o"},
             {"o-o/o-o", "oo/oo"},
             {"1 o o .", "oo."},
             {"  o/ o ./o o o", "triangular o/o./ooo"},
             {"0011010", "..oo.o."},
             {"4 1/1101", "oo.o"},
             {"--oo-o--", "..oo.o..", "hole=-"},
             {"--oo-o--", "oo o", "off=-"},
             {"··o·", "oo.o", "peg=·"},
             {"··o·", "oo.o", "hole=o"},
             {"xeex/ooeo", " ../oo.o", "peg=o,hole=e,off=x"},
             {"x.x/..-/x.x", cross, "off=x"},
             {"% o o # the top/o o o", ".oo/ooo", "peg=o"},
             {"OOo", "oo.", "peg=O,hole=o"},
             {"xo.", "oo.", "peg=xo"},
             {"ooo/o o/ooo", "ooo/o.o/ooo", "hole=blank"},
             {"ooo/o o/ooo", "ooo/o o/ooo", "off=blank"},
             {"[o][o][ ][o]", "oo.o", "hole=blank"},
             {"  x/ x x/x   x/", "triangular o/oo/o.o", "hole=blank"},
             {"oooo/o  o/o  o/oooo", "oooo/o  o/o  o/oooo"},
             {"o.o/o o/ooo", "o.o/o o/ooo"},
             {"o/o./ooo", "triangular o/o./ooo", "grid=triangular"},
             {"    o/  o ./o o o", "triangular o/o./ooo", "grid=triangular"},
             {"o o o/o ./o", "triangular ooo/ o./  o", "grid=triangular"},
             {"100/110/111", "triangular o/oo/ooo", "off=0,grid=triangular"},
             {"o/o./ooo", "o/o./ooo", "grid=square"},
             {"    ●\n   / \\\n  ●───○\n / \\ / \\\n●───●───●", "triangular o/o./ooo"},
             {"o---o/|   |/o---o", "oo/oo"},
             {"  ( )/(o) (o)", "triangular ./oo", "hole=blank"},
             {"[/ [/  1,/  1,/  0/ ],/ [/  1,/  1,/  1/ ]/]", "oo./ooo"},
             {"const b = [/ [-1, 1,-1],/ [ 1, 1, 0], # the middle/ [-1, 1,-1]/];", cross},
             {"#0##/####", "o.oo/oooo"},
             {"\" o \", /* the top */\n\"oo.\", // middle row\n\" o \" # last row", cross},
             {"  +-------+/0 |   o   |/1 | o o . |/2 |   o   |/  +-------+", cross},
             {"┌───┐/│ o │/│oo.│/│ o │/└───┘", cross},
             {"| |o| |/|--|--|--|/|o|o|.|/| |o| |", cross},
             {"++-+/++++", "oo.o/oooo", "hole=-"},
             {",,1E+00,/,1,1E+00,0/,,1E+00,", cross},
             {"board = np.array([[-1., 1., -1.],/  [1., 1., 0.],/  [-1., 1., -1.]])", cross},
             {"int board[3][3] = {/{2,1,2},/{1,1,0},/{2,1,2}/};", cross}}) {
        BOOST_TEST_CONTEXT(text) {
            BOOST_CHECK_EQUAL(redrawn(read_picture(drawn(text), declared(symbols))), expected);
        }
    }
}

BOOST_AUTO_TEST_CASE(doubtful_boards_are_refused) {
    for (const auto& [text, expected, symbols] : std::vector<PictureCase>{
             {"--oo-o--", "p:1:5: \"-\" may be an empty hole or no hole"},
             {"-ooo", "--symbols hole=- or --symbols off=-"},
             {"ooo/oo-/ooo", "p:2:3"},
             {"x.x/.../x.x", "--symbols peg=x or --symbols off=x"},
             {"x.x/.-./x.x", "--symbols hole=-"},
             {".o./o.o/.o.", "p:2:2: \".\" may be an empty hole"},
             {"..../.oo./.oo./....", "--symbols hole=."},
             {"OOo", "--symbols peg=O,hole=o"},
             {"xo./ooo", "third symbol"},
             {"ooq/oo.", "p:1:3: \"q\" is not part of a board"},
             {"oo. start/ooo", "is not part of a board"},
             {"oo./Goal/..o", "p:3:1: text stands between"},
             {"oo./ooo//..o/...", "p:4:1: a second picture"},
             {"5 1/oo.o", "p:1:1: this is not the size"},
             {"4x2:PPH", "not its width times its height"},
             {"\to o/o o .", "the columns are in doubt"},
             {"inf,1,1/1,0,1", "p:1:1: \"i\" is not part"},
             {"1,0,1/#DIV!,1,1", "is not part"},
             {"o,o,.,Goal/o,o,o,o", "is not part"},
             {"xx.", "third symbol", "peg=o"},
             {"ooo/o o/ooo", "p:2:2: a blank among or beside the holes may be an empty hole"},
             {"o,o,o/o,,o", "--symbols hole=blank or --symbols off=blank"},
             {"oo.  oo", "the board falls apart"},
             {"o/o./ooo", "--symbols grid=triangular or --symbols grid=square"},
             {"o o\n|\\|\no .", "slanted lines are drawn"},
             {"..oo/oooo/oooo", "--symbols hole=. or --symbols off=."},
             {"-ooo/oooo", "--symbols hole=- or --symbols off=-"},
             {"3   o/2 o o ./1   o", "p:1:5: the rows are labelled from the bottom"},
             {"2 o o .", "third symbol"},
             {"o--o/o--o", "--symbols hole=- or --symbols off=-"},
             {"0112/1111/0112", "--symbols hole=0 or --symbols off=0"},
             {"#ooo#/#oqo#/#o.o#", "p:2:3: \"q\" is not part"},
             {"ooo # q/oo.", "is not part"},
             {"1 o o/3 o o/4 o .", "is not part"},
             {"(1),1,(1)/1,1,0", "p:1:2: a number in brackets"},
             {",inf,/1,1,0/,1,", "p:1:2: \"i\" is not part"},
             {"  ( )/(o) (o)", "--symbols hole=blank"},
             {"0 -- 1;/1 -- 2;", "third symbol"},
             {"A title", "there is no board here"}}) {
        BOOST_TEST_CONTEXT(text) {
            CHECK_BAD_INPUT(read_picture(drawn(text), declared(symbols)), expected);
        }
    }
}

BOOST_AUTO_TEST_CASE(a_missing_corner_may_be_the_empty_hole) {
    for (const auto& [text, filled, symbols] :
         std::vector<PictureCase>{{"  o o/ o o o/o o o o", "triangular ./oo/ooo/oooo"},
                                  {"   o/  o o/ o o o/  o o o", "triangular o/oo/ooo/.ooo"},
                                  {"   x/  x x/ x x x/x x x", "triangular o/oo/ooo/ooo."},
                                  {"o o o o/ o o o/  o o", "triangular oooo/ ooo/  oo/   ."},
                                  {" o o/o o o", "triangular ./oo/ooo"},
                                  {" oo/ooo", ".oo/ooo"},
                                  {" ooo/oooo/oooo", ".ooo/oooo/oooo"},
                                  {"1,1,1/1,1,1/1,1,", "ooo/ooo/oo."},
                                  {"   oo/  ooo/ooooooo/ooooooo/ooooooo/  ooo/  ooo",
                                   "  .oo/  ooo/ooooooo/ooooooo/ooooooo/  ooo/  ooo"},
                                  {" ooo/ooooo/ ooo/  o", "  ./ ooo/ooooo/ ooo/  o"}}) {
        BOOST_TEST_CONTEXT(text) {
            CHECK_BAD_INPUT(read_picture(drawn(text)),
                            "--symbols hole=blank or --symbols off=blank");
            BOOST_CHECK_EQUAL(redrawn(read_picture(drawn(text), declared("hole=blank"))), filled);
            BOOST_CHECK(!read_picture(drawn(text), declared("off=blank")).pegs);
        }
    }
    // Tiny, regular as they are, further from it, or with a symbol for the empty hole.
    for (const std::string text : {"ooo/ o", " o/ooo/ o", "  o/ o o/o o o", "  oo/oooo/oooo",
                                   " ooo/oo.o/oooo", " .../..../...."}) {
        BOOST_CHECK_NO_THROW(read_picture(drawn(text)));
    }
}

BOOST_AUTO_TEST_CASE(each_reading_is_drawn_under_the_flags_that_pick_it) {
    for (const std::string text : {"ooo/o o/ooo", "--oo-o--", "x.x/.../x.x", "OOo", "xo./ooo",
                                   "100/110/111", "  o/ o./ooo", " o o/o o o", "oo/ooo/oooo"}) {
        std::vector<std::string> shown;
        try {
            read_picture(drawn(text));
        } catch (const FileError& doubt) {
            shown = doubt.excerpt;
        }
        std::vector<std::string> picked;
        std::size_t readings = 0;
        for (std::string line : shown) {
            if (line.starts_with("with --symbols ")) {
                picked.push_back(line);
                std::erase_if(line, [](char byte) { return is_one_of(byte, "':"); });
                const BoardPicture picture =
                    read_picture(drawn(text), declared(split(line, ' ').back()));
                for (const std::string& row : sketch(picture.board, picture.drawn_pegs())) {
                    picked.push_back("  " + row);
                }
                ++readings;
            }
        }
        BOOST_CHECK_MESSAGE(readings > 1, text);
        BOOST_CHECK_EQUAL(join(picked, "\n"), join(shown, "\n"));
    }
}

BOOST_AUTO_TEST_CASE(a_sketch_reads_back) {
    for (const std::string name : {"english", "triangle:5", "hexagon:3", "box:2x2x2", "path:4"}) {
        const Board board = named_board(name);
        const std::vector<Cell> pegs(board.cells().begin() + 1, board.cells().end());
        BOOST_CHECK(read_position(drawn(join(sketch(board, pegs), "/")), board).pegs == pegs);
    }
    BOOST_CHECK_EQUAL(join(sketch(named_board("triangle:2"), {{0, 1}}), "/"), " ./o .");
    BOOST_CHECK_EQUAL(join(sketch(named_board("conway"), {{-1, 0}, {1, -1}}), "/"),
                      "--+---/o . ./. . o");
    BOOST_CHECK_EQUAL(sketch(named_board("square:99"), {}).at(0),
                      "0 pegs on square:99, too large to draw");
}

BOOST_AUTO_TEST_CASE(an_army_stands_under_its_line) {
    const auto army = [](const std::string& text) {
        return read_army_picture(drawn(text), named_board("conway"), {});
    };
    for (const std::string text :
         {"-+-/ooo/.o.", "My army/.../=|=/XXX/ X", "--+--/o o o/. o .", "─┼──/1110/0100"}) {
        BOOST_CHECK_EQUAL(cells_text(army(text).pegs),
                          cells_text({{-1, 0}, {0, 0}, {1, 0}, {0, -1}}));
        BOOST_CHECK(!army(text).is_afloat);
    }
    BOOST_CHECK_EQUAL(cells_text(army("---/.../.o.").pegs), cells_text({{1, -1}}));
    BOOST_CHECK(army("---/.../.o.").is_afloat);
    for (const auto& [text, expected, symbols] :
         std::vector<PictureCase>{{"ooo/.o.", "needs its line"},
                                  {".*./---/ooo", "p:1:2: \"*\" is above the line"},
                                  {"---/ooo/---", "p:3:1: this is a second line"},
                                  {"---/...", "no soldier"},
                                  {"---/o o o", "empty cells or spacing"},
                                  {"---//ooo", "empty cells or spacing"},
                                  {"---/ o/o .", "empty cells or spacing"},
                                  {"-+---/o o .", "p:1:2: this must stand over a column"}}) {
        BOOST_TEST_CONTEXT(text) { CHECK_BAD_INPUT(army(text), expected); }
    }
}

BOOST_AUTO_TEST_CASE(like_symbols_do_not_say_which_is_the_peg) {
    const Board board = named_board("rectangle:5x1");
    const auto check = [&](const std::string& text, PictureOf purpose,
                           const std::string& flag = "") {
        refuse_doubtful_pegs("p", read_position(drawn(text), board, declared(flag)), board,
                             purpose);
    };
    for (const std::string text : {"22121", "xx*x*", "..__.", "oo00o"}) {
        CHECK_BAD_INPUT(check(text, PictureOf::start), "custom does not rank these symbols");
    }
    CHECK_BAD_INPUT(check("11211", PictureOf::goal), "--symbols peg=2 or --symbols peg=1");
    CHECK_BAD_INPUT(check("oo·oo", PictureOf::goal), "no jump leaves just one empty hole");
    BOOST_CHECK_NO_THROW(check("11211", PictureOf::start));
    BOOST_CHECK_NO_THROW(check("22121", PictureOf::start, "peg=2"));
    BOOST_CHECK_NO_THROW(check("xxoxo", PictureOf::start));
    BOOST_CHECK_NO_THROW(check("··o··", PictureOf::goal));
}

BOOST_AUTO_TEST_CASE(a_picture_in_json_keeps_the_meaning_of_version_1) {
    for (const auto& [text, expected, symbols] :
         std::vector<PictureCase>{{"--oo-o--", "oo o"},
                                  {"..ooo..", "ooo"},
                                  {"x.x/.../x.x", "o.o/.../o.o"},
                                  {"OOo", "ooo"},
                                  {"oo/|/oo", "oo//oo"},
                                  {"..../.oo./.oo./....", "oo/oo"}}) {
        BOOST_CHECK_EQUAL(redrawn(read_literal_picture(drawn(text))), expected);
    }
}

BOOST_AUTO_TEST_CASE(the_legend_names_what_was_used) {
    BOOST_CHECK_EQUAL(read_picture(drawn("#X#/XXO/#X#")).symbols.legend(),
                      R"("X" is a peg, "O" is an empty hole, "#" is off the board )"
                      "(--symbols 'peg=X,hole=O,off=#')");
    CHECK_BAD_INPUT(Symbols::parse("peg=o,hole=o"), "two meanings");
    CHECK_BAD_INPUT(Symbols::parse("pegs=o"), "as in peg=o");
    CHECK_BAD_INPUT(Symbols::parse("hole= "), "needs a symbol");
}

BOOST_AUTO_TEST_CASE(the_board_tells_padding_from_holes) {
    const Board board = named_board("triangle:3");
    for (const std::string text : {"o/o./o.o", "  x/ x -/x - x", "o--/o.-/o.o", "o##/o.#/o.o",
                                   "o../o../o.o", "1 2 2/1 0 2/1 0 1", "Start/o/o./o.o"}) {
        BOOST_CHECK_EQUAL(redrawn(board, read_position(drawn(text), board).pegs), "o/o./o.o");
    }
    CHECK_BAD_INPUT(read_position(drawn("o/o./oo.o"), board), "p:3:1: row 3 has 4 marks for 3");
    CHECK_BAD_INPUT(read_position(drawn("  o/ o o/o   o"), board), "give --symbols hole=blank");
    BOOST_CHECK_EQUAL(
        redrawn(board, read_position(drawn("  o/ o o/o   o"), board, declared("hole=blank")).pegs),
        "o/oo/o.o");
    CHECK_BAD_INPUT(read_position(drawn("a1 a2 b3"), board), "a list of cells goes after --army");
    CHECK_BAD_INPUT(read_position(drawn("o/o."), board), "has 2 rows, but triangle:3 has 3");
    CHECK_BAD_INPUT(read_position(drawn("o/x./o.o"), board), "third symbol");
    CHECK_BAD_INPUT(read_position(drawn("o/o./o.ox"), board), "row 3 has 4 marks");
    CHECK_BAD_INPUT(read_position(drawn("oo."), named_board("rectangle:2x1")), "3 marks for 2");
}

BOOST_AUTO_TEST_CASE(a_block_is_a_position_or_none) {
    const Board board = named_board("triangle:3");
    for (const std::string text : {"  o/ o ./o . o", "1/1 0/1 0 1", "x/o./o.o", "oo.o.o"}) {
        BOOST_CHECK_EQUAL(redrawn(board, found(text, "triangle:3").value().pegs), "o/o./o.o");
    }
    for (const std::string text : {"1-4/2-1/1-2", "1/2 3/4 5 6", "1/2 ./4 . 6", "(0,0) (0,1)",
                                   "o/o./o.", "o/oq/o.o", "o/o./o.ox", "oo-o-o"}) {
        BOOST_CHECK_MESSAGE(!found(text, "triangle:3"), text);
    }
    BOOST_CHECK(!found("1-2", "rectangle:3x1"));
    CHECK_BAD_INPUT(found("x/x./o.o", "triangle:3"), "third symbol");
}

BOOST_AUTO_TEST_CASE(a_start_that_only_works_inverted_is_refused) {
    const Board board = named_board("rectangle:4x1");
    const auto check = [&](const std::string& text, const std::string& symbols) {
        refuse_inverted_start("p", read_position(drawn(text), board, declared(symbols)), board);
    };
    CHECK_BAD_INPUT(check("··o·", ""), "give --symbols peg=· or --symbols peg=o");
    BOOST_CHECK_NO_THROW(check("··o·", "peg=o"));
    BOOST_CHECK_NO_THROW(check("oo..", ""));
    BOOST_CHECK_NO_THROW(check("o.o.", ""));
}

BOOST_AUTO_TEST_SUITE_END()

} // namespace pagoda
