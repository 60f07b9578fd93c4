#include "jobs/renew.h"
#include "commands.h"

namespace coprime::cli {
namespace {

class RenewCommand : public Command {
public:
    void describe(Syntax &syntax) override
    {
        syntax.option("--days", "DAYS", m_request.days,
                      Tr::tr("How long the certificate lasts; five years by default"));
        syntax.option("-o,--output", "OUT", m_output,
                      Tr::tr("Where the request goes, if an authority certified your key"));
    }

    Exit run(Console &console) override
    {
        m_request.destination = console.destination(m_output);
        const jobs::Renewal renewal = console.run(jobs::renew, m_request);
        console.note(
            renewal.ends.isValid()
                ? Tr::tr("Your certificate now lasts until %1. Your key and its fingerprint are the same.")
                      .arg(renewal.ends.date().toString(Qt::ISODate))
                : Tr::tr("%1 certified your key. Send them this request, and import their answer.")
                      .arg(renewal.issuer));
        return Exit::Done;
    }

private:
    jobs::RenewRequest m_request;
    Path m_output;
};

} // namespace

CommandPointer makeRenew()
{
    return std::make_unique<RenewCommand>();
}

} // namespace coprime::cli
