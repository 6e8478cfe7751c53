#include "ui/session/words.hpp"

#include "base/lists.hpp"
#include "content/library.hpp"

namespace ark::ui {

Words::Words(Platform& platform, const Library& library, std::string language)
    : platform_(&platform), first_library_(&library), library_(&library), code_(std::move(language)) {
    rebuild();
}

LibraryOrError Words::library_with(std::vector<std::string> pack_ids) const {
    std::erase_if(pack_ids, [&](const std::string& id) {
        return find_by(first_library_->content.packs, &PackName::id, id) != nullptr;
    });
    if (pack_ids.empty()) return first_library_;
    return platform_->library_with(pack_ids);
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
