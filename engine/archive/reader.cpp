#include "archive/reader.h"

#include "archive/library.h"
#include "io/descriptor.h"
#include "io/message.h"

#include <fcntl.h>
#include <unistd.h>

namespace coprime::archive {
namespace {

[[noreturn]] void failAsDamagedArchive()
{
    fail(ErrorCode::Damaged,
         Tr::tr("The archive is damaged, cut off, or packed in a way that Coprime cannot read."),
         Tr::tr("Download it again, or ask the sender for a new copy."));
}

Entry toEntry(archive_entry *header)
{
    const char *const name = LIBARCHIVE(entry_pathname)(header);
    const la_int64_t size = LIBARCHIVE(entry_size)(header);
    if (!name || size < 0)
        failAsDamagedArchive();
    Entry entry{.name = name,
                .mode = LIBARCHIVE(entry_mode)(header) & 07777,
                .modified = {LIBARCHIVE(entry_mtime)(header), LIBARCHIVE(entry_mtime_nsec)(header)}};
    const auto type = LIBARCHIVE(entry_filetype)(header);
    const char *const linkTarget = LIBARCHIVE(entry_symlink)(header);
    if (const char *const file = LIBARCHIVE(entry_hardlink)(header)) {
        entry.kind = Entry::Kind::HardLink;
        entry.target = file;
    } else if (type == AE_IFLNK && linkTarget) {
        entry.kind = Entry::Kind::Link;
        entry.target = linkTarget;
    } else if (type == AE_IFDIR) {
        entry.kind = Entry::Kind::Folder;
        if (entry.name.ends_with('/'))
            entry.name.pop_back();
    } else if (type == AE_IFREG && LIBARCHIVE(entry_sparse_count)(header) == 0) {
        entry.size = static_cast<std::uint64_t>(size);
    } else {
        fail(ErrorCode::Refused,
             Tr::tr("The archive holds %1, which is not a plain file, a folder or a link.")
                 .arg(inQuotes(Path(name))),
             Tr::tr("Nothing was unpacked. Ask the sender to pack it again."));
    }
    return entry;
}

} // namespace

struct Reader::State {
    static la_ssize_t fetch(::archive *, void *self, const void **bytes)
    {
        State &state = *static_cast<State *>(self);
        try {
            const ByteView block =
                state.input ? state.input->take()
                            : ByteView(state.buffer).first(readSome(state.file, state.buffer, state.path));
            *bytes = block.data();
            return std::ssize(block);
        } catch (...) {
            state.failure = std::current_exception();
            return -1;
        }
    }

    static la_int64_t seek(::archive *, void *self, la_int64_t offset, int origin)
    {
        const off_t position = lseek(static_cast<State *>(self)->file.get(), offset, origin);
        return position < 0 ? ARCHIVE_FATAL : position;
    }

    void open() { check(LIBARCHIVE(read_open)(handle.get(), this, nullptr, fetch, nullptr) == ARCHIVE_OK); }

    void check(bool succeeded) const
    {
        if (failure)
            std::rethrow_exception(failure);
        if (succeeded)
            return;
        // Only the wording tells this failure from others.
        const char *const reason = LIBARCHIVE(error_string)(handle.get());
        if (reason && std::string_view(reason) == "Incorrect passphrase")
            fail(ErrorCode::WrongPassphrase, Tr::tr("The password is wrong."),
                 Tr::tr("Check it and try again."));
        failAsDamagedArchive();
    }

    BlockSource *input = nullptr; ///< A tar. A ZIP comes from the file.
    Path path;
    Descriptor file;
    Bytes buffer;
    NameEncoding::Kind encoding = NameEncoding::Utf8;
    std::exception_ptr failure;
    archive_entry *header = nullptr;
    ArchiveHandle handle{LIBARCHIVE(read_new)()};
};

Reader::Reader(BlockSource &input) : m_state(std::make_unique<State>())
{
    m_state->input = &input;
    // In a UTF-8 locale libarchive would compose accents, and so change names.
    m_state->encoding = NameEncoding::Unconverted;
    checkSetUp(LIBARCHIVE(read_support_format_tar)(m_state->handle.get()));
    m_state->open();
}

Reader::Reader(const Path &path, ByteView password) : m_state(std::make_unique<State>())
{
    m_state->path = path;
    m_state->file = Descriptor(open(path.c_str(), O_RDONLY | O_CLOEXEC));
    if (!m_state->file)
        failToRead(path);
    ::archive *const handle = m_state->handle.get();
    checkSetUp(LIBARCHIVE(read_support_format_zip_seekable)(handle));
    if (!password.empty()) {
        SecretBytes terminated = toSecret(password);
        terminated.push_back(0);
        m_state->check(LIBARCHIVE(read_add_passphrase)(handle, asText(terminated).data()) == ARCHIVE_OK);
    }
    m_state->buffer.resize(std::size_t{64} << 10);
    checkSetUp(LIBARCHIVE(read_set_seek_callback)(handle, State::seek));
    m_state->open();
}

Reader::~Reader() = default;

std::optional<Entry> Reader::next()
{
    const NameEncoding encoding(m_state->encoding);
    const int status = LIBARCHIVE(read_next_header)(m_state->handle.get(), &m_state->header);
    // It warns of a name that it left unconverted.
    m_state->check(status == ARCHIVE_OK || status == ARCHIVE_WARN || status == ARCHIVE_EOF);
    if (status == ARCHIVE_EOF)
        return std::nullopt;
    return toEntry(m_state->header);
}

bool Reader::isEncrypted() const
{
    return LIBARCHIVE(entry_is_data_encrypted)(m_state->header) != 0;
}

std::size_t Reader::read(MutableBytes buffer)
{
    // A ZIP's wrong authentication code is only a warning to libarchive. Here it is a failure.
    const la_ssize_t count = LIBARCHIVE(read_data)(m_state->handle.get(), buffer.data(), buffer.size());
    m_state->check(count >= 0);
    return static_cast<std::size_t>(count);
}

} // namespace coprime::archive
