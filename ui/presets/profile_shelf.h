#pragma once

#include "ui/document/document_panel.h"
#include "ui/document/job.h"

#include <QListWidget>
#include <QPushButton>

namespace luxbench {

/// IES profiles as thumbnails: those in the scene, and those in a folder that the artist names.
class ProfileShelf : public DocumentPanel {
    Q_OBJECT

public:
    explicit ProfileShelf(Document& document);

    void setFilter(const QString& words);

protected:
    void refresh() override;
    /// The first time, it reads the folder that was last named.
    void showEvent(QShowEvent* event) override;

private:
    void readFolder(const QString& folder);
    void useChosen();

    QListWidget* list_;
    QPushButton* use_;
    QString filter_;
    std::vector<Shared<LightProfile>> inFolder_;
    std::vector<Shared<LightProfile>> shown_;
    bool wasShown_ = false;
    Job job_{this};
};

} // namespace luxbench
