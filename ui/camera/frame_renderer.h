#pragma once

#include "core/exposure/display.h"
#include "ui/document/job.h"

#include <QImage>

namespace luxbench {

struct FrameRequest {
    std::shared_ptr<const Scene> scene;
    ActorId camera = 0;       ///< Whose exposure settings apply; 0 for none.
    std::optional<View> view; ///< Empty to have one chosen.
    QSize size;
    DisplayOptions display;

    bool operator==(const FrameRequest&) const = default;
};

/// A picture as it is shown, with all that was read from it.
struct Frame {
    View view;
    std::shared_ptr<const LightField> field;
    LinearImage luminance;
    MeteredExposure exposure;
    DisplayOptions display;
    DisplayImage shown;
    QImage image; ///< The same, ready to paint.
    Message coverage;
    bool isChosenView = false; ///< The request had none.
    double progress = 0.0;     ///< 1 when it is finished.
};

/// Takes pictures off the window's thread: one small enough to follow the mouse, then ever better ones.
/// A change of exposure or display traces nothing again.
class FrameRenderer : public QObject {
    Q_OBJECT

public:
    FrameRenderer();

    void request(const FrameRequest& request);
    /// The next request carries on with the picture, if it is still of the same thing.
    void pause();

Q_SIGNALS:
    void rendered(const std::shared_ptr<const luxbench::Frame>& frame);

private:
    class Studio;

    FrameRequest last_;
    std::shared_ptr<Studio> studio_; ///< Only the worker looks inside.
    Job job_{this, Job::Mode::Follow};
};

} // namespace luxbench
