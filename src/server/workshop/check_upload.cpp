// The process that checks one uploaded pack.

#include <fmt/format.h>
#include <sys/resource.h>
#include <unistd.h>

#include <csignal>
#include <fstream>

#include "app/output.hpp"
#include "base/hash.hpp"
#include "content/assets.hpp"
#include "content/builtin.hpp"
#include "content/language_codes.hpp"
#include "content/load/packs/zipped_pack.hpp"
#include "server/campaigns.hpp"
#include "server/workshop/checker.hpp"
#include "server/workshop/limits.hpp"
#include "text/language/message_lint.hpp"
#include "text/unicode.hpp"

namespace ark::server::workshop {
namespace {

constexpr std::size_t most_problems_told = 20;
constexpr int longest_title = 80;
constexpr int longest_summary = 400;
constexpr std::size_t longest_offers = std::size_t{32} << 10U;

// On top of what it has now, since a sanitizer has mapped terabytes by then.
void limit_this_process() {
    rlim_t pages = 0;
    std::ifstream{"/proc/self/statm"} >> pages;
    const rlim_t bytes = (pages * static_cast<rlim_t>(sysconf(_SC_PAGESIZE))) + memory_to_check;
    const rlimit memory{bytes, bytes};
    const rlimit no_core{0, 0};
    if (setrlimit(RLIMIT_AS, &memory) != 0 || setrlimit(RLIMIT_CORE, &no_core) != 0) std::_Exit(1);
    [[maybe_unused]] const int niceness = ::nice(10);
    // The thread that started it has all signals blocked.
    sigset_t none{};
    sigemptyset(&none);
    pthread_sigmask(SIG_SETMASK, &none, nullptr);
    alarm(static_cast<unsigned>(time_to_check.count()));
}

// Nobody may use the gallery to hand out other files.
void check_files(const Pack& pack, Problems& problems) {
    std::size_t source_bytes = 0;
    const std::vector<std::string> sources = source_names(*pack.files, problems);
    for (const PackFiles::Entry& entry : pack.files->list(problems)) {
        const std::string name = ascii_lower(entry.name);
        if (std::ranges::binary_search(sources, entry.name) || name.ends_with(".txt") || name.ends_with(".md"))
            source_bytes += entry.size;
        else if (!asset_at(name) ||
                 !looks_like_asset(pack.files->read(entry.name, max_asset_bytes, problems).value_or("")))
            problems.push_back({{entry.name}, "is neither text, nor a picture or a sound in assets/"});
    }
    if (source_bytes > most_source_bytes)
        problems.push_back({{"pack"}, fmt::format("a server takes at most {} bytes of text", most_source_bytes)});
    if (pack.id == core_pack) problems.push_back({{std::string{manifest_name}}, "that id is the built-in pack's"});
}

std::string offers_of(const Pack& pack, const Library& library) {
    std::string text;
    {
        JsonWriter json(text);
        const auto write = [&](const Catalogue& catalogue) {
            const std::string_view code = catalogue.language();
            json.key(code).object([&] {
                json.key("title").text(text::shorten(text::printable(pack.title(code)), longest_title));
                json.key("summary").text(text::shorten(text::printable(pack.summary(code)), longest_summary));
                json.key("campaign").object([&] { write_offer(json, text::Language{library, code}); });
            });
        };
        json.object([&] { std::ranges::for_each(builtin_library().catalogues, write); });
    }
    return text;
}

}  // namespace

void check_upload() {
    limit_this_process();
    Checked checked{.is_whole = false};
    const std::optional<Pack> pack =
        open_zipped_pack("", app::or_fail(storage::read_file("/proc/self/fd/0", max_zip_bytes)), checked.problems);
    if (pack) check_files(*pack, checked.problems);
    if (pack && checked.problems.empty()) checked = check_pack(builtin_library(), *pack, shipped_packs());
    text::lint_messages(checked);
    const std::string offers = checked.loads ? offers_of(*pack, checked.library) : "";
    if (offers.size() > longest_offers) checked.problems = {{{"pack"}, "its campaign's description is too long"}};
    if (checked.problems.size() > most_problems_told) checked.problems.resize(most_problems_told);

    std::string verdict;
    {
        JsonWriter json(verdict);
        json.object([&] {
            json.key("problems").text(describe(checked.problems));
            json.key("fingerprint").word(hash_text(checked.library.content.fingerprint));
        });
    }
    if (checked.loads && offers.size() <= longest_offers) verdict.insert(verdict.size() - 1, R"(,"offers":)" + offers);
    app::print(verdict);
}

}  // namespace ark::server::workshop
