#pragma once

#include "jobs/files/inspect.h"
#include "ui/widgets/controls.h"

namespace coprime::ui {

class Notice;
class RowList;

/// What an encrypted file shows without any secret: its format and size, and who can open it.
class InspectionView : public QWidget {
public:
    InspectionView();

    /// With a key file chosen, it does not matter whether one of the user's own keys fits.
    void showInspection(const Result<jobs::Inspection> &inspection, bool hasKeyFile);
    void clear();

private:
    void showFit(bool hasKeyFile);
    void showList();

    jobs::Inspection m_inspection;
    QLabel *m_facts;
    Notice *m_fit;
    QLabel *m_listHeading;
    RowList *m_list;
};

} // namespace coprime::ui
