#include "support/source.hpp"

#include "support/bytes.hpp"
#include "support/inputs.hpp"
#include "support/signals.hpp"

#include <fcntl.h>
#include <fmt/format.h>
#include <sys/mman.h>
#include <sys/stat.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <cerrno>
#include <functional>
#include <system_error>

namespace pagoda {
namespace {

[[noreturn]] void cannot_read(const std::string& path, int error) {
    if (error == ENOMEM) {
        throw std::bad_alloc();
    }
    throw FileError(path, {}, "cannot read: " + std::generic_category().message(error));
}

void limit_size(const std::string& path, std::size_t bytes) {
    if (bytes > Source::max_bytes) {
        throw FileError(path, {}, fmt::format("larger than {} GiB", Source::max_bytes >> 30U));
    }
}

std::string read_stream(const std::string& path, int descriptor) {
    std::string text;
    std::array<char, 65536> buffer{};
    while (const ssize_t count = ::read(descriptor, buffer.data(), buffer.size())) {
        if (count < 0) {
            cannot_read(path, errno);
        }
        text.append(buffer.data(), static_cast<std::size_t>(count));
        limit_size(path, text.size());
    }
    return text;
}

std::shared_ptr<void> mapped_bytes(const std::string& path, int descriptor, std::size_t size) {
    void* const bytes = mmap(nullptr, size, PROT_READ, MAP_PRIVATE, descriptor, 0);
    if (bytes == MAP_FAILED) {
        cannot_read(path, errno);
    }
    return {bytes, [size](void* start) { munmap(start, size); }};
}

struct Mapping {
    Mapping(const std::string& path, int descriptor, std::size_t size)
        : bytes(mapped_bytes(path, descriptor, size)), watch(path, bytes.get(), size) {}

    std::shared_ptr<void> bytes;
    MappingWatch watch;
};

std::string shown(std::string_view text) {
    std::string line(text);
    std::ranges::replace(line, '\t', ' ');
    return printable(line);
}

} // namespace

FileError::FileError(const std::string& file, Place place, std::string cause,
                     std::vector<std::string> excerpt)
    : ShownError(file.empty() ? cause
                 : place.line == 0
                     ? fmt::format("{}: {}", file, cause)
                     : fmt::format("{}:{}:{}: {}", file, place.line, place.column, cause),
                 std::move(excerpt)),
      place(place), cause(std::move(cause)) {}

Source Source::open(const std::string& path) {
    if (path == "-") {
        note_input(STDIN_FILENO);
        return of_text(path, read_stream(path, STDIN_FILENO));
    }
    int descriptor = ::open(path.c_str(), O_RDONLY | O_CLOEXEC);
    if (descriptor < 0) {
        cannot_read(path, errno);
    }
    const std::unique_ptr<int, void (*)(const int*)> closer(&descriptor,
                                                            [](const int* open) { close(*open); });
    note_input(descriptor);
    struct stat status{};
    if (fstat(descriptor, &status) != 0 || !S_ISREG(status.st_mode) || status.st_size == 0) {
        return of_text(path, read_stream(path, descriptor));
    }
    const auto size = static_cast<std::size_t>(status.st_size);
    limit_size(path, size);
    const auto mapping = std::make_shared<const Mapping>(path, descriptor, size);
    return {path, {static_cast<const char*>(mapping->bytes.get()), size}, mapping};
}

Source Source::of_text(std::string name, std::string text) {
    const auto owner = std::make_shared<const std::string>(std::move(text));
    return {std::move(name), *owner, owner};
}

Source Source::of_view(std::string name, std::string_view text) {
    return {std::move(name), text, nullptr};
}

Place Source::place(std::size_t offset) const {
    const std::string_view before = text_.substr(0, offset);
    return {static_cast<std::size_t>(std::ranges::count(before, '\n')) + 1,
            characters_in(before.substr(before.rfind('\n') + 1)) + 1};
}

void Source::fail(std::size_t offset, const std::string& cause) const {
    throw FileError(name_, place(offset), cause);
}

Place Locator::place(std::size_t offset) {
    if (offset < offset_) {
        const std::string_view back = source_.text().substr(offset, offset_ - offset);
        place_ = back.find('\n') == std::string_view::npos
                     ? Place{place_.line, place_.column - characters_in(back)}
                     : source_.place(offset);
    } else {
        const Place step =
            Source::of_view("", source_.text().substr(offset_)).place(offset - offset_);
        place_ = {place_.line + step.line - 1,
                  step.line > 1 ? step.column : place_.column + step.column - 1};
    }
    offset_ = offset;
    return place_;
}

std::vector<std::string> Locator::excerpt(std::size_t offset, std::size_t length) {
    constexpr std::size_t context = 36;
    const std::string_view text = source_.text();
    std::string_view before = text.substr(0, offset).substr(offset - std::min(offset, context));
    const bool is_cut = offset > context && before.find('\n') == std::string_view::npos;
    before.remove_prefix(before.rfind('\n') + 1);
    before.remove_prefix(skip(before, 0, std::not_fn(starts_character)));
    std::size_t end = std::min(text.size(), offset + (2 * context));
    while (end < text.size() && end > offset && !starts_character(text[end])) {
        --end;
    }
    std::string_view after = text.substr(offset, end - offset);
    const bool runs_on = after.find_first_of("\r\n") == std::string_view::npos && end < text.size();
    after = after.substr(0, after.find_first_of("\r\n"));
    const std::string number = std::to_string(place(offset).line);
    const std::string opening = (is_cut ? "…" : "") + shown(before);
    const std::size_t width =
        std::max<std::size_t>(characters_in(shown(after.substr(0, length))), 1);
    return {number + " | " + opening + shown(after) + (runs_on ? "…" : ""),
            std::string(number.size(), ' ') + " | " + std::string(characters_in(opening), ' ') +
                "^" + std::string(width - 1, '~')};
}

} // namespace pagoda
