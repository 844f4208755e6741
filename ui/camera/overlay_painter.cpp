#include "ui/camera/overlay_painter.h"

#include "core/base/maths.h"
#include "core/metering/meter_places.h"
#include "core/scene/geometry/surfaces.h"
#include "ui/widgets/theme.h"

#include <QPainter>

namespace luxbench {
namespace {

/// With more selected than this, their outlines would bury the picture.
constexpr std::size_t mostOutlines = 12;

bool isAmong(const ActorIds& selection, const Actor& actor)
{
    return std::ranges::find(selection, actor.id) != selection.end();
}

/// Lines in the world, collected as lines on the screen.
class Wireframe {
public:
    explicit Wireframe(const Screen& screen) : screen_(screen) {}

    [[nodiscard]] const Vec3& eye() const { return screen_.perspective().eye(); }

    void addLine(const Vec3& from, const Vec3& to)
    {
        if (const std::optional<QLineF> line = screen_.lineOf(from, to)) {
            lines_ << *line;
        }
    }

    void addChain(const std::vector<Vec3>& points)
    {
        for (std::size_t end = 1; end < points.size(); ++end) {
            addLine(points[end - 1], points[end]);
        }
    }

    void addBox(const Eigen::AlignedBox3d& box, const Transform& transform)
    {
        const auto cornerAt = [&](unsigned bits) {
            return transformPoint(transform, box.corner(static_cast<Eigen::AlignedBox3d::CornerType>(bits)));
        };
        for (unsigned corner = 0; corner < 8; ++corner) {
            for (const unsigned axis : {1U, 2U, 4U}) {
                if ((corner & axis) == 0) {
                    addLine(cornerAt(corner), cornerAt(corner | axis));
                }
            }
        }
    }

    /// A dark edge keeps it in sight on a bright wall.
    void paint(QPainter& painter, const QColor& colour) const
    {
        painter.setPen(QPen(QColor(0, 0, 0, 50), 3.0));
        painter.drawLines(lines_);
        painter.setPen(QPen(colour, 1.2));
        painter.drawLines(lines_);
    }

private:
    const Screen& screen_;
    QList<QLineF> lines_;
};

void addCone(Wireframe& wires, const Actor& spot, const LightField& field)
{
    constexpr int rimSteps = 48;
    const Vec3& apex = spot.transform.location;
    const Matrix3 axes = axesOf(spot.transform.rotation);
    const double lengthCm =
        std::min((aimPointOf(spot, field) - apex).norm(), spot.light()->attenuationRadius.value());
    const double angle = toRadians(spot.light()->outerCone);
    std::vector<Vec3> rim;
    for (int step = 0; step <= rimSteps; ++step) {
        const double around = 2.0 * pi * step / rimSteps;
        const Vec3 edge(std::cos(angle), std::sin(angle) * std::cos(around),
                        std::sin(angle) * std::sin(around));
        rim.emplace_back(apex + axes * edge * lengthCm);
        if (step > 0 && step % (rimSteps / 4) == 0) {
            wires.addLine(apex, rim.back());
        }
    }
    wires.addChain(rim);
}

void addFrustum(Wireframe& wires, const Actor& camera)
{
    const Perspective perspective(viewThrough(camera));
    std::vector<Vec3> corners;
    for (const auto& [x, y] : {std::pair(0.0, 0.0), {1.0, 0.0}, {1.0, 1.0}, {0.0, 1.0}, {0.0, 0.0}}) {
        corners.emplace_back(perspective.eye() + perspective.directionThrough(x, y) * 100.0);
        wires.addLine(perspective.eye(), corners.back());
    }
    wires.addChain(corners);
}

void addFormOf(Wireframe& wires, const Actor& actor, const LightField& field)
{
    const ActorKind kind = actor.kind();
    if (kind == ActorKind::Path) {
        wires.addChain(pathPoints(actor));
    } else if (kind == ActorKind::Zone) {
        const Grid grid = zoneGrid(actor);
        wires.addChain({grid.corner, grid.corner + grid.across, grid.corner + grid.across + grid.along,
                        grid.corner + grid.along, grid.corner});
    } else if (kind == ActorKind::SpotLight) {
        addCone(wires, actor, field);
    } else if (kind == ActorKind::RectLight) {
        const Vec3 half(0.0, actor.light()->sourceWidth.value() / 2.0,
                        actor.light()->sourceHeight.value() / 2.0);
        wires.addBox({-half, half}, {actor.transform.location, actor.transform.rotation});
    } else if (const Room* room = actor.room()) {
        const Vec3 half(room->size.x() / 2.0, room->size.y() / 2.0, 0.0);
        wires.addBox({-half, room->size - half}, actor.transform);
    } else if (actor.camera() != nullptr) {
        if (actor.transform.location != wires.eye()) {
            addFrustum(wires, actor);
        }
    } else {
        for (Surface surface : surfacesOf(actor)) {
            const Transform placement = std::exchange(surface.transform, {});
            wires.addBox(boundsOf(surface), placement);
        }
    }
}

void paintArrow(QPainter& painter, const QLineF& line, const QColor& colour)
{
    const QPointF along = (line.p2() - line.p1()) / line.length();
    const QPointF across(-along.y(), along.x());
    const QPointF neck = line.p2() - along * 11.0;
    const QLineF shaft(line.p1() + along * std::min(12.0, line.length() - 11.0), neck);
    painter.setPen(QPen(QColor(0, 0, 0, 110), 4.0));
    painter.drawLine(shaft);
    painter.setPen(QPen(QColor(0, 0, 0, 140), 1.0));
    painter.setBrush(colour);
    painter.drawPolygon(QPolygonF{{line.p2(), neck + across * 5.0, neck - across * 5.0}});
    painter.setPen(QPen(colour, 2.0));
    painter.drawLine(shaft);
}

} // namespace

void paintOutlines(QPainter& painter, const Scene& scene, const ActorIds& selection, const Screen& screen,
                   const LightField& field)
{
    Wireframe meters(screen);
    Wireframe selected(screen);
    for (const Actor& actor : scene.actors) {
        if (selection.size() <= mostOutlines && isAmong(selection, actor)) {
            addFormOf(selected, actor, field);
        } else if (actor.meter() != nullptr) {
            addFormOf(meters, actor, field);
        }
    }
    meters.paint(painter, theme::withAlpha(theme::target, 170));
    selected.paint(painter, theme::withAlpha(theme::accent, 210));
}

void paintIcons(QPainter& painter, std::span<const ActorIcon> icons, const ActorIds& selection)
{
    for (const ActorIcon& icon : icons) {
        const bool isSelected = isAmong(selection, *icon.actor);
        const double radius = isSelected ? 10.0 : std::clamp(9'000.0 / icon.distance.value(), 5.0, 10.0);
        painter.setPen(isSelected ? QPen(theme::accent, 1.6) : QPen(theme::withAlpha(theme::text, 50), 1.0));
        painter.setBrush(theme::withAlpha(theme::well, 215));
        painter.drawEllipse(icon.pixel, radius, radius);
        const int half = qRound(0.62 * radius);
        theme::iconOf(icon.actor->kind())
            .paint(&painter, qRound(icon.pixel.x()) - half, qRound(icon.pixel.y()) - half, 2 * half,
                   2 * half);
    }
}

void paintGrips(QPainter& painter, std::span<const Grip> grips, std::optional<Grip::Kind> hovered)
{
    constexpr std::array colours{QColor(0xf0, 0x50, 0x48), QColor(0x7c, 0xc8, 0x40), QColor(0x48, 0x8c, 0xff),
                                 theme::text, theme::accent};
    for (const Grip& grip : grips) {
        const QColor colour =
            grip.kind == hovered ? QColor(0xff, 0xf0, 0x60) : colours.at(static_cast<std::size_t>(grip.kind));
        if (grip.kind < Grip::Kind::MoveLevel) {
            paintArrow(painter, grip.line, colour);
            continue;
        }
        if (grip.kind == Grip::Kind::Aim) {
            painter.setPen(QPen(colour, 1.2, Qt::DashLine));
            painter.drawLine(grip.line.pointAt(10.0 / grip.line.length()), grip.line.p2());
        }
        painter.setPen(QPen(theme::well, 1.2));
        painter.setBrush(colour);
        const double rounding = grip.kind == Grip::Kind::Aim ? 5.0 : 1.0;
        painter.drawRoundedRect(QRectF(grip.line.p2() - QPointF(5.0, 5.0), QSizeF(10.0, 10.0)), rounding,
                                rounding);
    }
}

void paintLegend(QPainter& painter, const FalseColourScale& scale, const QRectF& picture)
{
    constexpr double captionWidth = 48.0;
    constexpr double bandCount = FalseColourScale::colours.size();
    const double bandWidth = std::floor(std::min(28.0, (picture.width() - captionWidth - 16.0) / bandCount));
    QRectF cell(std::round(picture.center().x() - (captionWidth + bandWidth * bandCount) / 2.0),
                picture.bottom() - 28.0, captionWidth, 18.0);
    painter.setPen(Qt::NoPen);
    painter.setBrush(theme::well);
    painter.drawRoundedRect(cell.adjusted(-3.0, -3.0, bandWidth * bandCount + 3.0, 3.0), 3.0, 3.0);
    painter.setPen(theme::text);
    painter.drawText(cell, Qt::AlignCenter, "EV100");
    int ev100 = scale.firstEv100;
    for (const Srgb8& band : FalseColourScale::colours) {
        cell = QRectF(cell.topRight(), QSizeF(bandWidth, cell.height()));
        const QColor colour(band.red, band.green, band.blue);
        painter.fillRect(cell, colour);
        painter.setPen(qGray(colour.rgb()) > 120 ? theme::well : theme::text);
        painter.drawText(cell, Qt::AlignCenter, QString::number(ev100++));
    }
}

} // namespace luxbench
