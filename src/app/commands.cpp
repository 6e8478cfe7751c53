#include "app/commands.hpp"

#include <unistd.h>

#include <csignal>
#include <span>

#include "app/environment.hpp"
#include "app/options.hpp"
#include "app/output.hpp"

namespace ark::app {

namespace {

// The server is a program of its own, so that the game carries none of it. This process becomes it.
[[noreturn]] void serve(std::span<std::string> arguments) {
    std::string program = companion_program("arkanum-server");
    std::vector<char*> line{program.data()};
    for (std::string& argument : arguments) line.push_back(argument.data());
    line.push_back(nullptr);
    execv(program.c_str(), line.data());
    const int error = errno;
    throw FatalError(Status::bad_file,
                     error == ENOENT
                         ? program + " is missing; in the sources, `./run serve` builds the server and starts it"
                         : "cannot start " + program + ": " + error_text(error));
}

void perform(const Options& options) {
    if (options.task == Task::play && is_interactive() && !options.save_dir && !data_folder())
        complain("arkanum: no home folder was found, so saves last only until you quit; set HOME, or give --save-dir");
    switch (options.task) {
        case Task::import:
        case Task::host:
        case Task::join:
        case Task::watch:
        case Task::play: play(options); break;
        case Task::simulate: simulate(options); break;
        case Task::replay: replay(options); break;
        case Task::check: check(options); break;
        case Task::report: report(options); break;
        case Task::new_pack: new_pack(options); break;
        case Task::ids: list_ids(options); break;
        case Task::script: use_script(options); break;
        case Task::explain: print(options.explanation); break;
    }
}

}  // namespace

int run_program(std::vector<std::string> arguments) {
    // A closed pipe or a full quota should fail the write, and leave the program time to save or explain.
    for (const int number : {SIGPIPE, SIGXFSZ}) (void)std::signal(number, SIG_IGN);
    try {
        if (!arguments.empty() && arguments.front() == "serve") serve(std::span{arguments}.subspan(1));
        perform(parse_options(std::move(arguments)));
        return 0;
    } catch (const FatalError& failure) {
        complain(failure.what());
        return static_cast<int>(failure.status());
    } catch (const std::exception& error) {
        complain(std::string("arkanum: ") + error.what());
        return static_cast<int>(Status::bad_file);
    }
}

}  // namespace ark::app
