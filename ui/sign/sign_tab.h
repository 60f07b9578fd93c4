#pragma once

#include "jobs/sign_files.h"
#include "jobs/verify_files.h"
#include "ui/batch_tab.h"

namespace coprime::ui {

/// Signs files and folders, or checks their signatures.
class SignTab : public BatchTab {
public:
    explicit SignTab(Workspace &workspace);

    void take(Inputs inputs) override;
    bool keepsOrdinaryFiles() const override { return true; }
    /// Takes these in place of what it held, and checks them at once.
    void check(Inputs inputs);
    /// Takes these, and turns to signing.
    void offerToSign(Inputs inputs);

protected:
    void updateControls() override;
    void clearOutcome() override;

private:
    enum Mode { Sign, Check };

    QLayout *makeOptions();
    void signFiles();
    void showSignedFiles(std::vector<jobs::SignedFile> files);
    void showSigned(const jobs::SignedFile &file);

    void checkFiles();
    void showChecked(const jobs::VerifiedFile &file);
    void readMail(const Path &file);
    void saveContent(const Path &signedFile);
    void showConfirmed(const store::Person &signer);

    Choice *m_mode;
    QLabel *m_heading;
    QLabel *m_signer;
    QCheckBox *m_attached;
    QCheckBox *m_olderPadding;
    QWidget *m_signOptions = nullptr;
    QWidget *m_checkHelp = nullptr;
    QPushButton *m_start;
    std::vector<jobs::SignedFile> m_signed;
    std::vector<jobs::VerifiedFile> m_checked;
};

} // namespace coprime::ui
