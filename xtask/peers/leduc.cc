// OpenSpiel's Leduc poker.
//   write         prints it as a Gambit file
//   solve GOAL    runs CFR+ to that exploitability, and prints the iterations
//   judge FILE    prints the exploitability of a strategy that is numbered as the Gambit file is
#include <array>
#include <fstream>
#include <iomanip>
#include <iostream>
#include <map>
#include <sstream>

#include "nlohmann/json.hpp"
#include "open_spiel/algorithms/cfr.h"
#include "open_spiel/algorithms/tabular_exploitability.h"
#include "open_spiel/spiel.h"

namespace {

// Measuring costs a few iterations, so it is done seldom enough to add little to the time.
constexpr int kIterationsBetweenChecks = 40;

struct Infoset {
  std::string name;
  std::vector<open_spiel::Action> actions;
};

struct Walk {
  std::ostringstream nodes;
  std::array<std::map<std::string, int>, 2> numbers;
  std::array<std::vector<Infoset>, 2> infosets;
  int draws = 0, endings = 0;

  void Visit(const open_spiel::State& state) {
    const auto actions = state.LegalActions();
    if (state.IsTerminal()) {
      nodes << "t \"\" " << ++endings << " \"\" { " << state.Returns()[0] << ' ' << state.Returns()[1] << " }\n";
      return;
    }
    if (state.IsChanceNode()) {
      nodes << "c \"\" " << ++draws << " \"\" {";
      for (const auto card : actions) nodes << " \"" << card << "\" 1/" << actions.size();
    } else {
      const int player = state.CurrentPlayer();
      const auto [known, is_new] = numbers[player].emplace(state.InformationStateString(), numbers[player].size() + 1);
      if (is_new) infosets[player].push_back({known->first, actions});
      nodes << "p \"\" " << player + 1 << ' ' << known->second << " \"\" {";
      for (const auto action : actions) nodes << " \"" << action << '"';
    }
    nodes << " } 0\n";
    for (const auto action : actions) Visit(*state.Child(action));
  }
};

int Solve(const open_spiel::Game& game, double goal) {
  open_spiel::algorithms::CFRPlusSolver solver(game);
  for (int done = 1;; ++done) {
    solver.EvaluateAndUpdatePolicy();
    if (done % kIterationsBetweenChecks == 0 &&
        open_spiel::algorithms::Exploitability(game, *solver.AveragePolicy()) <= goal) {
      return done;
    }
  }
}

double Judge(const open_spiel::Game& game, const Walk& walk, const char* path) {
  std::unordered_map<std::string, open_spiel::ActionsAndProbs> policy;
  for (const auto& decision : nlohmann::json::parse(std::ifstream(path))) {
    const Infoset& infoset = walk.infosets.at(decision["player"].get<int>() - 1).at(decision["infoset"].get<int>() - 1);
    for (std::size_t at = 0; at < infoset.actions.size(); ++at) {
      policy[infoset.name].emplace_back(infoset.actions[at], decision["probabilities"].at(at).get<double>());
    }
  }
  return open_spiel::algorithms::Exploitability(game, policy);
}

}  // namespace

int main(int argc, char** argv) {
  const std::string task = argc > 1 ? argv[1] : "";
  const auto game = open_spiel::LoadGame("leduc_poker");
  if (task == "solve" && argc == 3) {
    std::cout << Solve(*game, std::stod(argv[2])) << '\n';
    return 0;
  }
  Walk walk;
  walk.Visit(*game->NewInitialState());
  if (task == "write") {
    std::cout << "EFG 2 R \"Leduc poker\" { \"First\" \"Second\" } \"\"\n" << walk.nodes.str();
  } else if (task == "judge" && argc == 3) {
    std::cout << std::setprecision(12) << Judge(*game, walk, argv[2]) << '\n';
  } else {
    return 2;
  }
}
