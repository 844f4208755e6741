#pragma once

#include "ui/document/document_panel.h"

namespace luxbench {

/// Say what you want, and get the numbers: one page for each kind of question.
class SolvePanel : public QWidget {
    Q_OBJECT

public:
    explicit SolvePanel(Document& document);
};

} // namespace luxbench
