#pragma once

#include "core/scene/geometry/section.h"
#include "ui/document/job.h"
#include "ui/viewport/projection.h"

#include <QImage>

class QPainter;

namespace luxbench {

/// Surfaces as one view cuts them: solid where the map's plane runs through them, and otherwise in outline.
/// Only those in view are cut, off the window's thread, and they are drawn there too when they are many.
class SectionLayer : public QObject {
    Q_OBJECT

public:
    struct Request {
        std::shared_ptr<const Backdrop> backdrop; ///< If there is one, it gives the surfaces.
        std::vector<Surface> surfaces;
        ActorIds hidden;   ///< Sorted.
        ActorIds selected; ///< Sorted.
        Projection projection;
        double pixelRatio = 1.0;
        std::optional<PlanCut> storey; ///< Only what reaches into it is shown, or is selected.

        bool operator==(const Request&) const = default;
    };

    struct Pick {
        ActorId actor = 0;
        double distancePixels = 0.0;
    };

    explicit SectionLayer(QObject* owner);

    /// Cuts again only what changed.
    void request(Request request);
    void paint(QPainter& painter, const Projection& projection) const;
    /// The surface whose edge or solid part is under `pixel`, if it is nearer than `nearest`.
    [[nodiscard]] Pick pickAt(QPointF pixel, const Projection& projection, Pick nearest) const;

Q_SIGNALS:
    void changed();

private:
    struct Drawing;

    Request requested_;
    std::shared_ptr<const Drawing> shown_;
    Job job_{this, Job::Mode::Follow};
};

} // namespace luxbench
