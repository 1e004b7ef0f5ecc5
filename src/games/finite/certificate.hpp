// The certificate of the kind "game": a finite problem, and a solution or a refutation of it.
#pragma once

#include "games/finite/obstacle.hpp"
#include "kernel/replay.hpp"

#include <variant>

namespace pagoda {

struct GameCertificate {
    using Moves = std::vector<std::size_t>; ///< indices into the game's list
    using Obstacles = std::vector<Obstacle>;
    using ClosedSet = std::set<Position>;
    struct Exhaustion {};

    FiniteProblem problem;
    std::variant<Moves, Obstacles, ClosedSet, Exhaustion> proof;
};

/// Builds the game of a named board from its name, never from a list of rules in the file. A move
/// that the game does not have gets an index past the end. Reads a list of jumps on a finite board
/// too.
GameCertificate read_game_certificate(const JsonView& root);

/// A solution that is a list of jumps is written as the ordinary certificate of jumps.
std::string write_game_certificate(const GameCertificate& certificate);

/// Where legal moves lead.
Position position_after(const FiniteGame& game, std::span<const std::size_t> moves);

/// The start and the cells of each move, in a game of pegs.
Play play_of(const FiniteProblem& problem, std::span<const std::size_t> moves);

} // namespace pagoda
