#pragma once

#include "ui/document/document_panel.h"
#include "ui/widgets/number_field.h"

namespace luxbench {

/// The work plane's extent, height and cell size, and the scene's default albedo.
class WorkPlaneEditor : public DocumentPanel {
    Q_OBJECT

public:
    explicit WorkPlaneEditor(Document& document);

protected:
    void refresh() override;

private:
    using Getter = std::function<double(const WorkPlane&)>;

    NumberField* makeField(const QString& name, Getter get, std::function<void(WorkPlane&, double)> set,
                           Range range = {});
    QLayout* makeExtentRow(const QString& axisName, Eigen::Index axis);

    NumberField* albedo_;
    std::vector<std::pair<NumberField*, Getter>> fields_;
};

} // namespace luxbench
