#pragma once

#include "core/formats/scene_output.h"
#include "ui/document/document_panel.h"
#include "ui/document/job.h"
#include "ui/widgets/controls.h"

class QPlainTextEdit;

namespace luxbench {

/// A live preview of the scene in any format, to copy or save.
class ExportPanel : public DocumentPanel {
    Q_OBJECT

public:
    explicit ExportPanel(Document& document);

protected:
    void refresh() override;

private:
    [[nodiscard]] const OutputFormat& format() const;
    [[nodiscard]] ActorIds idsInScope() const;
    /// Makes the output as the controls now stand. It owns what it reads.
    [[nodiscard]] std::function<Result<Output>()> writer() const;
    void showCategories();
    void showOutput(const Scene& scene, const Result<Output>& output);

    Chooser* format_;
    Chooser* category_;
    Segments* scope_;
    QPlainTextEdit* preview_;
    QLabel* summary_;
    QLabel* notes_;
    QLabel* caveat_;
    QPushButton* copy_;
    QPushButton* save_;
    Job job_{this};
};

} // namespace luxbench
