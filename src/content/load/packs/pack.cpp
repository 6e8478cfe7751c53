#include "content/load/packs/pack.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "base/spelling.hpp"
#include "content/language_codes.hpp"
#include "content/load/messages.hpp"

namespace ark {
namespace {

constexpr std::size_t max_version_length = 24;

class ManifestReader {
public:
    ManifestReader(const TomlNode& root, const std::string& file, Findings& findings)
        : file_(&file), reader_(no_content_, file, "", findings), visit_{&root} {}

    Pack read() {
        Pack pack{.language = std::string{core_language}};
        if (const TomlNode* id = required("id")) pack.id = identifier(*id);
        if (const TomlNode* version = required("version")) pack.version = version_of(*version);
        if (const TomlNode* needs = TomlReader::ask(visit_, "needs"))
            for (const TomlNode& need : reader_.elements_of(*needs))
                pack.needs.push_back({identifier(need), locate(*file_, need.at)});
        if (const TomlNode* language = TomlReader::ask(visit_, "language")) {
            reader_.read(*language, pack.language);
            expect_language(pack.language, language->at);
        }
        if (const TomlNode* campaign = TomlReader::ask(visit_, "campaign")) {
            pack.campaign = identifier(*campaign);
            pack.campaign_at = locate(*file_, campaign->at);
        }
        if (const TomlNode* tutorial = TomlReader::ask(visit_, "tutorial")) reader_.read(*tutorial, pack.tutorial);
        pack.titles = wording("title", pack.language);
        pack.summaries = wording("summary", pack.language);
        reader_.finish(visit_);
        return pack;
    }

private:
    const TomlNode* required(std::string_view name) {
        const TomlNode* node = TomlReader::ask(visit_, name);
        if (node == nullptr) visit_.missing.push_back(name);
        return node;
    }

    std::string identifier(const TomlNode& node) {
        if (reader_.expect(node, TomlNode::Kind::text) && !is_identifier(node.text))
            reader_.complain(node.at, no_identifier(node.text));
        return node.text;
    }

    // Recordings name it within a line, so it has no spaces.
    std::string version_of(const TomlNode& node) {
        if (node.kind == TomlNode::Kind::integer) return std::to_string(node.number);
        const bool is_plain =
            !node.text.empty() && node.text.size() <= max_version_length &&
            ascii_lower(node.text).find_first_not_of("abcdefghijklmnopqrstuvwxyz0123456789.+-") == std::string::npos;
        if (reader_.expect(node, TomlNode::Kind::text) && !is_plain)
            reader_.complain(node.at,
                             fmt::format("a version is up to {} letters, digits, dots and dashes, as in \"1.2\"",
                                         max_version_length));
        return node.text;
    }

    void expect_language(std::string_view code, TomlPosition at) {
        if (!is_language_code(code)) reader_.complain(at, no_language_code(code));
    }

    // One string in the pack's own language, or a table of them.
    Pack::Wording wording(std::string_view name, const std::string& own_language) {
        Pack::Wording texts;
        const TomlNode* node = TomlReader::ask(visit_, name);
        if (node == nullptr) return texts;
        if (node->kind != TomlNode::Kind::table) {
            reader_.read(*node, texts[own_language]);
            return texts;
        }
        for (const TomlNode& entry : node->children) {
            expect_language(entry.key, entry.key_at);
            reader_.read(entry, texts[entry.key]);
        }
        return texts;
    }

    const std::string* file_;
    Content no_content_;
    TomlReader reader_;
    TomlReader::Visit visit_;
};

std::string_view worded(const Pack::Wording& texts, std::string_view wanted, std::string_view own,
                        std::string_view otherwise) {
    for (const std::string_view language : {wanted, base_language(wanted), own})
        if (const auto found = texts.find(language); found != texts.end()) return found->second;
    return otherwise;
}

}  // namespace

std::string_view Pack::title(std::string_view wanted) const { return worded(titles, wanted, language, id); }

std::string_view Pack::summary(std::string_view wanted) const { return worded(summaries, wanted, language, ""); }

std::optional<Pack> open_pack_of(std::shared_ptr<const PackFiles> files, Problems& problems) {
    const auto text = files->read(std::string{manifest_name}, max_toml_bytes, problems);
    std::optional<Pack> pack = text ? parse_manifest(*text, files->folder(), problems) : std::nullopt;
    if (pack) pack->files = std::move(files);
    return pack;
}

std::optional<Pack> parse_manifest(std::string_view text, const std::string& folder, Problems& problems) {
    const std::string file = path_in(folder, manifest_name);
    const auto root = parse_toml(text, file, problems);
    if (!root) return std::nullopt;
    Findings findings;
    Pack pack = ManifestReader{*root, file, findings}.read();
    pack.folder = folder;
    problems.insert(problems.end(), findings.problems.begin(), findings.problems.end());
    return findings.problems.empty() ? std::optional{std::move(pack)} : std::nullopt;
}

void lay_shelf(std::vector<Pack>& packs, std::vector<Pack> shelf, Problems& problems) {
    std::map<std::string, std::string> folders;
    for (Pack& pack : shelf) {
        if (const auto [first, is_new] = folders.try_emplace(pack.id, pack.folder); !is_new) {
            problems.push_back({{path_in(pack.folder, manifest_name), 1, 1},
                                fmt::format("duplicate pack \"{}\"; the first is {}", pack.id, first->second)});
            continue;
        }
        const auto place = std::ranges::lower_bound(packs, pack.id, {}, &Pack::id);
        if (place != packs.end() && place->id == pack.id) *place = std::move(pack);
        else packs.insert(place, std::move(pack));
    }
}

}  // namespace ark
