#pragma once

#include <string>
#include <vector>

// The most harm that each function of a script can do at one go, as far as its text tells. The forecast shows this
// much, and the rules let no more through, so a bound that is too low makes a script weaker and never unfair.
namespace ark::script {
struct Tree;
}

namespace ark::programs {

inline constexpr int unbounded_harm = 99'999;

struct HarmBound {
    int to_anyone = 0;
    int to_me = 0;  // These two count only if that party is a hero.
    int to_other = 0;
    std::vector<std::string> scripts;    // The TOML scripts that it runs,
    std::vector<std::string> functions;  // and the functions that it calls by name.

    bool is_harmless() const {
        return to_anyone == 0 && to_me == 0 && to_other == 0 && scripts.empty() && functions.empty();
    }
};

// By routine.
std::vector<HarmBound> harm_bounds(const script::Tree& tree);

}  // namespace ark::programs
