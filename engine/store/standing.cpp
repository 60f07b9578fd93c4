#include "store/standing.h"

#include "io/message.h"

#include <array>

namespace coprime::store {

QString keywordFor(Trust trust)
{
    constexpr std::array keywords{"own", "confirmed", "certified", "unconfirmed", "expired", "revoked"};
    return keywords.at(static_cast<std::size_t>(trust));
}

QString describeStanding(const Standing &standing)
{
    switch (standing.trust) {
    case Trust::Own:
        return Tr::tr("your own key");
    case Trust::Confirmed:
        return Tr::tr("confirmed");
    case Trust::Certified:
        return Tr::tr("certified by %1").arg(standing.voucher);
    case Trust::Expired:
        return (isVouchedFor(standing.basis) ? Tr::tr("expired on %1")
                                             : Tr::tr("unconfirmed, and expired on %1"))
            .arg(standing.ends.date().toString(Qt::ISODate));
    case Trust::Revoked:
        return Tr::tr("revoked");
    case Trust::Unconfirmed:
        break;
    }
    return Tr::tr("unconfirmed");
}

} // namespace coprime::store
