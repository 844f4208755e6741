#pragma once

#include "ui/document/document_panel.h"
#include "ui/widgets/controls.h"

class QPlainTextEdit;

namespace luxbench {

/// A live preview of the text that Copy for Unreal gives.
class ExportPanel : public DocumentPanel {
    Q_OBJECT

public:
    explicit ExportPanel(Document& document);

protected:
    void refresh() override;

private:
    Segments* scope_;
    QPlainTextEdit* preview_;
    QLabel* summary_;
    QLabel* notes_;
    QPushButton* copy_;
};

} // namespace luxbench
