// The only way to make a Fact. This header is neither installed nor usable outside the kernel,
// so the calls of `Mint::fact` are the complete list of rules.
//
// A statement is a `Statement`, or a plain struct with `sentence()` and, if it has them, `value()`
// and `headline()`. A reason is a struct with `reason()`; a statement that only one rule proves
// is its own. Either may add `expound(Exposition&)`, for definitions and figures. A rule fills in
// the data, and src/wording defines the members that make words of it when they are asked for.
#pragma once

#ifndef PAGODA_INSIDE_KERNEL
#error "only kernel rules make facts"
#endif

#include "kernel/fact.hpp"

#include <type_traits>

namespace pagoda {

template <class Why>
concept GivesReason = requires(const Why& why) { why.reason(); };

/// A plain struct as a statement. `Fact::as<Data>` finds it.
template <class Data> struct Stated final : Statement, Data {
    explicit Stated(Data data) : Data(std::move(data)) {}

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
};

class Mint {
public:
    template <class Kind, GivesReason Why>
    static FactOf<Kind> fact(Kind statement, Why why, std::vector<Fact> premises = {},
                             Caveats caveats = {}) {
        const auto held = std::make_shared<const Held<Kind>>(std::move(statement));
        const auto reason = std::make_shared<const Why>(std::move(why));
        return FactOf<Kind>(seal({held, [=] { return reason->reason(); },
                                  [=](Exposition& text) {
                                      expound(*held, text);
                                      expound(*reason, text);
                                  },
                                  std::move(premises), std::move(caveats)}));
    }

    template <GivesReason Kind>
    static FactOf<Kind> fact(Kind statement, std::vector<Fact> premises = {}) {
        const auto held = std::make_shared<const Held<Kind>>(std::move(statement));
        return FactOf<Kind>(seal({held,
                                  [=] { return held->reason(); },
                                  [=](Exposition& text) { expound(*held, text); },
                                  std::move(premises),
                                  {}}));
    }

    static void inherit(Caveats& caveats, const Fact& premise);

private:
    template <class Kind>
    using Held = std::conditional_t<std::is_base_of_v<Statement, Kind>, Kind, Stated<Kind>>;

    template <class Data> static void expound(const Data& data, Exposition& text) {
        if constexpr (requires { data.expound(text); }) {
            data.expound(text);
        }
    }

    static Fact seal(Fact::Node node);
};

} // namespace pagoda
