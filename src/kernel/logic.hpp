// Rules that combine facts. Those that take a sentence from their caller never give `proved`.
#pragma once

#include "kernel/fact.hpp"

#include <functional>

namespace pagoda {

/// A statement that is only its sentence: no rule takes it apart again.
struct Sentence {
    Prose words;

    Prose sentence() const { return words; }
};

/// All of `parts`, with the value of the first that has one. Refuses an empty list.
Fact all_of(const std::vector<Fact>& parts);

/// `first` ≤ `variable` ≤ `last`
Formula interval(const std::string& variable, std::int64_t first, std::int64_t last);

/// `sentence`, checked in each of `cases`, which are all those in `ranges`.
Fact for_each_case(const Prose& sentence, const std::vector<Formula>& ranges,
                   const std::vector<Fact>& cases);

/// `sentence`, checked by one `instance` for each value of `variable` from `first` to `last`.
Fact for_range(const std::string& sentence, const std::string& variable, std::int64_t first,
               std::int64_t last, const std::function<Fact(std::int64_t)>& instance);

/// `sentence`, given `premises` and a step that no rule covers.
Fact assuming(const std::string& assumption, const std::string& sentence,
              const std::vector<Fact>& premises);

} // namespace pagoda
