// A cursor that steps through JSON text and checks its syntax on the way.
#pragma once

#include "support/source.hpp"

#include <functional>

namespace pagoda {

constexpr bool is_json_space(char byte) {
    return byte == ' ' || byte == '\n' || byte == '\r' || byte == '\t';
}

class JsonScanner {
public:
    JsonScanner(const Source& source, std::size_t offset)
        : source_(source), text_(source.text()), offset_(offset) {}

    /// Of the next token.
    std::size_t offset();
    bool at_end() { return offset() == text_.size(); }

    /// Steps over `token` if it comes next.
    bool take(char token);
    void expect(char token);

    std::string string();
    std::string_view number();
    void skip_value(std::size_t depth_left);
    /// Steps over a list in the outermost object without reading it, on the guess that it holds
    /// no string. False, and no step, if the guess is plainly wrong.
    bool skip_to_next_member();

    /// Calls `visit` before each element of the array or object that opens here; `visit` must
    /// step over the element.
    template <class Visit> void each(char open, char close, const Visit& visit) {
        expect(open);
        if (take(close)) {
            return;
        }
        do {
            visit();
        } while (take(','));
        expect(close);
    }

    /// The same for an object, whose keys must differ; `visit` gets each key.
    void each_member(const std::function<void(const std::string&)>& visit);

    [[noreturn]] void fail_expecting(const std::string& what);

private:
    char peek() const { return offset_ < text_.size() ? text_[offset_] : '\0'; }
    void digits();
    unsigned code_unit();
    void append_escape(std::string& text);

    const Source& source_;
    std::string_view text_;
    std::size_t offset_;
};

} // namespace pagoda
