#pragma once

#include <span>

#include "server/database/sql.hpp"

// The tables, as the steps that make them.
namespace ark::server {

// Step N leads from version N to N + 1. One that has been released is never changed.
std::span<const std::string_view> schema_steps();

// Takes the steps that the database lacks, all or none. It refuses a newer database, and another program's.
void migrate(Sql& sql, std::span<const std::string_view> steps);

}  // namespace ark::server
