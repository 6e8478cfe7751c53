#pragma once

#include "run/records.hpp"

// The records of every campaign as the text of a file, and back.
namespace ark::run {

struct RecordBook {
    std::vector<Records> campaigns;
    std::vector<RunId> entered;  // The finished runs that it has taken in, ascending.
    ARK_FIELDS(RecordBook, campaigns, entered);
};

std::string write_record_book(const RecordBook& book);
Result<RecordBook> read_record_book(std::string_view text);

}  // namespace ark::run
