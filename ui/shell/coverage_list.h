#pragma once

#include "ui/document/document.h"

#include <QFrame>

namespace luxbench {

/// A pop-up list of what the readings leave out or guess, by cause. It deletes itself when it closes.
class CoverageList : public QFrame {
    Q_OBJECT

public:
    CoverageList(Document& document, QWidget* owner);

    void showOver(const QWidget& anchor);
};

} // namespace luxbench
