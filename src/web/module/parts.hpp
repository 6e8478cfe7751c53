#pragma once

#include <map>

#include "content/baked_parts.hpp"

// The built-in content, which comes as files beside the module so that the title need not wait for all of them.
namespace ark::web {

class Parts {
public:
    void add(const std::string& name, std::string_view bytes) { parts_.try_emplace(name, bytes); }

    bool has_words(std::string_view language) const { return !words(language).empty(); }
    // It points into the parts. A language that has not come yet has no messages.
    Library library() const {
        return library_of_parts([this](const std::string& name) { return part(name); });
    }
    std::string_view release_1() const { return part("release_1"); }

private:
    std::string_view words(std::string_view language) const { return part("words_" + std::string{language}); }
    std::string_view part(const std::string& name) const {
        const auto found = parts_.find(name);
        return found != parts_.end() ? found->second : std::string_view{};
    }

    std::map<std::string, std::string> parts_;
};

}  // namespace ark::web
