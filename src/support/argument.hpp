// The value of a flag that takes either text typed in place or the name of a file.
#pragma once

#include "support/source.hpp"

#include <functional>
#include <optional>

namespace pagoda {

class Argument {
public:
    /// A file if there is one of that name in `folder`, unless the value begins with "literal:".
    /// "-" is standard input. Without a folder it is never a file.
    Argument(const std::string& value, const std::optional<std::string>& folder = "");
    Argument(const char* value) : Argument(std::string(value)) {}

    const std::string& text() const { return text_; }
    bool is_file() const { return is_file_; }
    /// Like `Source::open`, but a pipe or standard input gives the same text every time.
    Source open() const;

    /// `BadInput` if it names a file, and `read` can take it as typed text too.
    void expect_one_meaning(const std::function<void(const Argument&)>& read) const;

private:
    std::string text_;
    std::optional<std::string> path_;
    bool is_file_ = false;
};

} // namespace pagoda
