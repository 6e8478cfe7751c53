#pragma once

#include <memory>

#include "text/commands/parser.hpp"

// The library in use, and the language and parser made from it.
namespace ark::ui {

class Platform;

// What is slow to warm up, and so worth sharing among the sessions of one thread.
struct Phrasebook {
    Phrasebook(const Library& library, std::string_view code) : language(library, code), parser(language) {}

    text::Language language;
    text::Parser parser;
};

class Words {
public:
    Words(Platform& platform, std::string language);

    const Library& library() const { return *library_; }
    const text::Language& language() const { return phrasebook_->language; }
    text::Parser& parser() { return *parser_; }

    // The one that the program started with, or as it was last reloaded.
    const Library& first_library() const;

    // Both end the life of the language and the parser given so far.
    void use_library(const Library& library);
    void use_language(std::string code);

private:
    void rebuild();

    Platform* platform_;
    const Library* library_;
    std::string code_;
    std::shared_ptr<const Phrasebook> phrasebook_;
    std::optional<text::Parser> parser_;
};

}  // namespace ark::ui
