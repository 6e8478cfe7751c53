#include "content/load/packs/archive.hpp"

#include <algorithm>
#include <nlohmann/json.hpp>

#include "base/gzip.hpp"
#include "base/json_writer.hpp"
#include "base/utf8.hpp"

namespace ark {
namespace {

// JSON holds only UTF-8, and a file's name need not be.
std::string utf8_name(std::string name) {
    if (!is_utf8(name)) std::ranges::replace_if(name, [](unsigned char c) { return c > '~'; }, '_');
    return name;
}

template <class T>
const T* member_of(const nlohmann::json& object, const char* name) {
    const auto found = object.find(name);
    return found != object.end() ? found->get_ptr<const T*>() : nullptr;
}

}  // namespace

std::string write_archive(const PackSources& packs) {
    std::string text;
    {
        JsonWriter json(text);
        json.objects(packs, [&](const std::shared_ptr<const PackSource>& pack) {
            json.key("id").text(pack->id);
            json.key("files").objects(pack->files, [&](const PackSource::File& file) {
                json.key("name").text(utf8_name(file.name));
                json.key("text").text(file.text);
            });
        });
    }
    return gzip(text);
}

std::optional<PackSources> read_archive(std::string_view archive) {
    using Json = nlohmann::json;
    const Json json = Json::parse(gunzip(archive, max_archive_bytes).value_or(""), nullptr, false);
    if (!json.is_array()) return std::nullopt;
    PackSources packs;
    for (const Json& entry : json) {
        const auto* id = member_of<std::string>(entry, "id");
        const auto* files = member_of<Json::array_t>(entry, "files");
        if (id == nullptr || files == nullptr) return std::nullopt;
        PackSource pack{*id, {}};
        for (const Json& file : *files) {
            const auto* name = member_of<std::string>(file, "name");
            const auto* text = member_of<std::string>(file, "text");
            if (name == nullptr || text == nullptr) return std::nullopt;
            pack.files.push_back({*name, *text});
        }
        packs.push_back(std::make_shared<PackSource>(std::move(pack)));
    }
    return packs;
}

PackSources sources_of(const Library& library) {
    PackSources packs = read_archive(library.baked_archive).value_or(PackSources{});
    packs.insert(packs.end(), library.sources.begin(), library.sources.end());
    return packs;
}

std::string archive_of(const Library& library) {
    return library.sources.empty() ? std::string(library.baked_archive) : write_archive(sources_of(library));
}

}  // namespace ark
