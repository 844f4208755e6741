#pragma once

#include "core/link/remote_editor.h"
#include "ui/document/job.h"

#include <QDialog>

class QLabel;
class QLineEdit;
class QListWidget;

namespace luxbench {

/// Lists the open editors, or says what to try. It opens no socket before `search`.
class ConnectDialog : public QDialog {
    Q_OBJECT

public:
    explicit ConnectDialog(QWidget* parent);

    /// Takes the address of the last time, and keeps the next.
    void remember();
    void search();

Q_SIGNALS:
    void chosen(const luxbench::LinkAddress& address, const luxbench::EditorInfo& editor);

private:
    void showEditors(const LinkAddress& address, const Result<std::vector<EditorInfo>>& editors);
    void showMessage(const QString& text);
    void choose();

    QListWidget* list_;
    QLabel* message_;
    QLineEdit* group_;
    QLineEdit* bind_;
    QPushButton* connect_;
    LinkAddress address_;
    std::vector<EditorInfo> editors_;
    bool remembers_ = false;
    Job searcher_{this};
};

} // namespace luxbench
