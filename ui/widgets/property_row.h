#pragma once

#include "core/scene/properties/property.h"
#include "ui/widgets/gesture.h"

#include <QWidget>

class QCheckBox;
class QLabel;
class QToolButton;

namespace luxbench {

/// Turns an actor's old value into its new one, so that editing X leaves each actor its own Y and Z.
using ValueChange = std::function<Value(const Value& old)>;
using ChangeHandler = std::function<void(const ValueChange&, Gesture)>;

/// The value of one property across the actors that are being edited.
struct ShownValues {
    std::vector<Value> values; ///< Never empty.
    bool isUnknown = false;
    const EngineVersion* engine = &newestEngine();
    QString unit; ///< In place of the property's own.

    [[nodiscard]] bool agree() const;
};

/// The control for one type of value. Showing values never reports a change.
class PropertyEditor : public QWidget {
public:
    virtual void showValues(const ShownValues& shown) = 0;
};

PropertyEditor* makeEditor(const Property& property, ChangeHandler onChange);

/// A label, an editor, an arrow back to the default, and a button that copies the bare value for the editor's
/// own row. An exposure field also has its override box.
class PropertyRowWidget : public QWidget {
    Q_OBJECT

public:
    PropertyRowWidget(const Property& property, const ChangeHandler& onChange);

    void showActors(std::span<const Actor* const> actors, const ProjectSettings& project);

private:
    void copyValue();

    const Property& property_;
    QCheckBox* override_ = nullptr;
    QLabel* label_;
    PropertyEditor* editor_;
    QToolButton* reset_;
    QToolButton* copy_;
    Value classDefault_;
    ShownValues shown_;
};

inline constexpr int propertyLabelWidth = 160;

/// The label of an exposure field, which for the limits depends on the extended range.
QString labelOf(const Property& property, const ProjectSettings& project);

} // namespace luxbench
