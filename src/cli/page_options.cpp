#include "cli/page_options.hpp"

#include "support/text.hpp"
#include "support/write_file.hpp"

#include <unistd.h>

#include <filesystem>

namespace pagoda {

std::vector<Option> PageOptions::options() {
    return {text_option("-o,--output", "PATH",
                        "Write the page here; a name ending in .svg or .tex gets a still diagram",
                        output),
            flag_option("--weights", "Shade each cell by its weight", weights)};
}

std::string PageOptions::path() const {
    if (!output && isatty(STDOUT_FILENO) != 0) {
        throw BadInput("say where to write the page, as in -o page.html");
    }
    check_writable(output.value_or("-"));
    return output.value_or("-");
}

Picture PageOptions::picture(bool has_stills) const {
    const std::string suffix =
        lower_case(std::filesystem::path(output.value_or("")).extension().string());
    if (suffix.empty() || suffix == ".html" || suffix == ".htm") {
        return {Medium::html, weights};
    }
    if (has_stills && (suffix == ".svg" || suffix == ".tex")) {
        return {suffix == ".svg" ? Medium::svg : Medium::tikz, weights};
    }
    throw BadInput(
        "cannot write a " + in_quotes(suffix) + " file: " +
        (has_stills ? "end the name in .html for a page, or in .svg or .tex (TikZ) for a diagram"
                    : "the report is an HTML page, so end the name in .html; `explain` writes "
                      ".tex, and `show` and `play` draw diagrams"));
}

} // namespace pagoda
