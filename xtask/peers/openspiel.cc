// Plays uniformly random matches of one OpenSpiel game for a second, and prints the decisions a second.
#include <chrono>
#include <cstdint>
#include <iostream>

#include "open_spiel/spiel.h"

namespace {

// A 64-bit linear congruential generator: cheap, so that the engine is what gets timed.
double Uniform() {
  static std::uint64_t state = 1;
  state = state * 6364136223846793005u + 1442695040888963407u;
  return static_cast<double>(state >> 11) / 9007199254740992.0;
}

open_spiel::Action AnyOf(const std::vector<open_spiel::Action>& actions) {
  return actions[static_cast<std::size_t>(Uniform() * actions.size())];
}

// Returns the players' decisions. Chance makes none, and a sealed round has one for each player.
int PlayOut(open_spiel::State& state) {
  static std::vector<open_spiel::Action> sealed;
  int decisions = 0;
  while (!state.IsTerminal()) {
    if (state.IsChanceNode()) {
      const auto outcomes = state.ChanceOutcomes();
      auto outcome = outcomes.begin();
      for (double left = Uniform(); outcome + 1 != outcomes.end() && left >= outcome->second; ++outcome) {
        left -= outcome->second;
      }
      state.ApplyAction(outcome->first);
    } else if (state.IsSimultaneousNode()) {
      sealed.clear();
      for (int player = 0; player < state.NumPlayers(); ++player) sealed.push_back(AnyOf(state.LegalActions(player)));
      state.ApplyActions(sealed);
      decisions += state.NumPlayers();
    } else {
      state.ApplyAction(AnyOf(state.LegalActions()));
      ++decisions;
    }
  }
  return decisions;
}

}  // namespace

int main(int argc, char** argv) {
  if (argc != 2) return 2;
  const auto game = open_spiel::LoadGame(argv[1]);
  const auto start = std::chrono::steady_clock::now();
  double decisions = 0, seconds = 0;
  while (seconds < 1) {
    for (int match = 0; match < 100; ++match) decisions += PlayOut(*game->NewInitialState());
    seconds = std::chrono::duration<double>(std::chrono::steady_clock::now() - start).count();
  }
  std::cout << decisions / seconds << '\n';
}
