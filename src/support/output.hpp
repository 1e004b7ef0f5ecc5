// Everything that the program writes goes through here, so that no failed write goes unnoticed.
#pragma once

#include "exact/errors.hpp"

#include <cstdint>
#include <string>
#include <string_view>

namespace pagoda {

/// Whoever read the standard output has stopped, as `head` does. That needs no message.
struct ClosedPipe : BadInput {
    ClosedPipe() : BadInput("standard output is closed") {}
};

/// To standard output; `BadInput` if that fails.
void print(std::string_view text);

/// A line for standard error, made safe for the terminal.
void print_note(std::string_view line);
/// The same for each line of a text, without its colours.
void print_notes(const std::string& text);

/// The error number, or 0.
int write_all(int descriptor, std::string_view text);
[[noreturn]] void cannot_write(const std::string& path, int error);

enum class Colour : std::uint8_t { red = 31, green = 32, yellow = 33, bold = 1, dim = 2 };

/// Coloured only if standard output is a terminal and NO_COLOR is not set.
std::string coloured(std::string_view text, Colour colour);

/// Without the colours that `coloured` added, for a file.
std::string uncoloured(std::string text);

/// Whether colours and progress lines may be drawn on this file descriptor.
bool is_decorated(int descriptor);

} // namespace pagoda
