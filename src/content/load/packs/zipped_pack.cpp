#include "content/load/packs/zipped_pack.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "base/spelling.hpp"
#include "base/zip.hpp"

namespace ark {
namespace {

using ZipIndex = std::map<std::string, ZipEntry>;  // By name within the pack.

class FilesInZip final : public PackFiles {
public:
    FilesInZip(std::string name, std::string bytes, ZipIndex index)
        : PackFiles(std::move(name)), bytes_(std::move(bytes)), index_(std::move(index)) {}

    std::vector<Entry> list(Problems& /*problems*/) const override {
        std::vector<Entry> entries;
        entries.reserve(index_.size());
        for (const auto& [name, entry] : index_) entries.push_back({name, entry.size});
        return entries;
    }

    std::optional<std::string> read(const std::string& name, std::size_t limit, Problems& problems) const override {
        const std::string path = path_in(folder(), name);
        const auto found = index_.find(name);
        if (found == index_.end() || found->second.size > limit) {
            problems.push_back(found == index_.end() ? missing_file(path) : too_large_file(path, limit));
            return std::nullopt;
        }
        std::optional<std::string> text = unzip(bytes_, found->second);
        if (!text)
            problems.push_back({{path}, "cannot be unzipped: it is damaged, has a password, or is not deflated"});
        return text;
    }

private:
    std::string bytes_;
    ZipIndex index_;
};

struct ZipName {
    std::string path;  // With single forward slashes.
    bool leads_out = false;
    bool is_clutter = false;  // A folder, a hidden file, or what macOS adds.
};

ZipName read_zip_name(std::string stated) {
    std::ranges::replace(stated, '\\', '/');
    ZipName name{.leads_out = stated.starts_with('/') || (stated.size() > 1 && stated[1] == ':'),
                 .is_clutter = stated.ends_with('/')};
    for (std::string_view rest = stated; !rest.empty();) {
        const std::string_view part = rest.substr(0, rest.find('/'));
        rest.remove_prefix(std::min(part.size() + 1, rest.size()));
        if (part.empty() || part == ".") continue;
        name.leads_out = name.leads_out || part == "..";
        name.is_clutter = name.is_clutter || part.starts_with('.') || part == "__MACOSX";
        name.path = path_in(name.path, part);
    }
    return name;
}

std::ptrdiff_t depth_of(std::string_view path) { return std::ranges::count(path, '/'); }

// Each step gives what is wrong, if anything is.
class ZipReader {
public:
    explicit ZipReader(std::string zip) : zip_(std::move(zip)) {}

    std::optional<Problem> read(std::string_view bytes) {
        if (bytes.size() > max_zip_bytes) return too_large_file(zip_, max_zip_bytes);
        const std::optional<std::vector<ZipEntry>> entries = list_zip(bytes, max_folder_entries + 1);
        if (!entries) return refusal(looks_like_zip(bytes) ? "is damaged, cut short or empty" : "is not a zip file");
        if (entries->size() > max_folder_entries) return too_many_files(zip_);
        for (const ZipEntry& entry : *entries)
            if (std::optional<Problem> problem = add(entry)) return problem;
        return enter_pack();
    }

    ZipIndex take_index() { return std::move(index_); }

private:
    Problem refusal(std::string cause) const { return {{zip_}, std::move(cause)}; }

    std::optional<Problem> add(const ZipEntry& entry) {
        const ZipName name = read_zip_name(entry.name);
        if (name.leads_out) return refusal("the name " + in_quotes(entry.name) + " leads out of the pack");
        if (name.is_clutter || name.path.empty()) return std::nullopt;
        if (entry.is_link) return link_in_pack(path_in(zip_, name.path));
        if (entry.size > max_unzipped_bytes - unzipped_)
            return refusal(fmt::format("expands to more than {} bytes", max_unzipped_bytes));
        unzipped_ += entry.size;
        if (!index_.emplace(name.path, entry).second) return refusal("holds " + in_quotes(name.path) + " twice");
        return std::nullopt;
    }

    // Keeps what is in the folder of the outermost manifest.
    std::optional<Problem> enter_pack() {
        std::vector<std::string> tops;
        for (const auto& [path, entry] : index_)
            if (path.substr(path.rfind('/') + 1) == manifest_name) tops.push_back(path.substr(0, path.rfind('/') + 1));
        if (tops.empty()) return refusal(fmt::format("holds no {}, so it is not a pack", manifest_name));
        std::ranges::sort(tops, {}, [](std::string_view top) { return std::pair{depth_of(top), top}; });
        if (tops.size() > 1 && depth_of(tops[0]) == depth_of(tops[1]))
            return refusal(fmt::format("holds several packs, such as {} and {}; zip each one by itself",
                                       in_quotes(tops[0]), in_quotes(tops[1])));
        ZipIndex inside;
        for (const auto& [path, entry] : index_) {
            if (!path.starts_with(tops[0])) continue;
            if (depth_of(path) - depth_of(tops[0]) > max_folder_depth) return too_deep_folders(zip_);
            inside.emplace(path.substr(tops[0].size()), entry);
        }
        index_ = std::move(inside);
        return std::nullopt;
    }

    std::string zip_;
    ZipIndex index_;
    std::uint64_t unzipped_ = 0;
};

}  // namespace

bool has_zip_name(std::string_view name) { return ascii_lower(name).ends_with(".zip"); }

bool looks_like_zip(std::string_view bytes) { return bytes.starts_with("PK\3\4") || bytes.starts_with("PK\5\6"); }

std::shared_ptr<const PackFiles> files_in_zip(const std::string& name, std::string bytes, Problems& problems) {
    ZipReader reader(name);
    if (std::optional<Problem> problem = reader.read(bytes)) {
        problems.push_back(std::move(*problem));
        return nullptr;
    }
    return std::make_shared<FilesInZip>(name, std::move(bytes), reader.take_index());
}

std::optional<Pack> open_zipped_pack(const std::string& name, std::string bytes, Problems& problems) {
    std::shared_ptr<const PackFiles> files = files_in_zip(name, std::move(bytes), problems);
    return files ? open_pack_of(std::move(files), problems) : std::nullopt;
}

}  // namespace ark
