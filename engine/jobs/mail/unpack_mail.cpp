#include "jobs/mail/unpack_mail.h"

#include "archive/bundle.h"
#include "archive/layout.h"
#include "io/message.h"
#include "io/progress_source.h"
#include "jobs/mail/mail_pieces.h"

#include <deque>

namespace coprime::jobs {
namespace {

void giveTo(Receiver &receiver, const ReceivedAttachment &attachment, Progress &progress)
{
    for (const auto &[entry, content] : attachment.items) {
        MemorySource source(content.bytes);
        ProgressSource cancellable(source, progress, content.bytes.size());
        receiver.add(entry, cancellable);
    }
}

std::vector<Path> writeAttachments(std::span<const ReceivedAttachment> attachments,
                                   const DiskReceiver::Chooser &choose, Progress &progress)
{
    std::deque<DiskReceiver> receivers;
    for (const ReceivedAttachment &attachment : attachments)
        giveTo(receivers.emplace_back(choose, coreCount()), attachment, progress);
    std::vector<Path> places;
    places.reserve(receivers.size());
    for (DiskReceiver &receiver : receivers)
        places.push_back(receiver.commit());
    return places;
}

void streamMail(const OpenedMail &opened, const Path &stream)
{
    const std::vector<ReceivedAttachment> files =
        opened.attachments.empty() ? filesOf(opened) : opened.attachments;
    if (opened.attachments.size() > 1)
        fail(ErrorCode::Usage, Tr::tr("The mail has several attachments, which cannot go to one stream."),
             Tr::tr("Name a folder for them."));
    StreamReceiver receiver(stream);
    if (Progress unwatched; !files.empty())
        giveTo(receiver, files.front(), unwatched);
    receiver.commit();
}

} // namespace

std::vector<ReceivedAttachment> filesOf(const OpenedMail &opened)
{
    std::vector<ReceivedAttachment> files;
    const auto addText = [&](std::string_view name, const QString &text) {
        if (!text.isEmpty() && !opened.isBare)
            files.push_back(
                attachmentOf(std::string(name), mail::Content::copyOf(asBytes(text.toStdString()))));
    };
    addText(archive::messageName, opened.text);
    addText(outerTextName, opened.outerText);
    files.insert(files.end(), opened.attachments.begin(), opened.attachments.end());
    return files;
}

UnpackedMail unpackMail(const OpenedMail &opened, const Step &step, BatchRunner &batch, Progress &progress)
{
    if (isDirectOutput(step.output)) {
        streamMail(opened, step.output);
        return {opened.facts, step.output};
    }
    Path own;
    if (!batch.hasOwnPlace() && !(opened.isBare && step.input.extension() == ".p7m"))
        own = step.input.has_extension() && archive::isPlainName(step.input.stem().native())
                  ? step.input.stem().native()
                  : step.input.filename().native() + ".decrypted";
    const auto choose = [&](const std::string &name) {
        const Path path = batch.unpackedOutputFor(step.input, own / name);
        batch.claim(step, path);
        OutputOptions options = batch.optionsFor(path, 0600);
        options.inBatch = false;
        return DiskReceiver::Target{path, options};
    };
    std::vector<Path> files = writeAttachments(filesOf(opened), choose, progress);
    return {opened.facts, files.empty() ? Path() : folderOf(files.front()), std::move(files)};
}

std::vector<Path> saveAttachments(const SaveAttachmentsRequest &request, Context &context)
{
    FileGuard guard = context.storeGuard();
    if (!request.mailFile.empty())
        guard.protect(request.mailFile);
    const auto choose = [&](const std::string &name) {
        const Path path = absolute(request.folder.path) / name;
        guard.checkOutput(path);
        if (isDirectOutput(path))
            fail(ErrorCode::Refused, Tr::tr("%1 is a pipe or a device.").arg(inQuotes(path)),
                 Tr::tr("Choose another folder."));
        return DiskReceiver::Target{path, {.replace = request.folder.replace, .makeFolders = true}};
    };
    return writeAttachments(request.attachments, choose, context.progress());
}

} // namespace coprime::jobs
