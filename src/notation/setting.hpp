// The board and the rules that a list names. They must be known before its moves can be read.
#pragma once

#include "io/json_view.hpp"
#include "notation/claim.hpp"
#include "problem/request.hpp"

namespace pagoda::notation {

/// `BadInput` if it names none.
Board board_named_in(const Source& source, const std::optional<JsonView>& outline);

/// The board and the rules of the file and the flags together. It reads only the start of a long
/// file, unless the `outline` has them further on.
Problem setting_of(const Source& source, const std::optional<JsonView>& outline,
                   const CheckRequest& request);

/// `FileError` if a claim of a board or of rules differs from the setting or cannot be read. False
/// if it is too vague to check, as "Board: the usual one" is.
bool check_setting(const Source& source, const Claim& claim, const Problem& setting);

} // namespace pagoda::notation
