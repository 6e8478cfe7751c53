#pragma once

#include <string>
#include <vector>

#include "content/content.hpp"
#include "world/place.hpp"

namespace ark::test {

// Plays a level in every order of spending keys and working levers, never stepping on a hazard, a
// trap or a creature that will not move, and lists what is wrong with it. It reads only the finished
// place, and shares no code with the generator.
std::vector<std::string> faults_of(const Content& content, const Place& place);

}  // namespace ark::test
