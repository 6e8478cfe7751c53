#include "saves/imported_packs.hpp"

#include "content/load/packs/zipped_pack.hpp"

namespace ark::saves {
namespace {

constexpr const char* imported_folder = "imported-packs";
constexpr std::string_view zip_ending = ".zip";

std::string imported_path(const std::string& id) { return path_in(imported_folder, id).append(zip_ending); }

}  // namespace

void shelve_imported_packs(Libraries& libraries, const Storage& storage) {
    libraries.add_shelf([&storage](Problems& broken) {
        std::vector<Pack> packs;
        for (const std::string& id : imported_pack_ids(storage)) {
            const std::string path = imported_path(id);
            const std::string name = storage.location(path).empty() ? path : storage.location(path);
            Result<std::string> zip = storage.read(path, max_zip_bytes);
            if (!zip) broken.push_back({{name}, run::diagnostic(zip.error().in(""))});
            else if (auto pack = open_zipped_pack(name, std::move(*zip), broken)) packs.push_back(std::move(*pack));
        }
        return packs;
    });
}

std::vector<std::string> imported_pack_ids(const Storage& storage) {
    std::vector<std::string> ids;
    for (const std::string& name : storage.list(imported_folder))
        if (name.ends_with(zip_ending) && !name.starts_with('.'))
            ids.push_back(name.substr(0, name.size() - zip_ending.size()));
    std::ranges::sort(ids);
    return ids;
}

MaybeError keep_imported_pack(Storage& storage, const std::string& id, std::string_view zip) {
    return storage.write(imported_path(id), zip, Durability::durable);
}

MaybeError remove_imported_pack(Storage& storage, const std::string& id) { return storage.remove(imported_path(id)); }

}  // namespace ark::saves
