#pragma once

#include <QBoxLayout>
#include <QWidget>

#include <variant>

// Box layouts written as lists.
namespace luxbench {

/// Empty space that takes up the slack.
struct Stretch {};

struct LayoutItem {
    // NOLINTBEGIN(google-explicit-constructor): the lists read best with the items bare.
    LayoutItem(QWidget* widget, int share = 0) : content(widget), stretch(share) {}
    LayoutItem(QLayout* layout, int share = 0) : content(layout), stretch(share) {}
    LayoutItem(Stretch space) : content(space), stretch(1) {}
    // NOLINTEND(google-explicit-constructor)

    std::variant<QWidget*, QLayout*, Stretch> content;
    int stretch;
};

QBoxLayout* row(std::initializer_list<LayoutItem> items, int spacing = 6, QMargins margins = {});
QBoxLayout* column(std::initializer_list<LayoutItem> items, int spacing = 4, QMargins margins = {});

/// A widget around `layout`, to show, hide or size it as one.
QWidget* boxed(QLayout* layout);

/// Scrolls up and down when its panel is too short for `content`.
QWidget* scrolling(QWidget* content);

inline constexpr QMargins panelMargins{10, 8, 10, 6};

} // namespace luxbench
