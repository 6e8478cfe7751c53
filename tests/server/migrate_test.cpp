#include <array>

#include "server/database/schema.hpp"
#include "support/catch.hpp"

namespace ark::server {
namespace {

constexpr std::string_view make_pets = "CREATE TABLE pets (name TEXT); INSERT INTO pets VALUES ('Rex');";
constexpr std::string_view add_ages = "ALTER TABLE pets ADD COLUMN age INTEGER NOT NULL DEFAULT 3;";
constexpr std::string_view fails_halfway = "DELETE FROM pets; INSERT INTO nowhere VALUES (1);";

std::int64_t version_in(Sql& sql) { return sql.number("PRAGMA user_version").value_or(-1); }
std::int64_t pets_in(Sql& sql) { return sql.number("SELECT count(*) FROM pets").value_or(-1); }

TEST_CASE("A database takes the steps that it lacks, each once") {
    Sql sql(":memory:", Sql::Access::write);
    migrate(sql, std::array{make_pets});
    CHECK(version_in(sql) == 1);
    for (int again = 0; again < 2; ++again) {
        migrate(sql, std::array{make_pets, add_ages});
        CHECK(version_in(sql) == 2);
        CHECK(pets_in(sql) == 1);
        CHECK(sql.number("SELECT age FROM pets").value_or(0) == 3);
    }
}

TEST_CASE("A step that fails undoes itself and the steps taken with it") {
    Sql sql(":memory:", Sql::Access::write);
    migrate(sql, std::array{make_pets});
    CHECK_THROWS_AS(migrate(sql, std::array{make_pets, add_ages, fails_halfway}), SqlError);
    CHECK(version_in(sql) == 1);
    CHECK(pets_in(sql) == 1);
    CHECK_THROWS_AS(sql.number("SELECT age FROM pets"), SqlError);

    migrate(sql, std::array{make_pets, add_ages});
    CHECK(version_in(sql) == 2);
}

TEST_CASE("A newer database is refused and left as it is") {
    Sql sql(":memory:", Sql::Access::write);
    migrate(sql, std::array{make_pets, add_ages});
    CHECK_THROWS_AS(migrate(sql, std::array{make_pets}), SqlError);
    CHECK(version_in(sql) == 2);
}

}  // namespace
}  // namespace ark::server
