// The flags that say how a list of moves is read. Whatever reads a list takes them all.
#pragma once

#include "problem/request.hpp"
#include "support/flag.hpp"

namespace pagoda {

Flags reading_flags();

/// A request that reads as they say, and asks nothing yet.
CheckRequest reading_request(const FlagValues& flags);

} // namespace pagoda
