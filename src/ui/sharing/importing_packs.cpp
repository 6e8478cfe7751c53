// Adding a zipped pack to those that are installed, and removing it again.

#include "base/lists.hpp"
#include "content/load/load.hpp"
#include "content/load/packs/zipped_pack.hpp"
#include "saves/imported_packs.hpp"
#include "text/unicode.hpp"
#include "ui/menu.hpp"
#include "ui/records/records.hpp"
#include "ui/sharing/importing.hpp"

namespace ark::ui {

Reply import_pack(Session& session, const std::string& name, const std::string& zip) {
    const text::Language& language = session.language();
    Libraries& libraries = session.platform.libraries();
    Problems problems;
    const std::optional<Pack> pack = open_zipped_pack(name, zip, problems);
    if (!pack || !load_packs(libraries.builtin(), {*pack}, libraries.installed(), problems))
        return refuse_loudly(session, language.say("sharing.pack.refused", {{"cause", describe(problems.front())},
                                                                            {"more", problems.size() - 1}}));

    const bool replaces = find_by(libraries.installed(), &Pack::id, pack->id) != nullptr;
    if (const run::MaybeError failure = saves::keep_imported_pack(session.saves.store().storage(), pack->id, zip))
        return refuse_loudly(session, records::error_message(session, *failure));
    libraries.look_for_packs_again();
    session.say(language.say(replaces ? "sharing.pack.replaced" : "sharing.pack.added",
                             {{"pack", text::printable(pack->title(language.code()))},
                              {"entry", session.word("screen.entry.adventures")}}),
                text::Tone::good);
    if (session.saves.store().in_memory()) session.say(session.word("sharing.pack.in_memory"));
    return Reply::unrecorded;
}

Reply ask_to_remove_pack(Session& session, const std::string& id) {
    const auto remove = [&session, id](bool yes) {
        if (!yes) return;
        if (const run::MaybeError failure = saves::remove_imported_pack(session.saves.store().storage(), id)) {
            refuse_loudly(session, records::error_message(session, *failure));
            return;
        }
        session.platform.libraries().look_for_packs_again();
        session.say(session.word("sharing.pack.removed"));
    };
    return session.open(
        confirmation(session, session.language().say("sharing.pack.ask", {{"pack", text::printable(id)}}), remove));
}

}  // namespace ark::ui
