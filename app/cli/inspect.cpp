#include "jobs/files/inspect.h"
#include "commands.h"
#include "core/file_report.h"
#include "core/mail_report.h"
#include "core/report.h"

#include <QLocale>

namespace coprime::cli {
namespace {

class InspectCommand : public Command {
public:
    void describe(Syntax &syntax) override
    {
        syntax.argument("FILE", m_files, Tr::tr("age files, ZIP files or mail; - is standard input"));
        syntax.flag("--json", m_json, Tr::tr("Print JSON"));
        syntax.explain(
            Tr::tr("It needs no passphrase. What a header says is only a claim until the file is opened."));
    }

    Exit run(Console &console) override
    {
        const jobs::FileResults<jobs::Inspection> files = console.run(jobs::inspectFiles, m_files);
        const Exit exit = reportEach(console, files, [&](const QString &name, const jobs::Inspection &file) {
            if (!m_json)
                console.print(name + ": " + linesFor(file).join("\n  "));
            return Exit::Done;
        });
        if (m_json) {
            QJsonArray items;
            for (const jobs::FileResult<jobs::Inspection> &file : files) {
                QJsonObject item = file.result
                                       ? itemFor(*file.result)
                                       : QJsonObject{{"format", QJsonValue()},
                                                     {"error", coprime::describe(file.result.error())}};
                item["file"] = toQString(file.input);
                items.append(item);
            }
            console.printJson(items);
        }
        return exit;
    }

private:
    static QStringList linesFor(const jobs::Inspection &file)
    {
        const auto sizeText = [](std::uint64_t size) {
            return QLocale().formattedDataSize(static_cast<qint64>(size), 1);
        };
        QStringList lines{file.formatText()};
        if (file.heading)
            lines << describeHeading(*file.heading);
        if (file.size)
            lines << Tr::tr("Size: %1").arg(sizeText(*file.size));
        if (file.contentSize)
            lines << Tr::tr("Content: %1").arg(sizeText(*file.contentSize));
        for (const jobs::Addressee &addressee : file.addressees)
            lines << Tr::tr("For: %1").arg(addressee.text());
        for (const QString &name : file.names)
            lines << Tr::tr("Holds: %1").arg(name);
        if (file.needsPassword)
            lines << Tr::tr("A password opens it.");
        else if (file.format == jobs::Inspection::Format::Legacy)
            lines << Tr::tr("Only a key of that tool opens it.");
        else if (file.fittingKey)
            lines << Tr::tr("Your key %1 opens it.").arg(file.fittingKey->fingerprint.brief());
        else if (!file.addressees.empty())
            lines << Tr::tr("None of your keys opens it.");
        return lines;
    }

    static QJsonObject itemFor(const jobs::Inspection &file)
    {
        const auto number = [](std::optional<std::uint64_t> size) {
            return size ? QJsonValue(static_cast<qint64>(*size)) : QJsonValue();
        };
        QJsonArray recipients;
        for (const jobs::Addressee &addressee : file.addressees) {
            QJsonObject recipient = addressee.person ? toJson(*addressee.person) : QJsonObject();
            recipient["type"] = QString::fromStdString(addressee.type);
            recipient["tag"] = QString::fromStdString(addressee.tag);
            recipients.append(recipient);
        }
        constexpr std::array formats{"age", "zip", "mail", "smime", "rsa-2003"};
        return {{"format", formats.at(static_cast<std::size_t>(file.format))},
                {"mail", file.heading ? QJsonValue(toJson(*file.heading)) : QJsonValue()},
                {"armored", file.isArmored},
                {"password", file.needsPassword},
                {"size", number(file.size)},
                {"content_size", number(file.contentSize)},
                {"recipients", recipients},
                {"own_key", file.fittingKey ? QJsonValue(file.fittingKey->fingerprint.hex()) : QJsonValue()},
                {"names", QJsonArray::fromStringList(file.names)}};
    }

    std::vector<Path> m_files;
    bool m_json = false;
};

} // namespace

CommandPointer makeInspect()
{
    return std::make_unique<InspectCommand>();
}

} // namespace coprime::cli
