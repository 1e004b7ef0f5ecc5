#include "exact/polling.hpp"

#include <utility>

namespace pagoda {
namespace {

constexpr unsigned polls_to_a_check = 16;

thread_local Polling* innermost = nullptr;

} // namespace

Polling::Polling(std::function<void()> check)
    : check_(std::move(check)), outer_(std::exchange(innermost, this)) {}

Polling::~Polling() { innermost = outer_; }

void poll_limits() {
    if (innermost != nullptr && innermost->polls_++ % polls_to_a_check == 0 && innermost->check_) {
        innermost->check_();
    }
}

} // namespace pagoda
