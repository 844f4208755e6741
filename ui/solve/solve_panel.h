#pragma once

#include "ui/document/document_panel.h"

namespace luxbench {

class SolvePanel : public QWidget {
public:
    explicit SolvePanel(Document&) {}
};

} // namespace luxbench
