#pragma once

#include "core/metering/perspective.h"
#include "ui/camera/frame_renderer.h"
#include "ui/document/document.h"
#include "ui/widgets/controls.h"

#include <QDialog>
#include <QMouseEvent>
#include <QResizeEvent>
#include <QSlider>

namespace luxbench {

/// Two looks from one place: side by side, as a wipe, or as a difference in stops. It follows the document.
class LookComparison : public QDialog {
    Q_OBJECT

public:
    /// Without a view, one is chosen.
    LookComparison(Document& document, ActorId camera, std::optional<View> view, QWidget* window);

protected:
    /// A drag on the picture moves the wipe.
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;

private:
    struct Side {
        Chooser* look = nullptr;
        FrameRenderer* renderer = nullptr;
        std::shared_ptr<const Frame> frame;
    };

    void refresh();
    void showPicture();
    /// With its captions. Null until both looks are in.
    [[nodiscard]] QImage picture() const;
    void save();

    Document& document_;
    ActorId camera_;
    std::optional<View> view_;
    std::array<Side, 2> sides_;
    Segments* mode_;
    QSlider* wipe_;
    QLabel* canvas_;
};

} // namespace luxbench
