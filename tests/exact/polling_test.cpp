#include "exact/polling.hpp"

#include "exact/errors.hpp"
#include "exact/q5.hpp"

#include <boost/test/unit_test.hpp>

#include <thread>

using namespace pagoda;

BOOST_AUTO_TEST_SUITE(polls)

BOOST_AUTO_TEST_CASE(arithmetic_answers_to_the_innermost_check_of_its_thread) {
    {
        const Polling spent([] { throw OutOfBudget("spent"); });
        {
            const Polling unlimited({});
            BOOST_CHECK_NO_THROW(poll_limits());
        }
        std::jthread(poll_limits).join();
        BOOST_CHECK_THROW(Q5(1) + 1, OutOfBudget);
    }
    BOOST_CHECK_NO_THROW(poll_limits());
}

BOOST_AUTO_TEST_CASE(every_sixteenth_poll_checks) {
    int checks = 0;
    const Polling counting([&] { ++checks; });
    for (int poll = 0; poll <= 32; ++poll) {
        poll_limits();
    }
    BOOST_TEST(checks == 3);
}

BOOST_AUTO_TEST_SUITE_END()
