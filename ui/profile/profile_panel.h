#pragma once

#include "ui/document/document_panel.h"

namespace luxbench {

class ProfilePanel : public QWidget {
public:
    explicit ProfilePanel(Document&) {}
};

} // namespace luxbench
