#include "content/library.hpp"

#include "base/baked.hpp"
#include "content/language_codes.hpp"
#include "content/load/packs/archive.hpp"

namespace ark {

const Catalogue* Library::catalogue(std::string_view language) const {
    for (const Catalogue& one : catalogues)
        if (one.language() == language) return &one;
    return nullptr;
}

std::optional<RawMessage> Library::message(std::string_view language, std::string_view key) const {
    const auto find_in = [&](std::string_view tried) {
        const Catalogue* found = catalogue(tried);
        return found != nullptr ? found->find(key) : std::nullopt;
    };
    if (auto own = find_in(language)) return own;
    if (auto shared = find_in(base_language(language))) return shared;
    for (const std::string& fallback : fallbacks)
        if (auto borrowed = find_in(fallback)) return borrowed;
    return std::nullopt;
}

// The archive and the catalogues come last, as blocks that can be used where they lie. Reading skips them unseen.
std::string bake(const Library& library) {
    BakedWriter writer;
    writer.write(library.content);
    writer.write(library.fallbacks);
    std::string blocks = archive_of(library);
    writer.write_number(blocks.size());
    writer.write_number(library.catalogues.size());
    for (const Catalogue& one : library.catalogues) {
        writer.write_text(one.language());
        writer.write_number(one.block().size());
        blocks += one.block();
    }
    return writer.bytes() + blocks;
}

Library unbake(std::string_view bytes) {
    BakedReader reader{bytes};
    Library library{.content = reader.next<Content>()};
    library.fallbacks = reader.next<std::vector<std::string>>();
    const std::size_t archive_size = reader.next_size();
    std::vector<std::pair<std::string_view, std::size_t>> languages(reader.next_size());
    for (auto& [language, size] : languages) {
        language = reader.next_text();
        size = reader.next_size();
    }
    library.baked_archive = reader.take(archive_size);
    for (const auto& [language, size] : languages)
        library.catalogues.push_back(Catalogue::in_place(language, reader.take(size)));
    return library;
}

}  // namespace ark
