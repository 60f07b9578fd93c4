#pragma once

#include "jobs/files/decrypt.h"
#include "ui/batch_tab.h"

namespace coprime::ui {

class InspectionView;
class TextView;

class DecryptTab : public BatchTab {
public:
    explicit DecryptTab(Workspace &workspace);

    void take(Inputs inputs) override;

protected:
    void updateControls() override;
    void clearOutcome() override;

private:
    enum Mode { Files, Text };

    void connectParts();
    void setKeyFile(const Path &file);
    jobs::Opening opening() const;
    void inspect();

    void choosePlacement();
    void saveFiles(const jobs::Placement &placement);
    void savePasted();
    void previewFile();
    void readMail();
    void decryptText();

    void showFiles(jobs::FileResults<jobs::DecryptedFile> files);
    void showFile(std::size_t row);
    void showPreview(const jobs::Preview &preview);
    void showProvenance(const jobs::Provenance &provenance);
    void showConfirmed(const store::Person &signer);

    Choice *m_mode;
    QPlainTextEdit *m_pasted;
    TextView *m_content;
    InspectionView *m_inspection;
    QLabel *m_keyFileName;
    QPushButton *m_chooseKeyFile;
    QPushButton *m_changeRecipients;
    QPushButton *m_preview;
    QPushButton *m_decrypt;
    Path m_keyFile;
    bool m_isMail = false; ///< The current file, once it is inspected.
    bool m_hasReadMail = false;
    LatestJob m_inspecting;
    jobs::FileResults<jobs::DecryptedFile> m_files;
    std::optional<jobs::Preview> m_shownPreview;
};

} // namespace coprime::ui
