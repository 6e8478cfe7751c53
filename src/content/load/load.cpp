#include "content/load/load.hpp"

#include <fmt/format.h>

#include "base/lists.hpp"
#include "base/spelling.hpp"
#include "content/assets.hpp"
#include "content/fingerprint.hpp"
#include "content/load/checks/validate.hpp"
#include "content/load/definitions.hpp"
#include "content/load/lint/lint.hpp"
#include "content/load/messages.hpp"
#include "content/load/misplaced_messages.hpp"
#include "content/load/packs/load_order.hpp"
#include "content/load/packs/pack_files.hpp"
#include "content/load/programs/program_files.hpp"
#include "content/load/stepping_aside.hpp"
#include "content/programs/game_library.hpp"

namespace ark {
namespace {

constexpr std::string_view locales_folder = "locales/";

void note_unread_words(Findings& findings, std::string_view text) {
    constexpr std::string_view separators = " \t\r\n.[]{}=,\"'";
    for (std::size_t start = 0; start < text.size();) {
        const std::size_t end = std::min(text.find_first_of(separators, start), text.size());
        findings.unread_words.emplace(text.substr(start, end - start));
        start = end + 1;
    }
}

// The files that loading reads. One that cannot be read is a problem, and is left out.
std::vector<PackSource::File> read_files(Draft& draft, const PackFiles& from) {
    std::vector<PackSource::File> files;
    for (std::string& name : source_names(from, draft.findings.problems)) {
        std::optional<std::string> text = from.read(name, max_toml_bytes, draft.findings.problems);
        if (text) files.push_back({std::move(name), std::move(*text)});
        else draft.all_parsed = false;
    }
    if (const auto manifest = std::ranges::find(files, manifest_name, &PackSource::File::name); manifest != files.end())
        std::rotate(files.begin(), manifest, std::next(manifest));
    return files;
}

const Document* parse_document(Draft& draft, const std::string& file, std::string_view text) {
    auto root = parse_toml(text, file, draft.findings.problems);
    if (root) return &draft.documents.emplace_back(Document{file, std::move(*root)});
    draft.all_parsed = false;
    note_unread_words(draft.findings, text);
    return nullptr;
}

// `name` is `de/monsters.toml` or `de.toml`.
void parse_locale(Draft& draft, const std::string& file, std::string_view name, std::string_view text,
                  LocaleDocuments& documents) {
    const std::string language{name.substr(0, name.find_first_of("/."))};
    if (!is_language_code(language)) draft.complain({file, 1, 1}, no_language_code(language));
    else if (const Document* document = parse_document(draft, file, text)) documents[language].push_back(document);
    draft.all_parsed = draft.all_parsed && is_language_code(language);
}

void choose_campaign(Draft& draft, const std::string& key, const Location& at) {
    Content& content = draft.library.content;
    if (const auto campaign = content.find<CampaignDef>(key)) {
        content.tuning.campaign = *campaign;
    } else if (!draft.findings.unread_words.contains(key)) {
        std::vector<std::string_view> keys;
        keys.reserve(content.campaigns.rows.size());
        for (const CampaignDef& row : content.campaigns.rows) keys.emplace_back(row.key);
        draft.complain(at, "unknown campaign " + in_quotes(key) + did_you_mean(key, keys));
    }
}

void lay_source(Draft& draft, const Pack& pack, const std::shared_ptr<const PackSource>& source,
                PackMessages messages) {
    Library& library = draft.library;
    const bool is_builtin = library.content.packs.empty();
    if (library.content.packs.size() == 1) note_gained_names(draft);
    library.content.packs.push_back({pack.id, pack.version});
    library.sources.push_back(source);
    add_once(library.fallbacks, pack.language);
    draft.manifest = {path_in(pack.folder, manifest_name), 1, 1};

    std::vector<const Document*> definitions;
    LocaleDocuments locales;
    std::vector<ProgramDraft> programs;
    for (const auto& [name, text] : source->files) {
        const std::string file = path_in(pack.folder, name);
        if (is_program_name(name)) {
            if (programs.size() < programs::most_programs_in_a_pack)
                programs.push_back(read_program(draft, name, file, text));
            else draft.complain({file}, fmt::format("a pack has at most {} .ark files", programs.size()));
        } else if (name.starts_with(locales_folder)) {
            parse_locale(draft, file, name.substr(locales_folder.size()), text, locales);
        } else if (const Document* document = name != manifest_name ? parse_document(draft, file, text) : nullptr) {
            if (complain_if_misplaced(draft, name, *document)) draft.all_parsed = false;
            else definitions.push_back(document);
        }
    }
    if (!is_builtin) step_aside_for(draft, definitions, locales, messages);
    if (messages == PackMessages::present) locales.clear();
    const std::size_t known_campaigns = library.content.campaigns.rows.size();
    read_definitions(draft, definitions);
    for (ProgramDraft& program : programs) bind_program(draft, program);
    for (const CampaignDef& added : std::span(library.content.campaigns.rows).subspan(known_campaigns))
        library.campaign_packs[added.key] = pack.id;
    read_messages(draft, pack.id, locales);
    for (const auto& [language, documents] : locales) add_once(library.fallbacks, language);
    if (pack.campaign) choose_campaign(draft, *pack.campaign, pack.campaign_at);
}

void lay_pack(Draft& draft, const Pack& pack) {
    const auto source = std::make_shared<PackSource>(PackSource{pack.id, read_files(draft, *pack.files)});
    lay_source(draft, pack, source, PackMessages::to_come);
    Problems told_already;
    for (PackFiles::Entry& entry : pack.files->list(told_already))
        if (asset_at(entry.name)) draft.assets.emplace_back(pack.folder, std::move(entry));
}

void lay_packs(Draft& draft, const Library& base, const std::vector<Pack>& chosen, const std::vector<Pack>& available) {
    draft.library = base;
    std::vector<std::string_view> loaded;
    loaded.reserve(base.content.packs.size());
    for (const PackName& pack : base.content.packs) loaded.emplace_back(pack.id);
    const std::vector<const Pack*> order = load_order(chosen, available, loaded, draft.findings.problems);
    // Without a pack that it needs, all that a pack takes from there would be reported too.
    draft.all_parsed = draft.findings.problems.empty();
    if (!draft.all_parsed) return;
    for (const Pack* pack : order) lay_pack(draft, *pack);
}

void lay_core(Draft& draft, const Pack& pack, const PackFiles& locales) {
    lay_pack(draft, pack);
    LocaleDocuments documents;
    for (const auto& [name, text] : read_files(draft, locales))
        parse_locale(draft, path_in(locales.folder(), name), name, text, documents);
    read_messages(draft, pack.id, documents);
}

void finish_draft(Draft& draft) {
    if (draft.all_parsed) validate(draft);
    draft.library.content.fingerprint = fingerprint_of(draft.library.content);
}

std::optional<Library> whole_or_nothing(Draft& draft, Problems& problems) {
    finish_draft(draft);
    if (draft.findings.problems.empty()) return std::move(draft.library);
    problems.insert(problems.end(), draft.findings.problems.begin(), draft.findings.problems.end());
    return std::nullopt;
}

Checked checked(Draft& draft, std::string_view pack) {
    finish_draft(draft);
    const bool loads = draft.findings.problems.empty();
    if (draft.all_parsed) lint(draft);
    return {std::move(draft.library), std::move(draft.findings.problems), std::string{pack}, loads, draft.all_parsed};
}

}  // namespace

std::optional<Library> load_packs(const Library& base, const std::vector<Pack>& chosen,
                                  const std::vector<Pack>& available, Problems& problems) {
    Draft draft;
    lay_packs(draft, base, chosen, available);
    return whole_or_nothing(draft, problems);
}

std::optional<Library> load_sources(const PackSources& packs, const Library& words, Problems& problems) {
    if (packs.empty() || packs.size() > max_packs + 1 || packs.front()->id != core_pack) return std::nullopt;
    Draft draft;
    draft.library.catalogues = words.catalogues;
    draft.library.fallbacks = words.fallbacks;
    for (const std::shared_ptr<const PackSource>& source : packs) {
        const std::string_view manifest = source->files.empty() ? std::string_view{} : source->files.front().text;
        const std::optional<Pack> pack = parse_manifest(manifest, source->id, problems);
        if (!pack) return std::nullopt;
        lay_source(draft, *pack, source,
                   words.content.has_pack(pack->id) ? PackMessages::present : PackMessages::to_come);
    }
    return whole_or_nothing(draft, problems);
}

std::optional<Library> load_core(const Pack& core, const PackFiles& locales, Problems& problems) {
    Draft draft;
    lay_core(draft, core, locales);
    return whole_or_nothing(draft, problems);
}

Checked check_pack(const Library& builtin, const Pack& pack, const std::vector<Pack>& available) {
    Draft draft;
    if (pack.id == core_pack) {
        draft.library.catalogues = builtin.catalogues;
        lay_pack(draft, pack);
    } else {
        lay_packs(draft, builtin, {pack}, available);
    }
    return checked(draft, pack.id);
}

Checked check_core(const Pack& core, const PackFiles& locales) {
    Draft draft;
    lay_core(draft, core, locales);
    return checked(draft, core_pack);
}

}  // namespace ark
