#include "ui/outliner/outliner.h"

#include <QHeaderView>
#include <QRegularExpression>
#include <QScopedValueRollback>

#include <algorithm>

namespace luxbench {

Outliner::Outliner(Document& document)
    : document_(document), actors_(new OutlinerModel(document)), sorted_(new QSortFilterProxyModel(this))
{
    setAccessibleName(tr("Outliner"));
    actors_->setParent(this);
    sorted_->setSourceModel(actors_);
    sorted_->setSortRole(OutlinerModel::sortRole);
    sorted_->setSortCaseSensitivity(Qt::CaseInsensitive);
    sorted_->setFilterRole(OutlinerModel::searchRole);
    QTreeView::setModel(sorted_);
    setRootIsDecorated(false);
    setUniformRowHeights(true);
    setTextElideMode(Qt::ElideMiddle);
    setIconSize({14, 14});
    setSelectionMode(ExtendedSelection);
    setEditTriggers(DoubleClicked);
    header()->setSortIndicator(-1, Qt::AscendingOrder);
    header()->setSortIndicatorClearable(true);
    setSortingEnabled(true);
    header()->setStretchLastSection(false);
    sizeColumns();

    connect(&document, &Document::changed, this, &Outliner::followDocument);
    connect(selectionModel(), &QItemSelectionModel::selectionChanged, this, [this] {
        if (!isFollowing_) {
            document_.select(selectedIds());
        }
    });
}

void Outliner::renameSelected()
{
    if (!document_.selection().empty()) {
        edit(sorted_->mapFromSource(
            actors_->index(actors_->rowOf(document_.selection().front()), OutlinerModel::LabelColumn)));
    }
}

void Outliner::setFilter(const QString& words)
{
    QString pattern;
    for (const QString& word : words.simplified().split(' ', Qt::SkipEmptyParts)) {
        pattern += "(?=.*" + QRegularExpression::escape(word) + ")";
    }
    const QScopedValueRollback following(isFollowing_, true);
    // Taking thousands of scattered rows out of a view one by one is far slower than starting afresh.
    sorted_->setSourceModel(nullptr);
    sorted_->setFilterRegularExpression(QRegularExpression(
        pattern.isEmpty() ? pattern : "^" + pattern,
        QRegularExpression::CaseInsensitiveOption | QRegularExpression::DotMatchesEverythingOption));
    sorted_->setSourceModel(actors_);
    sizeColumns();
    sortByColumn(header()->sortIndicatorSection(), header()->sortIndicatorOrder());
    followDocument();
}

void Outliner::sizeColumns()
{
    header()->setSectionResizeMode(OutlinerModel::LabelColumn, QHeaderView::Stretch);
    header()->resizeSection(OutlinerModel::IntensityColumn, 84);
    header()->resizeSection(OutlinerModel::NoteColumn, 112);
}

ActorIds Outliner::selectedIds() const
{
    ActorIds ids;
    for (const QItemSelectionRange& range : selectionModel()->selection()) {
        for (int row = range.top(); row <= range.bottom() && range.left() == 0; ++row) {
            ids.push_back(actors_->idAt(sorted_->mapToSource(sorted_->index(row, 0)).row()));
        }
    }
    return ids;
}

void Outliner::followDocument()
{
    const QScopedValueRollback following(isFollowing_, true);
    actors_->refresh();
    ActorIds wanted = document_.selection();
    ActorIds shown = selectedIds();
    std::ranges::sort(wanted);
    std::ranges::sort(shown);
    if (wanted == shown) {
        return;
    }
    std::vector<int> rows(wanted.size());
    std::ranges::transform(wanted, rows.begin(), [this](ActorId id) {
        return sorted_->mapFromSource(actors_->index(actors_->rowOf(id), 0)).row();
    });
    std::erase(rows, -1);
    std::ranges::sort(rows);
    // Runs of rows, since the view slows with the square of the number of ranges.
    QItemSelection selection;
    for (auto first = rows.begin(); first != rows.end();) {
        auto last = std::adjacent_find(first, rows.end(), [](int row, int next) { return next != row + 1; });
        last = last == rows.end() ? last - 1 : last;
        selection.select(sorted_->index(*first, 0), sorted_->index(*last, OutlinerModel::ColumnCount - 1));
        first = last + 1;
    }
    selectionModel()->select(selection, QItemSelectionModel::ClearAndSelect);
    if (!rows.empty()) {
        selectionModel()->setCurrentIndex(sorted_->index(rows.front(), 0), QItemSelectionModel::NoUpdate);
    }
}

} // namespace luxbench
