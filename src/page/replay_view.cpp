#include "page/replay_view.hpp"

#include "page/document.hpp"
#include "page/scene_json.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace pagoda::page {
namespace {

/// The first cell that a play reaches on its highest level.
Cell summit_of(const Play& play) {
    Cell top = std::ranges::max(play.army, {}, [](const Cell& cell) { return cell.back(); });
    for (const Jump& jump : play.jumps) {
        top = jump.back().back() > top.back() ? jump.back() : top;
    }
    return top;
}

/// The goal's cells; for a level, the summit, raised to that level if it falls short.
std::vector<Cell> targets_of(const Record& record) {
    const Board& board = record.problem.board;
    const Goal& goal = record.problem.goal;
    std::vector<Cell> cells =
        filtered(goal.cells, [&](const Cell& x) { return board.contains(x); });
    if (!cells.empty() || !goal.level || record.play.army.empty()) {
        return cells;
    }
    Cell raised = summit_of(record.play);
    raised.back() = std::max(raised.back(), *goal.level);
    return board.contains(raised) ? std::vector<Cell>{raised} : cells;
}

/// Without targets, the weights are shown towards where the play gets to.
std::vector<Cell> centres_of(const Record& record, const std::vector<Cell>& targets) {
    if (!targets.empty() || record.play.jumps.empty()) {
        return targets;
    }
    const Board& board = record.problem.board;
    return {board.has_levels() && !board.region() ? summit_of(record.play)
                                                  : record.play.jumps.back().back()};
}

Scene scene_of(const Record& record, const std::vector<Cell>& targets) {
    if (record.play.jumps.size() > max_shown_jumps) {
        throw BadInput("a drawing holds at most " + counted(max_shown_jumps, "jump") +
                       ", and this list has " + std::to_string(record.play.jumps.size()));
    }
    if (record.problem.rules.pennies) {
        throw BadInput("a page replays jumps, and pennies merge; `check --trace` draws each move");
    }
    const Board& board = record.problem.board;
    std::vector<Cell> cells = cells_of(record.play);
    append(cells, targets);
    append(cells, record.bad_jump);
    if (board.region() && board.dimension() == 2 && !targets.empty()) {
        // Cut off at the play, a desert would not show where its goal lies in it.
        append(cells, region_near(board, targets[0], 0, farthest_drawn_region));
    }
    if (record.bad_cell) {
        cells.push_back(*record.bad_cell);
    }
    std::erase_if(cells, [&](const Cell& cell) { return !board.contains(cell); });
    if (cells.empty()) {
        cells.push_back(on_axis(board.dimension(), 0));
    }
    return {board, cells, board.dimension() > 2 ? 0 : 1, record.problem.name};
}

} // namespace

ReplayView::ReplayView(std::shared_ptr<const Record> record, std::string fault)
    : record_(std::move(record)), fault_(std::move(fault)), targets_(targets_of(*record_)),
      scene_(scene_of(*record_, targets_)),
      shading_(shading_towards(scene_, record_->problem.rules, centres_of(*record_, targets_))) {
    if (record_->bad_cell) {
        bad_cells_ = in_scene({*record_->bad_cell});
    }
    if (const Jump drawn = in_scene(record_->bad_jump); bad_cells_.empty() && !drawn.empty()) {
        bad_cells_ = {drawn.back()};
    }
}

std::vector<Cell> ReplayView::in_scene(std::vector<Cell> cells) const {
    return filtered(std::move(cells), [&](const Cell& cell) { return scene_.has(cell); });
}

std::vector<Cell> ReplayView::bystanders() const {
    if (record_->problem.reserves != Reserves::full) {
        return {};
    }
    const std::set<Cell> army(record_->play.army.begin(), record_->play.army.end());
    return filtered(scene_.camp(), [&](const Cell& cell) { return !army.contains(cell); });
}

std::string ReplayView::data() const {
    const Json fault =
        fault_.empty() ? Json()
                       : Json::object({{"path", numbers_json(scene_, in_scene(record_->bad_jump))},
                                       {"cells", numbers_json(scene_, bad_cells_)},
                                       {"message", fault_}});
    return data_element(Fields{{"scene", scene_json(scene_, record_->problem.name)},
                               {"play", play_json(scene_, record_->play)},
                               {"bystanders", numbers_json(scene_, bystanders())},
                               {"targets", numbers_json(scene_, targets_)},
                               {"weights", weights_json(scene_, shading_)},
                               {"fault", fault}});
}

Still ReplayView::still(const std::string& title, std::optional<std::size_t> jumps,
                        bool shaded) const {
    const Play& play = record_->play;
    const std::size_t played = jumps.value_or(fault_.empty() ? 0 : play.jumps.size());
    if (played > play.jumps.size()) {
        throw BadInput("--after: the list has only " + counted(play.jumps.size(), "legal jump"));
    }
    if (shaded && !shading_) {
        throw BadInput("--weights: this list has no weights to show");
    }
    std::multiset<Cell> pegs = pegs_after(play, played);
    for (const Cell& cell : bystanders()) {
        pegs.insert(cell);
    }
    Still still{title, {pegs.begin(), pegs.end()}, targets_, shaded ? shading_ : std::nullopt};
    if (played == play.jumps.size()) {
        still.bad_jump = in_scene(record_->bad_jump);
        still.bad_cells = bad_cells_;
    }
    return still;
}

} // namespace pagoda::page
