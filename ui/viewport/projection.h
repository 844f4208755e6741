#pragma once

#include "core/solver/grid.h"

#include <QPointF>
#include <QRect>

namespace luxbench {

enum class ViewKind { Plan, Front, Side };

/// Between the world and the pixels of an orthographic view.
struct Projection {
    ViewKind kind = ViewKind::Plan;
    QRect area{0, 0, 1, 1};
    Vec3 centre = Vec3::Zero(); ///< At the middle of `area`, on the plane that the view cuts.
    double centimetresPerPixel = 1.0;
    Centimetres gridStep{10.0}; ///< 0 for no snap.
    Degrees angleStep{10.0};

    bool operator==(const Projection&) const = default;

    /// The world axes along the screen: X and Y in the plan, X and Z in front, Y and Z from the side.
    [[nodiscard]] Eigen::Index horizontalAxis() const { return kind == ViewKind::Side ? 1 : 0; }
    [[nodiscard]] Eigen::Index verticalAxis() const { return kind == ViewKind::Plan ? 1 : 2; }
    [[nodiscard]] Eigen::Index depthAxis() const { return 3 - horizontalAxis() - verticalAxis(); }

    [[nodiscard]] Vec3 right() const { return Vec3::Unit(horizontalAxis()); }
    /// Y runs down the plan, as in the editor's top view.
    [[nodiscard]] Vec3 down() const { return kind == ViewKind::Plan ? Vec3(0, 1, 0) : Vec3(0, 0, -1); }
    [[nodiscard]] Vec3 towardViewer() const { return right().cross(down()); }

    [[nodiscard]] QPointF toPixel(const Vec3& point) const;
    [[nodiscard]] Vec3 toWorld(QPointF pixel) const;
    /// `vector` without its depth.
    [[nodiscard]] Vec3 flattened(Vec3 vector) const;

    /// To the grid, or with that off to whole centimetres.
    [[nodiscard]] double snapped(double length) const;
    [[nodiscard]] Vec3 snapped(const Vec3& point) const;
    /// The world point under `pixel`, snapped along the screen and exactly on the cut.
    [[nodiscard]] Vec3 snappedInView(QPointF pixel) const;

    /// Covers the area, with columns and rows rising along the world's axes.
    [[nodiscard]] Grid grid(const Vec3& normal) const;

    /// Pans and zooms to show `bounds`.
    void frame(const Eigen::AlignedBox3d& bounds);
    /// Keeps the world point under `pixel` where it is.
    void zoom(double factor, QPointF pixel);
};

} // namespace luxbench
