#pragma once

#include "content/content.hpp"

// Telling whether two sets of definitions are the same, or at least play the same.
namespace ark {

// Of all the definitions. The packs' names, versions and messages do not count.
std::uint64_t fingerprint_of(const Content& content);

// What a run is a run of, by key.
struct Playing {
    std::string campaign;
    std::vector<std::string> classes;
};

// Of only what can change the course of such a run: the definitions that it can reach, without their looks and
// words. None if the content lacks the campaign or a class.
std::optional<std::uint64_t> rules_fingerprint(const Content& content, const Playing& playing);

}  // namespace ark
