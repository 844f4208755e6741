#pragma once

#include "ui/viewport/projection.h"

#include <QPainter>

#include <span>

// The few marks that everything over the lux map is drawn with.
namespace luxbench {

/// A dark edge keeps a line readable on the map's brightest colours too.
void strokeWithHalo(QPainter& painter, const QPolygonF& line, const QColor& colour, double width,
                    Qt::PenStyle style = Qt::SolidLine);

/// Centred on `at`. Returns the space that it took.
QRectF paintCaption(QPainter& painter, QPointF at, const QString& text, const QColor& colour);

QPolygonF toPixels(std::span<const Vec3> points, const Projection& projection);
QList<QLineF> toPixels(std::span<const std::pair<Vec3, Vec3>> segments, const Projection& projection);

QPolygonF circle(QPointF centre, double radius);

/// With its first point again at the end.
QPolygonF closed(QPolygonF outline);

/// How far along `line` its nearest point to `pixel` is, from 0 to 1.
double shareAlong(const QLineF& line, QPointF pixel);
double distanceTo(const QLineF& line, QPointF pixel);

} // namespace luxbench
