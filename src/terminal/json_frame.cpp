#include "terminal/json_frame.hpp"

#include "observe/observation.hpp"

namespace ark::terminal {
namespace {

void write_page(JsonWriter& json, const ui::Page& page) {
    json.key("title").text(page.title);
    json.key("text").texts(page.text);
    json.key("choices").objects(page.choices, [&](const ui::Choice& choice) {
        json.key("label").text(choice.label);
        json.key("line").text(choice.line);
        if (!choice.value.empty()) json.key("value").text(choice.value);
        if (!choice.detail.empty()) json.key("detail").text(choice.detail);
        if (!choice.group.empty()) json.key("group").text(choice.group);
        json.key("enabled").flag(choice.enabled);
    });
}

}  // namespace

void append_json(std::string& out, const ui::Frame& frame) {
    const std::vector<std::string_view> screens = frame.screens();
    const std::vector<std::string> legal = frame.legal();
    observe::Observation observation{screens, frame.ok(), frame.messages(), legal};
    observation.events = frame.events();
    if (const std::optional<View> view = frame.view()) observation.game = {*view, *frame.hash()};
    {
        JsonWriter json{out};
        observe::write_json(json, observation, [&frame](JsonWriter& more) {
            if (const auto page = frame.page()) more.key("page").object([&] { write_page(more, *page); });
        });
    }
    out += '\n';
}

}  // namespace ark::terminal
