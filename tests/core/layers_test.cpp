#include "core/base/files.h"
#include "tests/support/entry.h"
#include "tests/support/support.h"

#include <QDirIterator>
#include <QRegularExpression>

namespace luxbench::test::layers_test {
namespace {

struct Include {
    QString file;
    QString header;
};

std::vector<Include> includesUnder(const QString& folder)
{
    const QRegularExpression pattern("#include [<\"]([^>\"]+)");
    const QDir root(LUXBENCH_SOURCE_DIR);
    std::vector<Include> includes;
    for (QDirIterator files(root.filePath(folder), {"*.h", "*.cpp"}, QDir::Files,
                            QDirIterator::Subdirectories);
         files.hasNext();) {
        const QString path = files.next();
        for (const QRegularExpressionMatch& match :
             pattern.globalMatch(QString::fromStdString(valueOf(readFile(path.toStdString()))))) {
            includes.push_back({root.relativeFilePath(path), match.captured(1)});
        }
    }
    if (includes.size() < 20) {
        throw std::runtime_error("found too few includes to believe");
    }
    return includes;
}

QString folderOf(const QString& path)
{
    return path.section('/', 1, 1);
}

bool isQt(const QString& header)
{
    return header.startsWith('Q') || header == "qcustomplot.h";
}

} // namespace

#define VERIFY_ALLOWED(isAllowed, include)                                                                   \
    QVERIFY2(isAllowed, qPrintable((include).file + " may not include " + (include).header))

class LayersTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void aFolderOfCoreIncludesOnlyThoseBelowIt()
    {
        const QStringList layers{"base",   "photometry", "engine",   "assets", "scene",
                                 "solver", "metering",   "exposure", "advice", "migration",
                                 "review", "formats",    "project",  "link",   "released"};
        for (const Include& include : includesUnder("core")) {
            const qsizetype own = layers.indexOf(folderOf(include.file));
            VERIFY_ALLOWED(own >= 0 && !isQt(include.header), include);
            VERIFY_ALLOWED(!include.header.startsWith("ui/") && !include.header.startsWith("app/"), include);
            if (include.header.startsWith("core/")) {
                VERIFY_ALLOWED(layers.indexOf(folderOf(include.header)) <= own, include);
            }
        }
    }

    void noPanelIncludesAnother()
    {
        const QStringList below{"widgets", "document", "common"};
        const auto rankOf = [&below](const QString& folder) {
            return below.contains(folder) ? below.indexOf(folder)
                                          : below.size() + (folder == "shell" ? 1 : 0);
        };
        for (const Include& include : includesUnder("ui")) {
            const QString own = folderOf(include.file);
            const QString other = folderOf(include.header);
            VERIFY_ALLOWED(!include.header.startsWith("app/"), include);
            VERIFY_ALLOWED(!include.header.startsWith("ui/") || own == other || rankOf(other) < rankOf(own),
                           include);
        }
    }

    void theCommandLineNeedsOnlyCore()
    {
        for (const Include& include : includesUnder("app/cli")) {
            VERIFY_ALLOWED(!isQt(include.header) && !include.header.startsWith("ui/"), include);
        }
    }

    void theProductUsesNothingThatIsKeptOnlyForOldPrograms()
    {
        for (const char* folder : {"app", "core", "ui"}) {
            for (const Include& include : includesUnder(folder)) {
                if (include.header.startsWith("core/") && !include.file.startsWith("core/released/")) {
                    VERIFY_ALLOWED(QFileInfo::exists(LUXBENCH_SOURCE_DIR "/" + include.header), include);
                    VERIFY_ALLOWED(folderOf(include.header) != "released", include);
                }
            }
        }
    }
};

const Entry entry("layers_test", runCases<LayersTest>);

} // namespace luxbench::test::layers_test

#include "layers_test.moc"
