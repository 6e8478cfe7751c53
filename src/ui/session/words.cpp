#include "ui/session/words.hpp"

#include "ui/session/platform.hpp"

namespace ark::ui {

Words::Words(Platform& platform, std::string language)
    : platform_(&platform), library_(&first_library()), code_(std::move(language)) {
    rebuild();
}

const Library& Words::first_library() const { return platform_->libraries().first(); }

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
    std::shared_ptr<const Phrasebook> phrasebook = platform_->phrasebook(*library_, code_);
    parser_ = phrasebook->parser.another();
    phrasebook_ = std::move(phrasebook);
}

}  // namespace ark::ui
