#include "games/army/lower_bound.hpp"

#include "io/native.hpp"
#include "problem/certificate.hpp"
#include "support/lists.hpp"

namespace pagoda {
namespace {

// A negative number is read, so that the kernel rejects it as the false step that it is.
std::int64_t read_tree_number(const JsonView& json) {
    return json.integer(-max_tree_number, max_tree_number);
}

CaseTree::Node read_tree_node(const JsonView& json, std::size_t dimension, bool allows_tails) {
    if (const auto jumps = json.find("split")) {
        json.allow_keys({"split", "at_most"});
        CaseTree::Split split{{}, read_tree_number(json.at("at_most"))};
        for (const JsonView& jump : jumps->items()) {
            split.jumps.push_back(read_cells(jump, dimension));
        }
        return split;
    }
    json.allow_keys({"weights", "cases", allows_tails ? "tail" : "split"});
    CaseTree::Leaf leaf{each(json.at("weights").items(), read_tree_number), {}};
    if (const auto tail = json.find("tail")) {
        leaf.tail = read_tree_number(*tail);
    }
    if (const auto cases = json.find("cases")) {
        leaf.cases = each(cases->items(), read_tree_number);
    }
    return leaf;
}

CaseTree read_case_tree(const JsonView& json, std::size_t dimension) {
    json.allow_keys({"target", "window", "nodes"});
    return {read_cell(json.at("target"), dimension), read_cells(json.at("window"), dimension),
            read_tree_nodes(json.at("nodes"), dimension, false)};
}

Fields tree_node_json(const CaseTree::Node& node) {
    if (const auto* leaf = std::get_if<CaseTree::Leaf>(&node)) {
        Fields fields{{"weights", leaf->weights}};
        if (!leaf->cases.empty()) {
            fields.emplace_back("cases", leaf->cases);
        }
        if (leaf->tail != 0) {
            fields.emplace_back("tail", leaf->tail);
        }
        return fields;
    }
    const auto& split = std::get<CaseTree::Split>(node);
    return {{"split", split.jumps}, {"at_most", split.at_most}};
}

Json case_tree_json(const CaseTree& tree) {
    Fields fields{{"target", tree.target}, {"window", cells_json(tree.window)}};
    fields.emplace_back("nodes", tree_nodes_json(tree));
    return Json::object(fields, Json::Layout::lines);
}

} // namespace

std::vector<CaseTree::Node> read_tree_nodes(const JsonView& json, std::size_t dimension,
                                            bool allows_tails) {
    return each(json.items(), [&](const JsonView& node) {
        return read_tree_node(node, dimension, allows_tails);
    });
}

Json tree_nodes_json(const CaseTree& tree) {
    return Json::list(tree.nodes, Json::Layout::lines, tree_node_json);
}

bool can_bound_below(const Goal& goal) {
    return !goal.left && goal.cells.size() == (goal.level ? 0 : 1);
}

FactOf<NeedsPegs> prove_lower_bound(const Problem& problem, const LowerBound& bound) {
    const Rules rules = problem.rules.jumps();
    if (problem.goal.level) {
        return needs_pegs_by_cases(problem.board, rules, *problem.goal.level, bound.at_least,
                                   bound.trees);
    }
    require(bound.trees.size() == 1 && problem.goal == Goal::on_cells({bound.trees[0].target}),
            "there must be one tree, for the goal's cell");
    return target_needs_pegs(problem.board, rules, bound.at_least, bound.trees[0]);
}

LowerBound read_lower_bound(const JsonView& root) {
    if (read_kind(root) != lower_bound_kind_name) {
        root.find("kind").value_or(root).fail("this certificate is not a lower bound");
    }
    root.allow_keys({"format", "version", "kind", "board", "region", "rules", "goal", "at_least",
                     "trees", "army", "jumps"});
    LowerBound bound{read_problem(root), root.at("at_least").integer(1, max_tree_number), {}, {}};
    const Board& board = bound.problem.board;
    if (!can_bound_below(bound.problem.goal) || !board.has_levels()) {
        root.at("goal").fail(
            "the goal of a lower bound is a level and nothing else, or one cell of an army board");
    }
    for (const JsonView& tree : root.at("trees").items()) {
        bound.trees.push_back(read_case_tree(tree, board.dimension()));
    }
    if (root.find("army") || root.find("jumps")) {
        bound.play = read_play(root, board);
    }
    return bound;
}

std::string write_lower_bound(const LowerBound& bound) {
    Fields fields = problem_opening(lower_bound_kind_name, bound.problem);
    fields.emplace_back("at_least", bound.at_least);
    if (bound.play) {
        add_play(fields, *bound.play);
    }
    fields.emplace_back("trees", Json::list(bound.trees, Json::Layout::lines, case_tree_json));
    return json_file(fields);
}

} // namespace pagoda
