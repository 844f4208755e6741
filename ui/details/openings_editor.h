#pragma once

#include "core/scene/edits/drawing.h"
#include "ui/document/document_panel.h"

class QGridLayout;

namespace luxbench {

class Chooser;
class NumberField;

/// The doors and windows of the selected room, one a row.
class OpeningsEditor : public DocumentPanel {
    Q_OBJECT

public:
    explicit OpeningsEditor(Document& document);

protected:
    void refresh() override;

private:
    struct Row {
        Chooser* wall;
        std::array<NumberField*, 4> lengths;
        QWidget* remove;
    };

    [[nodiscard]] const Room* room() const;
    void addRow();
    void addOpening(OpeningKind kind);
    void change(const std::function<void(std::vector<Opening>&)>& how, Gesture gesture = noGesture);

    QGridLayout* table_;
    std::vector<QWidget*> headings_;
    std::vector<Row> rows_; ///< Hidden, never removed, so that a field in use stays.
};

} // namespace luxbench
