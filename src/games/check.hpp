// Judges a user's file: finds its kind, and hands it to the game or the notation that reads it.
#pragma once

#include "games/game.hpp"
#include "games/subject.hpp"

namespace pagoda {

/// A certificate or a list of moves.
class UserFile {
public:
    explicit UserFile(const Source& source);
    UserFile(const UserFile&) = delete;
    UserFile& operator=(const UserFile&) = delete;
    ~UserFile() = default;

    /// What it says that it is about. `BadInput` if it does not say.
    Subject subject() const;
    /// One for each solution. It may throw in place of a verdict on the whole file.
    std::vector<Verdict> verdicts(const CheckRequest& request) const;

private:
    JsonView root() const { return outline_ ? *outline_ : JsonView::parse(text_); }
    Verdict native_verdict(const CheckRequest& request) const;

    Source text_;
    std::optional<JsonView> outline_;
    bool is_native_;
};

/// One verdict for each solution in the source; bad input is a verdict too.
std::vector<Verdict> check_source(const Source& source, const CheckRequest& request);

} // namespace pagoda
