#pragma once

#include "ui/document/document_panel.h"

namespace luxbench {

class MigrationPanel : public QWidget {
public:
    explicit MigrationPanel(Document&) {}
};

} // namespace luxbench
