#include "coq/project.hpp"

#include "coq/folder.hpp"
#include "support/text.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <array>

namespace pagoda::coq {
namespace {

/// Small lemmas share a file, as Coq takes a moment to start.
constexpr std::size_t part_bytes = 150'000;

constexpr std::string_view statements_opening = "(** Written by pagoda. The files imported here "
                                                "define every word, and [make] proves it all. *)\n";

/// The games use the same words, such as "play", so each is in view for its own theorems alone.
std::string in_words_of(const std::string& game, const std::string& theorem) {
    return game.empty() ? theorem
                        : fmt::format("\nSection {0}. Import {0}.{1}End {0}.\n", game, theorem);
}

std::string requiring(const std::set<std::string>& files) {
    return files.empty() ? "" : fmt::format("From Pagoda Require {}.\n", fmt::join(files, " "));
}

} // namespace

Proved conjunction(const Proved& one, const Proved& other) {
    return {one.statement + " /\\\n  " + other.statement, applied("conj", {one.proof, other.proof}),
            one.definitions.empty() ? other.definitions : one.definitions};
}

std::string Project::unused_name(const std::string& stem) {
    std::string name = stem;
    for (std::size_t copy = 2; !names_.insert(name).second; ++copy) {
        name = stem + "_" + std::to_string(copy);
    }
    return name;
}

std::string Project::define(const std::string& stem, const std::string& body) {
    const auto same = std::ranges::find(definitions_, body, &Definition::body);
    if (same != definitions_.end()) {
        return same->name;
    }
    definitions_.push_back({unused_name(stem), body});
    statements_ += definitions_.back().text();
    return definitions_.back().name;
}

std::string Project::from_library(const std::string& file, const std::string& name) {
    required_.insert(file);
    return file + "." + name;
}

Proved Project::lemma(const std::string& statement, const Data& data, const std::string& tactics) {
    const std::string text =
        data.text() + "Lemma holds : " + statement + ".\nProof. " + tactics + ". Qed.\n";
    const auto place = std::ranges::find(lemmas_, text) - lemmas_.begin();
    if (place == std::ssize(lemmas_)) {
        lemmas_.push_back(text);
    }
    return {statement, fmt::format("Certificate{}.holds", place + 1)};
}

Proved Project::checked(const std::string& file, const std::string& statement, const Data& data,
                        const std::string& theorem) {
    use(file);
    return lemma(statement, data, "intros. apply " + theorem + ". vm_cast_no_check (eq_refl true)");
}

void Project::all_or_nothing(const std::function<void()>& work) {
    const auto [imports, definitions, lemmas, statements] =
        std::array{imports_.size(), definitions_.size(), lemmas_.size(), statements_.size()};
    try {
        work();
    } catch (...) {
        for (; definitions_.size() > definitions; definitions_.pop_back()) {
            names_.erase(definitions_.back().name);
        }
        imports_.resize(imports);
        lemmas_.resize(lemmas);
        statements_.resize(statements);
        throw;
    }
}

std::string Project::state(const std::string& stem, const Proved& theorem) {
    std::string name = unused_name(stem);
    const std::string heading = wrapped("\nTheorem " + name + " :\n  " + theorem.statement + ".\n");
    if (!theorem.definitions.empty()) {
        games_.insert(theorem.definitions);
    }
    proofs_ +=
        in_words_of(theorem.definitions, heading + "Proof. exact " + theorem.proof + ". Qed.\n");
    statements_ +=
        in_words_of(theorem.definitions, heading + "Proof. exact Proofs." + name + ". Qed.\n") +
        "Print Assumptions " + name + ".\n";
    return name;
}

void Project::write(const std::string& folder) const {
    std::map<std::string, std::string> files;
    for (const EmbeddedFile& file : embedded_coq_library()) {
        files.emplace(file.path, file.content);
    }
    files["Terms.v"] =
        "From Pagoda Require Import Game.\n" + join(each(definitions_, &Definition::text), "");
    const std::set<std::string> used(imports_.begin(), imports_.end());
    const std::string imports =
        fmt::format("From Pagoda Require Import {} Terms.\n", fmt::join(used, " "));
    std::string proofs = imports + requiring(games_) + requiring(required_);
    for (std::size_t next = 0, count = 1; next < lemmas_.size(); ++count) {
        std::string part;
        do {
            part += fmt::format("\nModule Certificate{0}.\n{1}End Certificate{0}.\n", next + 1,
                                lemmas_[next]);
            ++next;
        } while (next < lemmas_.size() && part.size() + lemmas_[next].size() <= part_bytes);
        files[fmt::format("Part{}.v", count)] = imports + part;
        proofs += fmt::format("From Pagoda Require Import Part{}.\n", count);
    }
    files["Proofs.v"] = proofs + proofs_;
    // Proofs.v is not imported, so nothing in it can change what a word means.
    files["Statements.v"] = std::string(statements_opening) +
                            "\nFrom Pagoda Require Import Game.\n" + requiring(games_) +
                            requiring({"Proofs"}) + statements_;
    update_folder(folder, files);
}

} // namespace pagoda::coq
