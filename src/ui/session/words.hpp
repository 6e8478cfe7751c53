#pragma once

#include <memory>

#include "text/commands/parser.hpp"
#include "ui/session/platform.hpp"

// The library in use, and the language and parser made from it.
namespace ark::ui {

class Words {
public:
    Words(Platform& platform, const Library& library, std::string language);

    const Library& library() const { return *library_; }
    const text::Language& language() const { return *language_; }
    text::Parser& parser() { return *parser_; }

    // The one that the program started with.
    const Library& first_library() const { return *first_library_; }
    // That one, with those of these packs that it lacks.
    LibraryOrError library_with(std::vector<std::string> pack_ids) const;

    // Both end the life of the language and the parser given so far.
    void use_library(const Library& library);
    void use_language(std::string code);

private:
    void rebuild();

    Platform* platform_;
    const Library* first_library_;
    const Library* library_;
    std::string code_;
    std::unique_ptr<text::Language> language_;
    std::unique_ptr<text::Parser> parser_;
};

}  // namespace ark::ui
