#include "io/encoding.hpp"
#include "tests/refusals.hpp"

#include <string>

namespace pagoda {
namespace {

using namespace std::string_literals;

std::string decoded_text(const std::string& bytes) {
    return std::string(decoded(Source::of_text("f", bytes)).text());
}

} // namespace

BOOST_AUTO_TEST_SUITE(encodings)

BOOST_AUTO_TEST_CASE(the_byte_order_mark_names_the_encoding) {
    for (const std::string& bytes :
         {"o●"s, "\xEF\xBB\xBFo●"s, "\xFF\xFEo\0\xCF\x25"s, "\xFE\xFF\0o\x25\xCF"s,
          "\xFF\xFE\0\0o\0\0\0\xCF\x25\0\0"s, "\0\0\xFE\xFF\0\0\0o\0\0\x25\xCF"s}) {
        BOOST_CHECK_EQUAL(decoded_text(bytes), "o●");
    }
    BOOST_CHECK_EQUAL(decoded_text("a\rb\r"), "a\nb\n");
    BOOST_CHECK_EQUAL(decoded_text(""), "");
}

BOOST_AUTO_TEST_CASE(nothing_is_guessed_or_dropped) {
    CHECK_BAD_INPUT(decoded_text("o\0o\0"s), "f:1:2: this is not a text file in UTF-8");
    BOOST_CHECK_EQUAL(decoded_text("\xFF\xFEo\0o"s), "o\ufffd");
    BOOST_CHECK_EQUAL(decoded_text("\xFF\xFE\0\xD8o\0"s), "\ufffdo");
}

BOOST_AUTO_TEST_SUITE_END()

} // namespace pagoda
