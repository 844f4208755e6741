#pragma once

#include "ui/document/document_panel.h"

namespace luxbench {

class ReviewPanel : public QWidget {
public:
    explicit ReviewPanel(Document&) {}
};

} // namespace luxbench
