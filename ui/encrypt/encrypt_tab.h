#pragma once

#include "jobs/files/encrypt.h"
#include "ui/batch_tab.h"

namespace coprime::ui {

class DestinationChooser;
class ProtectionPanel;
class TextView;

class EncryptTab : public BatchTab {
public:
    explicit EncryptTab(Workspace &workspace);

    void take(Inputs inputs) override;
    bool keepsOrdinaryFiles() const override { return true; }
    /// Makes this person or group the one who is chosen.
    void addressTo(const QString &who);

protected:
    void updateControls() override;
    void clearOutcome() override;

private:
    enum Mode { Files, Text };

    jobs::Protection protection() const;
    void encryptFiles();
    void encryptText();
    void showBatch(jobs::EncryptedBatch batch, const jobs::EncryptRequest &request);
    void showFile(std::size_t row);
    void showAudience(const jobs::Audience &audience, const QString &done,
                      const std::vector<Path> &leftOut = {});

    Choice *m_mode;
    QPlainTextEdit *m_text;
    TextView *m_armorView;
    ProtectionPanel *m_protection;
    QCheckBox *m_sign;
    QCheckBox *m_armor;
    QCheckBox *m_together;
    QLineEdit *m_archiveName;
    DestinationChooser *m_destination;
    QPushButton *m_encrypt;
    jobs::EncryptedBatch m_batch;
};

} // namespace coprime::ui
