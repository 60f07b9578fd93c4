#include "jobs/keys/paper.h"

#include "io/message.h"
#include "jobs/keys/pdf.h"
#include "rsa/hash.h"

#include <QRegularExpression>

#include <map>

namespace coprime::jobs {
namespace paper {
namespace {

using Font = PdfWriter::Font;

constexpr std::string_view partMark = "Coprime paper ";
constexpr std::string_view partEnd = "End of part";
/// A part then makes a QR code of at most 109 modules.
constexpr qsizetype linesInPart = 12;
constexpr double moduleSize = 1.92;
constexpr double partHeight = 228;
/// All of it also fits on a Letter page.
constexpr double left = 40;
constexpr double top = 790;
constexpr double bottom = 70;

/// Of the characters alone, however they are spaced or quoted.
QString checksumOf(QString text)
{
    static const QRegularExpression spacing(R"([\s>])");
    const Bytes digest = rsa::digest(rsa::Hash::Sha256, asBytes(text.remove(spacing).toStdString()));
    return QString::fromStdString(toHex(ByteView(digest).first(3)));
}

std::vector<QStringList> partsOf(const QString &pem)
{
    const QStringList lines = pem.split('\n', Qt::SkipEmptyParts);
    const qsizetype count = (lines.size() + linesInPart - 1) / linesInPart;
    const QString print = QString::fromLatin1(partMark) + checksumOf(pem);
    std::vector<QStringList> parts;
    for (qsizetype index = 0; index < count; ++index) {
        const QStringList body = lines.mid(index * linesInPart, linesInPart);
        const QString heading = QString("%1 part %2 of %3 check %4")
                                    .arg(print)
                                    .arg(index + 1)
                                    .arg(count)
                                    .arg(checksumOf(body.join(' ')));
        parts.push_back(QStringList{heading} + body + QStringList{QString::fromLatin1(partEnd)});
    }
    return parts;
}

bool isPrintable(const QString &text)
{
    return QString::fromLatin1(text.toLatin1()) == text;
}

/// The standard fonts have only Latin-1, so other languages get the English text.
QString printed(const char *source)
{
    const QString translated = Tr::tr(source);
    return isPrintable(translated) ? translated : QString(source);
}

QStringList wrapped(const QString &paragraph)
{
    constexpr qsizetype longestLine = 104;
    QStringList lines;
    for (const QString &word : paragraph.split(' ')) {
        if (lines.isEmpty() || lines.back().size() + word.size() >= longestLine)
            lines << word;
        else
            lines.back() += ' ' + word;
    }
    return lines;
}

/// Returns where the parts can start.
double addInstructions(PdfWriter &pdf, const store::People &keys)
{
    const store::Person &owner = keys.front();
    const QString name = isPrintable(owner.text()) ? owner.text() : visible(owner.identity.email);
    double y =
        pdf.addLines({printed(QT_TRANSLATE_NOOP("Tr", "Coprime paper backup"))}, Font::Bold, 18, left, top);
    const QString facts =
        printed(QT_TRANSLATE_NOOP("Tr", "%1. Made on %2. Keys: %3. Fingerprint of the first:"))
            .arg(name, QDate::currentDate().toString(Qt::ISODate), QString::number(keys.size()));
    y = pdf.addLines(wrapped(facts), Font::Plain, 10, left, y - 6);
    y = pdf.addLines({owner.fingerprint.grouped()}, Font::Fixed, 9, left, y - 2);
    for (const char *paragraph :
         {QT_TRANSLATE_NOOP(
              "Tr",
              "These pages hold your private keys under the password that you chose for this backup. "
              "Keep them somewhere safe, and the password somewhere else. Your contacts are not in them."),
          QT_TRANSLATE_NOOP(
              "Tr",
              "1. To restore, scan every QR code, in any order, into one text file. From scans or photos of "
              "the pages:  zbarimg --raw page-*.png > keys.txt"),
          QT_TRANSLATE_NOOP(
              "Tr",
              "2. Where a code cannot be read, type the text beside it, from its first line to its last. "
              "Coprime names any part that is missing or mistyped."),
          QT_TRANSLATE_NOOP("Tr",
                            "3. Choose Import in the Key Pair tab, or run:  coprime-cli import keys.txt"),
          QT_TRANSLATE_NOOP(
              "Tr", "Without Coprime, put the parts in order and drop the first and last line of each. "
                    "The rest is PKCS #8 in PEM form:  openssl pkey -in keys.txt")})
        y = pdf.addLines(wrapped(printed(paragraph)), Font::Plain, 10, left, y - 6);
    return y - 24;
}

} // namespace
} // namespace paper

QByteArray makePaper(std::string_view pem, const store::People &keys)
{
    PdfWriter pdf;
    pdf.newPage();
    double y = paper::addInstructions(pdf, keys);
    for (const QStringList &part : paper::partsOf(QString::fromLatin1(pem))) {
        if (y - paper::partHeight < paper::bottom) {
            pdf.newPage();
            y = paper::top;
        }
        pdf.addQrCode(part.join('\n').toLatin1() + '\n', paper::left, y, paper::moduleSize);
        pdf.addLines(part, PdfWriter::Font::Fixed, 7.5, paper::left + paper::partHeight - 2, y);
        y -= paper::partHeight;
    }
    return pdf.finish();
}

bool holdsPaperParts(std::string_view text)
{
    return text.find(paper::partMark) != std::string_view::npos &&
           text.find(paper::partEnd) != std::string_view::npos;
}

std::optional<std::string> joinPaperParts(std::string_view text)
{
    static const QRegularExpression partPattern(
        R"((?s)Coprime paper (\w{6}) part (\d{1,4}) of (\d{1,4}) check (\w{6})(.{0,4000}?)End of part)");
    static const QRegularExpression pdfQuotes("[()']");
    if (!holdsPaperParts(text))
        return std::nullopt;
    QString print;
    int count = 0;
    std::map<int, QString> bodies;
    QStringList mistyped;
    for (const QRegularExpressionMatch &part :
         partPattern.globalMatch(QString::fromUtf8(text).remove(pdfQuotes))) {
        if (!print.isEmpty() && part.captured(1) != print)
            fail(ErrorCode::Damaged,
                 Tr::tr("The parts come from two paper backups, %1 and %2.").arg(print, part.captured(1)),
                 Tr::tr("Import one at a time."));
        print = part.captured(1);
        count = std::max(count, part.captured(3).toInt());
        if (paper::checksumOf(part.captured(5)) == part.captured(4))
            bodies[part.captured(2).toInt()] = part.captured(5);
        else
            mistyped << part.captured(2);
    }
    QString pem;
    QStringList missing;
    for (int number = 1; number <= count; ++number) {
        if (!bodies.contains(number) && mistyped.contains(QString::number(number)))
            fail(ErrorCode::Damaged, Tr::tr("Part %1 of the paper backup is mistyped.").arg(number),
                 Tr::tr("Compare it with the page, above all O and 0, and l, I and 1."));
        if (!bodies.contains(number))
            missing << QString::number(number);
        pem += bodies[number];
    }
    if (!missing.isEmpty())
        fail(ErrorCode::Damaged,
             Tr::tr("The paper backup has %1 parts. These are missing: %2.")
                 .arg(count)
                 .arg(missing.join(", ")),
             Tr::tr("Scan or type them into the same file."));
    return count == 0 ? std::nullopt : std::optional(pem.toStdString());
}

} // namespace coprime::jobs
