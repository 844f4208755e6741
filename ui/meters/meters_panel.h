#pragma once

#include "ui/document/document_panel.h"

namespace luxbench {

class MetersPanel : public QWidget {
public:
    explicit MetersPanel(Document&) {}
};

} // namespace luxbench
