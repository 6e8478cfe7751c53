#include <fcntl.h>
#include <sys/file.h>

#include <thread>

#include "run/results.hpp"
#include "storage/folder_storage.hpp"
#include "storage/memory_storage.hpp"

namespace ark::test {
namespace {

namespace fs = std::filesystem;
using storage::Durability;

std::vector<std::string> sorted(std::vector<std::string> names) {
    std::ranges::sort(names);
    return names;
}

TEST_CASE("every storage keeps the same promises") {
    const Shelf shelf;
    const int kind = GENERATE(0, 1, 2);
    std::unique_ptr<storage::Storage> storage;
    if (kind != 0) storage = std::make_unique<storage::FolderStorage>(shelf.path("saves"));
    if (kind != 1) storage = std::make_unique<storage::MemoryStorage>(std::move(storage));
    const Durability durability = GENERATE(Durability::quick, Durability::durable);

    CHECK(code_of(storage->read("a/b", 9)) == "missing");
    CHECK(code_of(storage->append("a/b", 0, "x", durability)) == "missing");
    REQUIRE(code_of(storage->write("a/b", "one", durability)) == "none");
    REQUIRE(code_of(storage->append("a/b", 3, "two", durability)) == "none");
    CHECK(code_of(storage->append("a/b", 3, "three", durability)) == "missing");
    CHECK(must(storage->read("a/b", 9)) == "onetwo");
    REQUIRE(code_of(storage->write("a/b", "new", durability)) == "none");
    REQUIRE(code_of(storage->append("a/b", 3, "er", durability)) == "none");
    CHECK(must(storage->read("a/b", 9)) == "newer");

    CHECK(code_of(storage->create_folder("a/c")) == "none");
    CHECK(code_of(storage->create_folder("a/c")) == "in_use");
    CHECK(sorted(storage->list("a")) == std::vector<std::string>{"b", "c"});
    CHECK(storage->list("a/c").empty());
    CHECK(must(storage->lock("a/c"))->holds());
    CHECK(code_of(storage->remove("a")) == "none");
    CHECK(code_of(storage->remove("a")) == "none");
    CHECK(!storage->exists("a/b"));
    CHECK(fs::exists(shelf.path("saves")) == (kind == 1));
}

TEST_CASE("new folders are the user's alone") {
    const Shelf shelf;
    REQUIRE(code_of(storage::replace_file(shelf.path("a/b/file"), "x", Durability::durable)) == "none");
    REQUIRE(code_of(storage::FolderStorage(shelf.path("c")).create_folder("d")) == "none");
    for (const char* folder : {"a", "a/b", "c", "c/d"})
        CHECK(fs::status(shelf.path(folder)).permissions() == fs::perms::owner_all);
}

TEST_CASE("a replaced file keeps its permissions, and a link to it stays a link") {
    const Shelf shelf;
    write_file(shelf.path("real"), "old");
    constexpr fs::perms unusual = fs::perms::owner_read | fs::perms::owner_write | fs::perms::group_write;
    fs::permissions(shelf.path("real"), unusual);
    fs::create_symlink("real", shelf.path("link"));
    REQUIRE(code_of(storage::replace_file(shelf.path("link"), "new", Durability::durable)) == "none");
    CHECK(fs::is_symlink(shelf.path("link")));
    CHECK(file_text(shelf.path("real")) == "new");
    CHECK(fs::status(shelf.path("real")).permissions() == unusual);
}

TEST_CASE("the drafts of dead writers are cleared away, and a living one's is not") {
    const Shelf shelf;
    write_file(shelf.path(".draft-1"), "dead");
    fs::create_directories(shelf.path(".draft-2-0/half-deleted"));
    write_file(shelf.path(".draft-3-0"), "alive");
    const storage::Descriptor living = storage::open_file(shelf.path(".draft-3-0"), O_RDONLY);
    REQUIRE(flock(living.number(), LOCK_EX) == 0);
    REQUIRE(code_of(storage::replace_file(shelf.path("file"), "x", Durability::durable)) == "none");
    CHECK(sorted(storage::list_folder(shelf.folder())) == std::vector<std::string>{".draft-3-0", "file"});
}

TEST_CASE("threads that write to one folder do not disturb each other") {
    const Shelf shelf;
    std::array<int, 2> failures{};
    const auto write_often = [&](std::size_t writer) {
        const std::string path = shelf.path(std::to_string(writer));
        for (int i = 0; i < 100; ++i) {
            const std::string text = path + std::to_string(i);
            if (storage::replace_file(path, text, Durability::durable) || file_text(path) != text) ++failures[writer];
        }
    };
    std::thread other(write_often, 1);
    write_often(0);
    other.join();
    CHECK(failures == std::array{0, 0});
}

}  // namespace
}  // namespace ark::test
