#include "support/control.hpp"

#include <boost/test/unit_test.hpp>
#include <sched.h>

#include <thread>

using namespace pagoda;

BOOST_AUTO_TEST_SUITE(controls)

BOOST_AUTO_TEST_CASE(polls_answer_to_the_budget) {
    const Control spent{.deadline = Control::Clock::now(), .is_cancelled = {}};
    const Polling polling = spent.polling();
    BOOST_CHECK_THROW(poll_limits(), Stopped);
}

#ifdef __linux__
BOOST_AUTO_TEST_CASE(only_the_cores_that_may_be_used_are_counted) {
    unsigned cores = 0;
    std::jthread([&] {
        cpu_set_t one;
        CPU_ZERO(&one);
        CPU_SET(static_cast<std::size_t>(sched_getcpu()), &one);
        cores = sched_setaffinity(0, sizeof one, &one) == 0 ? available_cores() : 0;
    }).join();
    BOOST_TEST(cores == 1U);
}
#endif

BOOST_AUTO_TEST_SUITE_END()
