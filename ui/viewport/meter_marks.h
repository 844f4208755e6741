#pragma once

#include "core/solver/contours.h"
#include "core/solver/light_field.h"
#include "ui/document/job.h"
#include "ui/viewport/projection.h"

class QPainter;

namespace luxbench {

/// The readings beside the meters in a view, and in the plan the selected path's thresholds as contours.
class MeterMarks : public QObject {
    Q_OBJECT

public:
    explicit MeterMarks(QObject* owner);

    /// Reads again, off the window's thread, if anything that the marks depend on has changed.
    void follow(const std::shared_ptr<const LightField>& field, const Scene& scene, const ActorIds& selection,
                const Projection& projection);
    void paint(QPainter& painter, const Scene& scene, const Projection& projection) const;

    /// The lit threshold, then the hidden one; empty where none are drawn.
    [[nodiscard]] const std::vector<Contour>& thresholds() const { return thresholds_; }

Q_SIGNALS:
    void changed();

private:
    struct Request {
        std::shared_ptr<const LightField> field;
        std::vector<Actor> meters;
        std::optional<Actor> path;
        Grid grid;
        bool operator==(const Request&) const = default;
    };

    Request last_;
    std::vector<std::pair<ActorId, QString>> captions_;
    std::vector<Contour> thresholds_;
    Job job_{this, Job::Mode::Follow};
};

} // namespace luxbench
