#pragma once

#include "ui/document/document_panel.h"

namespace luxbench {

class PresetsPanel : public QWidget {
public:
    explicit PresetsPanel(Document&) {}
};

} // namespace luxbench
