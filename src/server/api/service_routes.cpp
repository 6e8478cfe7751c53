#include <fmt/ranges.h>

#include <nlohmann/json.hpp>

#include "content/language_codes.hpp"
#include "server/api/call.hpp"
#include "server/api/documents.hpp"
#include "server/log.hpp"
#include "server/workshop/workshop.hpp"

// The routes that concern the server as a whole.
namespace ark::server {
namespace {

using Document = nlohmann::ordered_json;

// The frame's definitions become schemas of the API, so its references must follow them.
void move_references(Document& part) {
    constexpr std::string_view own = "#/$defs/";
    if (!part.is_structured()) return;
    if (const auto reference = part.find("$ref"); reference != part.end() && reference->is_string()) {
        const auto target = reference->get<std::string>();
        if (target.starts_with(own)) *reference = "#/components/schemas/" + target.substr(own.size());
    }
    for (Document& child : part) move_references(child);
}

std::string whole_document(const room::Door& door) {
    Document api = Document::parse(openapi_text());
    Document frame = Document::parse(frame_schema_text());
    move_references(frame);
    Document& schemas = api["components"]["schemas"];
    schemas.update(frame.value("$defs", Document::object()));
    for (const char* own : {"$defs", "$id", "$schema"}) frame.erase(own);
    schemas["Frame"] = std::move(frame);
    api["servers"] = Document::array({{{"url", room::door_text(door)}}});
    return api.dump() + '\n';
}

std::vector<std::string_view> languages_of(const Library& library) {
    std::vector<std::string_view> codes(library.catalogues.size());
    std::ranges::transform(library.catalogues, codes.begin(), &Catalogue::language);
    return codes;
}

}  // namespace

OrProblem<std::string> language_named(const Library& library, std::string_view wish) {
    if (const auto code = closest_language(library.catalogues, wish)) return std::string{*code};
    return Problem{422, fmt::format("\"lang\" must be one of: {}.", fmt::join(languages_of(library), ", "))};
}

Refused refuse_if_full(const Database& database) {
    if (database.is_failing()) return not_saved();
    if (!database.is_nearly_full()) return std::nullopt;
    return Problem{503, "The server's disk is nearly full, so it takes nothing new.", std::chrono::hours{1}};
}

Refused get_document(Call& call) {
    static const std::string document = whole_document(call.api.shared.door);
    call.respond({200, json_type, document});
    return std::nullopt;
}

Refused create_key(Call& call) {
    if (Refused refused = refuse_if_full(call.api.shared.database)) return refused;
    if (const auto wait = call.api.new_keys.take(call.client)) return too_many("keys for this address", *wait);
    const Keys::Issued issued = call.api.keys.issue();
    log_event("key_issued", {{"client", call.client}});
    call.respond_after(issued.batch, json_response(201, [&](JsonWriter& json) {
                           json.key("key").text(issued.key);
                           json.key("expires").text(time_text(issued.expires));
                       }));
    return std::nullopt;
}

Refused list_campaigns(Call& call) {
    Campaigns& campaigns = call.api.shared.campaigns;
    const Library& builtin = *campaigns.main().library;
    const OrProblem<std::string> code = language_named(builtin, call.parameter("lang").value_or(core_language));
    if (const auto* problem = std::get_if<Problem>(&code)) return *problem;
    const auto& language = std::get<std::string>(code);
    Document answer =
        Document::parse(json_response(200, [&](JsonWriter& json) {
                            json.key("campaigns").objects(campaigns.offers(), [&](const Campaigns::Offer& offer) {
                                json.key("id").text(offer.definition().key);
                                write_offer(json, offer.shelf->phrasebook(*offer.library, language)->language);
                            });
                            json.key("languages").texts(languages_of(builtin));
                        }).body);
    workshop::for_each_in_gallery(call.api.shared.database.reader(), [&](std::string_view id, const auto& offers) {
        Document& entry = answer["campaigns"].emplace_back(Document{{"id", id}, {"published", true}});
        entry.update(Document((offers.contains(language) ? offers[language] : offers.front()).at("campaign")));
    });
    call.respond({200, json_type, answer.dump() + '\n'});
    return std::nullopt;
}

Refused get_health(Call& call) {
    if (!call.api.shared.database.is_well()) return not_saved();
    call.respond({200, text_type, "ok\n"});
    return std::nullopt;
}

Refused get_metrics(Call& call) {
    const GameContext& shared = call.api.shared;
    call.respond({200, "text/plain; version=0.0.4; charset=utf-8",
                  shared.metrics.text({shared.loop.connections(), call.api.games.size(), shared.database.bytes()})});
    return std::nullopt;
}

// It is the same for every invite, and so tells nothing of any.
Refused explain_page(Call& call) {
    Campaigns& campaigns = call.api.shared.campaigns;
    const Library& builtin = *campaigns.main().library;
    const std::string_view wishes = call.request.header("accept-language");
    const std::string code{
        closest_language(builtin.catalogues, wishes.substr(0, wishes.find_first_of(",;"))).value_or(core_language)};
    const text::Language& language = campaigns.shelf().phrasebook(builtin, code)->language;
    call.respond({200, text_type, language.say(call.id.empty() ? "room.server_page" : "room.page")});
    return std::nullopt;
}

}  // namespace ark::server
