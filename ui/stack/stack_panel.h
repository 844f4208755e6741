#pragma once

#include "ui/document/document_panel.h"

namespace luxbench {

class StackPanel : public QWidget {
public:
    explicit StackPanel(Document&) {}
};

} // namespace luxbench
