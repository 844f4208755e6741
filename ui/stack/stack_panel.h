#pragma once

#include "core/exposure/exposure_layers.h"
#include "ui/document/document_panel.h"

#include <array>

class QLabel;
class QTreeWidget;

namespace luxbench {

class Chooser;
class NumberField;

/// For a position or a camera: each exposure field, what set it and what that overrode.
class StackPanel : public DocumentPanel {
    Q_OBJECT

public:
    explicit StackPanel(Document& document);

protected:
    void refresh() override;

private:
    void standAt(const Vec3& position);
    void showPlaces();
    void showFields(const ExposureLayers& layers);
    [[nodiscard]] Vec3 position() const;

    Chooser* places_;
    std::array<NumberField*, 3> coordinates_{};
    QLabel* summary_;
    QTreeWidget* fields_;
    /// Where it looks from: this camera or volume, or else the typed position, or else the work plane's
    /// centre.
    ActorId actor_ = 0;
    std::optional<Vec3> typed_;
    ActorIds lastSelection_;
};

} // namespace luxbench
