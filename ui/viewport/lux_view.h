#pragma once

#include "ui/document/background_solver.h"
#include "ui/document/document.h"
#include "ui/viewport/handles.h"
#include "ui/viewport/lux_map_plot.h"

namespace luxbench {

/// The plan or an elevation of the document: its live lux map, and the mouse on it.
class LuxView : public LuxMapPlot {
    Q_OBJECT

public:
    explicit LuxView(Document& document);

    void setViewKind(ViewKind kind);
    /// The way that the map's meters face.
    void setFacing(const Vec3& normal);
    /// Where an elevation cuts the scene. Until it is set, it cuts through the selected light.
    void setSection(Centimetres depth);
    [[nodiscard]] Centimetres section() const
    {
        return Centimetres(projection().centre[projection().depthAxis()]);
    }
    void setScaleLocked(bool isLocked);
    /// The next click places this kind of actor.
    void setPlacing(std::optional<ActorKind> kind);
    [[nodiscard]] bool isPlacing() const { return placing_.has_value(); }

    void frameAll();
    void frameSelection();
    [[nodiscard]] bool isSettled() const { return solver_.isSettled(); }

Q_SIGNALS:
    void placingEnded();
    void viewChanged();

protected:
    void layoutChanged() override;
    void paintMarks(QPainter& painter) override;
    void paintReadout(QPainter& painter) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;

private:
    struct Drag {
        enum class Kind { Pan, Select, Handle };
        Kind kind = Kind::Select;
        QPointF start;
        QPointF last;
        Handle handle;
        std::shared_ptr<const Scene> before;
        ActorIds selection;
        Gesture gesture = noGesture; ///< Set once the mouse has moved.
    };

    void follow(Projection projection);
    void fitScale();
    void place(ActorKind kind, QPointF pixel);
    void pick(const Handle& handle, bool extends);
    void selectWithin(const Drag& drag);
    [[nodiscard]] QString readoutAt(QPointF pixel) const;

    Document& document_;
    BackgroundSolver solver_;
    std::shared_ptr<const LightField> field_;
    Vec3 facing_ = Vec3::UnitZ();
    std::optional<Centimetres> chosenSection_;
    std::optional<ActorKind> placing_;
    std::optional<Drag> drag_;
    Lux brightInView_;
    bool isScaleLocked_ = false;
    bool staysFramed_ = true; ///< Until the artist pans or zooms.
};

} // namespace luxbench
