#include "ui/sharing/importing.hpp"

#include "base/lists.hpp"
#include "content/load/packs/zipped_pack.hpp"
#include "saves/imported_packs.hpp"
#include "text/unicode.hpp"
#include "ui/menu.hpp"
#include "ui/records/records.hpp"
#include "ui/room/room_commands.hpp"
#include "ui/sharing/shareable.hpp"

namespace ark::ui {
namespace {

constexpr int widest_file_name = 60;
constexpr auto import_commands = std::to_array<text::Word>({{"choose_file"}, {"uninstall", text::Takes::text}});

Reply refuse_file(Session& session, std::string_view name, const std::string& cause) {
    return refuse_loudly(session, text::shorten(text::printable(name), widest_file_name) + ": " + cause);
}

Reply resume_imported(Session& session, saves::ArrivedRun arrived) {
    // The file may be of the very run that is open, which holds its lock.
    session.leave_game();
    run::Result<saves::ImportedRun> imported = session.saves.store().import_run(std::move(arrived));
    if (!imported) {
        session.show_title();
        return refuse_loudly(session, records::error_message(session, imported.error()));
    }
    session.saves.resume(std::move(imported->opened));
    session.say(session.word(imported->was_here ? "sharing.file.was_here" : "sharing.file.imported"), text::Tone::good);
    if (imported->earlier) session.say(session.word("sharing.file.earlier_stays"));
    return Reply::unrecorded;
}

Reply import_run_file(Session& session, std::string_view name, std::string_view bytes) {
    run::Result<saves::ArrivedRun> arrived = session.saves.store().read_run_file(bytes);
    if (!arrived) return refuse_file(session, name, records::error_message(session, arrived.error()));
    if (session.saves.store().has_in_hall(arrived->run))
        return refuse_file(session, name, session.word("sharing.file.in_hall"));
    return in_place_of_game(session, [&session, held = std::make_shared<saves::ArrivedRun>(std::move(*arrived))] {
        return resume_imported(session, std::move(*held));
    });
}

Reply watch_file(Session& session, std::string_view name, std::string recording) {
    run::Result<run::Replay> replay = session.saves.store().replay(std::move(recording), "");
    if (!replay) {
        // Pictures and the like have zero bytes too.
        const bool is_foreign =
            replay.error().code == run::ErrorCode::not_a_recording || replay.error().code == run::ErrorCode::not_utf8;
        return refuse_file(
            session, name,
            is_foreign ? session.word("sharing.file.unknown") : records::error_message(session, replay.error()));
    }
    replay->seek(replay->first());
    session.open(records::replay_screen(session, std::move(*replay)));
    return Reply::unrecorded;
}

class ImportScreen final : public Menu {
public:
    using Menu::Menu;

    std::string_view name() const override { return "import"; }
    std::span<const text::Word> commands() const override { return import_commands; }
    void update() override { packs_ = saves::imported_pack_ids(session().saves.store().storage()); }

    Reply handle(const text::Request& request) override {
        if (const auto* word = said(request, "uninstall")) {
            const std::string id = ascii_lower(text_after(*word));
            if (contains(packs_, id)) return ask_to_remove_pack(session(), id);
            return session().refuse(
                session().language().say("sharing.pack.not_imported", {{"pack", text::shorten(id, widest_file_name)}}));
        }
        if (said(request, "choose_file") == nullptr) return Reply::unknown;
        return session().platform.ask_for_file() ? Reply::unrecorded
                                                 : session().refuse(session().word("sharing.import.type_path"));
    }

protected:
    Page contents() const override {
        Page page{session().word("screen.entry.import"), {session().word("sharing.import.about")}};
        const bool has_paths = session().platform.files() != nullptr;
        page.choices = {{.label = session().word("sharing.import.file"),
                         .line = has_paths ? "import" : "choose file",
                         .opens_prompt = has_paths},
                        {.label = session().word("sharing.import.link"), .line = "import", .opens_prompt = true}};
        for (const std::string& id : packs_) {
            const Pack* pack = find_by(session().platform.libraries().installed(), &Pack::id, id);
            const std::string title = text::printable(pack != nullptr ? pack->title(session().language().code()) : id);
            page.choices.push_back({session().language().say("sharing.pack.remove", {{"pack", title}}),
                                    "uninstall " + text::printable(id)});
        }
        return page;
    }

private:
    std::vector<std::string> packs_;
};

}  // namespace

Reply open_file(Session& session, std::string_view name, std::string bytes) {
    if (is_barred(session, "import")) return session.refuse(session.word("room.not_on_server"));
    if (looks_like_zip(bytes) || has_zip_name(name)) return import_pack(session, std::string{name}, bytes);
    if (run::looks_like_run_file(bytes)) return import_run_file(session, name, bytes);
    if (bytes.size() > run::max_run_file_bytes)
        return refuse_file(session, name, records::error_message(session, run::too_large(run::max_run_file_bytes)));
    if (const std::string_view link = text::clean_line(bytes); is_run_link(link)) return open_link(session, link);
    return watch_file(session, name, std::move(bytes));
}

Reply handle_import(Session& session, const text::request::Screen& word) {
    const std::string path = text_after(word);
    if (path.empty()) return session.stack.holds("import") ? Reply::done : session.open<ImportScreen>();
    PlayerFiles* files = session.platform.files();
    if (files == nullptr || path.starts_with("http://") || path.starts_with("https://"))
        return session.refuse(session.word("sharing.link.none"));
    run::Result<std::string> bytes = files->read(path, run::max_run_file_bytes);
    if (bytes) return open_file(session, std::string_view{path}.substr(path.rfind('/') + 1), std::move(*bytes));
    return refuse_file(session, path,
                       bytes.error().code == run::ErrorCode::missing ? session.word("sharing.file.missing")
                                                                     : records::error_message(session, bytes.error()));
}

Reply in_place_of_game(Session& session, std::function<Reply()> work) {
    if (session.room) return refuse_loudly(session, session.word("room.leave_first"));
    std::optional<std::string> warning = session.saves.warning_before_leaving();
    if (!warning) return work();
    return session.open(confirmation(session, std::move(*warning), [work = std::move(work)](bool yes) {
        if (yes) work();
    }));
}

Reply refuse_loudly(Session& session, std::string why) {
    session.say(std::move(why), text::Tone::danger);
    return Reply::refused;
}

}  // namespace ark::ui
