#pragma once

#include <cstdlib>
#include <filesystem>
#include <fstream>
#include <sstream>

#include "content/builtin.hpp"
#include "content/load/load.hpp"
#include "support/catch.hpp"

namespace ark::test {

using Files = std::vector<std::pair<std::string, std::string>>;

inline const std::string checkout = ARKANUM_SOURCE_DIR;

inline std::string file_text(const std::filesystem::path& path) {
    std::ostringstream text;
    text << std::ifstream{path, std::ios::binary}.rdbuf();
    return text.str();
}

inline Files files_below(const std::filesystem::path& folder) {
    Files files;
    for (const auto& entry : std::filesystem::recursive_directory_iterator{folder})
        if (entry.is_regular_file())
            files.emplace_back(entry.path().lexically_relative(folder).string(), file_text(entry.path()));
    return files;
}

inline std::string replaced(std::string text, std::string_view from, std::string_view to) {
    for (std::size_t at = text.find(from); at != std::string::npos; at = text.find(from, at + to.size()))
        text.replace(at, from.size(), to);
    return text;
}

inline void check_none(const std::string& problems) {
    INFO(problems);
    CHECK(problems.empty());
}

// A temporary folder of packs.
class Shelf {
public:
    Shelf() { REQUIRE(mkdtemp(folder_.data()) != nullptr); }
    Shelf(const Shelf&) = delete;
    Shelf& operator=(const Shelf&) = delete;
    ~Shelf() {
        std::error_code ignored;
        std::filesystem::remove_all(folder_, ignored);
    }

    const std::string& folder() const { return folder_; }
    std::string path(const std::string& name) const { return folder_ + '/' + name; }

    // In this order, after a manifest that they may replace.
    std::string add(const std::string& id, Files files, const std::string& more_manifest = "") const {
        files.insert(files.begin(), {"pack.toml", "id = \"" + id + "\"\nversion = \"1\"\n" + more_manifest});
        for (const auto& [name, text] : files) {
            const std::filesystem::path file = std::filesystem::path{path(id)} / name;
            std::filesystem::create_directories(file.parent_path());
            std::ofstream{file, std::ios::binary} << text;
        }
        return path(id);
    }

    std::vector<Pack> packs() const {
        Problems ignored;
        return find_packs({folder_}, ignored);
    }

    std::optional<Library> try_load(const std::vector<std::string>& ids, Problems& problems) const {
        std::vector<Pack> chosen;
        for (const std::string& id : ids)
            if (auto pack = open_pack(path(id), problems)) chosen.push_back(*pack);
        return problems.empty() ? load_packs(builtin_library(), chosen, packs(), problems) : std::nullopt;
    }

    Library load(const std::vector<std::string>& ids) const {
        Problems problems;
        const auto library = try_load(ids, problems);
        INFO(describe(problems));
        REQUIRE(library.has_value());
        return library.value_or(Library{});
    }

    // The problems of a check, with paths that start at the shelf.
    std::string check(const std::string& id) const {
        return replaced(describe(check_pack(builtin_library(), path(id), packs()).problems), folder_ + '/', "");
    }

private:
    std::string folder_ = (std::filesystem::temp_directory_path() / "arkanum-XXXXXX").string();
};

// For a pack of one file, `a.toml`.
inline std::string problems_in(const std::string& text) {
    const Shelf shelf;
    shelf.add("p", {{"a.toml", text}});
    return replaced(shelf.check("p"), "p/a.toml:", "");
}

inline Content content_with(const std::string& text) {
    const Shelf shelf;
    shelf.add("p", {{"a.toml", text}});
    return shelf.load({"p"}).content;
}

template <class Def>
const Def& row(const Content& content, std::string_view key) {
    const Id<Def> id = content.find<Def>(key).value_or(Id<Def>{});
    REQUIRE(id.is_set());
    return content[id];
}

}  // namespace ark::test
