#include "web/module/browser_platform.hpp"

#include <ctime>
#include <random>

#include "content/load/toml/toml.hpp"
#include "saves/imported_packs.hpp"
#include "ui/session/settings_text.hpp"
#include "web/module/page.hpp"

namespace ark::web {
namespace {

constexpr const char* settings_path = "settings.toml";

run::Time local_time() { return {std::time(nullptr), page_time_zone()}; }

// Up to its last slash, so without a fragment, a query, a file's name or an invite's code.
std::string site_of(std::string_view url) {
    const std::string_view page = url.substr(0, url.find_first_of("?#"));
    return std::string{page.substr(0, page.rfind('/') + 1)};
}

}  // namespace

BrowserPlatform::BrowserPlatform(const to_module::Start& start, Libraries libraries, const std::vector<Pack>& given,
                                 std::string_view release_1, std::unique_ptr<BrowserStorage> storage)
    : is_page_(start.mode == ui::Mode::terminal),
      seed_(is_page_ ? start.seed : start.seed.value_or(ui::fixed_seed)),
      site_(site_of(start.url)),
      given_(&given),
      libraries_(std::move(libraries)),
      store_(std::move(storage), libraries_, release_1, is_page_ ? run::Clock{local_time} : run::Clock{}) {
    saves::shelve_imported_packs(libraries_, store_.storage());
    if (!is_page_) return;
    const std::string source = stored_settings();
    Problems problems;  // Only the game writes them here, and what a later version added keeps its default.
    if (!source.empty()) settings_ = ui::parse_settings(source, settings_path, problems);
    else settings_.animation = !start.reduced_motion;
}

ui::OfferedSeed BrowserPlatform::seed() { return {seed_ ? *seed_ : std::random_device{}(), !seed_}; }

// A page may only connect to its own origin, and every room serves the page.
bool BrowserPlatform::visit(const room::Invite& invite) {
    const std::optional<room::Door> own = room::parse_door(site_);
    if (own && own->address == invite.door.address) return false;
    room::Invite page = invite;
    if (page.door.transport == room::Transport::tcp) page.door.transport = room::Transport::websocket;
    tell(to_page::Visit{room::invite_text(page)});
    return true;
}

std::string BrowserPlatform::stored_settings() {
    run::Result<std::string> source = store_.storage().read(settings_path, max_toml_bytes);
    return source ? std::move(*source) : "";
}

std::optional<std::string> BrowserPlatform::store_settings(const ui::Settings& settings) {
    if (!is_page_) return std::nullopt;
    Problems problems;
    const auto edited = ui::edit_settings(stored_settings(), settings_path, settings_, settings, problems);
    if (!edited) return describe(problems.front());
    settings_ = settings;
    store_.storage().write(settings_path, *edited, storage::Durability::durable);
    return std::nullopt;
}

bool BrowserPlatform::share(std::string_view link) {
    if (is_page_) tell(to_page::Share{std::string{link}});
    return is_page_;
}

bool BrowserPlatform::offer_file(std::string_view name, std::string_view bytes) {
    if (is_page_) tell(to_page::Download{std::string{name}}, bytes);
    return is_page_;
}

bool BrowserPlatform::ask_for_file() {
    if (is_page_) tell(to_page::PickFile{});
    return is_page_;
}

std::vector<std::string> BrowserPlatform::qr_code(std::string_view text) {
    std::vector<std::string> rows;
    if (!page_qr_code(text.data(), text.size())) return rows;
    const std::string picture = take_reserved();
    const std::size_t width = picture.find('\n');
    for (std::size_t at = 0; at < picture.size(); at += width + 1) rows.push_back(picture.substr(at, width));
    return rows;
}

}  // namespace ark::web
