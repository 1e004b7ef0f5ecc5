// The three ways in which work ends without a "yes". Each has its own exit code.
#pragma once

#include <stdexcept>

namespace pagoda {

/// A rule does not apply, or the evidence is wrong.
class Refusal : public std::runtime_error {
public:
    using std::runtime_error::runtime_error;
};

/// The question is malformed or over a limit, so nothing was judged.
class BadInput : public std::runtime_error {
public:
    using std::runtime_error::runtime_error;
};

/// The time, memory or step budget ran out before an answer.
class OutOfBudget : public std::runtime_error {
public:
    using std::runtime_error::runtime_error;
};

/// The guard of every rule. Unlike `assert`, it stays on in release builds.
template <class Reason> void require(bool condition, const Reason& reason) {
    if (!condition) {
        throw Refusal(reason);
    }
}

/// The same for a question that is malformed or over a limit.
template <class Reason> void expect(bool condition, const Reason& reason) {
    if (!condition) {
        throw BadInput(reason);
    }
}

} // namespace pagoda
