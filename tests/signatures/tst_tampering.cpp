#include "team.h"

#include "base/handle.h"
#include "jobs/signature.h"
#include "support/silent_context.h"

#include <openssl/cms.h>

namespace coprime::test {

class SignatureTampering : public QObject {
    Q_OBJECT

    struct Stripped {
        QByteArray signature;
        QByteArray attributes; ///< The bytes that the RSA signature covers.
    };

    static Stripped withoutAttributes(const QByteArray &signature)
    {
        const auto *cursor = reinterpret_cast<const unsigned char *>(signature.data());
        const Handle<PKCS7, PKCS7_free> message(d2i_PKCS7(nullptr, &cursor, signature.size()));
        PKCS7_SIGNER_INFO *signer = sk_PKCS7_SIGNER_INFO_value(PKCS7_get_signer_info(message.get()), 0);
        const auto encoded = [](const auto *value, const ASN1_ITEM *type) {
            unsigned char *der = nullptr;
            const int size = ASN1_item_i2d(reinterpret_cast<const ASN1_VALUE *>(value), &der, type);
            QByteArray bytes(reinterpret_cast<char *>(der), size);
            OPENSSL_free(der);
            return bytes;
        };
        const QByteArray attributes = encoded(signer->auth_attr, ASN1_ITEM_rptr(PKCS7_ATTR_SIGN));
        sk_X509_ATTRIBUTE_pop_free(std::exchange(signer->auth_attr, nullptr), X509_ATTRIBUTE_free);
        return {encoded(message.get(), ASN1_ITEM_rptr(PKCS7)), attributes};
    }

private slots:
    void aSignatureStrippedOfItsAttributesFitsNoFile()
    {
        REQUIRE_PROGRAM("openssl");
        const Team office;
        VERIFY_RUNS("hire ada; as ada sign letter");
        const Stripped stripped = withoutAttributes(contentOf(office / "letter.p7s"));
        put(office / "forged", stripped.attributes);
        put(office / "forged.p7s", stripped.signature);
        VERIFY_RUNS("openssl cms -verify -noverify -binary -inform der -in forged.p7s -content forged");
        QCOMPARE(office.verdict("as ada verify forged"), "altered - 1");
        QCOMPARE(office.verdict("as ada verify letter --signature forged.p7s"), "altered - 1");
    }

    void aChangedSigningTimeIsAnAlteration()
    {
        const Team office;
        VERIFY_RUNS("hire ada; as ada sign letter");
        QByteArray signature = contentOf(office / "letter.p7s");
        const QByteArray timeAttribute = QByteArray::fromHex("2a864886f70d010905310f170d");
        QVERIFY(signature.contains(timeAttribute));
        signature.replace(signature.indexOf(timeAttribute) + timeAttribute.size(), 2, "20");
        put(office / "letter.p7s", signature);
        QCOMPARE(office.verdict("as ada verify letter"), "altered - 1");
    }

    /// Some bytes of a signature are not signed. Changing one may go unnoticed, but only if what the user is
    /// shown stays true.
    void noChangedByteChangesWhatAGoodVerdictSays()
    {
        const Team office;
        VERIFY_RUNS("hire ada; found boss; enrol boss ada; accept bob boss-ca.crt; as ada sign letter");
        SilentContext bob(office / "homes/bob");
        jobs::SignatureChecker checker(bob.context);
        const QByteArray letter = contentOf(office / "letter");
        const auto check = [&](const QByteArray &signature) {
            MemorySource content(asBytes(std::string_view(letter.data(), letter.size())));
            return checker.checkDetached(
                pki::SignedData(asBytes(std::string_view(signature.data(), signature.size()))), content);
        };
        const QByteArray original = contentOf(office / "letter.p7s");
        const jobs::Verdict truth = check(original);
        QCOMPARE(truth.level(), jobs::Verdict::Level::Good);
        for (qsizetype position = 0; position < original.size(); position += 3) {
            QByteArray changed = original;
            changed[position] = static_cast<char>(changed[position] ^ 4);
            const Result<jobs::Verdict> verdict = attempt([&] { return check(changed); });
            QVERIFY2(!verdict.failedWith(ErrorCode::Internal), qPrintable(QString::number(position)));
            if (verdict && verdict->level() == jobs::Verdict::Level::Good)
                QVERIFY2(verdict->details() == truth.details(), qPrintable(QString::number(position)));
        }
    }

    void aCutOffSignatureIsDamaged()
    {
        const Team office;
        VERIFY_SAYS("hire ada; as ada sign letter; truncate -s -1 letter.p7s; as ada verify letter", 1,
                    "damaged or cut off");
    }
};

COPRIME_TEST(SignatureTampering)

} // namespace coprime::test

#include "tst_tampering.moc"
