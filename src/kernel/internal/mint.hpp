// The only way to make a Fact. This header is neither installed nor usable outside the kernel,
// so the calls of `Mint::fact` are the complete list of rules.
//
// A statement is a plain struct with `sentence()` and, if it has them, `value()` and `headline()`.
// A reason is a struct with `reason()`; a statement that only one rule proves is its own. Either
// may add `expound(Exposition&)`, for definitions and figures. A rule fills in the data, and
// src/wording defines the members that make words of it when they are asked for.
#pragma once

#ifndef PAGODA_INSIDE_KERNEL
#error "only kernel rules make facts"
#endif

#include "kernel/fact.hpp"

namespace pagoda {

template <class Why>
concept GivesReason = requires(const Why& why) { why.reason(); };

/// In place of the reason for a statement that gives its own.
struct OwnReason {};

/// A plain struct as a statement, with its reason.
template <class Data, class Why> class Stated final : public Statement, public Data {
public:
    Stated(Data data, Why why) : Data(std::move(data)), why_(std::move(why)) {}

    Prose sentence() const override { return Data::sentence(); }
    std::optional<Q5> value() const override {
        if constexpr (requires(const Data& data) { data.value(); }) {
            return Data::value();
        }
        return std::nullopt;
    }
    std::string headline() const override {
        if constexpr (requires(const Data& data) { data.headline(); }) {
            return Data::headline();
        }
        return {};
    }

private:
    Prose reason() const override {
        if constexpr (GivesReason<Why>) {
            return why_.reason();
        } else {
            return Data::reason();
        }
    }
    void expound(Exposition& text) const override {
        if constexpr (requires(const Data& data) { data.expound(text); }) {
            Data::expound(text);
        }
        if constexpr (requires(const Why& why) { why.expound(text); }) {
            why_.expound(text);
        }
    }

    Why why_;
};

class Mint {
public:
    template <class Kind, GivesReason Why>
    static FactOf<Kind> fact(Kind statement, Why why, std::vector<Fact> premises = {},
                             Caveats caveats = {}) {
        auto stated = std::make_shared<Stated<Kind, Why>>(std::move(statement), std::move(why));
        return FactOf<Kind>(seal({std::move(stated), std::move(premises), std::move(caveats)}));
    }

    template <GivesReason Kind>
    static FactOf<Kind> fact(Kind statement, std::vector<Fact> premises = {}) {
        auto stated = std::make_shared<Stated<Kind, OwnReason>>(std::move(statement), OwnReason());
        return FactOf<Kind>(seal({std::move(stated), std::move(premises), {}}));
    }

private:
    static Fact seal(Fact::Node node);
};

} // namespace pagoda
