#include "notation/reader.hpp"

namespace pagoda::notation {
namespace {

constexpr std::size_t max_waiting_values = 1'000'000;

Hops sample_hops(const List& list, const Reading& reading) {
    Hops hops;
    Matcher(reading.shape, {list, reading.naming}).read(*reading.sample, hops);
    return hops;
}

} // namespace

MoveReader::MoveReader(const List& list, const Reading& reading)
    : values(reading.spelling.dimension), list_(list), lifter_(list),
      lexer_(list, reading.spelling), matcher_(reading.shape, {list, reading.naming}),
      accountant_(list, reading, sample_hops(list, reading)) {}

bool MoveReader::read() {
    // A move that has not ended is matched afresh, so the pages must grow with it.
    const std::size_t settled = hops.empty() ? 0 : hops.back().end();
    const std::size_t wanted = values.end() + ((values.end() - settled) / 2);
    bool has_more = true;
    do {
        has_more = lifter_.read(lexer_.text(), lifted_);
        lexer_.read(values, !has_more);
    } while (has_more && values.end() < wanted);
    const std::size_t next = hops.size();
    matcher_.read(values, hops);
    if (hops.size() == next && values.end() - settled > max_waiting_values) {
        list_.source.fail(values[settled].offset,
                          "a move, and the text between two moves, has at most " +
                              std::to_string(max_waiting_values) + " cells and numbers");
    }
    accountant_.read(values, hops, next, lifted_, claims);
    lexer_.check_brackets(!has_more);
    return has_more;
}

// The last move stays, for the text after it has yet to be accounted for.
std::size_t MoveReader::release(std::size_t played) {
    std::size_t kept = std::min(played, hops.size() - (hops.empty() ? 0 : 1));
    while (kept > 0 && !hops[kept].begins_move) {
        --kept;
    }
    if (kept > 0) {
        values.drop_before(hops[kept].first);
        hops.erase(hops.begin(), hops.begin() + static_cast<std::ptrdiff_t>(kept));
    }
    return played - kept;
}

} // namespace pagoda::notation
