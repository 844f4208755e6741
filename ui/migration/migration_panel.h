#pragma once

#include "ui/document/document_panel.h"
#include "ui/document/job.h"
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
    enum class Kind { Units, ExtendedRange, Engine, Physical, Compare };

    [[nodiscard]] Kind kind() const { return static_cast<Kind>(kind_->current()); }
    void showOptions();
    [[nodiscard]] std::function<Result<Migration>(const Scene&)> migrator() const;
    void propose();
    void compare();
    void chooseOther();
    void reportApplied();

    Segments* kind_;
    Chooser* unit_;
    QCheckBox* pins_;
    Chooser* engine_;
    NumberField* factorField_;
    QPushButton* chooseOther_;
    QPushButton* useAsRead_;
    std::vector<QWidget*> options_; ///< By Kind.
    ProposalView* view_;

    double factor_;
    std::shared_ptr<const Scene> other_; ///< What to compare with; null for the scene as it was read.
    QString otherName_;
    std::shared_ptr<const Scene> shownFor_;
    Job loading_{this};
    Job job_{this};
};

} // namespace luxbench
