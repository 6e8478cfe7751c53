#include <unistd.h>

#include <cerrno>
#include <cstdio>

#include "app/commands.hpp"
#include "app/environment.hpp"
#include "app/options.hpp"
#include "app/output.hpp"
#include "base/spelling.hpp"
#include "content/programs/game_library.hpp"
#include "script/code/listing.hpp"
#include "script/compiler/compile.hpp"
#include "script/library/help.hpp"
#include "script/vm/machine.hpp"
#include "script/vm/texts.hpp"
#include "storage/files.hpp"
#include "terminal/line_stream.hpp"

namespace ark::app {

namespace {

constexpr std::int64_t usual_fuel = 10'000'000'000;

// Runs a script on stdin and stdout. It throws nothing while the machine is running.
class ScriptConsole final : public script::Host {
public:
    bool print(std::string_view line) override {
        constexpr std::size_t most_held = 16 << 10;
        unsent_.append(line) += '\n';
        return (unsent_.size() < most_held && !is_watched_) || flush();
    }

    void run(const script::Program& program, std::int64_t fuel) {
        script::Machine machine(program, *this);
        machine.set_fuel(fuel);
        script::Outcome outcome = machine.start();
        while (flush() && std::holds_alternative<script::Wait>(outcome))
            outcome = answer(machine, std::get<script::Wait>(outcome));
        if (error_ == EPIPE) return;
        if (error_ != 0) throw FatalError(Status::bad_file, "cannot write the output: " + error_text(error_));
        if (const auto* failure = std::get_if<script::Failure>(&outcome))
            throw FatalError(FatalError::Described{describe(program.source, *failure)});
    }

private:
    bool flush() {
        if (error_ == 0) error_ = terminal::write_all(STDOUT_FILENO, unsent_);
        unsent_.clear();
        return error_ == 0;
    }

    // Of the standard functions, only `ask` waits.
    static script::Outcome answer(script::Machine& machine, const script::Wait& wait) {
        if (is_interactive() && !wait.arguments.empty() && wait.arguments[0].is_text())
            terminal::write_all(STDERR_FILENO, std::string(wait.arguments[0].text()) + ' ');
        constexpr std::size_t longest_answer = 1 << 20;
        std::string line;
        int byte = 0;
        while (line.size() <= longest_answer && (byte = std::getchar()) != EOF && byte != '\n')
            line += static_cast<char>(byte);
        if (byte == EOF && line.empty())
            return machine.abandon(wait.task, "the input has ended, so there is no answer");
        if (line.size() > longest_answer)
            return machine.abandon(wait.task, "an answer may have at most " + script::counted(longest_answer, "byte"));
        if (line.ends_with('\r')) line.pop_back();
        return machine.resume(wait.task, script::new_text_from_outside(machine.work(), without_bom(line)));
    }

    std::string unsent_;
    int error_ = 0;
    bool is_watched_ = ::isatty(STDOUT_FILENO) != 0;
};

script::Program program_in(const std::string& path, const script::Library& library,
                           std::span<const script::HookForm> hooks = {}) {
    script::Source source{path, or_fail(storage::read_file(path, script::longest_source))};
    script::Built built = ascii_lower(path).ends_with(".asm")
                              ? script::assemble(std::move(source), library)
                              : script::compile(std::move(source), library, {.hooks = hooks});
    if (!built.mistakes.empty())
        throw FatalError(FatalError::Described{describe(built.program.source, built.mistakes)});
    return std::move(built.program);
}

std::string script_help(const script::Library& library, const Options& options) {
    if (options.markdown) return script::reference_page(library);
    if (options.files.size() == 1) return script::help_index(library);
    const std::string& name = options.files[1];
    if (const auto index = library.index_of(ascii_lower(name))) return script::help_on(library[*index]);
    const std::string hint = did_you_mean(name, library.names());
    throw FatalError(Status::bad_file, "no built-in function is called " + in_quotes(name) +
                                           (hint.empty() ? "; `arkanum script help` lists them" : hint));
}

void check_script_options(const Options& options) {
    const auto refuse = [](const std::string& cause) { throw FatalError(Status::bad_options, cause); };
    constexpr auto verbs = std::to_array<std::string_view>({"run", "asm", "help"});
    if (options.files.empty()) refuse("script needs run FILE, asm FILE or help NAME");
    const std::string& verb = options.files.front();
    if (std::ranges::count(verbs, verb) == 0)
        refuse("script takes run, asm or help, not " + in_quotes(verb) + did_you_mean(verb, verbs));
    if (verb != "help" && options.files.size() == 1) refuse("script " + verb + " needs a path");
    if (options.fuel && verb != "run") refuse("--fuel goes only with script run");
    if (options.markdown && (verb != "help" || options.files.size() > 1))
        refuse("--markdown goes only with a bare script help");
}

}  // namespace

void use_script(const Options& options) {
    check_script_options(options);
    const script::Library library;
    const std::string& verb = options.files.front();
    if (verb == "help") print(script_help(programs::game_library(), options));
    else if (verb == "asm")
        print(script::listing_of(program_in(options.files[1], programs::game_library(), programs::hook_forms())));
    else ScriptConsole().run(program_in(options.files[1], library), options.fuel.value_or(usual_fuel));
}

}  // namespace ark::app
