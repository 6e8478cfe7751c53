#pragma once

#include "content/library.hpp"

// The built-in content is baked in parts: `definitions`, `sources`, `words_LANGUAGE` for each language, and
// `release_1`. So a program maps only those that it reads, and a page fetches first those that it needs first.
namespace ark {

// `part` gives the bytes of one by its name, and they must outlive the library. A language without any has no messages.
template <class PartNamed>
Library library_of_parts(const PartNamed& part) {
    Library library = unbake(part("definitions"));
    library.baked_archive = part("sources");
    for (Catalogue& catalogue : library.catalogues)
        if (const std::string_view words = part("words_" + std::string{catalogue.language()}); !words.empty())
            catalogue = Catalogue::in_place(catalogue.language(), words);
    return library;
}

}  // namespace ark
