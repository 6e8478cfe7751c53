#include "rules/scripts/prompts.hpp"

#include "base/utf8.hpp"
#include "rules/scripts/calls.hpp"

namespace ark::rules {
namespace {

// The script's answer to an action, or why there is none.
struct AnswerReader {
    using Result = std::variant<CallAnswer, Refusal>;

    const Prompt& prompt;

    static Result chosen(const PromptChoice* choice, std::optional<Point> cell = {}) {
        if (choice == nullptr) return Refusal::no_such_answer;
        return CallAnswer{choice->name, cell.value_or(choice->at)};
    }

    template <class Fits>
    const PromptChoice* first_choice(const Fits& fits) const {
        const auto found = std::ranges::find_if(prompt.choices, fits);
        return found != prompt.choices.end() ? &*found : nullptr;
    }

    Result operator()(const action::Answer& answer) const {
        if (prompt.kind == PromptKind::pause && answer.number == 1) return CallAnswer{};
        if (answer.number < 1 || answer.number > count_of(prompt.choices)) return Refusal::no_such_answer;
        if (prompt.kind == PromptKind::choice) return CallAnswer{answer.number};
        return chosen(&prompt.choices[static_cast<std::size_t>(answer.number - 1)]);
    }

    Result operator()(const action::Reply& reply) const {
        if (prompt.kind != PromptKind::text && prompt.kind != PromptKind::number) return Refusal::not_asked;
        if (!are_fit_words(reply.words)) return Refusal::unfit_words;
        if (prompt.kind == PromptKind::text) return CallAnswer{reply.words};
        const std::optional<int> number = number_in<int>(reply.words);
        if (!number || *number < prompt.low || *number > prompt.high) return Refusal::no_such_number;
        return CallAnswer{*number};
    }

    Result operator()(const action::Press& press) const {
        if (prompt.kind != PromptKind::input) return Refusal::not_asked;
        const auto is_alike = [&](const PromptChoice& one) { return ascii_lower(one.name) == ascii_lower(press.name); };
        const PromptChoice* exact = find_by(prompt.choices, &PromptChoice::name, press.name);
        return chosen(exact != nullptr ? exact : first_choice(is_alike));
    }

    Result operator()(const action::Click& click) const {
        if (prompt.kind != PromptKind::input || !prompt.canvas) return Refusal::not_asked;
        if (!prompt.canvas->size.contains(click.cell)) return Refusal::no_such_answer;
        const PromptChoice* hit =
            first_choice([&](const PromptChoice& one) { return one.size.contains(click.cell - one.at); });
        return chosen(hit != nullptr ? hit : find_by(prompt.choices, &PromptChoice::name, any_click), click.cell);
    }

    Result operator()(const auto& /*other*/) const { return Refusal::not_asked; }
};

template <class Fits>
std::optional<std::size_t> first_waiting(const State& state, const Fits& fits) {
    const std::vector<WaitingCall>& waiting = state.scripts.waiting;
    const auto found = std::ranges::find_if(waiting, fits);
    return found != waiting.end() ? std::optional{static_cast<std::size_t>(found - waiting.begin())} : std::nullopt;
}

template <class Fits>
void drop_calls(State& state, const Fits& fits) {
    while (const std::optional<std::size_t> position = first_waiting(state, fits)) drop_call(state, *position);
}

}  // namespace

bool fits_a_canvas(char32_t code) {
    std::string bytes;
    append_character(bytes, code);
    return code <= U'\U0010ffff' && is_utf8(bytes) && cells_of(code) == 1 && !upsets_terminals(code);
}

std::optional<Refusal> objection_to_answer(const Prompt* prompt, const Action& answer) {
    if (prompt == nullptr) return Refusal::not_asked;
    const AnswerReader::Result result = std::visit(AnswerReader{*prompt}, answer);
    const auto* refusal = std::get_if<Refusal>(&result);
    return refusal != nullptr ? std::optional{*refusal} : std::nullopt;
}

void answer_prompt(TurnContext& game, const Actor& hero, const Action& answer) {
    const std::size_t position =
        first_waiting(game.state, [&](const WaitingCall& call) { return is_prompt_for(call, hero.id); }).value_or(0);
    const Prompt& prompt = game.state.scripts.waiting[position].prompt;
    const AnswerReader::Result result = std::visit(AnswerReader{prompt}, answer);
    if (const auto* given = std::get_if<CallAnswer>(&result)) resume_call(game, position, *given);
    else if (prompt.kind == PromptKind::pause) resume_call(game, position, {.skips_pauses = true});
    else drop_call(game.state, position);
}

// A script that went on before the action might leave it impossible.
void act_despite_prompts(TurnContext& game, const Actor& hero, const std::function<void()>& act) {
    drop_calls(game.state, [&](const WaitingCall& call) {
        return is_prompt_for(call, hero.id) && call.prompt.kind != PromptKind::pause;
    });
    const auto is_own = [&](const WaitingCall& call) { return is_prompt_for(call, hero.id); };
    auto pauses = std::ranges::count_if(game.state.scripts.waiting, is_own);
    act();
    // They are older than any prompt that has come since.
    for (; pauses > 0 && !game.state.ending; --pauses)
        resume_call(game, first_waiting(game.state, is_own).value_or(0), {.skips_pauses = true});
}

void drop_prompts_of_the_fallen(State& state) {
    drop_calls(state, [&](const WaitingCall& call) {
        return !call.wakes && !state.here.actors[seat_of(call.asked)].is_alive();
    });
}

void wake_sleeping_calls(TurnContext& game) {
    const auto is_due = [&](const WaitingCall& call) { return call.wakes && *call.wakes <= game.state.turn; };
    while (!game.state.ending && !game.departure) {
        const std::optional<std::size_t> position = first_waiting(game.state, is_due);
        if (!position) return;
        resume_call(game, *position, {});
    }
}

}  // namespace ark::rules
