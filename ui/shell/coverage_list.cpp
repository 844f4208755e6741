#include "ui/shell/coverage_list.h"

#include "ui/widgets/controls.h"
#include "ui/widgets/labels.h"
#include "ui/widgets/layouts.h"

#include <QHeaderView>
#include <QTreeWidget>

namespace luxbench {
namespace {

QTreeWidgetItem* countedItem(const QString& text, std::size_t count)
{
    auto* item = new QTreeWidgetItem({text, QString::number(count)});
    item->setTextAlignment(1, Qt::AlignRight | Qt::AlignVCenter);
    item->setToolTip(0, plainToolTip(text));
    return item;
}

QTreeWidget* treeOf(const std::vector<CoverageGap>& gaps)
{
    auto* tree = new QTreeWidget;
    tree->setAccessibleName(CoverageList::tr("Left out"));
    tree->setColumnCount(2);
    tree->setHeaderHidden(true);
    tree->header()->setStretchLastSection(false);
    tree->header()->setSectionResizeMode(0, QHeaderView::Stretch);
    tree->header()->setSectionResizeMode(1, QHeaderView::ResizeToContents);
    for (const CoverageGap& gap : gaps) {
        QTreeWidgetItem* cause = countedItem(translated(gap.cause), totalOf(gap.counts));
        for (const auto& [name, count] : byFrequency(gap.counts)) {
            cause->addChild(countedItem(toQString(name), count));
        }
        tree->addTopLevelItem(cause);
        constexpr int maxOpenRows = 4;
        cause->setExpanded(gap.isLacking && cause->childCount() <= maxOpenRows);
    }
    return tree;
}

} // namespace

CoverageList::CoverageList(Document& document, QWidget* owner) : QFrame(owner, Qt::Popup)
{
    setObjectName("coverageList");
    setAttribute(Qt::WA_DeleteOnClose);
    const Scene& scene = *document.stored();
    const Coverage coverage = coverageOfScene(scene);
    QLabel* verdict = makeFootnote();
    verdict->setText(
        coverage.isWhole()
            ? tr("The figures include every mesh and light that Luxbench found.")
            : tr("A mesh that is left out casts no shadow, so the real level may be darker. A light that is left out would make it brighter."));
    QBoxLayout* layout =
        column({makeLabel(translated(coverage.summary()), Tone::Strong), verdict}, 6, panelMargins);
    const std::vector<CoverageGap> gaps = gapsOf(scene);
    if (!gaps.empty()) {
        layout->addWidget(treeOf(gaps), 1);
    }
    if (unusedMeshesOf(scene).byReason().contains(UnusedMeshes::Reason::EngineContent) &&
        !document.source().level.empty()) {
        QPushButton* find =
            makeButton(tr("Find the engine…"),
                       tr("Choose the folder where Unreal is installed, to read its own meshes."));
        connect(find, &QPushButton::clicked, this, [this, &document] {
            close();
            document.requestEngine();
        });
        layout->addLayout(row({Stretch(), find}));
    }
    setLayout(layout);
    resize(540, gaps.empty() ? 70 : 340);
}

void CoverageList::showOver(const QWidget& anchor)
{
    move(anchor.mapToGlobal(QPoint(anchor.width() - width(), -height() - 2)));
    show();
}

} // namespace luxbench
