#include "ui/sharing/shareable.hpp"

#include "base/lists.hpp"
#include "text/language/message_key.hpp"
#include "text/unicode.hpp"
#include "ui/menu.hpp"
#include "ui/records/records.hpp"
#include "ui/sharing/sharing.hpp"

namespace ark::ui {
namespace {

class ShareScreen final : public Menu {
public:
    ShareScreen(Session& session, Shareable run) : Menu(session), run_(std::move(run)), kinds_(kinds_of_link(run_)) {}

    std::string_view name() const override { return "share"; }
    std::span<const text::Word> commands() const override { return sharing_words; }

    Reply handle(const text::Request& request) override {
        return asks_to_share(request) ? handle_sharing(session(), request, run_) : Reply::unknown;
    }

protected:
    Page contents() const override {
        Page page{session().word("screen.entry.share")};
        const auto offer = [&](std::string_view id, std::string line, bool opens_prompt) {
            page.choices.push_back({.label = session().word(text::key_of("sharing.entry", id)),
                                    .line = std::move(line),
                                    .detail = session().word(text::key_of("sharing.about", id)),
                                    .opens_prompt = opens_prompt});
        };
        for (const run::LinkKind kind : values_of<run::LinkKind>) {
            offer(name_of(kind), std::string{"share "}.append(name_of(kind)), false);
            page.choices.back().enabled = kinds_.has(kind);
        }
        if (run_.file) offer("export", "export", session().platform.files() != nullptr);
        if (!session().platform.site().empty()) return page;
        offer("site", "set site", true);
        page.add({session().language().say("sharing.site", {{"site", site_for_links(session())}}), text::Tone::quiet});
        return page;
    }

private:
    Shareable run_;
    EnumSet<run::LinkKind> kinds_;
};

}  // namespace

Shareable own_run(Session& session) {
    return {.replay = [&session] { return session.saves.replay(); },
            .file = [&session] { return session.saves.run_file(); },
            .hero = session.view() ? session.view()->hero_id() : hero_actor(0)};
}

Shareable finished_run(Session& session, run::RunId id) {
    saves::Store& store = session.saves.store();
    return {[&store, id] { return store.replay(id); }, [&store, id] { return store.export_run(id); }};
}

Shareable watched_run(Session& session, const run::Replay& replay, ActorId hero) {
    return {.replay = [&store = session.saves.store(), text = replay.text()] { return store.replay(text, ""); },
            .position = replay.position(),
            .hero = hero};
}

bool asks_to_share(const text::Request& request) {
    const auto* word = std::get_if<text::request::Screen>(&request);
    return word != nullptr && find_by(sharing_words, &text::Word::id, word->id) != nullptr;
}

Reply handle_sharing(Session& session, const text::Request& request, const Shareable& run) {
    if (said(request, "share_seed") != nullptr) return share_link(session, run::LinkKind::seed, run);
    if (said(request, "share_run") != nullptr) return share_link(session, run::LinkKind::run, run);
    if (said(request, "share_battle") != nullptr) return share_link(session, run::LinkKind::battle, run);
    if (const auto* word = said(request, "export")) return export_run(session, run, text_after(*word));
    return session.stack.top().name() == "share" ? Reply::done : session.open<ShareScreen>(run);
}

Reply export_run(Session& session, const Shareable& run, const std::string& path) {
    if (!run.file) return session.refuse(session.word("sharing.file.only_watched"));
    const run::Result<saves::ExportedRun> file = run.file();
    if (!file) return session.refuse(records::error_message(session, file.error()));

    std::string place = file->name;
    if (!session.platform.offer_file(file->name, file->bytes)) {
        PlayerFiles* files = session.platform.files();
        if (files == nullptr) return session.refuse(session.word("sharing.file.nowhere"));
        if (!files->may_create(path)) return session.refuse(session.word("sharing.file.only_here"));
        run::Result<std::string> written = files->create(path, file->name, file->bytes);
        if (!written && written.error().code == run::ErrorCode::in_use)
            return session.refuse(session.language().say("sharing.file.exists", {{"file", path}}));
        if (!written)
            return session.refuse(session.language().say(
                "sharing.file.not_written",
                {{"file", text::printable(written.error().file)}, {"cause", written.error().detail}}));
        place = std::move(*written);
    }
    session.say(session.language().say("sharing.file.exported", {{"file", text::printable(place)}}), text::Tone::good);
    return Reply::unrecorded;
}

Reply offer_run_file(Session& session) { return export_run(session, own_run(session), {}); }

std::string text_after(const text::request::Screen& word) {
    const auto* typed = std::get_if<std::string>(&word.argument);
    return typed != nullptr ? *typed : "";
}

}  // namespace ark::ui
