#include "saves/content_update.hpp"

#include "run/codec/snapshot.hpp"
#include "run/opening.hpp"
#include "world/state.hpp"

namespace ark::saves {

ContentUpdate update_content(run::Run& run, Libraries& libraries) {
    if (run.has_ended()) return {};
    Problems problems;
    const Library* installed = libraries.with(run.packs(), problems);
    if (installed == nullptr) return {UpdateResult::pack_broken, describe(problems.front())};

    const Content& played = run.content();
    const Content& now = installed->content;
    const Playing playing = run.playing();
    const MaybeError missing = run::find_missing_pack(now, run.packs());
    const bool has_copy = !run::find_missing_pack(played, run.packs());
    const bool is_news = run.version() != run::version_of(played);
    // A scenario can hold any definition.
    const bool same_rules =
        &now == &played || (run.labels().has(run::Label::scenario)
                                ? now.fingerprint == played.fingerprint
                                : rules_fingerprint(now, playing) == rules_fingerprint(played, playing));
    if (missing && has_copy && !same_rules) return {UpdateResult::pack_missing, missing->detail};

    if (&now != &played) {
        Result<State> state = run::carried_over(run.state(), played, now);
        if (!state) return {UpdateResult::does_not_fit, state.error().detail};
        run.switch_content(now, std::move(*state));
    }
    if (run::list_of(run.labels()) < run::HallList::modded && libraries.is_modded(*installed, run.playing())) {
        run.add_label_on_next_command(run::Label::modded);
        return {UpdateResult::modded};
    }
    if (missing && !has_copy && is_news) return {UpdateResult::without_pack, missing->detail};
    return {same_rules ? UpdateResult::unchanged : UpdateResult::updated};
}

}  // namespace ark::saves
