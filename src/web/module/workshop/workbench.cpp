#include "web/module/workshop/workbench.hpp"

#include "base/json_writer.hpp"
#include "content/load/packs/zipped_pack.hpp"
#include "sim/simulate.hpp"
#include "text/language/message_lint.hpp"
#include "web/module/page.hpp"
#include "web/module/workshop/outline.hpp"
#include "web/module/workshop/schema.hpp"

namespace ark::web {
namespace {

template <class Write>
void tell_object(std::string_view tag, const Write& write_members) {
    std::string text;
    {
        JsonWriter json(text);
        json.object([&] { json.key(tag).object([&] { write_members(json); }); });
    }
    tell_json(text, {});
}

}  // namespace

bool Workbench::takes(const to_module::Message& message) {
    using namespace to_module;
    return std::visit(
        []<class Held>(const Held&) { return is_one_of<Held, Unpack, Check, GetSchema, Simulate, GetReport>; },
        message);
}

void Workbench::handle(const to_module::Message& message, std::string_view bytes) {
    std::visit(
        [&](const auto& held) {
            if constexpr (requires { this->take(held, bytes); }) this->take(held, bytes);
        },
        message);
}

void Workbench::take(const to_module::Unpack& wanted, std::string_view zip) {
    Problems problems;
    if (const auto files = files_in_zip(wanted.name, std::string{zip}, problems))
        for (const PackFiles::Entry& entry : files->list(problems))
            if (const auto bytes = files->read(entry.name, max_zip_bytes, problems))
                tell(to_page::Unpacked{entry.name}, *bytes);
    if (!problems.empty()) tell(to_page::Refuse{}, describe(problems.front()));
}

void Workbench::take(const to_module::Check& wanted, std::string_view zip) {
    checked_ = {.is_whole = false};
    report_ = {};
    // With no folder, problems name a file as the project does.
    const std::optional<Pack> pack = open_zipped_pack("", std::string{zip}, checked_.problems);
    if (pack) checked_ = check_pack(builtin_, *pack, *shipped_);
    text::lint_messages(checked_);
    tell_object("checked", [&](JsonWriter& json) {
        json.key("problems").objects(checked_.problems, [&](const Problem& problem) {
            write_location(json, problem.at);
            json.key("cause").text(problem.cause);
        });
        if (!checked_.loads) return;
        json.key("outline").object([&] { write_outline(json, checked_.library, *pack, wanted.language); });
    });
}

void Workbench::take(to_module::GetSchema /*wanted*/, std::string_view /*bytes*/) {
    tell_object("schema", write_schema);
}

void Workbench::take(to_module::Simulate wanted, std::string_view /*bytes*/) {
    if (!checked_.loads) return;
    const sim::RunResult result = sim::play_one({.content = &checked_.library.content}, wanted.seed).result;
    report_.add(result);
    tell_json(R"({"played":)" + sim::to_json(result) + '}', {});
}

void Workbench::take(to_module::GetReport /*wanted*/, std::string_view /*bytes*/) const {
    if (!report_.empty()) tell(to_page::Answer{{report_.text(checked_.library.content)}});
}

}  // namespace ark::web
