#include "ui/review/report_file.h"

#include "core/base/files.h"
#include "core/formats/report/report.h"

#include <QAbstractTextDocumentLayout>
#include <QBuffer>
#include <QCoreApplication>
#include <QPdfWriter>
#include <QSizeF>
#include <QTextDocument>

namespace luxbench {
namespace {

std::string pdfOf(const std::string& html, const QString& title)
{
    QBuffer buffer;
    buffer.open(QIODevice::WriteOnly);
    {
        QPdfWriter writer(&buffer);
        writer.setTitle(title);
        writer.setPageSize(QPageSize(QPageSize::A4));
        writer.setPageMargins({10, 10, 10, 10}, QPageLayout::Millimeter);
        // The report's sizes are in a screen's pixels.
        writer.setResolution(96);
        QTextDocument document;
        document.documentLayout()->setPaintDevice(&writer);
        document.setHtml(QString::fromStdString(html));
        // Laid out as wide as in a browser and shrunk to the paper, so that the light table's columns fit.
        document.setPageSize(1.28 * QSizeF(writer.pageLayout().paintRectPixels(writer.resolution()).size()));
        document.print(&writer);
    }
    return buffer.data().toStdString();
}

} // namespace

Result<void> saveReport(const QString& path, const QString& title, std::span<const LevelReview> reviews,
                        std::span<const Waiver> waivers, const std::stop_token& stop)
{
    Collation collation = collate(reviews, waivers);
    vetFixes(collation, stop);
    const std::optional<std::string> html = collatedReport(
        title.toStdString(), reviews, collation, waivers,
        [](const char* context, const std::string& source) {
            return QCoreApplication::translate(context, source.c_str()).toStdString();
        },
        stop);
    const std::string bytes = !html                                        ? ""
                              : path.endsWith(".pdf", Qt::CaseInsensitive) ? pdfOf(*html, title)
                                                                           : *html;
    return stop.stop_requested() ? stopped() : writeFileAtomically(path.toStdString(), bytes);
}

} // namespace luxbench
