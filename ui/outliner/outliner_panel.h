#pragma once

#include "ui/outliner/outliner.h"

namespace luxbench {

/// The outliner, under its filter and the solo switch.
class OutlinerPanel : public QWidget {
    Q_OBJECT

public:
    explicit OutlinerPanel(Document& document);

    [[nodiscard]] Outliner& list() const { return *list_; }

private:
    Outliner* list_;
};

} // namespace luxbench
