#pragma once

#include "ui/document/document_panel.h"

namespace luxbench {

class CameraPanel : public QWidget {
public:
    explicit CameraPanel(Document&) {}
};

} // namespace luxbench
