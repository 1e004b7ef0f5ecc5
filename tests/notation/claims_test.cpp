// What a file states is checked, in every syntax.
#include "tests/notation/lists.hpp"

#include <fmt/format.h>

using pagoda::notation::expect;

namespace {

/// The key and its value beside one jump, above it and below it, in each syntax.
void expect_with(const std::string& board, const std::string& wanted, const std::string& jump,
                 const std::string& key, const std::string& value) {
    for (const char* const shape :
         {R"({{"{0}": {1}, "moves": ["{2}"]}})", R"({{"moves": ["{2}"], "{0}": {1},}})",
          R"({{"puzzle": {{"{0}": {1}}}, "solution": ["{2}"]}})",
          "const game = {{{0}: {1}, moves: ['{2}']}};", "{0} = {1}\nmoves = ['{2}']",
          "{0}: {1}\nmoves:\n  - {2}", "moves:\n- {2}\n{0}: {1}\n",
          "puzzle:\n  {0}: {1}\n  moves:\n    - {2}\n", "{0}: {1}\n\n{2}", "{2}\n\n{0}: {1}"}) {
        expect(board, wanted, {fmt::format(fmt::runtime(shape), key, value, jump)});
    }
}

} // namespace

BOOST_AUTO_TEST_SUITE(claims)

BOOST_AUTO_TEST_CASE(goals) {
    const std::string up = "(0,-1) -> (0,1)";
    for (const auto& [key, met, missed] : std::vector<std::array<std::string, 3>>{
             {"goal", "{level: 1}", "{level: 5}"},
             {"goal", "{\"cells\": [[0,1]]}", "{\"cells\": [[0,1], [1,1]]}"},
             {"goal", "[0, 1]", "[0, 2]"},
             {"goal", "{x: 0, y: 1}", "{x: 1, y: 1}"},
             {"goal", "1", "2"},
             {"goal", "{level: 1.0}", "{level: \"2\"}"},
             {"goal", "\"reach row 1\"", "\"reach row 2\""},
             {"target", "(0, 1)", "(0, 4)"}}) {
        expect_with("conway", "(0,-1)>(0,1) goal", up, key, met);
        expect_with("conway", "(0,-1)>(0,1) rejected at", up, key, missed);
    }
    for (const auto& [key, met, missed] : std::vector<std::array<std::string, 3>>{
             {"goal", "{\"left\": 31}", "{\"left\": 1}"},
             {"goal", "\"d4\"", "\"d2\""},
             {"goal", "\"31 pegs left\"", "\"one peg in the centre\""}}) {
        expect_with("english", "d2>d4 goal", "d2-d4", key, met);
        expect_with("english", "d2>d4 rejected at", "d2-d4", key, missed);
    }
    expect("conway", "(0,-1)>(0,1) rejected at",
           {"goal:\n  level: 5\nmoves:\n  - from: [0,-1]\n    to: [0,1]",
            "Goal:\nlevel 5\n\n(0,-1) up",
            "goal:\n  cells:\n  - - 0\n    - 4\nmoves:\n- [[0, -1], [0, 1]]\n",
            "[goal]\nlevel = 5\n[[moves]]\nfrom = [0,-1]\nto = [0,1]", "Goal level 5\n(0,-1) up"});
    expect("english", "d2>d4 rejected at",
           {"Start: d4, finish: d4\nd2-d4", "Start: d4\nFinish: d4\nd2-d4"});
}

BOOST_AUTO_TEST_CASE(a_claim_is_about_its_own_solution) {
    const std::string moves = "['(0,-1) up', '(2,0) left']";
    const std::string played = "(0,-1)>(0,1) (2,0)>(0,0)";
    expect("conway", played + " goal | " + played + " rejected at 2",
           {"[{goal: 1, moves: " + moves + "},\n {goal: 2, moves: " + moves + "}]",
            "{solutions: [{moves: " + moves + ", goal: 1},\n {moves: " + moves + ", goal: 2}]}"});
    expect("conway", played + " rejected at 1 | " + played + " rejected at 1",
           {"{solutions: [" + moves + ", " + moves + "], goal: 2}",
            "{goal: 2, solutions: [" + moves + ", " + moves + "]}"});
    expect("english", "d2>d4 | d2>d4 f3>d3",
           {"Solution 1\nd2-d4\nMoves: 1\nSolution 2\nd2-d4\nf3-d3\nMoves: 2",
            "Solution 1 (1 move)\nd2-d4\nSolution 2 (2 moves)\nd2-d4\nf3-d3"});
}

BOOST_AUTO_TEST_CASE(totals) {
    for (const auto& [key, right, wrong] :
         std::vector<std::array<std::string, 3>>{{"total_moves", "1", "2"},
                                                 {"numJumps", "1", "31"},
                                                 {"solution_length", "1", "18"},
                                                 {"pegs_left", "31", "1"},
                                                 {"remaining", "31", "1"},
                                                 {"final", "\"d4\"", "\"d2\""}}) {
        expect_with("english", "d2>d4", "d2-d4", key, right);
        expect_with("english", "d2>d4 rejected at", "d2-d4", key, wrong);
    }
    expect_with("conway", "(0,-1)>(0,1) rejected at", "(0,-1) up", "level", "4");
    expect("english", "d2>d4 rejected at 2",
           {"d2-d4\nNumber of moves: 25", "d2-d4\nSolved in 31 jumps!", "d2-d4\nTotal: 18 moves"});
    expect("english", "d2>d4 rejected at 2", {"d2-d4\nMoves: 48213", "d2-d4\n1,000 jumps"});
    expect("english", "d2>d4", {"d2-d4\nMoves tried: 77\nSteps: 48213\nTime left: 3"});
}

BOOST_AUTO_TEST_CASE(sentences) {
    expect("english", "d2>d4",
           {"d2-d4\n31 pegs left.", "A 1-move opening\nd2-d4", "Level 7\nd2-d4"});
    expect("english", "d2>d4 rejected at 2",
           {"d2-d4\n1 peg left", "d2-d4\nSolved! One peg left.",
            "d2-d4\nWe finish with a single peg in the centre.", "d2-d4\nEighteen moves."});
    expect("conway", "(0,-1)>(0,1)",
           {"Level 1\n(0,-1) up", "Row 2\n(0,-1) up", "2 soldiers\n(0,-1) up"});
    expect("conway", "(0,-1)>(0,1) rejected at 1",
           {"Level 5\n(0,-1) up", "This army reaches level 5.\n(0,-1) up", "Level: 1000\n(0,-1) up",
            "Level-5 solution\n(0,-1) up"});
    expect("rectangle:5x1", "a1>c1 c1>e1", {"Empty: c1 e1\na1-c1-e1\nSolved!"});
    expect("rectangle:5x1", "a1>c1 c1>e1 rejected at 3",
           {"Empty: c1 e1\na1-c1-e1\nOne peg left in the centre"});
    expect("english", "e>x rejected at 1", {"x:x=ex"});
    expect("english", "rejected at 1", {"a:x=ex"});
}

BOOST_AUTO_TEST_CASE(what_may_be_about_something_else_never_rejects) {
    expect("english", "unreadable at 2",
           {"d2-d4\nBergholt needed 18 moves.", "d2-d4\nSolved!", "d2-d4\nsolved: true",
            "d2-d4\nOnly 1 left!", "d2-d4\nThe last peg ends on d2."});
    expect("english", "unreadable at 1", {"d2-d4 20\nf3-d3 19"});
    expect("english", "d2>d4",
           {"d2-d4\n# Bergholt needed 18 moves.", "d2-d4\nNot solved.", "d2-d4\nsolved: false",
            "d2-d4\nOnly 31 left!", "d2-d4\nThe peg ends on d4."});
}

BOOST_AUTO_TEST_CASE(the_last_peg_is_the_only_one) {
    const std::string one_left = "Empty: c1 d1 e1\na1-c1\n";
    const std::string two_left = "Empty: c1 d1\na1-c1\n";
    for (const std::string sentence : {"The last peg ends on ", "The final marble is on "}) {
        expect("rectangle:5x1", "a1>c1", {one_left + sentence + "c1."});
        expect("rectangle:5x1", "unreadable at 3",
               {one_left + sentence + "e1.", two_left + sentence + "c1."});
        expect("conway", "(0,-1)>(0,1)", {"(0,-1) up\n" + sentence + "(0,1)"});
        expect("conway", "unreadable at 3", {"(0,-1) up\n(2,0) left\n" + sentence + "(0,1)"});
    }
    expect("english", "unreadable at 2", {"d2-d4\nThe last peg ends on d5"});
    for (const std::string key :
         {"Last peg: ", "final_pegs = ", "Pegs left: ", "Final position: "}) {
        expect("rectangle:5x1", "a1>c1", {one_left + key + "c1", two_left + key + "c1 e1"});
        expect("rectangle:5x1", "a1>c1 rejected at 3", {two_left + key + "c1"});
        expect("conway", "(0,-1)>(0,1) (2,0)>(0,0)", {"(0,-1) up\n(2,0) left\n" + key + "(0,1)"});
    }
}

BOOST_AUTO_TEST_CASE(no_more_moves) {
    for (const std::string claim :
         {"No more moves possible", "No moves left.", "There are no further legal jumps!",
          "no move is possible", "Done: NO VALID MOVES REMAIN"}) {
        expect("rectangle:5x1", "a1>c1", {"Empty: c1 d1\na1-c1\n" + claim});
        expect("rectangle:5x1", "a1>c1 rejected at 3", {"Empty: c1 e1\na1-c1\n" + claim});
        expect("english", "d2>d4 f3>d3 rejected at 2", {"d2-d4\n" + claim + "\nf3-d3"});
        expect("conway", "(0,-1)>(0,1)", {"(0,-1) up\n" + claim});
        expect("conway", "unreadable at 3", {"(0,-1) up\n(2,0) left\n" + claim});
    }
    for (const std::string vague : {"Game over", "Stuck!", "No moves", "No moves left for this peg",
                                    "Bergholt found no more moves."}) {
        expect("rectangle:5x1", "a1>c1", {"Empty: c1 d1\na1-c1\n" + vague});
        expect("english", "unreadable at 2", {"d2-d4\n" + vague});
    }
    expect("english", "d2>d4",
           {"No Move\n1 d2-d4", "No diagonal jumps\nd2-d4", "d2-d4\nNot stuck",
            "d2-d4\nMore moves are possible"});
}

BOOST_AUTO_TEST_CASE(running_counts) {
    expect("english", "d2>d4 f3>d3 e1>e3",
           {"d2-d4\nPegs left: 31\nf3-d3\nPegs left: 30\ne1-e3\nPegs left: 29",
            "31 pegs left: d2-d4\n30 pegs left: f3-d3\n29 pegs left: e1-e3",
            "from,to,pegs\nd2,d4,32\nf3,d3,31\ne1,e3,30",
            "from,to,pegs left\nd2,d4,31\nf3,d3,30\ne1,e3,29\nTotal,,90"});
    expect("english", "d2>d4 f3>d3 e1>e3 rejected at 4",
           {"d2-d4\nPegs left: 31\nf3-d3\nPegs left: 7\ne1-e3\nPegs left: 29",
            "d2-d4\nPegs left: 31\nf3-d3\nPegs left: 29\ne1-e3",
            "from,to,pegs left\nd2,d4,31\nf3,d3,30\ne1,e3,1"});
    // The army is not given, so its size is whatever the counts agree on.
    const auto counted = [](int second) {
        return fmt::format("(0,-1) up (9 pegs left)\n(2,0) left ({} pegs left)\n(0,0) up", second);
    };
    expect("conway", "(0,-1)>(0,1) (2,0)>(0,0) (0,0)>(0,2)", {counted(8)});
    expect("conway", "(0,-1)>(0,1) (2,0)>(0,0) (0,0)>(0,2) rejected at 2", {counted(5)});
}

BOOST_AUTO_TEST_CASE(boards_rules_and_starts) {
    expect_with("english", "d2>d4", "d2-d4", "board", "\"English\"");
    expect_with("english", "d2>d4", "d2-d4", "rules", "\"standard\"");
    expect_with("english", "d2>d4", "d2-d4", "empty", "\"d4\"");
    expect_with("english", "unreadable at", "d2-d4", "board", "\"french\"");
    expect_with("english", "unreadable at", "d2-d4", "board", "triangle:5");
    expect_with("english", "unreadable at", "d2-d4", "board", "[[0, 1], [1, 1]]");
    expect_with("english", "unreadable at", "d2-d4", "rules", "[\"long\"]");
    expect_with("english", "rejected at", "d2-d4", "army", "[\"d2\", \"c2\"]");
    expect("english", "rejected at",
           {"Start: d1\nd2-d4", "Empty: centre\nd3-d5",
            "{\"moves\": [\"d2-d4\"], \"start\": \"d1\"}"});
    expect("triangle:5", "rejected at",
           {"Start with hole 5 empty.\n4-1", "Starting with peg removed from 5\n4-1"});
}

BOOST_AUTO_TEST_CASE(a_claim_that_cannot_be_read_is_refused) {
    for (const auto& [key, value] : {std::pair{"goal", "{levle: 5}"},
                                     {"goal", "\"win\""},
                                     {"goal", "{level: \"five\"}"},
                                     {"gaol", "{level: 5}"},
                                     {"board", "\"conwya\""},
                                     {"rules", "\"lnog\""}}) {
        expect_with("conway", "unreadable at", "(0,-1) up", key, value);
    }
}

BOOST_AUTO_TEST_CASE(an_army_is_no_smaller_than_the_jumps_need) {
    const std::string list = "(0,-1) up\n(2,0) left\n(0,0) up\n";
    const std::string played = "(0,-1)>(0,1) (2,0)>(0,0) (0,0)>(0,2)";
    expect("conway", played, {list + "4 soldiers", list + "Soldiers used: 6"});
    expect("conway", played + " rejected at 4", {list + "3 soldiers", list + "Soldiers used: 2"});
}

BOOST_AUTO_TEST_CASE(numbers_in_words) {
    expect("english", "d2>d4", {"d2-d4\nThirty-one pegs left", "d2-d4\nthirty one pegs left"});
    expect("english", "d2>d4 rejected at 2",
           {"d2-d4\nTwenty-one pegs left", "d2-d4\nMoves made: 2"});
    expect("english", "unreadable at 2", {"d2-d4\nYou win!"});
    expect("conway", "(0,-1)>(0,1)", {"Reaching the first row\n(0,-1) up"});
    expect("conway", "unreadable at 1", {"Reaching the fifth row\n(0,-1) up"});
}

BOOST_AUTO_TEST_SUITE_END()
