// Checks a list of moves as a person or a program wrote it. This is the overview of the folder, and
// docs/move-lists.md has the rules.
//
// The text between the cells of one jump is the list's template. Geometry picks the template, and
// every other value must be explained. Follow the line `3. {from: [2,0], to: [0,0]} # 12 left`:
//
//   1 clean    blanks the comment, and gives dashes and spaces one spelling
//   2 lift     would blank a picture, a header or a claim, with header, keys and sentences
//   3 lex      finds the values 3, [2,0] and [0,0], and the glue ", to: " between the last two
//   4 fit      finds that this glue, among the candidates, most often joins the ends of a jump
//   5 account  explains the 3, with columns and layout: it counts the moves
//   6 judge    has the kernel replay the jumps of each solution, and checks the totals
//
// Each stage feeds only the next. Stage 4 runs stages 1 to 3 on the start of the file, once for
// each spelling of a cell. Solutions then streams the whole file through the best, a page at a
// time, and unanimity sees that readings which tie give the same verdict.
#pragma once

#include "io/json_view.hpp"
#include "problem/request.hpp"
#include "problem/verdict.hpp"

namespace pagoda {

/// One verdict for each solution. `outline` is there if the file is a JSON object.
std::vector<Verdict> check_move_list(const Source& source, const std::optional<JsonView>& outline,
                                     const CheckRequest& request);

} // namespace pagoda
