// A run as a page to read. Every sentence about a theorem comes from its facts.
#include "page/document.hpp"
#include "page/pages.hpp"
#include "page/report_figures.hpp"
#include "page/report_links.hpp"
#include "page/report_players.hpp"
#include "suite/reports.hpp"
#include "support/text.hpp"
#include "wording/core/sentence.hpp"
#include "wording/mathml.hpp"
#include "wording/steps.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>

namespace pagoda {
namespace {

/// A list of all the claims of one status.
struct ClaimIndex {
    Status status;
    const char* id;
    const char* heading;
};
constexpr ClaimIndex failures_index{Status::failed, "failures", "Failures"};
constexpr std::array closing_indices{
    ClaimIndex{Status::erratum, "errata", "Errata"},
    ClaimIndex{Status::open, "open-questions", "Open questions"},
    ClaimIndex{Status::cited, "claims.cited", "Questions settled elsewhere"},
    ClaimIndex{Status::checked, "claims.checked", "Claims with a range or an assumption"},
    ClaimIndex{Status::skipped, "claims.skipped", "Claims that were not run"}};

/// For a `RunResult` or a `TheoremResult`. `place` gives the id that a status links to.
template <class Results, class Place>
std::string badges(const Results& results, const Place& place) {
    std::vector<std::string> parts;
    for (const Status status : all_statuses) {
        if (const std::size_t count = results.count(status); count > 0) {
            parts.push_back(fmt::format(R"(<a class="badge {}" href="#{}">{}</a>)",
                                        status_name(status), xml_escaped(place(status)),
                                        status_count(status, count)));
        }
    }
    return join(parts, " ");
}

std::string run_badges(const RunResult& run) {
    return badges(run, [](Status status) {
        const auto index = std::ranges::find(closing_indices, status, &ClaimIndex::status);
        const char* otherwise = status == Status::failed ? failures_index.id : "report.theorems";
        return index == closing_indices.end() ? otherwise : index->id;
    });
}

std::string full_heading(const TheoremResult& theorem) {
    const std::string lack = shortfall(theorem);
    return heading_of(theorem) + (lack.empty() ? "" : " (" + lack + ")");
}

std::string contents_html(const RunResult& run) {
    std::string items;
    for (const TheoremResult& theorem : run.theorems) {
        const auto first = [&](Status status) {
            return std::ranges::find(theorem.claims, status, &ClaimResult::status)->claim.id;
        };
        items +=
            fmt::format("<li><a href=\"#{}\">{}</a><span>{}</span></li>\n", xml_escaped(theorem.id),
                        typeset(full_heading(theorem)), badges(theorem, first));
    }
    return "<ol class=\"contents\">\n" + items + "</ol>\n" + page::asset("legend.html");
}

std::string game_html() {
    std::string html;
    for (const std::string& paragraph : split(trim(page::asset("game.txt")), '\n')) {
        html += "<p>" + typeset(paragraph) + "</p>\n";
    }
    return html;
}

/// What the theorem's proofs define, each once. Their boards are added to `titles`.
std::string definitions_html(const TheoremResult& theorem, BoardTitles& titles) {
    ProofDocument proofs;
    std::string html;
    for (const ClaimResult& result : theorem.claims) {
        const ProofPart part = result.fact ? proofs.add(*result.fact) : ProofPart();
        titles.add(part.titles);
        for (const Prose& definition : part.setting) {
            html += "<p class=\"remark\">" + typeset(definition) + "</p>\n";
        }
    }
    return html.empty() ? html
                        : "<details><summary>Definitions</summary>\n" + html + "</details>\n";
}

/// Nothing if there are no items.
std::string enclosed(const std::string& tag, const std::string& kind, const std::string& items) {
    return items.empty() ? items
                         : fmt::format("<{0} class=\"{1}\">\n{2}</{0}>\n", tag, kind, items);
}

bool may_be_transcription(const ClaimResult& result) {
    return result.status == Status::erratum && result.claim.may_be_transcription;
}

/// The army that cannot reach a goal, or else the region. One that can has a player.
std::optional<page::FactDiagram> start_diagram(const Fact& fact) {
    const auto* lost = fact.as<Unreachable>();
    return lost != nullptr && lost->army ? page::army_diagram(fact) : page::region_diagram(fact);
}

class ReportWriter {
public:
    explicit ReportWriter(const RunResult& run) : run_(run), links_(run) {
        // The titles are those of the whole run, so that none means two boards on one page.
        const auto definitions = each(run.theorems, [&](const TheoremResult& theorem) {
            return definitions_html(theorem, titles_);
        });
        // The stop in an id keeps it apart from those of theorems.
        add_index(failures_index);
        add_section("report.game", "The game", game_html());
        const Prose titles = wording::separated(titles_.definitions(), " ");
        add_section("report.boards", "The boards",
                    enclosed("p", "remark", typeset(titles)) + page::board_figures(run, titles_));
        add_section("report.sources", "Sources", enclosed("ul", "index", links_.bibliography()));
        add_section("report.theorems", "The theorems", contents_html(run));
        for (std::size_t i = 0; const TheoremResult& theorem : run.theorems) {
            add_section(theorem.id, full_heading(theorem), theorem_html(theorem, definitions[i++]),
                        shortfall(theorem).empty() ? theorem.id : "");
        }
        for (const ClaimIndex& index : closing_indices) {
            add_index(index);
        }
    }

    std::string menu;
    std::string sections;

private:
    /// One with no body is left out. The heading is in markup.
    void add_section(const std::string& id, const std::string& heading, const std::string& body,
                     const std::string& label = "") {
        if (body.empty()) {
            return;
        }
        menu += fmt::format("<li><a href=\"#{}\">{}</a></li>\n", xml_escaped(id), typeset(heading));
        sections += fmt::format("<section id=\"{}\">{}<h2>{}</h2>\n{}</section>\n", xml_escaped(id),
                                enclosed("p", "label", xml_escaped(label)), typeset(heading), body);
    }

    void add_index(const ClaimIndex& index) {
        std::string items;
        std::size_t doubtful = 0;
        for (const ClaimResult& result : run_.claims()) {
            if (result.status == index.status && !result.is_repeat) {
                items += "<li>" + index_entry(result) + "</li>\n";
                doubtful += may_be_transcription(result) ? 1U : 0U;
            }
        }
        const std::string doubt =
            doubtful == 0 ? ""
                          : fmt::format("Each is false in the copy that was read. In {} of {}, the "
                                        "slip may be the transcription’s, and not the author’s.",
                                        doubtful, run_.count(index.status));
        add_section(index.id, index.heading,
                    enclosed("p", "remark", doubt) + enclosed("ul", "index", items));
    }

    std::string index_entry(const ClaimResult& result) const {
        const Claim& claim = result.claim;
        std::string byline = links_.byline(claim);
        byline +=
            claim.correction.empty() ? "" : " · corrected in " + links_.claim(claim.correction);
        byline += may_be_transcription(result) ? " · <b>perhaps the transcription’s</b>" : "";
        const Prose said = result.status == Status::erratum ? lead(result) : claim.said();
        return enclosed("p", "title", typeset(titles_.shortened(said))) +
               enclosed("p", "remark",
                        claim.should_be.empty() ? "" : typeset("Should be: " + claim.should_be)) +
               enclosed("p", "bad", xml_escaped(result.error)) + enclosed("p", "aside", byline);
    }

    std::string theorem_html(const TheoremResult& theorem, const std::string& definitions) {
        std::string html;
        for (const std::string& headline : theorem.summary()) {
            html += enclosed("p", "headline", typeset(titles_.shortened(headline)));
        }
        html += definitions + page::theorem_figures(theorem, run_, titles_);
        players_.begin_theorem();
        for (const ClaimResult& result : theorem.claims) {
            html += claim_html(result);
        }
        return html;
    }

    std::string claim_html(const ClaimResult& result) {
        const Claim& claim = result.claim;
        std::string html = fmt::format(
            "<div class=\"claim\" id=\"{0}\"><span class=\"badge {1}\">{1}</span><div>\n",
            xml_escaped(claim.id), status_name(result.status));
        if (result.has_label()) {
            html += "<h3>" + typeset(claim.title) + "</h3>\n";
        }
        const std::string coq =
            claim.coq.empty() ? "" : " · in Coq: <code>" + claim.coq + "</code>";
        html += enclosed("p", "aside", links_.byline(claim) + coq) +
                enclosed("p", "statement", typeset(titles_.shortened(lead(result))));
        for (const Prose& remark : remarks(result)) {
            html += enclosed("p", "remark", links_.remark(titles_.shortened(remark), claim));
        }
        if (result.fact) {
            html += page::figure_html(start_diagram(*result.fact), titles_);
            html += folded_proof(*result.fact,
                                 result.status == Status::proved ? "Proof" : "What was checked");
            for (const Fact& fact : page::facts_under(result)) {
                html += players_.player(fact, titles_);
            }
        }
        return html + "</div></div>\n";
    }

    const RunResult& run_;
    page::ReportLinks links_;
    page::ReportPlayers players_;
    BoardTitles titles_;
};

std::string outcome_of(const RunResult& run) {
    const std::size_t failed = run.count(Status::failed);
    if (failed > 0) {
        return "<strong class=\"bad\">" + counted(failed, "claim") + " failed.</strong>";
    }
    return run.exit_code() == ExitCode::holds ? "<strong class=\"good\">No claim failed.</strong>"
                                              : "<strong>Nothing was checked.</strong>";
}

std::string extent_of(const RunResult& run) {
    const auto parts = std::ranges::count(run.theorems, false, &TheoremResult::is_whole);
    const std::string all = counted(run.theorems.size(), "theorem");
    if (parts == std::ssize(run.theorems)) {
        return "only part of " + all;
    }
    return parts == 0 ? all : fmt::format("{}, {} of them only in part", all, parts);
}

} // namespace

std::string report_page(const RunResult& run) {
    const std::string title = "Theorems on peg-jumping games";
    const ReportWriter writer(run);
    const std::string body = page::filled("report.html", {{"title", title},
                                                          {"outcome", outcome_of(run)},
                                                          {"count", extent_of(run)},
                                                          {"badges", run_badges(run)},
                                                          {"menu", writer.menu},
                                                          {"sections", writer.sections},
                                                          {"shaded", ""}});
    return page::html_document(title, body, "report.js", {"report.css"});
}

} // namespace pagoda
