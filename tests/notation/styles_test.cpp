// The same few jumps, as different people and programs write them.
#include "tests/notation/lists.hpp"

using pagoda::notation::expect;
using pagoda::notation::expect_refusal;

BOOST_AUTO_TEST_SUITE(styles)

BOOST_AUTO_TEST_CASE(links_labels_and_sentences) {
    expect("english", "d2>d4 f3>d3",
           {"d2-d4\nf3-d3",
            "D2 → D4; F3 → D3",
            "d2d4 f3d3",
            "d2xd4, f3xd3",
            "d4 <- d2\nd3 <- f3",
            "a) d2 d4\nb) f3 d3",
            "<ol><li>d2-d4</li>\n<li>f3-d3</li></ol>",
            "d2-d4\n{from: f3, to: d3}",
            "From: d2\nTo: d4\n- from: f3\n  to: d3",
            "1. d2-d4 2. f3-d3",
            "(1) d2 to d4\n(2) f3 to d3",
            "Move 1/2:\n  d2 -> d4\nMove 2/2:\n  f3 -> d3",
            "- d2-d4\n- f3-d3",
            "→ d2 → d4\n→ f3 → d3",
            "d2 d3 d4\nf3 e3 d3",
            "d2 d4 d3\nf3 d3 e3",
            "d2 over d3\nf3 jumps e3",
            "d2-d4\nf3-d3 (over e3)",
            "d3 is jumped by d2\ne3 is jumped by f3",
            "d2 takes d3\nf3 takes e3",
            "d2 baixo\nf3 esquerda",
            "to d4 from d2\nto d3 from f3",
            "d2 down, f3 left",
            "d2↓\nf3←",
            "Take the peg at d2 and move it to d4, then jump f3 over e3 into d3.",
            "d2 nach d4\nf3 nach d3",
            "$d2 \\to d4$ \\\\\n$f3 \\rightarrow d3$",
            "12:00:01 INFO solver: d2 -> d4\n12:00:02 INFO solver: f3 -> d3"});
}

BOOST_AUTO_TEST_CASE(records_and_tables) {
    expect("english", "d2>d4 f3>d3",
           {R"([["d2", "d4"], ["f3", "d3"]])", R"({"moves": ["d2-d4", "f3-d3"], "seconds": 0.5})",
            R"([{"to": "d4", "from": "d2"}, {"start": "f3", "end": "d3"}])",
            "[{move: 'd2-d4', from: 'd2', to: 'd4'}, {move: 'f3-d3', from: 'f3', to: 'd3'}]",
            "const moves = [{from: 'd2', to: 'd4'}, {src: 'f3', via: 'e3', dst: 'd3'},];",
            "[{move: 1, jumps: [['d2', 'd4']]}, {move: 2, jumps: [['f3', 'd3']]}]",
            "[[1, ['d2', 'd4']], [2, ['f3', 'd3']]]", "[['d2-d4', 31], ['f3-d3', 30]]",
            "moves:\n- from: d2\n  to: d4\n- from: f3\n  to: d3",
            "From: d2\nTo: d4\nFrom: f3\nTo: d3",
            "<move from=\"d2\" to=\"d4\"/>\n<move from=\"f3\" to=\"d3\"/>",
            "To;From;Pegs left\nd4;d2;31\nd3;f3;30",
            "| # | Move |\n|--|--|\n| 1 | d2-d4 |\n| 2 | f3-d3 |",
            "cell,direction\nd2,down\nf3,left"});
}

BOOST_AUTO_TEST_CASE(a_column_of_pegs_is_checked_however_its_name_is_spelled) {
    expect(
        "english", "d2>d4 f3>d3 rejected at 3",
        {"from,to,pegsLeft\nd2,d4,31\nf3,d3,7", "from\tto\t\"Pegs left\"\nd2\td4\t31\nf3\td3\t7"});
}

BOOST_AUTO_TEST_CASE(a_label_is_not_played) {
    expect("english", "d2>d4 f3>d3 ignored 1",
           {"[{label: 'd2-d4 / f3-d3', jumps: [{from: 'd2', to: 'd4'}, {from: 'f3', to: 'd3'}]}]"});
}

BOOST_AUTO_TEST_CASE(coordinates) {
    expect("conway", "(0,-1)>(0,1) (2,0)>(0,0) (0,0)>(0,2)",
           {"(0,-1) -> (0,1)\n(2,0) -> (0,0) -> (0,2)", "(0;−1)→(0;1)\n(2;0)→(0;0)→(0;2)",
            "0 -1 0 1\n2 0 0 0\n0 0 0 2", "1,0,-1,0,1\n2,2,0,0,0\n3,0,0,0,2",
            "x1,y1,x2,y2\n0.0,-1.0,0.0,1.0\n2.0,0.0,0.0,0.0\n0.0,0.0,0.0,2.0",
            "(0,-1) up\n(2,0) left, then up", "(0,-1) U\n(2,0) LU", "(0,-1) +y\n(2,0) -x\n(0,0) +y",
            ("- - - 0\n    - -1\n  - - 0\n    - 1\n- - - 2\n    - 0\n  - - 0\n    - 0\n- - - 0\n   "
             " - 0\n  - - 0\n    - 2"),
            R"([[["0","-1"],["0","1"]], [["2","0"],["0","0"]], [["0","0"],["0","2"]]])",
            "x,y,dx,dy\n0,-1,0,1\n2,0,-1,0\n0,0,0,1",
            "[[[0,-1],[0,0],[0,1]], [[2,0],[1,0],[0,0]], [[0,0],[0,1],[0,2]]]",
            "{x: 0, y: -1, dx: 0, dy: 1}\n{x: 2, y: 0, dx: -2, dy: 0}\n{x: 0, y: 0, dx: 0, dy: 2}",
            "row -1, column 0 to row 1, column 0\nx=2 y=0 -> x=0 y=0 -> x=0 y=2"});
}

BOOST_AUTO_TEST_CASE(numbers_and_letters) {
    expect("triangle:5", "4>1 6>4 1>6",
           {"4-1, 6-4, 1-6", "4.0e+00 1.0e+00\n6.000E+00 4E+00\n0.1e+01 6.0e+00", "4 1, 6 4, 1 6",
            "4 jumps diagonally to 1\n6 jumps diagonally to 4\n1 jumps diagonally to 6",
            "1,4,2,1\n2,6,5,4\n3,1,3,6", "1.0,4.0,1.0\n2.0,6.0,4.0\n3.0,1.0,6.0",
            "[(4, 1), (6, 4), (1, 6)]", "4 -> 1 (13 pegs left)\n6 -> 4 (12 pegs left)\n1 -> 6",
            "Move peg 4 to hole 1, then peg 6 to hole 4 and peg 1 to hole 6."});
    expect("triangle:5", "D>A F>D", {"D-A F-D", "A solution that I found\nd to a\nf to d"});
    expect("english", "e>x l>j c>k", {"ex, lj, ck", "e-x l-j c-k"});
    expect("english", "24>44 36>34", {"24 → 44.  36 → 34."});
}

BOOST_AUTO_TEST_CASE(what_is_no_jump_is_harmless) {
    expect("triangle:5", "4>1 6>4",
           {"A 2-move idea (1912), 2026-01-05\n=====\n4-1\n6-4\n\nNodes: 1,234\nTime: 20 ms",
            "4-1 # opens\n/* so far */\n6-4 // 12 left", "%% 12 left\n4-1\n% so far\n6-4",
            "  1\n 2 3\n4 5 6\n7 8 9 10\n11 12 13 14 15\n\n4-1\n6-4"});
    expect("triangle:5", "unreadable at",
           {"4-1\n6-4\nTime: 10-20 ms", "4-1\n  1 1 0 1 1\n6-4", "Moves 1-2: 4-1, 6-4"});
}

BOOST_AUTO_TEST_CASE(a_broken_jump_is_refused) {
    expect("english", "unreadable at 2",
           {"d2-d4\nf3-", "d2-d4\nf3-qq", "d2-d4\nff-d3", "d2-d4\nf3", "d2-d4\n11-9",
            "d2-d4\nf3 over", "d2-d4\nf3-d3, e1", "from,to\nd2,\nf3,d3"});
    expect("conway", "unreadable at 2",
           {"(0,-1) up\n(4,0) -> (2,", "(0,-1) up\n(4.5,0) -> (2.5,0)", "(0,-1) up\n4 0 2",
            "(0,-1) up\n[[4,0],[null,0],[2,0]]", "(0,-1) up\n{\"from\": [4,0]}"});
}

BOOST_AUTO_TEST_CASE(a_table_that_lacks_a_column_is_not_rejected) {
    expect("conway", "unreadable at", {"step,from_x,from_y,to_x\n1,0,-1,0\n2,-2,0,0\n3,0,0,0"});
}

BOOST_AUTO_TEST_CASE(a_list_has_one_template) {
    expect("conway", "unreadable at 3",
           {"(0,-1) -> (0,1)\n(2,0) -> (0,0)\n(0,0) up",
            "(0,-1) -> (0,1)\n(2,0) -> (0,0)\n  -> (0,2)"});
}

BOOST_AUTO_TEST_CASE(solutions_are_parted) {
    expect("conway", "(0,-1)>(0,1) (2,0)>(0,0) | (0,-1)>(0,1) (2,0)>(0,0)",
           {"Solution 1\n(0,-1) up\n(2,0) left\nSolution 2\n(0,-1) up\n(2,0) left",
            "1. (0,-1) up\n2. (2,0) left\n1. (0,-1) up\n2. (2,0) left",
            "[[[[0,-1],[0,1]], [[2,0],[0,0]]], [[[0,-1],[0,1]], [[2,0],[0,0]]]]"});
}

BOOST_AUTO_TEST_CASE(a_number_after_each_move_parts_or_joins_solutions) {
    const std::string list = "[{from: [0,-1], to: [0,1], n: 1}, {from: [2,0], to: [0,0], n: 2}]";
    const std::string lines = "(0,-1) -> (0,1) n=1\n(2,0) -> (0,0) n=2\n";
    expect("conway", "(0,-1)>(0,1) (2,0)>(0,0) | (0,-1)>(0,1) (2,0)>(0,0)",
           {"[" + list + ", " + list + "]", lines + lines});
    expect("conway", "(0,-1)>(0,1) (2,0)>(0,0) (0,0)>(0,2)",
           {"[" + list + ", [{from: [0,0], to: [0,2], n: 3}]]",
            "(0,-1) -> (0,1) 0\n(2,0) -> (0,0) 0\n(0,0) -> (0,2) 1"});
}

BOOST_AUTO_TEST_CASE(so_does_a_number_between_its_cells) {
    const std::string first = "{from: [0,-1], n: 1, to: [0,1]}";
    const std::string second = "{from: [2,0], n: 2, to: [0,0]}";
    const auto third = [](const std::string& number) {
        return "{from: [0,0], n: " + number + ", to: [0,2]}";
    };
    const std::string lines = first + "\n" + second + "\n";
    expect("conway", "(0,-1)>(0,1) (2,0)>(0,0) | (0,-1)>(0,1) (2,0)>(0,0)", {lines + lines});
    expect("conway", "(0,-1)>(0,1) (2,0)>(0,0) (0,0)>(0,2)",
           {lines + third("3"), "[[" + first + ", " + second + "], [" + third("3") + "]]"});
    expect_refusal("conway", "breaks the numbering", {lines + third("4")});
}

BOOST_AUTO_TEST_CASE(an_id_between_the_cells_does_not_overrule_the_steps) {
    expect("conway", "(0,-1)>(0,1) (2,0)>(0,0) | (0,-1)>(0,1) (2,0)>(0,0)",
           {"{step: 1, from: [0,-1], id: 1, to: [0,1]}\n{step: 2, from: [2,0], id: 2, to: [0,0]}\n"
            "{step: 1, from: [0,-1], id: 3, to: [0,1]}\n{step: 2, from: [2,0], id: 4, to: [0,0]}"});
}

BOOST_AUTO_TEST_CASE(lists_that_only_their_numbering_joins_are_not_rejected) {
    expect_refusal("english", "give --split always or --split never",
                   {"[[{n: 1, from: d2, to: d4}, {n: 2, from: f3, to: d3}],"
                    " [{n: 3, from: d6, to: d4}, {n: 4, from: f5, to: d5}]]",
                    "[[{from: d2, n: 1, to: d4}, {from: f3, n: 2, to: d3}],"
                    " [{from: d6, n: 3, to: d4}, {from: f5, n: 4, to: d5}]]"});
}

BOOST_AUTO_TEST_CASE(lists_of_one_move_may_be_solutions) {
    expect("conway", "unreadable at 1",
           {"[[[[0,-1],[0,1]]], [[[2,0],[0,0]]]]", "[['(0,-1) up'], ['(2,0) left']]",
            "{solutions: [{moves: [{from: [0,-1], to: [0,1]}]}, {moves: [{from: [2,0], to: "
            "[0,0]}]}]}"});
    expect("triangle:5", "unreadable at 1", {"[[[4,1]], [[6,1]]]", "[[[4,1], [1,6]], [[13,4]]]"});
    expect("english", "d2>d4 | b4>d4", {"Solution 1\n[['d2', 'd4']]\nSolution 2\n[['b4', 'd4']]"});
}

BOOST_AUTO_TEST_SUITE_END()
