#include "ui/speed/chart.h"

#include "io/csv.h"
#include "io/message.h"
#include "jobs/file_speed.h"
#include "jobs/speed.h"
#include "jobs/teaching/study.h"

#include <QLocale>

#include <cmath>

namespace coprime::ui {
namespace {

Figure timeFigure(const QString &chart, const QString &axis, const QString &group, const QString &series,
                  double ms)
{
    return {chart, Tr::tr("ms"), axis, group, series, ms};
}

QString methodText(jobs::Method method)
{
    return QStringList{Tr::tr("Plain exponentiation"), Tr::tr("CRT"), Tr::tr("Encrypted file")}.at(
        static_cast<qsizetype>(method));
}

Figures keySizeFigures(const jobs::StudyRow &row)
{
    const QString axis = Tr::tr("Key size in bits");
    const QString bits = QString::number(row.bits);
    const QString length = Tr::tr("Blocks of %1").arg(row.blockLength);
    return {timeFigure(Tr::tr("Study: key generation"), axis, bits, row.kernel, row.keygenMs.value_or(0)),
            timeFigure(Tr::tr("Study: encrypting, by key size and block, on %1").arg(row.kernel), axis, bits,
                       length, row.encryptMs),
            timeFigure(Tr::tr("Study: decrypting, by key size and block, on %1").arg(row.kernel), axis, bits,
                       length, row.decryptMs)};
}

} // namespace

Figures figuresOf(const jobs::Measurement &measurement)
{
    const QStringList titles{Tr::tr("Making a key"), Tr::tr("Private operation: signing or decrypting"),
                             Tr::tr("Public operation: checking or encrypting")};
    return {timeFigure(titles.at(static_cast<qsizetype>(measurement.operation)), Tr::tr("Key size in bits"),
                       QString::number(measurement.bits), measurement.kernel, measurement.meanMs)};
}

Figures figuresOf(const jobs::Throughput &throughput)
{
    const QStringList operations{Tr::tr("Encrypt"), Tr::tr("Decrypt"), Tr::tr("Sign")};
    return {{Tr::tr("Files in memory"), Tr::tr("MiB/s"), Tr::tr("Operation"),
             operations.at(static_cast<qsizetype>(throughput.operation)),
             throughput.threads == 1 ? Tr::tr("One thread")
                                     : Tr::tr("%Ln threads", nullptr, static_cast<int>(throughput.threads)),
             throughput.mibPerSecond}};
}

Figures figuresOf(const jobs::StudyRow &row)
{
    const auto inOneChart = [&](const QString &chart, const QString &groupForm, const QString &series) {
        const QString axis = Tr::tr("Operation");
        return Figures{timeFigure(chart, axis, groupForm.arg(Tr::tr("Encrypt")), series, row.encryptMs),
                       timeFigure(chart, axis, groupForm.arg(Tr::tr("Decrypt")), series, row.decryptMs)};
    };
    const QString axis = Tr::tr("Characters in a block");
    const QString length = QString::number(row.blockLength);
    switch (row.experiment) {
    case jobs::Experiment::BlockLength:
        return {
            timeFigure(Tr::tr("Study: encrypting at 1024 bits"), axis, length, row.kernel, row.encryptMs),
            timeFigure(Tr::tr("Study: decrypting at 1024 bits"), axis, length, row.kernel, row.decryptMs)};
    case jobs::Experiment::KeySize:
        return keySizeFigures(row);
    case jobs::Experiment::Crt:
        return {timeFigure(Tr::tr("Study: decrypting with and without CRT, at 2048 bits"), Tr::tr("Kernel"),
                           row.kernel, methodText(row.method), row.decryptMs)};
    case jobs::Experiment::Limbs:
        return inOneChart(Tr::tr("Study: the width of a limb, at 2048 bits"), "%1",
                          row.kernel == "portable32" ? Tr::tr("32 bits") : Tr::tr("64 bits"));
    case jobs::Experiment::FileFormat:
        break;
    }
    return inOneChart(Tr::tr("Study: raw RSA and Coprime's file format, at 2048 bits"), "%1, " + row.kernel,
                      methodText(row.method));
}

void Chart::add(const Figure &figure)
{
    if (!groups.contains(figure.group))
        groups << figure.group;
    if (!series.contains(figure.series))
        series << figure.series;
    values[{figure.group, figure.series}] = figure.value;
}

std::optional<double> Chart::valueAt(const QString &group, const QString &oneSeries) const
{
    const auto found = values.find({group, oneSeries});
    return found == values.end() ? std::nullopt : std::optional(found->second);
}

double Chart::highest() const
{
    double most = 0;
    for (const auto &[place, value] : values)
        most = std::max(most, value);
    return most;
}

QString figureText(double value)
{
    const int decimals = value > 0 ? 2 - static_cast<int>(std::floor(std::log10(value))) : 0;
    return QLocale().toString(value, 'f', std::max(decimals, 0));
}

QByteArray toCsv(const std::vector<Chart> &charts)
{
    QByteArray csv =
        byteOrderMark.toByteArray() + csvRow({"chart", "axis", "group", "series", "value", "unit"});
    for (const Chart &chart : charts) {
        for (const QString &group : chart.groups) {
            for (const QString &series : chart.series) {
                if (const std::optional<double> value = chart.valueAt(group, series))
                    csv +=
                        csvRow({chart.title, chart.axis, group, series, QString::number(*value), chart.unit});
            }
        }
    }
    return csv;
}

} // namespace coprime::ui
