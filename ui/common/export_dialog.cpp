#include "ui/common/export_dialog.h"

#include "core/base/files.h"
#include "ui/document/job.h"
#include "ui/widgets/labels.h"
#include "ui/widgets/number_field.h"

#include <QCoreApplication>
#include <QFileDialog>

#include <algorithm>

namespace luxbench {
namespace {

/// It runs off the window's thread.
using Maker = std::function<Result<Output>(const OutputFormat&, const std::string& path)>;

class ExportDialog : public QFileDialog {
    Q_DECLARE_TR_FUNCTIONS(ExportDialog)

public:
    ExportDialog(Document& document, QWidget& parent, std::vector<const OutputFormat*> formats);

    /// Runs the dialog, and writes what `make` gives for the chosen format.
    void run(const Maker& make);

private:
    [[nodiscard]] const OutputFormat& filteredFormat() const;
    [[nodiscard]] const OutputFormat& formatFor(const QString& path) const;

    Document& document_;
    std::vector<const OutputFormat*> formats_;
    QStringList filters_;
};

ExportDialog::ExportDialog(Document& document, QWidget& parent, std::vector<const OutputFormat*> formats)
    : QFileDialog(&parent, tr("Export")), document_(document), formats_(std::move(formats))
{
    for (const OutputFormat* format : formats_) {
        filters_ << QString("%1 (*%2)").arg(translated(format->title), toQString(format->extension));
    }
    setAcceptMode(QFileDialog::AcceptSave);
    setNameFilters(filters_);
    const auto followFilter = [this] { setDefaultSuffix(toQString(filteredFormat().extension.substr(1))); };
    followFilter();
    connect(this, &QFileDialog::filterSelected, this, followFilter);
    const QString title = QFileInfo(document.source().title).completeBaseName();
    selectFile((title.isEmpty() ? tr("Lights") : title) + "." + defaultSuffix());
}

const OutputFormat& ExportDialog::filteredFormat() const
{
    return *formats_.at(
        static_cast<std::size_t>(std::max<qsizetype>(filters_.indexOf(selectedNameFilter()), 0)));
}

/// An extension that was typed outranks the filter.
const OutputFormat& ExportDialog::formatFor(const QString& path) const
{
    const std::string extension = extensionOf(path.toStdString());
    const auto typed = std::ranges::find(formats_, extension, &OutputFormat::extension);
    return typed == formats_.end() || filteredFormat().extension == extension ? filteredFormat() : **typed;
}

void ExportDialog::run(const Maker& make)
{
    if (exec() != QDialog::Accepted) {
        return;
    }
    QString path = selectedFiles().front();
    const OutputFormat& format = formatFor(path);
    if (extensionOf(path.toStdString()) != format.extension) {
        // "Level 1.2" needs the extension too, but the dialog did not ask about replacing that other name.
        path += toQString(format.extension);
        if (QFile::exists(path)) {
            document_.notify(
                {tr("Nothing was written: %1 exists. Choose it by its full name to replace it.").arg(path),
                 {},
                 true});
            return;
        }
    }
    Job job(nullptr);
    job.start([this, &make, &format, path](const std::stop_token&, const Job::Post& post) {
        const Result<Messages> notes = make(format, path.toStdString()).and_then([&](const Output& output) {
            return saveOutput(output, format, path.toStdString());
        });
        post([this, path, notes] {
            document_.notify(notes
                                 ? Notice{tr("Saved %1.").arg(QFileInfo(path).fileName()), translated(*notes)}
                                 : Notice{tr("Could not save. Any older file is untouched."),
                                          {translated(notes.error().message())},
                                          true});
        });
    });
    job.finish();
}

} // namespace

std::vector<const OutputFormat*> exportFormats()
{
    std::vector<const OutputFormat*> formats;
    for (const OutputFormat& format : outputFormats()) {
        if (format.key != "luxbench") {
            formats.push_back(&format);
        }
    }
    return formats;
}

void exportToFile(Document& document, QWidget& parent)
{
    finishTyping();
    ExportDialog(document, parent, exportFormats())
        .run([scene = document.stored()](const OutputFormat& format, const std::string& path) {
            return outputFor(*scene, format, path);
        });
}

void saveToFile(Document& document, QWidget& parent, const Result<Output>& output, const OutputFormat& format)
{
    ExportDialog(document, parent, {&format}).run([&output](const OutputFormat&, const std::string&) {
        return output;
    });
}

} // namespace luxbench
