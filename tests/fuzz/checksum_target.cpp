#include "target.h"

#include "io/checksum_list.h"

namespace coprime::fuzz {
namespace {

bool checksumList(ByteView input)
{
    ChecksumList list;
    if (!accepts([&] { list = ChecksumList::parse(asText(input)); }))
        return false;
    require(ChecksumList::parse(list.text()) == list, "A list is read as it was written.");
    return true;
}

FUZZ_TARGET("checksum_list", checksumList)

} // namespace
} // namespace coprime::fuzz
