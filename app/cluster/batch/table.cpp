#include "batch/table.h"

#include "base/result.h"
#include "io/input_file.h"
#include "io/message.h"
#include "pki/pem.h"

#include <csv.h>

namespace coprime::cluster {
namespace {

constexpr std::size_t largestTable = 256 << 20;
constexpr std::size_t lowestHeadingRow = 50;
constexpr qsizetype mostProblemsNamed = 20;

using Cells = std::vector<SecretBytes>;

/// The rows of CSV text, one at a time.
class RowReader {
public:
    RowReader(std::string_view text, char separator) : m_rest(text)
    {
        csv_init(&m_parser, CSV_STRICT | CSV_STRICT_FINI | CSV_REPALL_NL);
        csv_set_delim(&m_parser, static_cast<unsigned char>(separator));
    }
    RowReader(const RowReader &) = delete;
    RowReader &operator=(const RowReader &) = delete;
    ~RowReader()
    {
        wipe(m_parser.entry_buf, m_parser.entry_size);
        csv_free(&m_parser);
    }

    /// False at the end, and at a quotation mark that is out of place.
    bool next()
    {
        m_cells.clear();
        ++m_number;
        for (m_isWhole = false; !m_isWhole && !m_isBroken && !m_rest.empty();) {
            const std::size_t length = std::min(m_rest.find_first_of("\r\n"), m_rest.size());
            m_isBroken = !feed(m_rest.substr(0, length)) || !feed("\n");
            m_rest.remove_prefix(length);
            m_rest.remove_prefix(std::min<std::size_t>(m_rest.starts_with("\r\n") ? 2 : 1, m_rest.size()));
            m_isBroken = m_isBroken || (!m_isWhole && m_rest.empty());
        }
        return m_isWhole;
    }

    const Cells &cells() const { return m_cells; }
    std::size_t number() const { return m_number; }
    bool isBroken() const { return m_isBroken; }

private:
    bool feed(std::string_view text)
    {
        const auto addCell = [](void *cell, std::size_t size, void *self) {
            static_cast<RowReader *>(self)->m_cells.push_back(
                toSecret({static_cast<std::uint8_t *>(cell), size}));
        };
        const auto endRow = [](int, void *self) { static_cast<RowReader *>(self)->m_isWhole = true; };
        return csv_parse(&m_parser, text.data(), text.size(), addCell, endRow, this) == text.size();
    }

    csv_parser m_parser{};
    std::string_view m_rest;
    Cells m_cells;
    std::size_t m_number = 0;
    bool m_isWhole = false;
    bool m_isBroken = false;
};

/// Where each column is among the headings.
struct Layout {
    std::vector<std::optional<std::size_t>> places;
    std::size_t width;
};

std::optional<Layout> layoutIn(const Cells &cells, const std::vector<Column> &columns)
{
    Layout layout{std::vector<std::optional<std::size_t>>(columns.size()), cells.size()};
    for (std::size_t place = 0; place < cells.size(); ++place) {
        QString heading = QString::fromUtf8(QByteArrayView(cells[place])).toLower();
        heading.removeIf([](QChar character) { return !character.isLetterOrNumber(); });
        for (std::size_t column = 0; column < columns.size(); ++column) {
            if (columns[column].names.contains(heading) && std::exchange(layout.places[column], place))
                fail(ErrorCode::WrongFormat,
                     Tr::tr("Two columns both hold the %1.").arg(inQuotes(columns[column].names.first())),
                     Tr::tr("Remove one, or give it another heading."));
        }
    }
    for (std::size_t column = 0; column < columns.size(); ++column) {
        if (columns[column].isRequired && !layout.places[column])
            return std::nullopt;
    }
    return layout;
}

TableRow pickCells(const RowReader &reader, const Layout &layout)
{
    const Cells &cells = reader.cells();
    for (std::size_t place = layout.width; place < cells.size(); ++place) {
        if (!cells[place].empty())
            fail(ErrorCode::WrongFormat, Tr::tr("It has more cells than there are headings."),
                 Tr::tr("Put quotation marks around a cell that holds the separator."));
    }
    TableRow row{reader.number(), {}};
    for (const std::optional<std::size_t> place : layout.places) {
        row.cells.push_back(place && *place < cells.size() ? cells[*place] : SecretBytes());
        if (asText(row.cells.back()).find("\ufffd") != std::string_view::npos)
            fail(ErrorCode::WrongFormat, Tr::tr("It is not UTF-8 text."),
                 Tr::tr("Save the file as “CSV UTF-8”."));
    }
    return row;
}

QStringList takeRows(RowReader &reader, const Layout &layout,
                     const std::function<void(const TableRow &)> &take)
{
    QStringList problems;
    const auto note = [&](const QString &problem) {
        problems << Tr::tr("Row %1: %2").arg(QString::number(reader.number()), problem);
    };
    while (problems.size() <= mostProblemsNamed && reader.next()) {
        if (std::ranges::all_of(reader.cells(), &SecretBytes::empty))
            continue;
        if (const auto taken = attempt([&] { take(pickCells(reader, layout)); }); !taken)
            note(describe(taken.error()));
    }
    if (reader.isBroken())
        note(Tr::tr("A quotation mark is out of place, or is not closed."));
    if (problems.size() > mostProblemsNamed)
        problems.back() = "…";
    return problems;
}

} // namespace

void readTable(const Path &file, const std::vector<Column> &columns,
               const std::function<void(const TableRow &)> &take)
{
    const SecretBytes text = pki::toUtf8(readFile(file, largestTable));
    for (const char separator : {',', ';', '\t'}) {
        RowReader reader(asText(text), separator);
        std::optional<Layout> layout;
        while (!layout && reader.number() < lowestHeadingRow && reader.next())
            layout = layoutIn(reader.cells(), columns);
        if (!layout)
            continue;
        if (const QStringList problems = takeRows(reader, *layout, take); !problems.isEmpty())
            fail(ErrorCode::WrongFormat,
                 Tr::tr("Nothing was done, because of these rows of %1:").arg(inQuotes(file)) + "\n  " +
                     problems.join("\n  "));
        return;
    }
    QStringList headings;
    for (const Column &column : columns) {
        if (column.isRequired)
            headings << column.names.first();
    }
    fail(ErrorCode::WrongFormat,
         Tr::tr("%1 has no row with the headings %2.").arg(inQuotes(file), headings.join(", ")),
         Tr::tr("Put them above the columns, and save the file as “CSV UTF-8”."));
}

} // namespace coprime::cluster
