#include "ui/session/words.hpp"

#include "content/library.hpp"

namespace ark::ui {

Words::Words(const Library& library, std::string language)
    : first_library_(&library), library_(&library), code_(std::move(language)) {
    rebuild();
}

void Words::use_library(const Library& library) {
    if (library_ == &library) return;
    library_ = &library;
    rebuild();
}

void Words::use_language(std::string code) {
    code_ = std::move(code);
    rebuild();
}

void Words::rebuild() {
    auto language = std::make_unique<text::Language>(*library_, code_);
    parser_ = std::make_unique<text::Parser>(*language);
    language_ = std::move(language);
}

}  // namespace ark::ui
