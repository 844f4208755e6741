#include "ui/viewport/strokes.h"

#include "core/base/maths.h"
#include "ui/widgets/theme.h"

namespace luxbench {

void strokeWithHalo(QPainter& painter, const QPolygonF& line, const QColor& colour, double width,
                    Qt::PenStyle style)
{
    painter.setPen(QPen(theme::withAlpha(theme::well, 90), width + 2.0));
    painter.drawPolyline(line);
    painter.setPen(QPen(colour, width, style));
    painter.drawPolyline(line);
}

QRectF paintCaption(QPainter& painter, QPointF at, const QString& text, const QColor& colour)
{
    QRectF box = QRectF(QPointF(), painter.fontMetrics().size(0, text)).adjusted(0, 0, 6, 0);
    box.moveCenter(at);
    painter.setPen(Qt::NoPen);
    painter.setBrush(theme::withAlpha(theme::well, 170));
    painter.drawRoundedRect(box, 3, 3);
    painter.setPen(colour);
    painter.drawText(box, Qt::AlignCenter, text);
    return box;
}

QPolygonF toPixels(std::span<const Vec3> points, const Projection& projection)
{
    QPolygonF pixels;
    for (const Vec3& point : points) {
        pixels << projection.toPixel(point);
    }
    return pixels;
}

QList<QLineF> toPixels(std::span<const std::pair<Vec3, Vec3>> segments, const Projection& projection)
{
    QList<QLineF> lines;
    for (const auto& [from, to] : segments) {
        lines << QLineF(projection.toPixel(from), projection.toPixel(to));
    }
    return lines;
}

QPolygonF circle(QPointF centre, double radius)
{
    QPolygonF points;
    for (int degrees = 0; degrees <= 360; degrees += 2) {
        points << centre + QLineF::fromPolar(radius, degrees).p2();
    }
    return points;
}

QPolygonF closed(QPolygonF outline)
{
    if (!outline.isEmpty()) {
        outline << QPointF(outline.front());
    }
    return outline;
}

double shareAlong(const QLineF& line, QPointF pixel)
{
    const QPointF along = line.p2() - line.p1();
    return along.isNull()
               ? 0.0
               : saturate(QPointF::dotProduct(pixel - line.p1(), along) / QPointF::dotProduct(along, along));
}

double distanceTo(const QLineF& line, QPointF pixel)
{
    return QLineF(line.pointAt(shareAlong(line, pixel)), pixel).length();
}

} // namespace luxbench
