#pragma once

#include "ui/outliner/outliner_model.h"

#include <QSortFilterProxyModel>
#include <QTreeView>

namespace luxbench {

/// The list of actors, with its selection tied to the document's.
class Outliner : public QTreeView {
    Q_OBJECT

public:
    explicit Outliner(Document& document);

    void renameSelected();
    /// Shows the actors that have every word. The selection stays, in sight or not.
    void setFilter(const QString& words);

private:
    void sizeColumns();
    void followDocument();
    [[nodiscard]] ActorIds selectedIds() const;

    Document& document_;
    OutlinerModel* actors_;
    QSortFilterProxyModel* sorted_;
    bool isFollowing_ = false;
};

} // namespace luxbench
