#include "ui/review/finding_list.h"

#include "ui/widgets/labels.h"
#include "ui/widgets/theme.h"

#include <QHeaderView>
#include <QScrollBar>
#include <QTreeWidgetItem>

namespace luxbench {
namespace {

enum Column { SeverityColumn, TitleColumn, SubjectColumn, LevelColumn };

QColor colourOf(const FindingGroup& group)
{
    return group.waivedBecause                   ? theme::muted
           : group.severity == Severity::Error   ? theme::danger
           : group.severity == Severity::Warning ? theme::accent
                                                 : theme::muted;
}

} // namespace

FindingList::FindingList()
{
    setObjectName("Findings");
    setAccessibleName(tr("Findings"));
    setColumnCount(LevelColumn + 1);
    setHeaderHidden(true);
    setUniformRowHeights(true);
    setIndentation(12);
    header()->setStretchLastSection(false);
    header()->setSectionResizeMode(QHeaderView::ResizeToContents);
    header()->setSectionResizeMode(SubjectColumn, QHeaderView::Stretch);
    header()->setSectionResizeMode(LevelColumn, QHeaderView::Stretch);
    header()->setResizeContentsPrecision(100);
    connect(this, &QTreeWidget::itemExpanded, this, &FindingList::addMembers);
    connect(this, &QTreeWidget::currentItemChanged, this, &FindingList::chosen);
    connect(this, &QTreeWidget::itemClicked, this, &FindingList::chosen);
}

void FindingList::addMembers(QTreeWidgetItem* item)
{
    if (item->childCount() > 0) {
        return;
    }
    QList<QTreeWidgetItem*> members;
    for (const Finding& finding :
         groups_.at(static_cast<std::size_t>(indexOfTopLevelItem(item))).group.findings) {
        members << new QTreeWidgetItem({{}, {}, toQString(finding.subject)});
    }
    item->addChildren(members);
}

void FindingList::showGroups(std::vector<ListedGroup> groups, bool showsLevels)
{
    const QSignalBlocker quiet(this);
    const std::optional<ListedGroup> was = current();
    const QTreeWidgetItem* old = currentItem();
    const bool wasMember = old != nullptr && old->parent() != nullptr;
    const bool wasUnfolded = wasMember || (old != nullptr && old->isExpanded());
    const int scrolled = verticalScrollBar()->value();
    clear();
    groups_ = std::move(groups);
    setColumnHidden(LevelColumn, !showsLevels);
    QTreeWidgetItem* kept = nullptr;
    for (const auto& [group, level, sentence, levelCount] : groups_) {
        const QString title = translated(group.title);
        auto* item = new QTreeWidgetItem(
            this,
            {group.waivedBecause ? tr("Waived") : translated(nameOf(group.severity)),
             group.findings.size() > 1 ? tr("%1 (%2)").arg(title, QString::number(group.findings.size()))
                                       : title,
             translated(group.subjects()),
             levelCount > 1 ? tr("%n level(s)", nullptr, levelCount)
                            : toQString(level.substr(level.rfind('/') + 1))});
        item->setForeground(SeverityColumn, colourOf(group));
        item->setForeground(TitleColumn, group.waivedBecause ? theme::muted : theme::text);
        for (const Column column : {SubjectColumn, LevelColumn}) {
            item->setForeground(column, theme::muted);
        }
        item->setToolTip(TitleColumn, plainToolTip(toQString(group.code)));
        item->setToolTip(SubjectColumn, plainToolTip(item->text(SubjectColumn)));
        item->setToolTip(LevelColumn, plainToolTip(toQString(level)));
        if (group.findings.size() > 1) {
            item->setChildIndicatorPolicy(QTreeWidgetItem::ShowIndicator);
        }
        if (kept != nullptr || !was || was->group.code != group.code || was->level != level ||
            was->group.severity != group.severity) {
            continue;
        }
        kept = item;
        if (wasUnfolded && group.findings.size() > 1) {
            addMembers(item);
            item->setExpanded(true);
            const auto member =
                std::ranges::find(group.findings, was->group.findings.front().subject, &Finding::subject);
            if (wasMember && member != group.findings.end()) {
                kept = item->child(static_cast<int>(member - group.findings.begin()));
            }
        }
    }
    setCurrentItem(kept != nullptr ? kept : topLevelItem(0));
    if (kept != nullptr) {
        verticalScrollBar()->setValue(scrolled);
    }
}

std::optional<ListedGroup> FindingList::current() const
{
    QTreeWidgetItem* item = currentItem();
    if (item == nullptr) {
        return std::nullopt;
    }
    QTreeWidgetItem* parent = item->parent();
    ListedGroup listed =
        groups_.at(static_cast<std::size_t>(indexOfTopLevelItem(parent != nullptr ? parent : item)));
    if (parent != nullptr) {
        listed.group.findings = {
            listed.group.findings.at(static_cast<std::size_t>(parent->indexOfChild(item)))};
        listed.sentence = translated(listed.group.sentence());
    }
    return listed;
}

} // namespace luxbench
