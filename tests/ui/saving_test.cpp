#include "desk.hpp"
#include "support/catch.hpp"

namespace ark::ui::test {
namespace {

// Memory that passes for a disk, counts what is read from it, and can be full.
class FakeDisk final : public storage::Storage {
public:
    mutable std::size_t reads = 0;  // Of files, and of names in folders.
    bool is_full = false;

    bool persists() const override { return true; }
    std::string location(const std::string& path) const override { return path; }
    run::Result<std::string> read(const std::string& path, std::size_t limit) const override {
        ++reads;
        return memory_.read(path, limit);
    }
    bool exists(const std::string& path) const override {
        ++reads;
        return memory_.exists(path);
    }
    std::vector<std::string> list(const std::string& folder) const override {
        reads += memory_.list(folder).size();
        return memory_.list(folder);
    }
    run::MaybeError write(const std::string& path, std::string_view bytes, storage::Durability durability) override {
        return is_full ? run::Error{run::ErrorCode::disk_full} : memory_.write(path, bytes, durability);
    }
    run::MaybeError append(const std::string& path, std::size_t size, std::string_view bytes,
                           storage::Durability durability) override {
        return is_full ? run::Error{run::ErrorCode::disk_full} : memory_.append(path, size, bytes, durability);
    }
    run::MaybeError remove(const std::string& path) override { return memory_.remove(path); }
    run::MaybeError create_folder(const std::string& path) override { return memory_.create_folder(path); }
    run::Result<std::unique_ptr<storage::Lock>> lock(const std::string& folder) override {
        return memory_.lock(folder);
    }
    bool is_locked(const std::string& /*folder*/) const override { return false; }

private:
    storage::MemoryStorage memory_;
};

struct DeskWithDisk {
    std::unique_ptr<FakeDisk> owned = std::make_unique<FakeDisk>();
    FakeDisk& disk = *owned;
    Desk desk{FrontEnd{capabilities_of(Mode::plain), "en"}, {}, std::move(owned)};
};

std::size_t reads_for_a_title_line(int runs) {
    DeskWithDisk table;
    for (int run = 0; run < runs; ++run) {
        table.desk.in_new_run(1);
        table.desk.in_corridor("@>").type({"east", "descend"});
    }
    table.desk.at_title();
    table.disk.reads = 0;
    REQUIRE(table.desk.type({"nonsense", "help", "back"}).top() == "title");
    return table.disk.reads;
}

TEST_CASE("a line on the title screen reads no more for many runs than for one") {
    CHECK(reads_for_a_title_line(12) == reads_for_a_title_line(1));
}

TEST_CASE("a full disk is told once, and so is catching up, which needs no command") {
    DeskWithDisk table;
    table.desk.in_new_run(1);
    table.disk.is_full = true;
    CHECK(table.desk.hurry({input::Line{"wait"}}).says("the disk is full"));
    CHECK(!table.desk.hurry({input::Line{"wait"}}).says("the disk is full"));

    table.disk.is_full = false;
    const std::optional<Duration> retry = table.desk.loop().deadline();
    REQUIRE(retry);
    table.desk.loop().feed(input::Timeout{*retry});
    CHECK(table.disk.exists("runs/1/snapshot-2-after-2.json"));
    CHECK(table.desk.type("look").says("Saving works again"));
    CHECK(!table.desk.loop().deadline());
}

TEST_CASE("the hall lists a chosen seed and a scenario under headings of their own") {
    Desk desk;
    desk.in_corridor("@>").type({"east", "descend"});
    desk.at_title().type({"new", "seed 7", "start"});
    for (int turns = 0; turns < 5000 && !desk.view().ending(); ++turns) desk.type("wait!");
    const Shown& hall = desk.at_title().type("hall");
    REQUIRE(hall.page->choices.size() == 2);
    CHECK(hall.page->choices[0].group == "Chosen seed");
    CHECK(hall.page->choices[1].group == "Scenarios");
    CHECK(hall.shows("Chosen seed  "));
}

}  // namespace
}  // namespace ark::ui::test
