#pragma once

#include "ui/document/document_panel.h"

#include <memory>

class QLabel;
class QPushButton;
class QTreeWidget;

namespace luxbench {

class MeterWatch;
class ReadingView;

/// Every meter's reading in a list, and the selected one in full.
class MetersPanel : public DocumentPanel {
    Q_OBJECT

public:
    explicit MetersPanel(Document& document);

protected:
    void refresh() override;
    void hideEvent(QHideEvent* event) override;

private:
    void showSurvey();
    void addMeter(ActorKind kind);
    void saveCsv();

    MeterWatch* watch_;
    QTreeWidget* list_;
    ReadingView* view_;
    QLabel* empty_;
    QPushButton* save_;
    /// It stays on show while something else is selected, so that a light can be tuned against it.
    ActorId shown_ = 0;
};

} // namespace luxbench
