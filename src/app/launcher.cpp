#include "app/launcher.hpp"

#include <fmt/format.h>
#include <unistd.h>

#include "app/commands.hpp"
#include "app/environment.hpp"
#include "app/files/settings_file.hpp"
#include "app/output.hpp"
#include "app/qr_code.hpp"
#include "base/spelling.hpp"
#include "content/builtin.hpp"
#include "content/language_codes.hpp"
#include "net/https/fetch.hpp"
#include "net/site.hpp"
#include "net/sockets.hpp"
#include "saves/imported_packs.hpp"
#include "storage/files.hpp"
#include "storage/folder_storage.hpp"
#include "storage/memory_storage.hpp"
#include "terminal/line_console.hpp"
#include "terminal/signals.hpp"
#include "terminal/terminal_console.hpp"
#include "text/unicode.hpp"
#include "ui/room/room_opening.hpp"
#include "ui/room/room_play.hpp"
#include "ui/room/room_status.hpp"
#include "ui/sharing/sharing.hpp"

namespace ark::app {

namespace {

std::unique_ptr<storage::Storage> storage_for(const Options& options) {
    const std::optional<std::string> folder = options.save_dir ? options.save_dir : data_folder();
    if (!folder) return std::make_unique<storage::MemoryStorage>();
    auto on_disk = std::make_unique<storage::FolderStorage>(*folder);
    if (options.memory_saves) return std::make_unique<storage::MemoryStorage>(std::move(on_disk));
    return on_disk;
}

// So that the first frame shows the room, and a wrong invite is an error of the command.
void wait_until_inside(ui::Session& session) {
    ui::RoomPlay& room = *session.room;
    for (room.pump(); room.guest().standing() == room::Standing::entering; room.pump()) {
        terminal::wait_for_input(-1, -1, std::nullopt);
        if (terminal::take_signal(terminal::Signal::leave)) return;
        terminal::take_signal(terminal::Signal::news);
    }
    if (const std::optional<std::string> trouble = ui::connection_trouble(session))
        throw FatalError(Status::bad_file, *trouble);
    room.take_news();
}

}  // namespace

void play(const Options& options) {
    Launcher launcher(options);
    launcher.run(launcher.opening());
}

Launcher::Launcher(Options options, bool detached)
    : options_(std::move(options)),
      has_fresh_seeds_(!options_.seed && !detached && is_interactive()),
      libraries_(open_libraries(options_.packs)),
      store_(detached ? std::make_unique<storage::MemoryStorage>() : storage_for(options_), libraries_,
             release_1_archive(), detached ? run::Clock{} : system_clock()),
      settings_path_(detached ? std::nullopt : settings_path()),
      settings_(settings_path_ ? read_settings(*settings_path_, settings_problems_) : ui::Settings{}),
      language_(detached && !options_.language ? std::string(core_language) : choose_language()) {
    options_.language = language_;
    saves::shelve_imported_packs(libraries_, store_.storage());
    if (!detached) files_.emplace(!is_interactive());
    if (has_fresh_seeds_) options_.seed = fresh_seed();
    if (!options_.mode)
        options_.mode = is_interactive() && isatty(STDOUT_FILENO) != 0 ? ui::Mode::terminal : ui::Mode::plain;
}

std::string Launcher::choose_language() const {
    const Library& library = libraries_.first();
    if (options_.language) {
        if (const auto code = closest_language(library.catalogues, *options_.language)) return std::string(*code);
        std::string choices;
        for (const Catalogue& catalogue : library.catalogues)
            choices.append(choices.empty() ? "" : ", ").append(catalogue.language());
        throw FatalError(Status::bad_options,
                         fmt::format("--lang wants one of {}, not {}", choices, in_quotes(*options_.language)));
    }
    if (const auto code = closest_language(library.catalogues, settings_.language)) return std::string(*code);
    if (is_interactive())
        for (const std::string& wish : wished_languages())
            if (const auto code = closest_language(library.catalogues, wish)) return std::string(*code);
    return std::string(core_language);
}

Launcher::Opening Launcher::opening() {
    if (options_.task == Task::host) return hosting();
    if (options_.invite) return joining();
    if (options_.task == Task::import) return importing();
    if (options_.continues) return resumption();
    if (!options_.new_run && !options_.scenario) return [](ui::Session& session) { session.show_title(); };

    const Content& content = libraries_.first().content;
    const CampaignId campaign = campaign_of(options_, content);
    const ClassId hero_class = class_of(options_, content).value_or(content[campaign].classes.front());
    const Setup setup{campaign,
                      options_.seed.value_or(ui::fixed_seed),
                      {{options_.name.value_or(content.tuning.hero_name), hero_class}},
                      rank_of(options_, content),
                      {},
                      head_start_of(options_, libraries_.first())};
    return [this, &content, setup, file = scenario_of(options_, content)](ui::Session& session) {
        run::Run run = file ? run::Run(content, setup, file->scenario, file->source) : run::Run(content, setup);
        if (!file && !has_fresh_seeds_) run.add_label(run::Label::chosen_seed);
        if (options_.traces) {
            run.add_label(run::Label::practice);
            session.author.turn_trace_on();
        }
        session.saves.begin(std::move(run));
    };
}

Launcher::Opening Launcher::resumption() {
    const std::optional<run::RunId> id = store_.newest();
    if (!id) throw FatalError(run::Error{run::ErrorCode::no_run, {}, options_.save_dir.value_or("")});
    resumed_ = or_fail(store_.open(*id));
    return [this](ui::Session& session) {
        if (!resumed_) return;
        // The run so far stands in for the save, which will not stay as it is now.
        if (record_) record_->add(resumed_->saved.run().recording());
        session.saves.resume(std::move(*resumed_));
    };
}

Launcher::Opening Launcher::hosting() {
    const Content& content = libraries_.first().content;
    const std::optional<ClassId> hero_class = options_.continues ? std::nullopt : class_of(options_, content);
    const ui::HostOptions host{options_.listen, options_.seats, options_.timing, options_.name.value_or(""),
                               hero_class ? content[*hero_class].key : ""};
    const Setup setup{content.tuning.campaign, options_.seed.value_or(ui::fixed_seed), {}, rank_of(options_, content)};
    return [this, host, setup](ui::Session& session) {
        const std::vector<run::RunId> saved = options_.continues ? ui::party_runs(session) : std::vector<run::RunId>{};
        if (options_.continues && saved.empty()) throw FatalError(Status::bad_file, session.word("room.no_party_run"));
        const std::optional<std::string> failure = options_.continues
                                                       ? ui::reopen_room(session, saved.front(), host)
                                                       : ui::host_room(session, setup, has_fresh_seeds_, host);
        if (failure) throw FatalError(Status::bad_file, *failure);
        wait_until_inside(session);
    };
}

Launcher::Opening Launcher::joining() {
    return [this](ui::Session& session) {
        ui::enter_room(session, *options_.invite,
                       {options_.name.value_or(""), options_.class_key.value_or(""), options_.task == Task::watch});
        wait_until_inside(session);
    };
}

Launcher::Opening Launcher::importing() const {
    const std::string& name = options_.files.front();
    const bool is_link = ui::is_run_link(name);
    return [name, is_link,
            bytes = is_link ? "" : or_fail(storage::read_file(name, run::max_run_file_bytes))](ui::Session& session) {
        session.show_title();
        if ((is_link ? ui::open_link(session, name) : ui::open_file(session, name, bytes)) == ui::Reply::refused)
            throw FatalError(Status::bad_file, session.log.take_unread().messages.back().text);
    };
}

std::unique_ptr<room::Network> Launcher::open_network() {
    if (on_network_opened_) on_network_opened_();
    return net::open_network(terminal::note_news, https_program(), site_folder());
}

std::unique_ptr<ui::HttpCall> Launcher::fetch(const ui::HttpRequest& request) {
    return net::https::fetch(https_program(), request, terminal::note_news);
}

void Launcher::run(const Opening& opening) {
    if (options_.record) record_.emplace(*options_.record, options_);
    if (options_.mode == ui::Mode::terminal) run_in_terminal(opening);
    else run_on_lines(options_.mode.value_or(ui::Mode::plain), opening);

    // Said here, where no screen will cover them.
    if (!settings_problems_.empty()) complain(describe(settings_problems_));
    if (!libraries_.broken().empty()) complain(describe(libraries_.broken()));
    if (unsaved_) complain("arkanum: the last turns were not saved: " + run::diagnostic(*unsaved_));
    if (record_) record_->finish();
}

void Launcher::with_session(ui::Mode mode, const Opening& opening, const std::function<void(ui::Session&)>& work) {
    ui::Session session(*this, store_, settings_,
                        {.can = ui::capabilities_of(mode), .language = language_, .server = options_.server});
    open(session, opening);
    work(session);
}

void Launcher::open(ui::Session& session, const Opening& opening) {
    opening(session);
    if (!settings_problems_.empty())
        session.say(
            session.language().say("screen.settings.not_saved", {{"cause", describe(settings_problems_.front())}}),
            text::Tone::danger);
}

void Launcher::run_in_terminal(const Opening& opening) {
    const terminal::TerminalOptions options = terminal_options();
    const std::unique_ptr<terminal::Terminal> terminal = terminal::Terminal::open(options);
    if (!terminal)
        throw FatalError(Status::bad_file,
                         fmt::format("cannot draw on the terminal type {}; set TERM, or play with --plain",
                                     in_quotes(options.type)));
    terminal::TerminalConsole console(*terminal);
    ui::Session session(*this, store_, settings_,
                        {ui::capabilities_of(ui::Mode::terminal), language_, terminal->colours(),
                         terminal->needs_ascii(), terminal->size(), options_.server});
    open(session, opening);
    print_link_ = [&](std::string_view link) { console.show_link(link, session.word("sharing.copy_it")); };
    terminal::run_loop(session, console);
    print_link_ = nullptr;
    unsaved_ = session.saves.unsaved();
}

void Launcher::run_on_lines(ui::Mode mode, const Opening& opening) {
    terminal::catch_leave_signals();
    terminal::LineStream stream(STDIN_FILENO, STDOUT_FILENO);
    ui::Transcript transcript(mode, mode != ui::Mode::narrate || !is_interactive());
    terminal::LineConsole console(stream, transcript);
    ui::Session* playing = nullptr;
    on_network_opened_ = [&] {
        stream.attend_while_blocked([&playing] {
            if (playing != nullptr && playing->room) playing->room->pump();
        });
    };
    // Cells would break it into rows. The other modes give each message whole.
    if (mode == ui::Mode::plain) print_link_ = [&](std::string_view link) { stream.out().append(link) += '\n'; };
    with_session(mode, opening, [&](ui::Session& session) {
        playing = &session;
        transcript.add_end(stream.out(), session, terminal::run_loop(session, console));
        unsaved_ = session.saves.unsaved();
        playing = nullptr;
    });
    on_network_opened_ = nullptr;
    print_link_ = nullptr;
    stream.flush();
    if (stream.input_error() != 0)
        throw FatalError(Status::bad_file, "cannot read the input: " + error_text(stream.input_error()));
    if (stream.output_error() != 0)
        throw FatalError(Status::bad_file, "cannot write the output: " + error_text(stream.output_error()));
}

ui::OfferedSeed Launcher::seed() {
    return {has_fresh_seeds_ ? fresh_seed() : options_.seed.value_or(ui::fixed_seed), has_fresh_seeds_};
}

std::optional<std::string> Launcher::store_settings(const ui::Settings& settings) {
    return settings_path_ ? write_settings(*settings_path_, settings_, settings) : std::nullopt;
}

bool Launcher::share(std::string_view link) {
    if (print_link_) print_link_(link);
    return static_cast<bool>(print_link_);
}

bool Launcher::serves_site() { return net::is_site_built(site_folder()); }

std::vector<std::string> Launcher::qr_code(std::string_view text) { return qr_squares(text); }

void Launcher::record(std::string_view line) {
    if (record_) record_->add(line);
}

}  // namespace ark::app
