#pragma once

#include "ui/document/document_panel.h"

namespace luxbench {

class Chooser;

/// The row that says what the selected actors move with.
class AttachmentEditor : public DocumentPanel {
    Q_OBJECT

public:
    explicit AttachmentEditor(Document& document);

protected:
    void refresh() override;

private:
    void listParents(bool includesCandidates);

    Chooser* parent_;
};

} // namespace luxbench
