// Any bytes are refused as a pack, or give a campaign that can be played. Form feeds part the input into
// definitions, more of the manifest, and messages.

#include <unistd.h>

#include <filesystem>
#include <fstream>
#include <sstream>

#include "content/builtin.hpp"
#include "content/load/load.hpp"
#include "play_briefly.hpp"

namespace {

struct PackFolder {
    std::filesystem::path path = std::filesystem::temp_directory_path() / ("arkanum-fuzz-" + std::to_string(getpid()));

    explicit PackFolder(const std::string& input) {
        std::filesystem::create_directories(path / "locales");
        std::istringstream parts{input};
        for (const std::string_view name : {"content.toml", "pack.toml", "locales/de.toml"}) {
            std::string part;
            std::getline(parts, part, '\f');
            std::ofstream{path / name, std::ios::binary}
                << (name == ark::manifest_name ? "id = 'fuzz'\nversion = 1\n" : "") << part;
        }
    }
    PackFolder(const PackFolder&) = delete;
    PackFolder& operator=(const PackFolder&) = delete;
    ~PackFolder() {
        std::error_code ignored;
        std::filesystem::remove_all(path, ignored);
    }
};

}  // namespace

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    using namespace ark;
    const PackFolder folder{{data, data + size}};
    const Checked checked = check_pack(builtin_library(), folder.path.string(), {});
    if (!describe(checked.problems).empty()) return 0;
    const Content& content = checked.library.content;
    Events events;
    play_briefly(content, rules::start(content, lone_hero(content, content.tuning.campaign), events));
    return 0;
}
