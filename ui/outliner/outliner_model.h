#pragma once

#include "ui/document/document.h"

#include <QAbstractTableModel>

namespace luxbench {

/// The scene's actors and instances, one to a row.
class OutlinerModel : public QAbstractTableModel {
    Q_OBJECT

public:
    enum Column { LabelColumn, IntensityColumn, NoteColumn, ColumnCount };
    /// What a column sorts by: intensities compare in candelas, whatever unit they show in.
    static constexpr int sortRole = Qt::UserRole;
    /// All that the filter searches.
    static constexpr int searchRole = Qt::UserRole + 1;

    explicit OutlinerModel(Document& document);

    /// Catches up with the document.
    void refresh();
    [[nodiscard]] ActorId idAt(int row) const { return ids_.at(static_cast<std::size_t>(row)); }
    [[nodiscard]] int rowOf(ActorId id) const;

    [[nodiscard]] int rowCount(const QModelIndex& parent) const override;
    [[nodiscard]] int columnCount(const QModelIndex& parent) const override;
    [[nodiscard]] QVariant data(const QModelIndex& index, int role) const override;
    [[nodiscard]] QVariant headerData(int section, Qt::Orientation orientation, int role) const override;
    [[nodiscard]] Qt::ItemFlags flags(const QModelIndex& index) const override;
    bool setData(const QModelIndex& index, const QVariant& value, int role) override;

private:
    [[nodiscard]] Actor actorAt(int row) const;
    [[nodiscard]] QString textOf(const Actor& actor, int column) const;
    [[nodiscard]] QString intensityOf(const Actor& actor) const;

    Document& document_;
    std::shared_ptr<const Scene> scene_;
    ActorIds ids_; ///< Of the rows, rising.
};

} // namespace luxbench
