#include "cli/page_options.hpp"

#include "support/text.hpp"
#include "support/write_file.hpp"

#include <unistd.h>

namespace pagoda {

std::vector<Option> PageOptions::options() {
    return {text_option("-o,--output", "PATH",
                        "Write the page here; a name ending in .svg gets a still diagram", output),
            flag_option("--weights", "Shade each cell by its weight", weights)};
}

std::string PageOptions::path() const {
    if (!output && isatty(STDOUT_FILENO) != 0) {
        throw BadInput("say where to write the page, as in -o page.html");
    }
    check_writable(output.value_or("-"));
    return output.value_or("-");
}

Picture PageOptions::picture() const {
    return {lower_case(output.value_or("")).ends_with(".svg"), weights};
}

} // namespace pagoda
