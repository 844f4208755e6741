#include "ui/viewport/meter_marks.h"

#include "core/metering/meter_readings.h"
#include "core/metering/meter_text.h"
#include "ui/document/background_solver.h"
#include "ui/viewport/scene_painter.h"
#include "ui/viewport/strokes.h"
#include "ui/widgets/labels.h"
#include "ui/widgets/theme.h"

#include <algorithm>

namespace luxbench {
namespace {

QString captionOf(const MeterReading& reading)
{
    if (reading.zone) {
        return MeterMarks::tr("mean %1 lx").arg(readable(reading.raw));
    }
    return toQString(formatReading(reading.raw, reading.meter()));
}

} // namespace

MeterMarks::MeterMarks(QObject* owner) : QObject(owner)
{
    job_.showWhenSlow(BackgroundSolver::tr("Working out the lux"), [] {});
}

void MeterMarks::follow(const std::shared_ptr<const LightField>& field, const Scene& scene,
                        const ActorIds& selection, const Projection& projection)
{
    Request request{field};
    for (const Actor& actor : scene.actors) {
        if (actor.meter() != nullptr && actor.kind() != ActorKind::Path &&
            request.meters.size() < mostIcons) {
            request.meters.push_back(actor);
        }
    }
    const Actor* selected = selection.size() == 1 ? scene.find(selection.front()) : nullptr;
    if (selected != nullptr && selected->kind() == ActorKind::Path && projection.kind == ViewKind::Plan) {
        request.path = *selected;
        request.grid = projection.grid(Vec3::UnitZ());
    } else {
        thresholds_.clear();
    }
    if (!field || request == last_) {
        return;
    }
    last_ = request;
    job_.start([this, request](const std::stop_token& stop, const Job::Post& post) {
        std::vector<std::pair<ActorId, QString>> captions;
        for (const MeterReading& reading : readMeters(*request.field, request.meters, {.stop = stop})
                                               .value_or(std::vector<MeterReading>())) {
            captions.emplace_back(reading.actor.id, captionOf(reading));
        }
        const std::vector<Contour> thresholds =
            request.path ? thresholdContours(*request.field, *request.path, request.grid, {.stop = stop})
                         : std::vector<Contour>();
        post([this, captions, thresholds] {
            captions_ = captions;
            thresholds_ = thresholds;
            Q_EMIT changed();
        });
    });
}

void MeterMarks::paint(QPainter& painter, const Scene& scene, const Projection& projection) const
{
    for (std::size_t index = 0; index < thresholds_.size(); ++index) {
        const bool isLit = index == 0;
        const QColor colour = isLit ? theme::meter : theme::lens;
        const QList<QLineF> lines = toPixels(thresholds_[index].segments, projection);
        painter.setPen(QPen(colour, 2.0, Qt::SolidLine, Qt::RoundCap));
        painter.drawLines(lines);
        const QPointF aim(projection.area.center().x(), projection.area.bottom() - (isLit ? 60 : 30));
        const auto nearest = std::ranges::min_element(
            lines, {}, [aim](const QLineF& line) { return QLineF(line.p1(), aim).length(); });
        if (nearest != lines.end()) {
            paintCaption(painter, nearest->p1(),
                         (isLit ? tr("lit above %1") : tr("hidden below %1"))
                             .arg(readable(thresholds_[index].level.value())),
                         colour);
        }
    }
    for (const auto& [id, caption] : captions_) {
        if (const Actor* meter = scene.find(id); meter != nullptr && meter->meter() != nullptr) {
            paintCaption(painter, projection.toPixel(meter->transform.location) + QPointF(0.0, 20.0), caption,
                         theme::meter);
        }
    }
}

} // namespace luxbench
