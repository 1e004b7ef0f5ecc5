#include "page/document.hpp"

#include "support/embedded.hpp"
#include "support/text.hpp"

#include <set>
#include <stdexcept>

namespace pagoda {
std::vector<EmbeddedFile> page_assets();
} // namespace pagoda

namespace pagoda::page {
namespace {

// A page opened from disk may not import files, so its modules are joined, each after those it
// imports. That needs one line for each import, and top-level names that differ.
void append_module(const std::string& name, std::set<std::string>& included, std::string& script) {
    if (!included.insert(name).second) {
        return;
    }
    constexpr std::string_view exported = "export ";
    std::string body;
    for (const std::string& line : split(asset(name), '\n')) {
        if (line.starts_with("import ")) {
            append_module(split(line, '"').at(1).substr(2), included, script);
        } else {
            body += line.substr(line.starts_with(exported) ? exported.size() : 0) + "\n";
        }
    }
    script += body;
}

} // namespace

std::string asset(const std::string& name) {
    for (const EmbeddedFile& file : page_assets()) {
        if (file.path == name) {
            return std::string(file.content);
        }
    }
    throw std::logic_error("no asset is named " + name);
}

std::string filled(const std::string& name, const std::map<std::string, std::string>& slots) {
    const std::string text = asset(name);
    std::string result;
    std::size_t done = 0;
    for (auto open = text.find("{{"); open != std::string::npos; open = text.find("{{", done)) {
        const std::size_t close = text.find("}}", open);
        const std::string slot = text.substr(open + 2, close - open - 2);
        result += text.substr(done, open - done);
        result += slot.ends_with(".html") ? filled(slot, slots) : slots.at(slot);
        done = close + 2;
    }
    return result + text.substr(done);
}

std::string html_document(const std::string& title, const std::string& body,
                          const std::string& script, const std::vector<std::string>& styles) {
    std::string style = asset("colours.css") + asset("board.css") + asset("page.css");
    for (const std::string& name : styles) {
        style += asset(name);
    }
    std::set<std::string> included;
    std::string modules;
    append_module(script, included, modules);
    return filled(
        "page.html",
        {{"title", xml_escaped(title)}, {"style", style}, {"body", body}, {"script", modules}});
}

std::string data_element(const Json& json) {
    return R"(<script type="application/json" data-part="data">)" +
           join(split(json.text(), '<'), "\\u003c") + "</script>\n";
}

} // namespace pagoda::page
