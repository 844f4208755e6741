#pragma once

#include "ui/camera/frame_renderer.h"
#include "ui/camera/grips.h"
#include "ui/camera/navigation.h"
#include "ui/document/document.h"

#include <QElapsedTimer>
#include <QSet>
#include <QTimer>
#include <QWidget>

namespace luxbench {

/// The picture with its gizmos. It asks for moves of the view, and leaves it to its owner to make them.
class CameraCanvas : public QWidget {
    Q_OBJECT

public:
    explicit CameraCanvas(Document& document);

    void showFrame(std::shared_ptr<const Frame> frame);
    /// Where moves start from. The frame on show may still be of an earlier one.
    void setView(const View& view) { view_ = view; }

    /// Null until the first has come.
    [[nodiscard]] const Frame* frame() const { return frame_.get(); }
    // These need a frame.
    [[nodiscard]] Screen shownScreen() const { return {frame_->view, rect()}; }
    [[nodiscard]] std::vector<Grip> grips() const;
    /// The luminance there and what it falls on; empty outside the picture.
    [[nodiscard]] QString readoutAt(QPointF pixel) const;

    void frameSelection();

Q_SIGNALS:
    void moved(const luxbench::View& view, luxbench::Gesture gesture);
    void resized();

protected:
    bool event(QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void leaveEvent(QEvent* event) override;
    void focusOutEvent(QFocusEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void keyReleaseEvent(QKeyEvent* event) override;

private:
    struct Drag {
        QPointF start;
        QPointF last;
        Vec3 pivot;
        std::optional<Grip> grip; ///< Otherwise it moves the view.
        std::shared_ptr<const Scene> before;
        ActorIds selection;
        Gesture gesture = noGesture; ///< Set once it is no longer a click.
    };

    [[nodiscard]] std::vector<ActorIcon> icons() const;
    [[nodiscard]] Eigen::AlignedBox3d selectionBounds() const;
    /// The surface in the middle of the view, or a point some way ahead.
    [[nodiscard]] Vec3 pointAhead() const;
    [[nodiscard]] bool isFlightKey(const QKeyEvent& event) const;

    void pick(QPointF pixel, bool extends);
    void dragTo(Drag& drag, const QMouseEvent& event);
    /// The drag's gesture, or one that lasts while keys or the wheel keep the view moving.
    Gesture currentGesture();
    void fly(double seconds);

    Document& document_;
    std::shared_ptr<const Frame> frame_;
    View view_;
    bool showsHelpers_ = true;
    std::optional<QPointF> hover_;
    std::optional<Drag> drag_;

    bool isRightHeld_ = false;
    QSet<int> heldKeys_;
    double flightCmPerSecond_ = 400.0;
    QTimer flightTimer_;
    QElapsedTimer sinceFlightStep_;
    Gesture looseGesture_ = noGesture;
    QElapsedTimer sinceLooseGesture_;
};

} // namespace luxbench
