#pragma once

namespace pagoda {

/// Says what a letter stands for. No fact may rest on two meanings of one letter.
struct Abbreviation {
    explicit Abbreviation(char letter) : letter(letter) {}
    virtual ~Abbreviation() = default;
    virtual bool means_the_same(const Abbreviation& other) const = 0;

    char letter;
};

} // namespace pagoda
