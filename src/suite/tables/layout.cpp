#include "suite/tables/layout.hpp"

#include "exact/errors.hpp"
#include "io/json.hpp"
#include "suite/tables/values.hpp"
#include "support/text.hpp"
#include "wording/core/formula.hpp"
#include "wording/markup.hpp"

#include <fmt/format.h>

#include <map>

namespace pagoda {
namespace {

template <class Row> struct TableLayout {
    std::string head;
    std::function<std::string(const Row&)> line;
};

/// `layouts` are by their format. The rows of JSON and LaTeX stand in a frame.
template <class Row>
void write_table(const std::map<std::string, TableLayout<Row>>& layouts, std::int64_t rows,
                 const std::string& format, const TableSink& sink) {
    if (!layouts.contains(format)) {
        throw BadInput("a table has no format " + in_quotes(format));
    }
    const auto& [head, line] = layouts.at(format);
    sink(head);
    Row row;
    for (std::int64_t n = 1; n <= rows; ++n) {
        row = next_row(row);
        sink((format != "json" ? "" : n == 1 ? "\n" : ",\n") + line(row));
    }
    sink(format == "json" ? "\n]}\n" : format == "latex" ? "\\end{tabular}\n" : "");
}

constexpr const char* json_table_head = "{\"rows\":[";

std::string latex_table_head(const std::string& columns, const std::string& titles) {
    return "\\begin{tabular}{" + columns + "}\n" + titles + " \\\\\n\\hline\n";
}

/// Nothing, unless the row improves.
std::string improvement(const FnkRow& row, std::string_view before, std::string_view after) {
    return row.unreachable == row.k ? ""
                                    : fmt::format("{}The last jump rules out level {} too.{}",
                                                  before, row.unreachable, after);
}

std::string fnk_text_line(const FnkRow& row) {
    return fmt::format("{:>5} {:>6}  {}  {:>9}  {}, {}{}\n", row.n, row.k, decimal(row.f),
                       decimal(row.f_before), to_string(row.f), to_string(row.f_before),
                       improvement(row, "  * ", ""));
}

std::string fnk_json_line(const FnkRow& row) {
    const Fields fields{{"n", row.n},
                        {"k", row.k},
                        {"f", row.f},
                        {"f_before", row.f_before},
                        {"unreachable", row.unreachable}};
    return Json(fields).text();
}

std::string fnk_csv_line(const FnkRow& row) {
    const auto value = [](const Q5& x) {
        return fmt::format("{},{},{}", decimal(x), x.a().get_str(), x.b().get_str());
    };
    return fmt::format("{},{},{},{}\n", row.n, row.k, value(row.f), value(row.f_before));
}

/// Exact values are long: each has a line of its own, in a column that wraps.
std::string fnk_latex_line(const FnkRow& row) {
    const auto line = [&](std::int64_t k, const Q5& x) {
        return fmt::format("{} & {} & {} & \\raggedright {} \\tabularnewline\n", row.n, k,
                           decimal(x), latex_text(math(x)));
    };
    return line(row.k - 1, row.f_before) + line(row.k, row.f) +
           improvement(row, "& \\multicolumn{3}{l}{", "} \\\\\n");
}

std::string joined_entries(const EulerianRow& row, std::string_view separator) {
    return join(each(row, [](const Integer& entry) { return entry.get_str(); }), separator);
}

} // namespace

void write_fnk_table(std::int64_t rows, const std::string& format, const TableSink& sink) {
    const std::string latex_head =
        latex_table_head("rrrp{0.6\\linewidth}", R"(\(n\) & \(k\) & \(f(n, k)\) & exactly)");
    write_table<FnkRow>(
        {{"text", {"    n      k   f(n, k)  f(n, k-1)  both, exactly\n", fnk_text_line}},
         {"json", {json_table_head, fnk_json_line}},
         {"csv", {"n,k,f,f_a,f_b,f_before,f_before_a,f_before_b\n", fnk_csv_line}},
         {"latex", {latex_head, fnk_latex_line}}},
        rows, format, sink);
}

void write_eulerian_table(std::int64_t rows, const std::string& format, const TableSink& sink) {
    const auto width = static_cast<std::size_t>(rows);
    std::string csv_head = "n";
    std::string latex_titles = R"(\(n \backslash m\))";
    for (std::size_t m = 1; m <= width; ++m) {
        csv_head += fmt::format(",m{}", m);
        latex_titles += fmt::format(" & {}", m);
    }
    const auto text = [digits = std::to_string(width).size()](const EulerianRow& row) {
        return fmt::format("{:>{}}: {}\n", row.size(), digits, joined_entries(row, " "));
    };
    const auto json = [](const EulerianRow& row) {
        return "[\"" + joined_entries(row, "\",\"") + "\"]";
    };
    const auto csv = [width](const EulerianRow& row) {
        return fmt::format("{},{}{}\n", row.size(), joined_entries(row, ","),
                           std::string(width - row.size(), ','));
    };
    const auto latex = [](const EulerianRow& row) {
        return fmt::format("{} & {} \\\\\n", row.size(), joined_entries(row, " & "));
    };
    const std::string latex_head = latex_table_head("r|" + std::string(width, 'r'), latex_titles);
    write_table<EulerianRow>({{"text", {"b(n, m) for m = 1, …, n\n", text}},
                              {"json", {json_table_head, json}},
                              {"csv", {csv_head + "\n", csv}},
                              {"latex", {latex_head, latex}}},
                             rows, format, sink);
}

} // namespace pagoda
