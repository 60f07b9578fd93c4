#pragma once

#include "base/bytes.h"
#include "base/result.h"
#include "io/message.h"

#include <QTemporaryDir>
#include <QtTest/qtest.h>

namespace coprime::test {

using Runner = int (*)(const QStringList &arguments, int &argc, char **argv);
bool registerTest(const Path &source, Runner runner);

/// A folder that is removed with the object.
class ScratchFolder {
public:
    Path path() const { return toPath(m_folder.path()); }
    Path operator/(const Path &name) const { return path() / name; }

private:
    QTemporaryDir m_folder;
};

QByteArray contentOf(const Path &file);
/// Creates the file and its folders, and returns its path.
Path put(const Path &file, const QByteArray &content);
/// Every name in a folder, hidden ones too, sorted.
QStringList namesIn(const Path &folder);
/// The same bytes for the same seed.
QByteArray seededBytes(qsizetype size, unsigned seed = 1);

/// The folder of public test files: COPRIME_VECTORS, or ../shared/vectors beside the source.
Path vectors();

} // namespace coprime::test

/// Ends a tst_X.cpp file, before its `#include "tst_X.moc"`.
#define COPRIME_TEST_IN(Application, Class)                                                                  \
    const bool registered##Class =                                                                           \
        coprime::test::registerTest(__FILE__, [](const QStringList &arguments, int &argc, char **argv) {     \
            const Application application(argc, argv);                                                       \
            Class test;                                                                                      \
            return QTest::qExec(&test, arguments);                                                           \
        });
#define COPRIME_TEST(Class) COPRIME_TEST_IN(QCoreApplication, Class)

#define REQUIRE_VECTORS()                                                                                    \
    if (!std::filesystem::is_directory(coprime::test::vectors()))                                            \
    QSKIP("The public test vectors are absent: set COPRIME_VECTORS.")

/// Checks that the statement throws an Error with the code, whose message contains the words.
#define VERIFY_FAILS(statement, errorCode, words)                                                            \
    do {                                                                                                     \
        const auto outcome_ = coprime::attempt([&] { static_cast<void>(statement); });                       \
        QVERIFY2(!outcome_, "It did not fail.");                                                             \
        const QString message_ = coprime::describe(outcome_.error());                                        \
        QVERIFY2(outcome_.failedWith(coprime::ErrorCode::errorCode), qPrintable(message_));                  \
        QVERIFY2(message_.contains(words), qPrintable(message_));                                            \
    } while (false)
