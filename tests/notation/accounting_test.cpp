// Every stretch of a file is a jump, plainly something else, ignored aloud, or a reason to refuse.
#include "tests/notation/lists.hpp"

using pagoda::ExitCode;
using pagoda::in_quotes;
using pagoda::Verdict;
using pagoda::notation::expect;
using pagoda::notation::expect_refusal;
using pagoda::notation::verdicts_on;

BOOST_AUTO_TEST_SUITE(accounting)

BOOST_AUTO_TEST_CASE(a_slip_is_refused_wherever_it_stands) {
    struct Row {
        std::string board, first, slip, last;
    };
    const std::vector<Row> rows{
        {"conway", "(0,-1) up", "(0,1) rigth", "(2,0) left"},
        {"conway", "(0,-1) up", "(0,1) sideways", "(2,0) left"},
        {"conway", "(0,-1) up", "(0,1)", "(2,0) left"},
        {"conway", "(0,-1) U", "(5,0) L X", "(2,0) L"},
        {"conway", "(0,-1) up", "(5,0) left, then pu", "(2,0) left"},
        {"conway", "0,-1,0,1", "5,O,3,0", "2,0,0,0"},
        {"conway", "0,-1,0,1", "5,0,3", "2,0,0,0"},
        {"conway", "(0,-1) -> (0,1)", "(5,0) -> (3,)", "(2,0) -> (0,0)"},
        {"conway", "(0,-1) -> (0,1)", "(5 0 -> (3,0)", "(2,0) -> (0,0)"},
        {"english", "[4, 16]", "[0, ]", "[7, 9]"},
        {"english", "[4, 16]", "[, 8]", "[7, 9]"},
        {"english", "[4, 16]", "[0, 8, q]", "[7, 9]"},
        {"english", "d2-d4", "е1-е3", "f3-d3"},
        {"english", "d2-d4", "el-e3", "f3-d3"},
        {"english", "d2-d4", "e1-e3 e5", "f3-d3"},
        {"english", "d2 to d4", "e1 too e3", "f3 to d3"},
        {"english", "d2 to d4", "Move the peg on e1 to", "f3 to d3"},
        {"english", "ex", "c", "lj"},
        {"english", "d2 down", "e? down", "f3 left"},
        {"english", "d2 D", "e D", "f3 L"},
        {"english", "d2: down", "e: down", "f3: left"},
        {"english", "d2: down", "c: down", "f3: left"},
        {"english", "d2 jumps d3", "e1 jum?s e2", "f3 jumps e3"},
        {"english", "d2 jumps d3", "e1 j9mps e2", "f3 jumps e3"},
        {"english", "d2 south", "e1 sou7h", "f3 west"},
        {"english", "24-44", "1333", "36-34"},
        {"triangle:5", "4 -> 1", "1 -b 6", "6 -> 4"},
        {"triangle:5", "4-1", "1-Jun", "6-4"},
        {"triangle:5", "4-1", "Jun-01", "6-4"},
        {"triangle:5", "4-1", "16", "6-4"},
        {"triangle:5", "4-1", "1.6", "6-4"},
        {"triangle:5", "4-1", "l-6", "6-4"},
        {"triangle:5", "4-1", "1-6 13", "6-4"},
        {"triangle:5", "4 1", "1 O", "6 4"},
        {"triangle:5", "D-A", "AF", "F-D"},
        {"triangle:5", "Move peg 4 to hole 1", "Move peg 1 too hole 6", "Move peg 6 to hole 4"},
        {"triangle:5", "Move peg 4 to hole 1", "Move peg 1", "Move peg 6 to hole 4"},
        {"triangle:5", "Move peg 4 to hole 1", "to hole 6", "Move peg 6 to hole 4"},
        {"triangle:5", "Move peg 4 to hole 1", "Move peg one to hole 6", "Move peg 6 to hole 4"},
        {"triangle:5", "{from: 4, to: 1}", "{from: 1, ot: 6}", "{from: 6, to: 4}"},
    };
    for (const auto& [board, first, slip, last] : rows) {
        expect(board, "unreadable at 1", {slip + "\n" + first + "\n" + last});
        expect(board, "unreadable at 2", {first + "\n" + slip + "\n" + last});
        expect(board, "unreadable at 3", {first + "\n" + last + "\n" + slip});
    }
    expect("triangle:5", "unreadable at 3",
           {"move\n4-1\n1-Jun", "n,move\n1,4-1\n2,04/01/2026\n3,6-4", "4-1\n6-4\n01/06/2013\n1-6",
            "from,to\n4,1\nsix,4", "\n1. 4-1\n2. ???\n3. 6-4"});
}

BOOST_AUTO_TEST_CASE(a_slip_inside_a_line_or_in_data_is_refused) {
    expect("triangle:5", "unreadable at 1",
           {"4 -> 1; 7 -> 2; l -> 4", "[Move(4, 1), Move(11, 4), Move9, 7)]",
            R"([{"start": 4, "end": 1}, {"start": 11, "edn": 4}, {"start": 9, "end": 7}])",
            R"({"0": [4, 2, 1], "1": [11, o, 4], "2": [6, 5, 4]})"});
    expect("english", "unreadable at 1",
           {R"([{"path": ["d2", "d3", "d4?]}, {"path": ["b3", "c3", "d3"]}])"});
    expect("conway", "unreadable at 1", {"first,0,-1,0,1\n2,12,0,10,0\n3,22,0,20,0\n4,32,0,30,0"});
    expect("triangle:5", "unreadable at 2", {"4 jumps 2\n1 jumps ?\n6 jumps 5"});
    expect("conway", "unreadable at 2", {"(0,-1) -> (0,1)\n(0,-3) -> (0,-1) -> (0,0 1)"});
}

BOOST_AUTO_TEST_CASE(the_likely_slip_is_named) {
    for (const auto& [text, advice] : {std::pair{"d2 down\nf3 lfet", "did you mean \"left\"?"},
                                       {"d2 to d4\nf3 too d3", "did you mean \"to\"?"},
                                       {"4-16\n1-Jun", "spreadsheet"},
                                       {"d2-d4\nе1-e3", "only looks like"}}) {
        expect_refusal("english", advice, {text});
    }
}

BOOST_AUTO_TEST_CASE(what_a_spreadsheet_or_an_encoding_did_is_named) {
    for (const auto& [text, cause] : {std::pair{"d2\226d4", "not in UTF-8"},
                                      {"d2-d4\nf3\227d3", "not in UTF-8"},
                                      {"d2\240down", "not in UTF-8"},
                                      {"d2\320d4", "not in UTF-8"},
                                      {"e\226x", "not in UTF-8"},
                                      {"from;to\nd2;d4\n#NV;#NV", "a spreadsheet's error"},
                                      {"d2-d4\n#Н/Д", "a spreadsheet's error"},
                                      {"from;to\n4,0;16,0\n11,0;9,0", "decimal comma"}}) {
        expect_refusal("english", cause, {text});
    }
    expect("english", "d2>d4", {"Bergholt\222s L\366sung\nd2-d4", "#TODO\nd2-d4"});
}

BOOST_AUTO_TEST_CASE(a_cell_that_is_not_played_is_reported) {
    expect("english", "d2>d4 f3>d3 ignored 2",
           {"d2-d4\n# e1-e3\nf3-d3", "d2-d4\nThis frees the hole d3 for later.\nf3-d3",
            "\nThe central game, d4 to d4\n\nd2-d4\nf3-d3",
            "{\"moves\": [\"d2-d4\", \"f3-d3\"],\n \"comment\": \"next is e1-e3\"}"});
}

BOOST_AUTO_TEST_CASE(columns_and_statistics_are_no_slips) {
    expect("triangle:5", "4>1 6>4",
           {"4-1 13\n6-4 12", "1 4-1\n2 6-4", "1\n4-1\n2\n6-4", "Move 1\n4 -> 1\nMove 2\n6 -> 4",
            "4-1\nPhase 2\n6-4", "4-1\n6-4\nTime: 0.013", "4-1 ok\n6-4 ok",
            "4-1 (0.01 s)\n6-4 (0.02 s)", "[12:00:01] 4-1\n[12:00:02] 6-4",
            "4 -> 1\nRemoved 2\n6 -> 4\nRemoved 5", "15-hole triangle\n4-1\n6-4\n1234 nodes",
            "4-1 >> 6-4", "4-1 -> 6-4"});
    expect("english", "d2>d4 f3>d3", {"d2-d4 (d3)\nf3-d3 (e3)", "d2-d4 down\nf3-d3 left"});
}

BOOST_AUTO_TEST_CASE(a_value_that_breaks_its_column_is_refused) {
    expect("triangle:5", "unreadable at 1", {"4-1 (0.01 s)\n6-4"});
    expect("triangle:5", "unreadable at 2", {"4 -> 1 13\n6 -> 4 9"});
    expect("english", "unreadable at 1",
           {"d2-d4 (d3)\nf3-d3 (e4)\ne1-e3", "d2-d4 down\nf3-d3 up",
            "| 1 | 24 | 44 | 42 | 44 |\n| 2 | 36 | 34 | 23 | 43 |"});
    expect("english", "unreadable at 3", {"1. d2-d4\n2. f3-d3\n4. e1-e3"});
}

BOOST_AUTO_TEST_CASE(a_number_alone_is_a_total_unless_it_could_be_a_cell) {
    expect("english", "d2>d4 f3>d3", {"2\nd2-d4\nf3-d3", "d2-d4\nf3-d3\n30", "d2-d4, f3-d3 (2)"});
    expect("english", "unreadable at 1", {"5\nd2-d4\nf3-d3", "d2-d4, f3-d3 (5)"});
    expect("triangle:5", "unreadable at 1", {"2\n4-1\n6-4"});
}

BOOST_AUTO_TEST_CASE(a_word_that_sets_a_move_apart_is_named) {
    for (const auto& [text, word] : {std::pair{"d2-d4\nmaybe: f3-d3\ne1-e3", "maybe"},
                                     {"try d2-d4\ntry f3-d3", "try"},
                                     {"d2-d4\nf3-d3 (undo)", "undo"},
                                     {"4 6 vasen\n2 5 alas\n3 3 oikea", "vasen"}}) {
        const Verdict verdict = verdicts_on("english", text).at(0);
        BOOST_TEST((verdict.code() == ExitCode::not_judged), text);
        BOOST_TEST(verdict.error.value().message.find(in_quotes(word)) != std::string::npos, text);
    }
    expect("english", "d2>d4 f3>d3", {"maybe: d2-d4\nmaybe: f3-d3", "My best: d2-d4, f3-d3"});
}

BOOST_AUTO_TEST_CASE(a_refusal_shows_how_other_moves_look) {
    expect_refusal("english", "other moves look like \"1. d2 to d4\"",
                   {"1. d2 to d4\n2. f3 to\n3. e1 to e3"});
}

BOOST_AUTO_TEST_CASE(brackets_must_pair_up) {
    expect("triangle:5", "unreadable at 1",
           {"[[4, 1]], [6, 4]]", "[[4, 1], [6, 4]", "[(4, 1], (6, 4)]", "4-1 /* 6-4"});
    expect("triangle:5", "4>1 6>4", {"1) 4-1\n2) 6-4", "4-1 # :-]\n6-4"});
}

BOOST_AUTO_TEST_CASE(games_side_by_side_are_not_one_illegal_game) {
    expect("english", "unreadable at 0", {"24-44   42-44\n36-34   23-43\n15-35   31-33"});
    expect("english", "24>44 rejected at 1", {"24-44 42-44\n36-34\n15-35 31-33"});
}

BOOST_AUTO_TEST_CASE(a_list_that_is_legal_only_backwards_is_not_rejected) {
    expect("english", "unreadable at 0", {"d4 d2\nd3 f3\ne3 e1"});
    expect("english", "d2>d4 f3>d3 e1>e3",
           {"to from\nd4 d2\nd3 f3\ne3 e1", "How to get from start to end\nd2 d4\nf3 d3\ne1 e3"});
    expect("english", "d4>d2 rejected at 2", {"d4-d2\nd3-b3\ne3-e1"});
}

BOOST_AUTO_TEST_CASE(a_slip_in_the_numbering_starts_no_game) {
    expect("english", "unreadable at 4",
           {"1. d2-d4\n2. f3-d3\n3. e1-e3\n1. d6-d4",
            "1. d2-d4\n2. f3-d3\n3. e1-e3\n1. d6-d4\n5. c1-e1"});
    expect("conway", "unreadable at 3",
           {"1. (0,-1) up\n2. (2,0) left\n1. (0,-1) up\n4. (9,0) left"});
}

BOOST_AUTO_TEST_CASE(a_cell_beside_a_move_must_be_the_part_that_it_stands_for) {
    const auto yaml = [](const std::string& first, const std::string& second) {
        return "- from: d2\n  to: d4\n  over: " + first +
               "\n- from: f3\n  to: d3\n  over: " + second;
    };
    const auto lines = [](const std::string& last) {
        return "d2-d4\nRemoved d3\nf3-d3\nRemoved e3\ne1-e3\nRemoved " + last;
    };
    expect("english", "d2>d4 f3>d3",
           {yaml("d3", "e3"), "d2-d4 xd3\nf3-d3 xe3", "1. Jump d2: d2-d4\n2. Jump f3: f3-d3",
            "from,to,now\nd2,d4,d4\nf3,d3,d3", "d2-d4, now at d4\nf3-d3, now at d3",
            "down from d2 to d4\nleft from f3 to d3",
            "d2 to d4 by jumping d3\nf3 to d3 by jumping e3",
            "Start: d2, Jump: d3, End: d4\nStart: f3, Jump: e3, End: d3"});
    expect("english", "d2>d4 f3>d3 e1>e3", {lines("e2")});
    expect("english", "unreadable at 6", {yaml("d3", "f3"), lines("e1")});
    expect("english", "unreadable at 3", {yaml("d4", "d3"), "from: d2\nto: d4\nover: d2"});
    expect("english", "unreadable at",
           {"d2 d4 d4\nf3 d3 d3", "over,from,to\nd4,d2,d4\nd3,f3,d3",
            "down from d2 to d3\nleft from f3 to d3", "d2-d4 [x d3]\nf3-d3 [x f3]"});
    expect_refusal("english", "is not the jumped cell of", {yaml("d3", "f3")});
    expect_refusal("english", "is not the start of", {"d2: d2-d4\nf3: f3-d3\ne2: e1-e3"});
    expect_refusal("english", "is not the landing of",
                   {"from,to,now\nd2,d4,d4\nf3,d3,d3\ne1,e3,e2"});
    expect("english", "d2>d4 rejected at 2",
           {"d2 over d3 to d4\nf3 over e3 to e3", "d2 over d3\nf3 over e3 to e3"});
}

BOOST_AUTO_TEST_CASE(an_offset_beside_both_ends_is_checked) {
    const std::string table = "from_x,from_y,to_x,to_y,dx,dy\n0,-1,0,1,0,2\n2,0,0,0,";
    expect("conway", "(0,-1)>(0,1) (2,0)>(0,0)",
           {table + "-2,0",
            "{from: [0,-1], to: [0,1], dir: [0,1]}\n{from: [2,0], to: [0,0], dir: [-1,0]}"});
    expect("conway", "unreadable at 3", {table + "2,0"});
    expect_refusal("conway", "is not the offset of", {table + "2,0"});
}

BOOST_AUTO_TEST_CASE(two_readings_that_no_flag_parts_are_not_blamed_on_one) {
    expect_refusal("english", "the two ends of each jump",
                   {"d2-d4: jump with d2\nf3-d3: jump with f3"});
}

BOOST_AUTO_TEST_CASE(cells_that_repeat_a_move_do_not_turn_it_round) {
    expect_refusal("english", "the two ends of each jump",
                   {"d2-d4 (vacated d2, captured d3)\nf3-d3 (vacated f3, captured e3)",
                    "d2 -> d4 (+d4 -d3 -d2)\nf3 -> d3 (+d3 -e3 -f3)", "d2,d4,d2,d3\nf3,d3,f3,e3"});
    expect_refusal("english", "landing comes first", {"d4 d2 moved d2\nd3 f3 moved f3"});
    expect("english", "d2>d4 f3>d3", {"Fill d4: d2 -> d4\nFill d3: f3 -> d3"});
    expect("english", "d2>d4 rejected at 2", {"Fill d4: d2 -> d4\nFill e3: e1 -> e3"});
}

BOOST_AUTO_TEST_CASE(a_score_after_each_move_is_no_numbering) {
    const auto table = [](const std::string& name) {
        return "from,to," + name + "\nd2,d4,1\nf3,d3,2\ne1,e3,2\ne4,e2,3";
    };
    const auto lines = [](const std::string& key) {
        return "d2-d4 " + key + "=1\nf3-d3 " + key + "=2\ne1-e3 " + key + "=2\ne4-e2 " + key + "=3";
    };
    expect("english", "d2>d4 f3>d3 e1>e3 e4>e2", {table("score"), lines("score")});
    expect("english", "unreadable at", {table("step"), lines("step")});
    expect_refusal("english", "breaks the numbering",
                   {"d2-d4 depth=1\nf3-d3 depth=2\ne1-e3 depth=4\ne4-e2 depth=5",
                    "from,to,ply\nd2,d4,1\nf3,d3,2\ne1,e3,4\ne4,e2,5"});
    expect("english", "d2>d4 f3>d3 e1>e3 e4>e2",
           {"from,to,score\nd2,d4,1\nf3,d3,2\ne1,e3,3\ne4,e2,2"});
}

BOOST_AUTO_TEST_CASE(a_step_is_not_made_a_jump_by_another_reading) {
    expect("english", "rejected at 1", {"1. d2-d3", "d3 <- d2\ne3 <- f3", "to d3 from d2"});
    expect("english", "unreadable at 1", {"1 d2 d3", "Step 1/1: d2-d3"});
    expect("english", "rejected at 2", {"Solver v2\n1. d2-d3", "Try 1 of 1, run 1\n1. d2-d3"});
    expect("english", "rejected at 1", {"1. b2-b3", "d3 jump from d2"});
    expect("english", "d2>d4", {"over d3 from d2", "d3 is jumped by d2", "d3 removed <- d2"});
    expect("triangle:5", "4>1 6>4", {"p4-p1\np6-p4", "4x1\n6x4"});
}

BOOST_AUTO_TEST_CASE(a_start_is_spoken_of_only_above_the_moves) {
    expect("english", "d2>d4 ignored 1", {"start at d4\nd2-d4"});
    expect_refusal("english", "is not part of any move",
                   {"d2-d4\nf3-d3\nstart e1 to", "d2-d4\nf3-d3\nbegin e1 ->",
                    "start e1\nstart d2 end d4\nstart f3 end d3"});
}

BOOST_AUTO_TEST_CASE(a_comment_with_both_ends_of_a_jump_is_reported) {
    expect("english", "d2>d4 ignored 2", {"d2-d4\n# f3 captures a peg and lands on d3"});
}

BOOST_AUTO_TEST_CASE(a_count_in_a_row_of_totals_is_checked_but_rejects_nothing) {
    const std::string table = "| Move | From | To | Pegs left |\n|-|-|-|-|\n| 1 | d2 | d4 | 31 |\n"
                              "| 2 | f3 | d3 | 30 |\n| Total | | | ";
    expect("english", "d2>d4 f3>d3", {table + "30 |"});
    expect("english", "unreadable at 5", {table + "7 |"});
}

BOOST_AUTO_TEST_CASE(a_minus_after_a_coordinate_is_not_dropped) {
    const std::string table = "from_x,from_y,to_x,to_y\n0,-1,0,1\n2,0,0,0\n0,0,0,2-";
    expect("conway", "unreadable at 4", {table, table + "\n", table + "\r\n"});
}

BOOST_AUTO_TEST_SUITE_END()
