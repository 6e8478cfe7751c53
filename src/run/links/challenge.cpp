#include "run/links/challenge.hpp"

#include <fmt/format.h>

#include "base/hash.hpp"
#include "base/lists.hpp"
#include "content/library.hpp"

namespace ark::run {

Challenge challenge_of(const Run& run, ActorId hero) {
    constexpr std::size_t game_length = 6;
    const Content& content = run.content();
    const View view = run.view(hero);
    Challenge challenge{view.seed(), content[view.campaign()].key, content[view.hero().class_].key, view.rank()};
    if (view.twist()) challenge.twist = content[*view.twist()].key;
    for (const PackName& pack : run.packs())
        if (pack.id != core_pack) challenge.packs.push_back(pack.id);
    if (run.has_ended() && !view.is_party()) challenge.score = view.score().total();
    const std::uint64_t definitions = rules_fingerprint(content, {challenge.campaign, {challenge.class_}}).value_or(0);
    challenge.game = hash_text(hash_bytes(std::to_string(run.version().rules), definitions)).substr(0, game_length);
    return challenge;
}

Result<Run> begin_challenge(const Content& content, const Challenge& challenge) {
    const auto unknown = [](std::string_view table, const auto& key) {
        return Error{ErrorCode::unknown_key, as_detail(fmt::format("{}.{}", table, key))};
    };
    for (const std::string& pack : challenge.packs)
        if (!content.has_pack(pack)) return Error{ErrorCode::missing_pack, as_detail(pack)};
    const std::optional<CampaignId> campaign = content.find<CampaignDef>(challenge.campaign);
    if (!campaign || campaign == content.tuning.scenario_campaign)
        return unknown(CampaignDef::table, challenge.campaign);
    const std::optional<ClassId> class_ = content.find<ClassDef>(challenge.class_);
    if (!class_ || !contains(content[*campaign].classes, *class_)) return unknown(ClassDef::table, challenge.class_);
    if (challenge.rank > count_of(content[*campaign].ranks)) return unknown("rank", challenge.rank);
    const std::optional<ComplicationId> twist = content.find<ComplicationDef>(challenge.twist);
    if (!twist && !challenge.twist.empty()) return unknown(ComplicationDef::table, challenge.twist);

    Run run(content, {*campaign, challenge.seed, {{content.tuning.hero_name, *class_}}, challenge.rank, twist});
    run.add_label(Label::chosen_seed);
    return run;
}

}  // namespace ark::run
