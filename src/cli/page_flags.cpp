#include "cli/page_flags.hpp"

#include "exact/errors.hpp"
#include "support/text.hpp"

#include <unistd.h>

#include <filesystem>

namespace pagoda {

Flags page_flags() {
    return {output_flag("Write the page here; a name ending in .svg or .tex gets a still diagram"),
            {"--weights", "", "Shade each cell by its weight"}};
}

std::string page_path(const FlagValues& given) {
    if (!given.has("--output") && isatty(STDOUT_FILENO) != 0) {
        throw BadInput("say where to write the page, as in -o page.html");
    }
    return output_path(given);
}

Picture picture_of(const FlagValues& given, bool has_stills) {
    const std::filesystem::path path = given.text("--output").value_or("");
    const std::string suffix = lower_case(path.extension().string());
    const bool weights = given.has("--weights");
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
