#include "io/cell_stream.hpp"

#include "io/json_scanner.hpp"
#include "io/native.hpp"
#include "support/bytes.hpp"

namespace pagoda {
namespace {

// Each of these steps `at` over what it names, or returns false. `end` is at least
// `digits_lookahead` + 2 bytes short of the end of the text, and is tested wherever text may run
// on.

[[gnu::always_inline]] inline bool scan_token(const char*& at, const char* end, char token) {
    if (*at == token && at < end) [[likely]] {
        ++at;
        return true;
    }
    for (; at < end; ++at) {
        if (*at == token) {
            ++at;
            return true;
        }
        if (!is_json_space(*at)) {
            break;
        }
    }
    return false;
}

[[gnu::always_inline]] inline bool scan_natural(const char*& at, Coord& value) {
    const unsigned count = scan_digits(at, value);
    const bool is_read = count == 1 || (count > 1 && *at != '0');
    at += count;
    return is_read;
}

[[gnu::always_inline]] inline bool scan_coordinate(const char*& at, const char* end, Coord& value) {
    while (*at <= ' ' && at < end && is_json_space(*at)) {
        ++at;
    }
    if (*at != '-') {
        return scan_natural(at, value);
    }
    const bool is_read = scan_natural(++at, value);
    value = -value;
    return is_read;
}

[[gnu::always_inline]] inline bool scan_cell(const char*& at, const char* end, Cell& cell) {
    if (!scan_token(at, end, '[') || !scan_coordinate(at, end, cell[0])) {
        return false;
    }
    for (Coord& coordinate : std::span(cell).subspan(1)) {
        if (!scan_token(at, end, ',') || !scan_coordinate(at, end, coordinate)) {
            return false;
        }
    }
    return scan_token(at, end, ']');
}

} // namespace

CellStream::CellStream(const JsonView& list, std::size_t dimension)
    : source_(list.source()), dimension_(dimension), cursor_(list.offset() + 1),
      quick_end_(std::max(source_.text().size(), digits_lookahead + 2) - digits_lookahead - 2) {
    if (!list.is_array()) {
        list.fail("expected a list");
    }
}

// An outline guesses that the list runs up to the next key or the end of the object.
void CellStream::end_list() {
    JsonScanner scanner(source_, cursor_);
    scanner.expect(']');
    if (scanner.take(',')) {
        scanner.string();
        return;
    }
    scanner.expect('}');
    if (!scanner.at_end()) {
        scanner.fail_expecting("the end of the file");
    }
}

[[gnu::always_inline]] inline bool CellStream::begin_item() {
    const std::string_view text = source_.text();
    cursor_ = skip(text, cursor_, is_json_space);
    const char next = cursor_ < text.size() ? text[cursor_] : '\0';
    if (item_ == 0 ? next == ']' : next != ',') {
        end_list();
        return false;
    }
    item_ = cursor_ = skip(text, cursor_ + (item_ == 0 ? 0 : 1), is_json_space);
    return true;
}

JsonView CellStream::checked_item() {
    JsonScanner scanner(source_, item_);
    scanner.skip_value(JsonView::max_depth - 2);
    cursor_ = scanner.offset();
    return {source_, item_};
}

bool CellStream::next(Cell& cell) {
    if (!begin_item()) {
        return false;
    }
    const char* const start = source_.text().data();
    const char* at = start + item_;
    cell.resize(dimension_);
    if (scan_cell(at, start + quick_end_, cell)) {
        cursor_ = static_cast<std::size_t>(at - start);
    } else {
        cell = read_cell(checked_item(), dimension_);
    }
    return true;
}

bool CellStream::next(Jump& path) {
    if (!begin_item()) {
        return false;
    }
    const char* const start = source_.text().data();
    const char* const end = start + quick_end_;
    const char* at = start + item_;
    std::size_t length = 0;
    while (length < max_path_cells && scan_token(at, end, length == 0 ? '[' : ',')) {
        if (length == path.size()) {
            path.emplace_back();
        }
        path[length].resize(dimension_);
        if (!scan_cell(at, end, path[length++])) {
            break;
        }
        if (scan_token(at, end, ']')) {
            path.resize(length);
            cursor_ = static_cast<std::size_t>(at - start);
            return true;
        }
    }
    path = read_path(checked_item(), dimension_);
    return true;
}

} // namespace pagoda
