#include "ui/help/rsa_example_dialog.h"

#include "jobs/teaching/textbook.h"
#include "ui/widgets/dialog.h"
#include "ui/widgets/notice.h"
#include "ui/workspace.h"

#include <QComboBox>
#include <QFormLayout>

namespace coprime::ui {
namespace {

class RsaExampleDialog : public Dialog {
public:
    RsaExampleDialog(Workspace &workspace, QWidget *parent)
        : Dialog(parent, "rsaExampleDialog", Tr::tr("How RSA Works")), m_workspace(workspace)
    {
        setWidth(104);
        m_steps->setVerticalSpacing(2);
        m_steps->setFieldGrowthPolicy(QFormLayout::AllNonFixedFieldsGrow);
        addKeySteps();
        addMessageSteps();
        body()->addLayout(m_steps);
        body()->addWidget(mutedLabel(Tr::tr(
            "This is not safe: the key is small, and equal blocks give equal ciphertexts. Real keys have 2048 "
            "bits or more, and real RSA adds random padding and encrypts only the key of a faster cipher.")));
        body()->addStretch();

        connect(m_size, &QComboBox::currentIndexChanged, this, &RsaExampleDialog::makeKey);
        connect(m_message, &QLineEdit::textChanged, this, &RsaExampleDialog::workMessage);
        m_message->setFocus();
        makeKey();
    }

private:
    QLineEdit *addNumber(const char *objectName, const QString &meaning)
    {
        QLineEdit *line = lineEdit(objectName, meaning);
        line->setReadOnly(true);
        line->setFrame(false);
        QPalette onGround;
        onGround.setColor(QPalette::Base, Qt::transparent);
        line->setPalette(onGround);
        line->setFont(fixedFont());
        line->setLayoutDirection(Qt::LeftToRight);
        m_steps->addRow(meaning, line);
        return line;
    }

    void addSection(const QString &title, const QString &words)
    {
        m_steps->addRow(column({m_steps->rowCount() > 0 ? smallGap : 0, heading(title), label(words)}, 2));
    }

    void addKeySteps()
    {
        for (const unsigned bits : jobs::exampleKeySizes)
            m_size->addItem(Tr::tr("%1 bits").arg(bits), bits);
        addSection(
            Tr::tr("1. Make a key"),
            Tr::tr("Multiplying two primes is easy, and finding them again from their product is hard. "
                   "Everyone may know n and e. Only someone who knows p and q can work out d."));
        m_steps->addRow(Tr::tr("Size of the key"),
                        row({m_size, button("newKey", Tr::tr("&New Key"), [this] { makeKey(); }), stretch}));
        m_keyLines = {addNumber("p", Tr::tr("A secret prime, p")),
                      addNumber("q", Tr::tr("Another, q")),
                      addNumber("n", Tr::tr("Public: n = p × q")),
                      addNumber("phi", Tr::tr("Secret: φ = (p − 1) × (q − 1)")),
                      addNumber("e", Tr::tr("Public: e")),
                      addNumber("d", Tr::tr("Private: d, with e × d mod φ = 1"))};
    }

    void addMessageSteps()
    {
        m_message->setMaxLength(200);
        m_message->setText(Tr::tr("Hello"));
        addSection(
            Tr::tr("2. Encrypt with the public key"),
            Tr::tr("Each byte has a code of three digits, such as 072 for H. As many codes as stay below n "
                   "make one number. “mod n” is the remainder after dividing by n."));
        m_steps->addRow(Tr::tr("Your &message"), m_message);
        m_messageLines = {addNumber("numbers", Tr::tr("As numbers, m")),
                          addNumber("ciphertexts", Tr::tr("Encrypted: c = m^e mod n"))};
        addSection(Tr::tr("3. Decrypt with the private key"),
                   Tr::tr("Raising to the power d undoes the power e."));
        m_messageLines << addNumber("decrypted", Tr::tr("Decrypted: c^d mod n"))
                       << addNumber("back", Tr::tr("As text again"));
    }

    static void fill(const QList<QLineEdit *> &lines, const QStringList &texts)
    {
        for (qsizetype index = 0; index < lines.size(); ++index) {
            lines[index]->setText(texts.value(index));
            lines[index]->setCursorPosition(0);
        }
    }

    void makeKey()
    {
        m_key.reset();
        const auto work = [bits = m_size->currentData().toUInt()](jobs::Context &context) {
            return jobs::makeExampleKey(bits, context);
        };
        m_work.set(m_workspace.run(this, work, [this](const Result<jobs::ExampleKey> &key) {
            if (notice()->showsFailureOf(key))
                return;
            m_key = *key;
            fill(m_keyLines, {key->p, key->q, key->n, key->phi, key->e, key->d});
            fill(m_messageLines, {});
            workMessage();
        }));
    }

    void workMessage()
    {
        if (!m_key)
            return;
        const auto work = [key = *m_key, message = m_message->text()](jobs::Context &context) {
            return jobs::workExample(key, message, context);
        };
        m_work.set(m_workspace.run(this, work, [this](const Result<jobs::WorkedExample> &example) {
            if (!notice()->showsFailureOf(example))
                fill(m_messageLines, {example->numbers.join(' '), example->ciphertexts.join(' '),
                                      example->decrypted.join(' '), example->message});
        }));
    }

    Workspace &m_workspace;
    QFormLayout *m_steps = new QFormLayout;
    QComboBox *m_size = comboBox("size", Tr::tr("Size of the key"), {});
    QLineEdit *m_message = lineEdit("message", Tr::tr("Your message"));
    QList<QLineEdit *> m_keyLines;
    QList<QLineEdit *> m_messageLines;
    std::optional<jobs::ExampleKey> m_key; ///< Nothing while one is being made.
    LatestJob m_work;
};

} // namespace

void openRsaExample(Workspace &workspace, QWidget *parent)
{
    (new RsaExampleDialog(workspace, parent))->open();
}

} // namespace coprime::ui
