#include "jobs/mail/opened_mail.h"

namespace coprime::jobs {

Verdict MailFacts::verdictWithWarnings() const
{
    Verdict whole = verdict;
    whole.findings << warnings;
    return whole;
}

std::uint64_t ReceivedAttachment::size() const
{
    std::uint64_t total = 0;
    for (const Item &item : items)
        total += item.content.bytes.size();
    return total;
}

void ReceivedAttachment::rename(const std::string &name)
{
    const std::size_t oldLength = this->name().size();
    for (Item &item : items) {
        item.entry.name.replace(0, oldLength, name);
        if (item.entry.kind == archive::Entry::Kind::HardLink)
            item.entry.target.replace(0, oldLength, name);
    }
}

} // namespace coprime::jobs
