#pragma once

#include <memory>

#include "text/commands/parser.hpp"

// The library in use, and the language and parser made from it.
namespace ark::ui {

class Words {
public:
    Words(const Library& library, std::string language);

    const Library& library() const { return *library_; }
    const text::Language& language() const { return *language_; }
    text::Parser& parser() { return *parser_; }

    // The one that the program started with.
    const Library& first_library() const { return *first_library_; }

    // Both end the life of the language and the parser given so far.
    void use_library(const Library& library);
    void use_language(std::string code);

private:
    void rebuild();

    const Library* first_library_;
    const Library* library_;
    std::string code_;
    std::unique_ptr<text::Language> language_;
    std::unique_ptr<text::Parser> parser_;
};

}  // namespace ark::ui
