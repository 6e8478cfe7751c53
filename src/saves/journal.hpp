#pragma once

#include "run/command_log.hpp"
#include "saves/common.hpp"

// The folder of one unfinished run, and the file in it that follows the run's recording line by line.
// If that is deleted, moved or replaced, it writes a new one, and never destroys what it finds in its place.
namespace ark::saves {

class Journal {
public:
    // For a new run.
    explicit Journal(Storage& storage);
    // For one that is taken up again, whose file holds `on_disk`.
    Journal(Storage& storage, RunId id, std::unique_ptr<storage::Lock> lock, std::string_view on_disk,
            const run::CommandLog& log);

    // It changes if the run has to move to another folder.
    RunId id() const { return id_; }
    bool holds_folder() const { return lock_ && lock_->holds(); }
    // How often it has found its files gone, and begun again.
    int restarts() const { return restarts_; }

    // Writes what the log has gained. What fails is tried again on the next call.
    MaybeError write(const run::CommandLog& log, Durability durability);
    MaybeError remove();

private:
    MaybeError claim_folder();
    MaybeError rewrite(const run::CommandLog& log, Durability durability);
    MaybeError clear_the_way();

    Storage* storage_;
    RunId id_{};
    std::unique_ptr<storage::Lock> lock_;
    std::optional<std::size_t> file_size_;  // None while the file must be written whole.
    std::string unwritten_;                 // The log's lines from there up to `taken_`.
    std::size_t taken_ = 0;
    int restarts_ = 0;
};

// Without a torn last line, which was never shown, and as the game writes them: no BOM, and plain line ends.
std::string whole_lines(std::string_view file);

}  // namespace ark::saves
