#include "run/codec/record_book.hpp"

#include "run/codec/envelope.hpp"
#include "run/codec/save_reader.hpp"
#include "run/codec/save_writer.hpp"

namespace ark::run {

std::string write_record_book(const RecordBook& book) { return write_envelope(member_text({}, "records", book)); }

Result<RecordBook> read_record_book(std::string_view text) {
    const Result<Envelope> envelope = open_envelope(text);
    if (!envelope) return envelope.error();
    const Result<SaveReader::Json> members = parse_members(envelope->body);
    if (!members) return members.error();
    RecordBook book;
    SaveReader reader(nullptr);
    reader.field(*members, "records", book);
    if (const MaybeError& failure = reader.failure()) return *failure;
    if (!std::ranges::is_sorted(book.entered)) return Error{ErrorCode::impossible, "records.entered"};
    return book;
}

}  // namespace ark::run
