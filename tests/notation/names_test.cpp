// Keys and headers say what a value is, in whatever order they stand.
#include "support/lists.hpp"
#include "tests/notation/lists.hpp"

#include <algorithm>
#include <numeric>

namespace pagoda::notation {
namespace {

using Row = std::vector<std::string>;

/// The same moves as a table, as JSON Lines and as YAML, with the columns in every order.
void expect_any_order(const std::string& board, const std::string& wanted, const Row& names,
                      const std::vector<Row>& rows) {
    std::vector<std::size_t> order(names.size());
    std::iota(order.begin(), order.end(), 0);
    do {
        const auto line = [&](const Row& row, const std::string& separator) {
            return join(each(order, [&](std::size_t column) { return row[column]; }), separator);
        };
        std::string table = line(names, ",") + "\n";
        std::string objects;
        std::string yaml;
        for (const Row& row : rows) {
            Row members;
            Row entries;
            for (std::size_t column = 0; column < names.size(); ++column) {
                members.push_back('"' + names[column] + "\": " + row[column]);
                entries.push_back(names[column] + ": " + row[column]);
            }
            table += line(row, ",") + "\n";
            objects += "{" + line(members, ", ") + "}\n";
            yaml += "- " + line(entries, "\n  ") + "\n";
        }
        expect(board, wanted, {table, objects, yaml});
    } while (std::ranges::next_permutation(order).found);
}

constexpr const char* three_jumps = "(0,-1)>(0,1) (2,0)>(0,0) (0,0)>(0,2)";

} // namespace

BOOST_AUTO_TEST_SUITE(names)

BOOST_AUTO_TEST_CASE(coordinates_may_come_in_any_order) {
    for (const Row& names : std::vector<Row>{{"from_x", "from_y", "to_x", "to_y"},
                                             {"x1", "y1", "x2", "y2"},
                                             {"x", "y", "toX", "toY"},
                                             {"from_c", "from_r", "c", "r"},
                                             {"col_start", "row_start", "col_end", "row_end"},
                                             {"peg_col", "peg_row", "target_col", "target_row"}}) {
        expect_any_order("conway", three_jumps, names,
                         {{"0", "-1", "0", "1"}, {"2", "0", "0", "0"}, {"0", "0", "0", "2"}});
    }
    expect_any_order("conway", three_jumps, {"x", "y", "dx", "dy"},
                     {{"0", "-1", "0", "2"}, {"2", "0", "-2", "0"}, {"0", "0", "0", "2"}});
    expect_any_order("conway", three_jumps, {"x", "y", "direction"},
                     {{"0", "-1", "up"}, {"2", "0", "left"}, {"0", "0", "up"}});
    expect_any_order("english", "(3,1)>(3,3) (1,2)>(3,2)", {"x", "y", "to_x", "to_y"},
                     {{"3", "1", "3", "3"}, {"1", "2", "3", "2"}});
    expect(
        "orthogonal:3", "(5,7,-1)>(5,7,1)",
        {"from_z,from_y,from_x,to_z,to_y,to_x\n-1,7,5,1,7,5", "y1,x1,z1,y2,x2,z2\n7,5,-1,7,5,1"});
    expect("conway", "(0,-1)>(0,1)",
           {"# dx dy x y\n0 2 0 -1", "to|from\nPoint(x=0, y=1)|Point(x=0, y=-1)",
            "row -1, column 0 jumps row 0, column 0 and lands on row 1, column 0"});
}

BOOST_AUTO_TEST_CASE(a_label_may_stand_between_the_cells) {
    for (const Row& names :
         std::vector<Row>{{"from", "to", "step"}, {"peg", "to", "n"}, {"start", "end", "id"}}) {
        expect_any_order("english", "d2>d4 f3>d3 e1>e3", names,
                         {{"d2", "d4", "1"}, {"f3", "d3", "2"}, {"e1", "e3", "3"}});
        expect_any_order("triangle:5", "4>1 6>4 1>6", names,
                         {{"4", "1", "1"}, {"6", "4", "2"}, {"1", "6", "3"}});
    }
    // A cell is no label, whatever its key.
    expect("english", "unreadable at", {"{from: d2, spare: a3, to: d4, over: d3}"});
    expect("conway", "unreadable at", {"from_x=0 from_y=-1 ox=5 oy=5 to_x=0 to_y=1"});
    expect("conway", "(0,-1)>(0,1) (2,0)>(0,0) rejected at 4",
           {"from_x,from_y,ox,oy,to_x,to_y\n0,-1,0,0,0,1\n2,0,1,0,0,0\n0,0,5,5,0,2"});
}

BOOST_AUTO_TEST_CASE(a_key_may_say_what_it_holds) {
    for (const Row& names : std::vector<Row>{{"start_position", "end_position"},
                                             {"start position", "target position"},
                                             {"startHole", "finishHole"},
                                             {"cell_begin", "cell_end"},
                                             {"source-index", "target-index"}}) {
        expect_any_order("english", "d2>d4 f3>d3 e1>e3", names,
                         {{"d2", "d4"}, {"f3", "d3"}, {"e1", "e3"}});
    }
    expect("english", "(3,1)>(3,3) (1,2)>(3,2)",
           {"from_index: [3,1], to_index: [3,3]\nfrom_index: [1,2], to_index: [3,2]"});
    expect("english", "d2>d4 rejected at 3", {"start_position: d4\ntarget_cell: d2\nd2-d4"});
    expect("english", "unreadable at",
           {"- index_initial: d2\n  index_final: d4\n- index_initial: f3\n  index_final: d3"});
    expect_refusal("conway", "stands inside a move",
                   {"{initialPeg: [0,-2], finalPeg: [0,0]}\n{initialPeg: [0,0], finalPeg: [2,0]}"});
    expect("conway", "unreadable at 1",
           {"{initialPeg: [0,-1], finalPeg: [0,1]}\n{initialPeg: [2,0], finalPeg: [0,0]}\n"
            "{initialPeg: [0,0], finalPeg: [0,2]}\n{initialPeg: [0,2], finalPeg: [0,4]}"});
}

BOOST_AUTO_TEST_CASE(a_claim_may_say_what_it_holds) {
    for (const std::string place : {"hole", "cell", "square", "location", "point"}) {
        expect("english", "d2>d4", {"Start " + place + ": d4\nd2-d4\nEnd " + place + ": d4"});
        expect("english", "d2>d4 goal", {"Target " + place + ": d4\nd2-d4"});
        expect("english", "rejected at 2", {"Starting " + place + ": d1\nd2-d4"});
        expect("english", "d2>d4 rejected at",
               {"d2-d4\nFinal " + place + ": d2", "d2-d4\nFinish " + place + ": d4"});
    }
    expect("english", "d2>d4 ignored 1", {"Start at d4\nd2-d4", "Begin at d4\nd2-d4"});
    expect("english", "rejected at 2", {"Begin: d1\nd2-d4"});
}

BOOST_AUTO_TEST_CASE(what_is_legal_only_against_its_names_is_rejected) {
    expect("conway", "rejected at",
           {"x2,y2,x1,y1\n0,-1,0,1", "to_x,to_y,x,y\n0,-1,0,1", "{to: [0,-1], peg: [0,1]}",
            "{to_x: 0, to_y: -1, x: 0, y: 1}", "x,y,dy,dx\n0,1,-2,0"});
}

BOOST_AUTO_TEST_CASE(rows_that_a_header_does_not_fit_are_refused) {
    expect("conway", "unreadable at 1", {"dx,dy,x,y\n0,2,0,-1,7"});
    expect("conway", "unreadable at 4",
           {"dx,dy,x,y\n0,2,0,-1\n-2,0,2,0\n0,2,0", "dx,dy,x,y\n0,2,0,-1\n0,2,4,-1\n(2),0,2,0",
            "dx dy x y\n0 2 0 -1\n0 2 4 -1\n2- 0 2 0"});
    expect("conway", "(0,-1)>(0,1) (2,0)>(0,0)",
           {"dx,dy,x,y\n0,2,0,-1\n-2,0,2,0\nSearched for 3 seconds,,,"});
    expect("english", "unreadable at 4", {"from,to\nd2,d4\nto,from\nd3,f3"});
    expect("conway", three_jumps,
           {"peg c,to r,to c,peg r\n0,1,0,-1\n2,0,0,0\npeg c,to r,to c,peg r\n0,2,0,0"});
    expect("english", "d2>d4 f3>d3", {"to,from\nd4,d2\nto,from\nd3,f3"});
}

BOOST_AUTO_TEST_CASE(no_row_is_lost_to_its_notes) {
    expect("conway", three_jumps,
           {"note,dx,dy,x,y\nfirst,0,2,0,-1\nnext,-2,0,2,0\nfinal,0,2,0,0\nTotal,-2,4,2,-1"});
    expect("conway", "unreadable at 3", {"note,dx,dy,x,y\nopen,0,2,0,-1\nwell, sideways,-2,0,2,0"});
}

BOOST_AUTO_TEST_CASE(a_damaged_row_is_told_from_a_remark_in_any_order) {
    for (const std::string table : {"from_x,from_y,to_x,to_y\n0,-1,0,1\n2,0,0,0\n",
                                    "from_y,from_x,to_y,to_x\n-1,0,1,0\n0,2,0,0\n"}) {
        const auto spaced = [&](const std::string& last) {
            return join(split(table, ','), " ") + last;
        };
        expect("conway", "unreadable at 4",
               {table + "lost,lost,lost,0", table + "lost,0,lost,0", table + "lost,0,0,",
                table + "lost,lost,lost,0 # a, b", table + "two,more,0,0,0",
                spaced("lost 0 lost 0"), spaced("lost NaN NaN 0")});
        expect("conway", "(0,-1)>(0,1) (2,0)>(0,0)",
               {table + "Visited 120 nodes, 14 pruned", table + "Total,2,,",
                spaced("Took 3 seconds")});
        expect("conway", "(0,-1)>(0,1) (2,0)>(0,0) ignored 4",
               {table + "Nodes,120,,", spaced("Searched 12 of 40 in 3 seconds"),
                spaced("Elapsed time 3 seconds")});
        expect_refusal("conway", "needs a whole number", {table + "0,NaN,0,2"});
        expect_refusal("conway", "a field for each column", {table + "0,0,2"});
    }
    expect("english", "unreadable at 2", {"row,col,direction\n1,NaN,null\n2,1,right"});
    expect("english", "unreadable at 3",
           {"x1,y1,x2,y2\n3,1,3,3\nN/A,2,3,2", "x,y,direction\n3,1,down\n3,4,N/A"});
}

BOOST_AUTO_TEST_CASE(a_title_lends_no_keys) {
    expect("triangle:5", "4>1 6>4", {"x,y,z\n4,2,1\n6,5,4"});
    expect("english", "d2>d4 f3>d3 e1>e3 e4>e2",
           {"From start to finish\nd2-d4 f3-d3 e1-e3 e4-e2",
            "Start, move, turn, finish\nd2-d4, f3-d3, e1-e3, e4-e2"});
    expect("english", "(1,3)>(3,3) (2,5)>(2,3)",
           {"# row col\n1,3 3,3\n2,5 2,3", "# row and column\n1,3 -> 3,3\n2,5 -> 2,3",
            "# row, col\n(1,3), (3,3)\n(2,5), (2,3)"});
}

BOOST_AUTO_TEST_CASE(a_start_and_a_target_for_each_solution_are_claims) {
    const std::string item = R"({"start": "d4", "target": "d3", "moves": ["d2-d4", "f3-d3"]})";
    const std::string game = "Start hole: d4\nTarget hole: d3\nd2-d4\nf3-d3\n";
    expect("english", "d2>d4 f3>d3 goal | d2>d4 f3>d3 goal",
           {"[" + item + ", " + item + "]", game + game});
    expect("english", "d2>d4 goal | d2>d4 rejected at 8",
           {"Solution 1\nStart: d4\nTarget: d4\nd2-d4\nSolution 2\nStart: d4\nTarget: d2\nd2-d4",
            "Solution 1\nTarget: d4\nStart: d4\nd2-d4\nSolution 2\nTarget: d2\nStart: d4\nd2-d4"});
    expect("english", "d2>d4 rejected at 1",
           {R"([{"start": "d4", "target": "d2", "moves": ["d2-d4"]}])",
            R"({"target": "d2", "source": "a book", "moves": ["d2-d4"]})",
            "target: d2, from: d2, to: d4"});
    expect("english", "d2>d4",
           {R"({"moves": [{"start": "d2", "end": "d4"}]})", "target=d4 peg=d2"});
}

BOOST_AUTO_TEST_CASE(a_target_beside_the_last_move_is_a_claim) {
    expect("english", "d2>d4 f3>d3 rejected at",
           {"- to: d4\n  from: d2\n- to: d3\n  from: f3\ntarget: d2",
            "{moves: [{end: d4, peg: d2}, {end: d3, peg: f3}], target: d2}"});
}

BOOST_AUTO_TEST_CASE(a_move_that_has_lost_a_part_is_refused) {
    expect("english", "unreadable at 3",
           {"from,to,over\nd2,d4,d3\n,d3,e3", "from: d2, to: d4, over: d3\n\nto: d3, over: e3",
            "from,to\nd2,d4\nlost,d4\nf3,d3", "d2,d4\nf3,d3\nnull,d3", "to,peg\nd4,d2\nlost,f3"});
    expect("conway", "unreadable at 4",
           {"from_y,from_x,to_y,to_x\n-1,0,1,0\n0,2,0,0\nlost,0,2,0",
            "from_x,from_y,to_x,to_y\n0,-1,0,1\n2,0,0,0\nnull,0,0,2"});
    expect("english", "unreadable at",
           {"{toX: 3, toY: 3, pieceX: 3, pieceY: 1}\n{toX: 3, toY: 2, pieceX: 1}\n"
            "{toX: 2, toY: 2, pieceX: 2}"});
    expect("conway", "unreadable at",
           {"to | from\n(0, 1) | (0, -1)\nNaN | (2, 0)",
            "mid_x,from_y,from_x,to_y,mid_y,to_x\n0,-1,0,1,0,0\n0,0,-2,0,1,0"});
    expect("triangle:5", "4>1 6>4", {"Source: Winning Ways, page 12\n4-1\n6-4"});
}

BOOST_AUTO_TEST_SUITE_END()

} // namespace pagoda::notation
