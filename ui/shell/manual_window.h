#pragma once

#include <QWidget>

class QTextBrowser;

namespace luxbench {

/// The pages under docs/, which are built into the program, beside their contents.
class ManualWindow : public QWidget {
    Q_OBJECT

public:
    /// Opens the one manual window of `owner` at a page, such as "index.md".
    static void open(QWidget& owner, const QString& page);

private:
    explicit ManualWindow(QWidget& owner);

    QTextBrowser* page_;
};

} // namespace luxbench
