#include "support/office.h"
#include "translations/language.h"

#include <QRegularExpression>
#include <QXmlStreamReader>

namespace coprime::test {

class Catalogues : public QObject {
    Q_OBJECT

    struct Message {
        QString source;
        QStringList forms{};
    };

    /// An unfinished message has no forms.
    static QList<Message> messagesIn(const Path &file)
    {
        QList<Message> messages;
        QXmlStreamReader xml(contentOf(file));
        for (bool isPlural = false; !xml.atEnd(); xml.readNext()) {
            const QString element = xml.isStartElement() ? xml.name().toString() : QString();
            if (element == "message")
                isPlural = xml.attributes().hasAttribute("numerus");
            else if (element == "source")
                messages << Message{xml.readElementText()};
            else if (element == "translation" && xml.attributes().hasAttribute("type"))
                xml.skipCurrentElement();
            else if (element == (isPlural ? "numerusform" : "translation"))
                messages.back().forms << xml.readElementText();
        }
        return messages;
    }

    /// What a translation must keep: placeholders, and the names of options.
    static QStringList fixedPartsOf(const QString &text)
    {
        static const QRegularExpression part(R"(%L?(\d|n)|--[a-z]+(-[a-z]+)*)");
        QStringList parts;
        for (const auto &match : part.globalMatch(text))
            parts << match.captured();
        parts.sort();
        return parts;
    }

private slots:
    void everyTextIsTranslated()
    {
        const ScratchFolder folder;
        QStringList names;
        for (const QString &code : languageCodes().mid(1)) {
            names << "coprime_" + code + ".ts";
            copy(Path(COPRIME_TRANSLATIONS) / toPath(names.back()), folder.path());
        }
        VERIFY_EXIT(runIn(folder.path(), COPRIME_TRANSLATIONS "/update", names), 0);
        for (const QString &name : names) {
            const QList<Message> messages = messagesIn(folder / toPath(name));
            QVERIFY(messages.size() > 1000);
            for (const auto &[source, forms] : messages) {
                const QByteArray where = (name + ": " + source).toUtf8();
                QVERIFY2(!forms.isEmpty() && !forms.contains(""), "Missing in " + where);
                for (const QString &form : forms)
                    QVERIFY2(fixedPartsOf(form) == fixedPartsOf(source), "Other placeholders in " + where);
            }
        }
    }

    void aLocaleFindsItsLanguage()
    {
        QCOMPARE(languageFor("de_AT"), "de");
        QCOMPARE(languageFor("es_MX"), "es");
        QCOMPARE(languageFor("zh_SG"), "zh_CN");
        QCOMPARE(languageFor("zh_TW"), "en");
        QCOMPARE(languageFor("ja"), "en");
    }

    /// One message comes from a folder that uses Qt, and one from a folder that does not.
    void theConsoleFollowsTheLocale()
    {
        const Office office;
        VERIFY_RUNS("echo text >letter; echo ssh-rsa AAAAB3NzaC1yc2EAAAADAQABAAAAAWU= >short");
        VERIFY_SAYS("LANGUAGE=de ada decrypt letter", 1, "verschlüsselt");
        VERIFY_SAYS("LANGUAGE=fr ada encrypt -r short letter", 1, "La clé RSA a 7 bits");
    }
};

COPRIME_TEST(Catalogues)

} // namespace coprime::test

#include "tst_catalogues.moc"
