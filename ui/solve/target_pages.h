#pragma once

#include "core/advice/targets/target_solving.h"
#include "ui/solve/solve_page.h"

class QTreeWidget;

namespace luxbench {

/// The selected light against one meter: so many lux, middle grey, or so many stops under the key.
class OneLightPage : public SolvePage {
    Q_OBJECT

public:
    explicit OneLightPage(Document& document);

protected:
    void refresh() override;

private:
    enum class Goal { Lux, MiddleGrey, UnderKey };

    double lux_ = 200.0;
    double stopsUnder_ = 2.0;
    QLabel* light_;
    Chooser* place_;
    Segments* goal_;
    NumberField* luxField_;
    NumberField* stopsField_;
    Chooser* key_;
    QLabel* hint_;
};

/// Many lights against the targets of all meters and zones.
class TargetsPage : public SolvePage {
    Q_OBJECT

public:
    explicit TargetsPage(Document& document);

protected:
    void refresh() override;

private:
    void showOutcomes(const std::vector<Target>& targets, const std::vector<TargetOutcome>& outcomes);

    double workPlaneLux_ = 100.0;
    Segments* mode_;
    Segments* scope_;
    NumberField* workPlaneField_;
    QLabel* hint_;
    QTreeWidget* list_;
};

} // namespace luxbench
