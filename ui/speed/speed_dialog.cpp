#include "ui/speed/speed_dialog.h"

#include "jobs/file_speed.h"
#include "jobs/speed.h"
#include "jobs/teaching/study.h"
#include "rsa/generate.h"
#include "ui/speed/plot.h"
#include "ui/widgets/dialog.h"
#include "ui/widgets/notice.h"
#include "ui/widgets/progress_view.h"
#include "ui/widgets/saving.h"
#include "ui/workspace.h"

#include <QBuffer>
#include <QComboBox>
#include <QFormLayout>
#include <QHeaderView>
#include <QTableWidget>

namespace coprime::ui {
namespace {

/// Where a job leaves its figures for the dialog, which may be gone by then.
class FigureTray {
public:
    void put(const Figures &figures)
    {
        const std::scoped_lock lock(m_mutex);
        m_figures.insert(m_figures.end(), figures.begin(), figures.end());
    }
    Figures take()
    {
        const std::scoped_lock lock(m_mutex);
        return std::exchange(m_figures, {});
    }

private:
    std::mutex m_mutex;
    Figures m_figures;
};

class SpeedDialog : public Dialog {
public:
    SpeedDialog(Workspace &workspace, QWidget *parent)
        : Dialog(parent, "speedDialog", Tr::tr("Speed Test")), m_workspace(workspace)
    {
        setWidth(112);
        m_options = boxed(column({m_test, m_rsaOptions, m_about}));
        body()->addWidget(m_options);
        body()->addWidget(m_shown);
        body()->addWidget(m_plot, 1);
        body()->addWidget(m_table);
        body()->addWidget(m_progress);
        setUpTable();
        addRsaOptions();

        m_saveCsv =
            addButton("saveCsv", Tr::tr("Export &CSV…"), [this] { save(toCsv(m_charts), "speed.csv"); });
        m_savePng = addButton("savePng", Tr::tr("Export &PNG…"), [this] { save(plotAsPng(), "speed.png"); });
        addPrimary(Tr::tr("&Start"), [this] { start(); });
        closeButton()->setText(Tr::tr("Close"));

        connect(m_test, &Choice::changed, this, &SpeedDialog::showState);
        connect(m_progress, &ProgressView::busyChanged, this, &SpeedDialog::showState);
        connect(m_shown, &QComboBox::currentIndexChanged, this, &SpeedDialog::showChart);
        connect(m_shown, &QComboBox::activated, this, [this] { m_following = Following::Nothing; });
        connect(&m_collector, &QTimer::timeout, this, &SpeedDialog::collect);
        showState();
    }

private:
    enum Test { Rsa, Files, Study };
    /// Which of a run's charts come to the front by themselves.
    enum class Following { Nothing, First, Each };

    void setUpTable()
    {
        m_table->setEditTriggers(QAbstractItemView::NoEditTriggers);
        m_table->setTabKeyNavigation(false);
        m_table->horizontalHeader()->setSectionResizeMode(QHeaderView::Stretch);
        m_table->verticalHeader()->setDefaultSectionSize(fontMetrics().height() + 6);
        m_table->setFixedHeight(4 * (fontMetrics().height() + 8));
    }

    void addRsaOptions()
    {
        for (const unsigned bits : rsa::keySizes)
            m_sizes->layout()->addWidget(checkBox(qPrintable("bits" + QString::number(bits)),
                                                  QString::number(bits), bits <= rsa::defaultKeyBits));
        static_cast<QBoxLayout *>(m_sizes->layout())->addStretch();
        // Each kernel checks itself before it is listed.
        m_workspace.run(
            this, [](jobs::Context &) { return jobs::availableKernels(); },
            [this](const Result<QStringList> &kernels) {
                if (notice()->showsFailureOf(kernels))
                    return;
                const QString fastestNative = kernels->value(kernels->first() == "gmp" ? 1 : 0);
                for (const QString &kernel : *kernels)
                    m_kernels->layout()->addWidget(
                        checkBox(qPrintable(kernel), kernel, kernel == "gmp" || kernel == fastestNative));
                static_cast<QBoxLayout *>(m_kernels->layout())->addStretch();
            });
    }

    static QStringList tickedIn(const QWidget *boxes)
    {
        QStringList names;
        for (const QCheckBox *box : boxes->findChildren<QCheckBox *>()) {
            if (box->isChecked())
                names << box->objectName();
        }
        return names;
    }

    void showState()
    {
        const bool isBusy = m_progress->isBusy();
        m_options->setEnabled(!isBusy);
        m_rsaOptions->setVisible(m_test->chosen() == Rsa);
        m_about->setText(QStringList{
            Tr::tr(
                "The kernel gmp is the GMP backend, and the others belong to the native one. Lower is faster."),
            Tr::tr(
                "Encrypts, decrypts and signs 32 MiB in memory, so that no disk slows it. Higher is faster."),
            Tr::tr(
                "Repeats the experiments of Biswas et al. (2003): a text of 10,000 characters is cut into blocks, "
                "and each is encrypted and decrypted as one number with raw RSA. Lower is faster.")}
                             .at(m_test->chosen()));
        primary()->setEnabled(!isBusy);
        for (QWidget *control : std::initializer_list<QWidget *>{m_shown, m_table, m_saveCsv, m_savePng})
            control->setEnabled(!m_charts.empty());
    }

    void start()
    {
        notice()->clear();
        m_following = m_test->chosen() == Study ? Following::Each : Following::First;
        m_seen.clear();
        if (m_test->chosen() == Files) {
            run(jobs::measureFileSpeed, jobs::FileSpeedRequest{.seconds = 0.5});
        } else if (m_test->chosen() == Study) {
            run(jobs::runStudy, jobs::StudyRequest());
        } else {
            jobs::SpeedRequest request;
            request.kernels = tickedIn(m_kernels);
            for (QString size : tickedIn(m_sizes))
                request.bits.push_back(size.remove("bits").toUInt());
            request.seconds = 0.3;
            request.runs = 10; // Finding a key is a matter of luck.
            if (request.kernels.isEmpty() || request.bits.empty())
                notice()->showMessage(Tone::Caution, Tr::tr("Choose at least one key size and one kernel."));
            else
                run(jobs::measureSpeed, request);
        }
    }

    template <typename Measure, typename Request>
    void run(Measure measure, Request request)
    {
        request.onMeasured = [tray = m_tray](const auto &result) { tray->put(figuresOf(result)); };
        Job *job = m_workspace.run(
            this, [measure, request](jobs::Context &context) { measure(request, context); },
            [this](const Result<Done> &result) {
                m_collector.stop();
                collect();
                if (!result.failedWith(ErrorCode::Cancelled))
                    notice()->showsFailureOf(result);
            });
        m_progress->follow(job, Tr::tr("Measuring…"), ProgressView::Unit::Share);
        m_collector.start(100);
    }

    void collect()
    {
        const Figures figures = m_tray->take();
        for (const Figure &figure : figures) {
            if (m_shown->findText(figure.chart) < 0) {
                m_charts.push_back({figure.chart, figure.unit, figure.axis});
                m_shown->addItem(figure.chart);
            }
            const int index = m_shown->findText(figure.chart);
            m_charts.at(static_cast<std::size_t>(index)).add(figure);
            if (!m_seen.insert(index).second || m_following == Following::Nothing)
                continue;
            m_shown->setCurrentIndex(index);
            if (m_following == Following::First)
                m_following = Following::Nothing;
        }
        if (!figures.empty()) {
            showChart();
            showState();
        }
    }

    void showChart()
    {
        const Chart &chart = m_charts.at(static_cast<std::size_t>(m_shown->currentIndex()));
        m_plot->setChart(chart);
        m_table->setRowCount(countOf(chart.series));
        m_table->setColumnCount(countOf(chart.groups));
        m_table->setVerticalHeaderLabels(chart.series);
        m_table->setHorizontalHeaderLabels(chart.groups);
        for (int series = 0; series < chart.series.size(); ++series) {
            for (int group = 0; group < chart.groups.size(); ++group) {
                const std::optional<double> value = chart.valueAt(chart.groups[group], chart.series[series]);
                auto *cell = new QTableWidgetItem(value ? figureText(*value) + ' ' + chart.unit : QString());
                cell->setTextAlignment(Qt::AlignCenter);
                m_table->setItem(series, group, cell);
            }
        }
    }

    QByteArray plotAsPng() const
    {
        QBuffer png;
        m_plot->toImage().save(&png, "PNG");
        return png.data();
    }

    void save(const QByteArray &content, const Path &name)
    {
        savePublicFile(m_workspace, this, {Tr::tr("Export"), name, {}},
                       [content](const jobs::Destination &destination, jobs::Context &context) {
                           context.savePublic(asBytes(content.toStdString()), destination);
                       });
    }

    Workspace &m_workspace;
    Choice *m_test = new Choice(
        {{"rsa", Tr::tr("&Key sizes")}, {"files", Tr::tr("&Files")}, {"study", Tr::tr("&Timing study")}});
    QWidget *m_sizes = boxed(row({}, largeGap));
    QWidget *m_kernels = boxed(row({}, largeGap));
    QWidget *m_rsaOptions = boxed(form({{Tr::tr("Bits:"), m_sizes}, {Tr::tr("Kernels:"), m_kernels}}));
    QLabel *m_about = mutedLabel({}, "about");
    QWidget *m_options = nullptr;
    QComboBox *m_shown = comboBox("chart", Tr::tr("Chart"), {});
    Plot *m_plot = named(
        new Plot(Tr::tr(
            "Press Start to see how fast this computer is.\nThe test uses keys that it throws away, never yours.")),
        "plot", Tr::tr("Plot"));
    QTableWidget *m_table = named(new QTableWidget, "table", Tr::tr("The figures of the chart"));
    ProgressView *m_progress = new ProgressView;
    QPushButton *m_saveCsv = nullptr;
    QPushButton *m_savePng = nullptr;

    std::shared_ptr<FigureTray> m_tray = std::make_shared<FigureTray>();
    QTimer m_collector;
    std::vector<Chart> m_charts; ///< In the order of m_shown.
    Following m_following = Following::First;
    std::set<int> m_seen; ///< The charts that this run has added to.
};

} // namespace

void openSpeedTest(Workspace &workspace, QWidget *parent)
{
    (new SpeedDialog(workspace, parent))->open();
}

} // namespace coprime::ui
