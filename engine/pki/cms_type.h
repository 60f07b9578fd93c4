// Telling kinds of CMS apart without parsing them. Private to this folder.
#pragma once

#include "pki/openssl.h"

#include <algorithm>

namespace coprime::pki {

inline bool holdsBytes(ByteView whole, ByteView part)
{
    return asText(whole).find(asText(part)) != std::string_view::npos;
}

inline ByteView bytesOfOid(int nid)
{
    return {OBJ_get0_data(OBJ_nid2obj(nid)), OBJ_length(OBJ_nid2obj(nid))};
}

/// Whether BER starts as CMS of this type does.
inline bool beginsAsCms(ByteView start, int type)
{
    const std::size_t endOfType =
        12 + bytesOfOid(type).size(); // After a SEQUENCE with up to 8 bytes of length.
    return asText(start).starts_with('\x30') &&
           holdsBytes(start.first(std::min(start.size(), endOfType)), bytesOfOid(type));
}

} // namespace coprime::pki
