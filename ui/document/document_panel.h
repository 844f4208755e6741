#pragma once

#include "ui/document/document.h"
#include "ui/document/failures.h"

#include <QWidget>

namespace luxbench {

/// A panel that follows the document while it is visible, and catches up when it is shown.
class DocumentPanel : public QWidget {
    Q_OBJECT

public:
    explicit DocumentPanel(Document& document) : document_(document)
    {
        connect(&document, &Document::changed, this, &DocumentPanel::refreshIfVisible);
    }

protected:
    virtual void refresh() = 0;

    [[nodiscard]] Document& document() const { return document_; }
    [[nodiscard]] const Scene& scene() const { return document_.scene(); }

    /// For a panel that also shows lux.
    void followReadings()
    {
        connect(&document_, &Document::readingsChanged, this, &DocumentPanel::refreshIfVisible);
    }

    void showEvent(QShowEvent*) override
    {
        reportingFailure([this] { refresh(); });
    }

private:
    void refreshIfVisible()
    {
        if (isVisible()) {
            reportingFailure([this] { refresh(); });
        }
    }

    Document& document_;
};

} // namespace luxbench
