#pragma once

#include <QWidget>

#include <array>
#include <functional>
#include <optional>

class QCustomPlot;
class QCPAxis;

namespace luxbench {

/// The numbers behind a plot: its curves, or the cells of a map.
struct PlotTable {
    QString xName;
    QString yName;
    QString valueName;
    std::vector<std::pair<QString, QList<QPointF>>> curves;
    std::vector<std::array<double, 3>> cells;
};

/// A dark QCustomPlot with a layer to paint on. The plot takes no mouse events: a subclass handles them.
/// It is wrapped because qcustomplot.h is too slow to have in a header.
class Plot : public QWidget {
    Q_OBJECT

public:
    Plot();

    /// Inside the axes, in this widget's pixels.
    [[nodiscard]] QRect dataRect() const;
    [[nodiscard]] virtual PlotTable table() const;
    /// Without the controls that lie over it.
    [[nodiscard]] QPixmap picture() const;

protected:
    [[nodiscard]] QCustomPlot& plot() const { return *plot_; }
    void redraw();
    /// Much quicker than redraw, for what follows the mouse.
    void redrawReadout();

    virtual void paintMarks(QPainter&) {}
    virtual void paintReadout(QPainter&) {}
    virtual void layoutChanged() {}

    /// Where the mouse is, if it is inside the axes.
    [[nodiscard]] std::optional<QPointF> hoverPoint() const { return hover_; }

    void resizeEvent(QResizeEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void leaveEvent(QEvent* event) override;

private:
    QCustomPlot* plot_;
    std::optional<QPointF> hover_;
};

void styleAxis(QCPAxis& axis);
/// Ticks as plain numbers. A logarithmic axis has them at each power of ten.
void setAxisScale(QCPAxis& axis, bool isLogarithmic, int tickCount = 5);

/// A small dark tag beside `anchor` that stays within `bounds`.
void paintTag(QPainter& painter, QPointF anchor, const QString& text, const QRect& bounds);

} // namespace luxbench
