#pragma once

#include "ui/document/document_panel.h"
#include "ui/document/job.h"
#include "ui/stack/trace_plot.h"
#include "ui/widgets/controls.h"

namespace luxbench {

/// The exposure along one of the scene's paths; or, with none, the offer of one.
class WalkView : public DocumentPanel {
    Q_OBJECT

public:
    explicit WalkView(Document& document);

    [[nodiscard]] TracePlot* plot() const { return plot_; }

protected:
    void refresh() override;

private:
    /// The selected bounded volume, or else the first, or null.
    [[nodiscard]] const Actor* volumeToEnter() const;
    void trace();

    Chooser* paths_;
    QLabel* sentence_;
    TracePlot* plot_;
    QWidget* walk_;
    Suggestion* offer_;
    ActorId path_ = 0;
    ActorIds lastSelection_;
    std::pair<std::shared_ptr<const Scene>, ActorId> traced_;
    Job job_{this};
};

} // namespace luxbench
