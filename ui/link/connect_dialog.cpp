#include "ui/link/connect_dialog.h"

#include "ui/widgets/controls.h"
#include "ui/widgets/labels.h"
#include "ui/widgets/layouts.h"

#include <QLineEdit>
#include <QListWidget>
#include <QSettings>

namespace luxbench {

ConnectDialog::ConnectDialog(QWidget* parent)
    : QDialog(parent), list_(new QListWidget), message_(makeParagraph()), group_(new QLineEdit),
      bind_(new QLineEdit), connect_(makeButton(tr("Connect"), tr("Connects to the selected editor.")))
{
    setWindowTitle(tr("Connect to the editor"));
    setObjectName("connectDialog");
    list_->setAccessibleName(tr("Open editors"));
    const LinkAddress usual = linkAddressFrom({}, {}).value_or(LinkAddress());
    group_->setPlaceholderText(toQString(usual.endpoint()));
    bind_->setPlaceholderText(toQString(usual.bind));
    // The editor's own names for them, which are never translated.
    QBoxLayout* fields = row({}, 10);
    for (const auto& [field, name] :
         {std::pair(group_, "Multicast Group Endpoint"), {bind_, "Multicast Bind Address"}}) {
        field->setObjectName(name);
        field->setAccessibleName(name);
        field->setToolTip(tr("The same as in the editor's Project Settings > Plugins > Python"));
        fields->addLayout(column({makeLabel(name, Tone::Muted), field}, 2));
    }
    QPushButton* again = makeButton(tr("Look for editors"), tr("Asks this computer's editors to answer."));
    QPushButton* cancel = makeButton(tr("Cancel"), tr("The link stays off."));
    connect_->setProperty("primary", true);
    QLabel* caveat = makeFootnote();
    showText(caveat, translated(linkCaveat()));
    message_->setAlignment(Qt::AlignTop);
    setLayout(column({{list_, 1}, {message_, 1}, fields, caveat, row({again, Stretch(), cancel, connect_})},
                     10, {14, 12, 14, 12}));
    resize(560, 380);
    showMessage(tr("Leave these fields empty unless you changed them in the editor."));

    connect(again, &QPushButton::clicked, this, &ConnectDialog::search);
    connect(cancel, &QPushButton::clicked, this, &QDialog::reject);
    connect(connect_, &QPushButton::clicked, this, &ConnectDialog::choose);
    connect(list_, &QListWidget::itemDoubleClicked, this, &ConnectDialog::choose);
    connect(this, &QDialog::finished, this, [this] {
        searcher_.cancel();
        showMessage(tr("Leave these fields empty unless you changed them in the editor."));
    });
}

void ConnectDialog::remember()
{
    remembers_ = true;
    const QSettings settings;
    group_->setText(settings.value("link/group").toString());
    bind_->setText(settings.value("link/bind").toString());
}

void ConnectDialog::showMessage(const QString& text)
{
    list_->clear();
    list_->setHidden(!text.isEmpty());
    showText(message_, text);
    connect_->setEnabled(text.isEmpty());
    connect_->setDefault(text.isEmpty());
}

void ConnectDialog::search()
{
    const Result<LinkAddress> address =
        linkAddressFrom(group_->text().trimmed().toStdString(), bind_->text().trimmed().toStdString());
    if (!address) {
        searcher_.cancel();
        showMessage(translated(address.error().message()));
        return;
    }
    if (remembers_) {
        QSettings settings;
        settings.setValue("link/group", group_->text());
        settings.setValue("link/bind", bind_->text());
    }
    showMessage(tr("Looking for editors…"));
    searcher_.start([this, address = *address](const std::stop_token& stop, const Job::Post& post) {
        post([this, address, editors = findEditors(address, {searchSeconds, stop})] {
            showEditors(address, editors);
        });
    });
}

void ConnectDialog::showEditors(const LinkAddress& address, const Result<std::vector<EditorInfo>>& editors)
{
    if (!editors || editors->empty()) {
        showMessage((editors ? tr("No editor answered.") : translated(editors.error().message())) + "\n\n" +
                    translated(adviceOnNoEditor(address)).join("\n\n"));
        return;
    }
    showMessage({});
    address_ = address;
    editors_ = *editors;
    for (const EditorInfo& editor : editors_) {
        // Two editors on one project differ only in their ids.
        list_->addItem(
            QString("%1 · Unreal %2 · %3 · %4")
                .arg(editor.project.empty() ? tr("No project") : toQString(shownText(editor.project)),
                     toQString(editor.release()), toQString(editor.user),
                     toQString(shownText(editor.id)).left(8)));
    }
    list_->setCurrentRow(0);
    list_->setFocus();
}

void ConnectDialog::choose()
{
    if (const int index = list_->currentRow(); index >= 0) {
        Q_EMIT chosen(address_, editors_.at(static_cast<std::size_t>(index)));
        accept();
    }
}

} // namespace luxbench
