// Long computations call `poll_limits`, so that a caller can cut any of them short without handing
// its budget down through each rule. A poll can only throw, so it never makes a rule accept.
#pragma once

#include <functional>

namespace pagoda {

/// While it lives, the polls of this thread call `check` now and then. It may be empty, or throw.
class Polling {
public:
    explicit Polling(std::function<void()> check);
    Polling(const Polling&) = delete;
    Polling& operator=(const Polling&) = delete;
    ~Polling();

private:
    friend void poll_limits();

    std::function<void()> check_;
    Polling* outer_;
    unsigned polls_ = 0;
};

void poll_limits();

} // namespace pagoda
