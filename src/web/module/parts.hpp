#pragma once

#include <map>

#include "content/library.hpp"

// The built-in content, which comes as files beside the module so that the title need not wait for all of them:
// `definitions`, `words_LANGUAGE` for each language, `sources` and `release_1`.
namespace ark::web {

class Parts {
public:
    void add(const std::string& name, std::string_view bytes) { parts_.try_emplace(name, bytes); }

    bool has_words(std::string_view language) const { return !words(language).empty(); }
    // It points into the parts. A language that has not come yet has no messages.
    Library library() const {
        Library library = unbake(part("definitions"));
        library.baked_archive = part("sources");
        for (Catalogue& catalogue : library.catalogues)
            if (has_words(catalogue.language()))
                catalogue = Catalogue::in_place(catalogue.language(), words(catalogue.language()));
        return library;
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
