#pragma once

#include <functional>

#include "app/chosen_content.hpp"
#include "app/files/record_file.hpp"
#include "app/files/typed_paths.hpp"
#include "ui/session/session.hpp"

// Starts the UI: wires the content, saves and settings that the options lead to, to a console.
namespace ark::app {

class Launcher final : private ui::Platform {
public:
    // Puts the first screen on the stack.
    using Opening = std::function<void(ui::Session&)>;

    // `detached` leaves out the player's saves and settings even in a terminal.
    explicit Launcher(Options options, bool detached = false);

    Libraries& libraries() override { return libraries_; }
    saves::Store& store() { return store_; }

    // What the options ask for. All that can fail has failed by now, before the terminal is touched.
    Opening opening();

    // Until the player quits or the input ends.
    void run(const Opening& opening);
    // With no console of its own.
    void with_session(ui::Mode mode, const Opening& opening, const std::function<void(ui::Session&)>& work);

private:
    std::string choose_language() const;
    Opening resumption();
    Opening hosting();
    Opening joining();
    Opening importing() const;
    void open(ui::Session& session, const Opening& opening);
    void run_in_terminal(const Opening& opening);
    void run_on_lines(ui::Mode mode, const Opening& opening);

    ui::OfferedSeed seed() override;
    ui::EditedFiles read_files_again() override { return files_of(options_); }
    std::unique_ptr<room::Network> open_network() override;
    std::unique_ptr<ui::HttpCall> fetch(const ui::HttpRequest& request) override;
    std::optional<std::string> store_settings(const ui::Settings& settings) override;
    void record(std::string_view line) override;
    bool share(std::string_view link) override;
    ui::PlayerFiles* files() override { return files_ ? &*files_ : nullptr; }
    bool serves_site() override;
    std::vector<std::string> qr_code(std::string_view text) override;

    Options options_;
    bool has_fresh_seeds_;
    Libraries libraries_;
    saves::Store store_;
    std::optional<std::string> settings_path_;
    Problems settings_problems_;
    ui::Settings settings_;
    std::string language_;
    std::optional<saves::Opened> resumed_;
    std::optional<RecordFile> record_;
    run::MaybeError unsaved_;
    std::function<void()> on_network_opened_;
    std::function<void(std::string_view link)> print_link_;
    std::optional<TypedPaths> files_;  // None for lines that someone else has written.
};

}  // namespace ark::app
