#include "content/library.hpp"

#include "base/bytes.hpp"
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
    ByteWriter writer;
    writer.write(library.content);
    writer.write(library.fallbacks);
    std::string blocks = archive_of(library);
    writer.write(static_cast<std::uint32_t>(blocks.size()));
    writer.write(static_cast<std::uint32_t>(library.catalogues.size()));
    for (const Catalogue& one : library.catalogues) {
        writer.write(std::string{one.language()});
        writer.write(static_cast<std::uint32_t>(one.block().size()));
        blocks += one.block();
    }
    return std::string{writer.bytes()} + blocks;
}

Library unbake(std::string_view bytes) {
    Library library;
    ByteReader reader{bytes};
    reader.read(library.content);
    reader.read(library.fallbacks);
    const auto archive_size = reader.next<std::uint32_t>();
    std::vector<std::pair<std::string_view, std::uint32_t>> languages(reader.next<std::uint32_t>());
    for (auto& [language, size] : languages) {
        language = reader.next_text();
        reader.read(size);
    }
    library.baked_archive = reader.take(archive_size);
    for (const auto& [language, size] : languages)
        library.catalogues.push_back(Catalogue::in_place(language, reader.take(size)));
    return library;
}

}  // namespace ark
