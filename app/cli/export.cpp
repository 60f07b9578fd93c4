#include "core/command.h"
#include "jobs/export_key.h"

namespace coprime::cli {
namespace {

class ExportCommand : public Command {
public:
    void describe(Syntax &syntax) override
    {
        using enum jobs::ExportFormat;
        syntax.argument("WHO", m_request.who, Tr::tr("Whose key; yours if left out"), Syntax::Need::Optional);
        syntax.choice(
            "--format", m_request.format,
            {{"pem", Pem}, {"ssh", Ssh}, {"cert", Certificate}, {"request", Request}},
            Tr::tr("pem is like .rsapublic; ssh is the line that age takes; request is for an authority"));
        syntax.option("-o,--output", "OUT", m_output, Tr::tr("Write to this file, not to standard output"));
        syntax.explain(whoHelp());
    }

    Exit run(Console &console) override
    {
        m_request.destination = console.destination(m_output);
        console.run(jobs::exportKey, m_request);
        return Exit::Done;
    }

private:
    jobs::ExportRequest m_request;
    Path m_output;
};

} // namespace

CommandPointer makeExport()
{
    return std::make_unique<ExportCommand>();
}

} // namespace coprime::cli
