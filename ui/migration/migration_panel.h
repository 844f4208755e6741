#pragma once

#include "ui/document/background_task.h"
#include "ui/document/document_panel.h"
#include "ui/widgets/controls.h"

class QCheckBox;

namespace luxbench {

class NumberField;
class ProposalView;
struct Migration;

/// The four migrations, each with its table and Apply, and the comparison of two scenes.
class MigrationPanel : public DocumentPanel {
    Q_OBJECT

public:
    explicit MigrationPanel(Document& document);

protected:
    void refresh() override;

private:
    enum class Job { Units, ExtendedRange, Engine, Physical, Compare };

    [[nodiscard]] Job job() const { return static_cast<Job>(job_->current()); }
    void showOptions();
    [[nodiscard]] std::function<Result<Migration>(const Scene&)> migrator() const;
    void propose();
    void compare();
    void chooseOther();
    void reportApplied();

    Segments* job_;
    Chooser* unit_;
    QCheckBox* pins_;
    Chooser* engine_;
    NumberField* factorField_;
    QPushButton* chooseOther_;
    QPushButton* useAsRead_;
    std::vector<QWidget*> options_; ///< By Job.
    ProposalView* view_;

    double factor_;
    std::shared_ptr<const Scene> other_; ///< What to compare with; null for the scene as it was read.
    QString otherName_;
    std::shared_ptr<const Scene> shownFor_;
    BackgroundTask loading_{this};
    BackgroundTask task_{this};
};

} // namespace luxbench
