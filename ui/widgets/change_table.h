#pragma once

#include "core/scene/changes.h"

#include <QTreeView>

namespace luxbench {

class ChangeModel;

/// Rows of actor, field, before, after and stops.
class ChangeTable : public QTreeView {
    Q_OBJECT

public:
    explicit ChangeTable(const QString& name);

    void showChanges(std::vector<Change> changes);

Q_SIGNALS:
    /// A row about an actor was clicked.
    void actorChosen(luxbench::ActorId actor);

private:
    ChangeModel* model_;
};

} // namespace luxbench
