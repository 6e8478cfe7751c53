#pragma once

#include "saves/store.hpp"
#include "ui/session/platform.hpp"
#include "web/module/browser_network.hpp"
#include "web/module/browser_storage.hpp"

// What the UI needs from around it, as a page can give it.
namespace ark::web {

class BrowserPlatform final : public ui::Platform {
public:
    // `given` must outlive it, and is read again by a reload.
    BrowserPlatform(const to_module::Start& start, Libraries libraries, const std::vector<Pack>& given,
                    std::string_view release_1, std::unique_ptr<BrowserStorage> storage);

    saves::Store& store() { return store_; }
    BrowserNetwork& network() { return network_; }
    // As last stored by this tab, or else as they were at the start.
    const ui::Settings& settings() const { return settings_; }

    ui::OfferedSeed seed() override;
    Libraries& libraries() override { return libraries_; }
    ui::EditedFiles read_files_again() override { return {*given_}; }
    std::unique_ptr<room::Network> open_network() override { return network_.open(); }
    bool visit(const room::Invite& invite) override;
    std::unique_ptr<ui::HttpCall> fetch(const ui::HttpRequest& request) override { return network_.fetch(request); }
    std::optional<std::string> store_settings(const ui::Settings& settings) override;
    void record(std::string_view /*line*/) override {}

    std::string site() override { return site_; }
    bool share(std::string_view link) override;
    bool offer_file(std::string_view name, std::string_view bytes) override;
    bool ask_for_file() override;
    std::vector<std::string> qr_code(std::string_view text) override;

private:
    std::string stored_settings();

    bool is_page_;  // And not a transcript, which plays as a pipe does.
    std::optional<std::uint32_t> seed_;
    std::string site_;
    const std::vector<Pack>* given_;
    Libraries libraries_;
    saves::Store store_;
    BrowserNetwork network_;
    ui::Settings settings_;
};

}  // namespace ark::web
